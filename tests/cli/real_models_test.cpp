#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "gambol/render/image.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

const std::string knight = "characters/kaykit_knight/Knight.glb";
const std::string nav_test = "levels/recast_nav_test/nav_test.glb";

/// Compares `gambol inspect` with one file of reference values, and returns how many nodes that covered.
int compare_with_reference(const Path& model, const Path& reference_file) {
  const Json reference = Json::parse(read_text(reference_file).value());
  const double tolerance =
      reference["size"].get<double>() * (model.stem() == "Animation_SamplerType_01" ? 0.005 : 0.001);
  int compared = 0;
  for (const Json& sample : reference["samples"]) {
    const Json nodes = Folder{}
                           .gambol(fmt::format("inspect {} --json --clip {} --time {}", quote(model),
                                               sample["clip"].dump(), sample["time"].dump()))
                           .json()["nodes"];
    for (const Json& expected : sample["nodes"]) {
      const char* field = expected.contains("matrix") ? "matrix" : "position";
      const Json& seen = nodes[expected["node"].get<std::size_t>()][field];
      for (std::size_t i = 0; i < expected[field].size(); ++i)
        EXPECT_NEAR(seen[i], expected[field][i], tolerance) << model << " " << expected["name"];
      ++compared;
    }
  }
  return compared;
}

TEST(RealModels, AllLoadAndArePosedAsTheReferencesSay) {
  SKIP_WITHOUT_ASSETS();
  int compared = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{asset_path("")}) {
    const Path& model = entry.path();
    if (model.extension() != ".glb" && model.extension() != ".gltf") continue;
    const Output output = Folder{}.gambol("inspect " + quote(model));
    EXPECT_EQ(output.status, 0) << output.err;
    for (const char* ending : {".poses.json", ".matrices.json"}) {
      if (std::filesystem::exists(model.string() + ending))
        compared += compare_with_reference(model, model.string() + ending);
    }
  }
  EXPECT_GT(compared, 2000);
}

class RealCharacter : public ::testing::TestWithParam<std::string> {};

TEST_P(RealCharacter, MakesAGameInWhichItClimbsStairsAndIsDrawn) {
  SKIP_WITHOUT_ASSETS();
  const Folder folder;
  ASSERT_EQ(folder.gambol("new g --character " + quote(asset_path("characters/" + GetParam()))).status, 0);
  folder.write({{"g/playtests/stairs.lua",
                 "walk_to(vec(-5, 0, 4)) walk_to(vec(-5, 1.5, 10)) expect_near(game.player.position.y, 1.5, 0.01)"}});
  const Output tested =
      folder.shell("gambol test g && gambol run g --bot walk --ticks 120 --trace t --screenshot with.png");
  ASSERT_EQ(tested.status, 0) << tested.err;
  folder.write({{"g/prefabs/player.toml", folder.read("g/prefabs/player.toml") + "visible = false\n"}});
  ASSERT_EQ(folder.gambol("run g --bot walk --ticks 120 --screenshot without.png").status, 0);
  const auto with = render::Image::decode(folder.read("with.png")).value().pixels;
  const auto without = render::Image::decode(folder.read("without.png")).value().pixels;
  const int changed_bytes =
      std::inner_product(with.begin(), with.end(), without.begin(), 0, std::plus{}, std::not_equal_to{});
  EXPECT_GT(changed_bytes, 15'000);
  EXPECT_LT(changed_bytes, 250'000);

  const std::vector<Json> trace = folder.read_json_lines("t");
  const Json& joints = trace.back()["player"]["joints"];
  ASSERT_EQ(joints.empty(), GetParam().starts_with("Fox"));
  if (joints.empty()) return;
  EXPECT_GT(joints["head"][1], 0.6);
  EXPECT_GT(joints["left_upper_arm"][0], joints["right_upper_arm"][0]);
}

INSTANTIATE_TEST_SUITE_P(, RealCharacter,
                         ::testing::Values("kaykit_knight/Knight.glb",
                                           "quaternius_ual/AnimationLibrary_Godot_Standard.gltf",
                                           "gdquest_mannequiny/mannequiny-0.3.0.glb",
                                           "CesiumMan/glTF-Binary/CesiumMan.glb",
                                           "RiggedFigure/glTF-Binary/RiggedFigure.glb",
                                           "kenney_soldier/character-soldier.glb", "Fox/glTF-Binary/Fox.glb"),
                         [](const auto& test) { return test.param.substr(0, test.param.find('/')); });

/// Makes a game with the knight, and runs its own playtest and this one.
Output knight_plays(const std::string& level, const std::string& flags, const std::string& lua) {
  const Folder folder{{{"climb.lua", lua}}};
  return folder.shell(
      fmt::format("gambol new g --character {} --level {} {} && mv climb.lua g/playtests && gambol test g",
                  quote(asset_path(knight)), quote(asset_path(level)), flags));
}

// Its steps are up to 1.55 m high, which is most of the knight.
TEST(RealLevels, TheKnightHopsUpTheGiantStairsOfNavTest) {
  SKIP_WITHOUT_ASSETS();
  const Output output = knight_plays(nav_test, "", R"(setup(function() game.player:teleport(vec(-18.5, -2.3, 23)) end)
    move_towards(vec(-20, 8, 5)) for _ = 1, 34 do wait(0.6) press("jump") end wait(0.6) expect_near(game.player.position.y, 7.9, 0.1))");
  EXPECT_EQ(output.status, 0) << output.err;
}

TEST(RealLevels, TheKnightWalksUpTheStairsOfNavTestAtHumanScale) {
  SKIP_WITHOUT_ASSETS();
  const Output output = knight_plays(nav_test, "--level-scale 0.3",
                                     R"(setup(function() game.player:teleport(vec(-18.5, -2.3, 23) * 0.3) end)
    walk_to(vec(-20, 7.9, 5) * 0.3) expect_near(game.player.position.y, 7.9 * 0.3, 0.05))");
  EXPECT_EQ(output.status, 0) << output.err;
}

TEST(RealLevels, TheKnightWalksUpStairsInZdm2) {
  SKIP_WITHOUT_ASSETS();
  const Output output =
      knight_plays("levels/zdm2/zdm2.glb", "", R"(setup(function() game.player:teleport(vec(-3.5, -3.9, -0.5)) end)
    walk_to(vec(-9, -1.5, -0.5)) expect_above(game.player.position.y, -1.6))");
  EXPECT_EQ(output.status, 0) << output.err;
}

TEST(RealLevels, TheKnightWalksUpStepsOfHalfAMetre) {
  SKIP_WITHOUT_ASSETS();
  const Output output = knight_plays("levels/kaykit_stairs/stairs.gltf.glb", "",
                                     R"(setup(function() game.player:teleport(vec(0, 0.9, 3.4)) end)
    walk_to(vec(0, 4, 0.2)) expect_above(game.player.position.y, 3.8))");
  EXPECT_EQ(output.status, 0) << output.err;
}

}  // namespace
}  // namespace gambol::test
