#include <fmt/format.h>

#include "gambol/runtime/playtests.hpp"
#include "support/gltf_file.hpp"

namespace gambol::test {
namespace {

TEST(CommandLine, ExitsWithTwoForBadUsageAndOneForBadContent) {
  const Folder folder{{{"junk", "junk"}}};
  for (const char* usage : {"", "dance", "run", "run gym --ticks -1", "run gym --bot robot", "run gym --frobnicate",
                            "inspect junk --time 1"}) {
    EXPECT_EQ(folder.gambol(usage).status, 2) << usage;
  }
  for (const char* content : {"run nowhere", "check .", "replay junk", "inspect junk", "run gym --load junk",
                              "test gym nothing", "run gym --trace junk/x", "new junk"}) {
    const Output output = folder.gambol(content + std::string{" --json"});
    EXPECT_EQ(output.status, 1) << content;
    EXPECT_THAT(output.err, HasSubstr("; ")) << content;
    EXPECT_EQ(output.json()["errors"].size(), 1U) << content;
  }
  for (const char* usage : {"dance --json", "run --json", "run gym --json --ticks -1"}) {
    const Output output = folder.gambol(usage);
    EXPECT_THAT(output.err, HasSubstr("; ")) << usage;
    EXPECT_EQ(output.json()["errors"].size(), 1U) << usage;
  }
  EXPECT_EQ(folder.gambol("--help").status, 0);
  EXPECT_THAT(folder.gambol("--version").out, HasSubstr("gambol "));
  EXPECT_THAT(folder.gambol("run gmy").err, HasSubstr("did you mean 'gym'?"));
}

TEST(CommandLine, CheckListsErrorsAsJson) {
  const TestGame game{{{"prefabs/a.toml", "\n\"mo\\\"del\" = 1"}, {"playtests/p.lua", "\n\nif"}}};
  const Json errors = game.gambol("check . --json").json()["errors"];
  ASSERT_EQ(errors.size(), 2U);
  EXPECT_EQ(
      errors[0],
      (Json{{"file", "./prefabs/a.toml"}, {"line", 2}, {"message", "unknown key 'mo\"del'; did you mean 'model'?"}}));
  EXPECT_EQ(errors[1]["line"], 3);
}

TEST(CommandLine, EventsAndTraceHaveTheFieldsOfTheContract) {
  const Folder folder;
  ASSERT_EQ(folder.shell("gambol new g && gambol run g --bot sprint --ticks 1000 --events e --trace t").status, 0);
  const std::vector<Json> events = folder.read_json_lines("e");
  EXPECT_THAT(events, ::testing::Contains(Json{{"tick", 1}, {"type", "room_entered"}, {"room", "main"}}));
  EXPECT_THAT(events,
              ::testing::Contains(Json{{"tick", 1}, {"type", "spawned"}, {"entity", "crate#1"}, {"prefab", "crate"}}));
  const std::vector<Json> trace = folder.read_json_lines("t");
  ASSERT_EQ(trace.size(), 1000U);
  const Json& player = trace.back()["player"];
  EXPECT_EQ(trace.back()["tick"], 1000);
  EXPECT_EQ(player["grounded"], true);
  EXPECT_NEAR(player["position"][2], 91.0, 1.0);
  EXPECT_NEAR(player["joints"]["head"][1], 1.4, 0.25);
  EXPECT_LT(trace.back()["camera"]["position"][2], player["position"][2]);
}

TEST(CommandLine, AFailedPlaytestLeavesAReplayAndAJunitEntry) {
  const TestGame game{
      {{"playtests/good.lua", "wait(1)"},
       {"playtests/a<b.lua",
        "setup(function() game.player.position = vec(7, 0, 0) end) wait(2) expect(false, '\"x\" & y')"}}};
  const Output output = game.gambol("test . --json --junit report.xml");
  EXPECT_EQ(output.status, 1);
  EXPECT_EQ(output.json()["passed"], 1);
  EXPECT_EQ(output.json()["failed"], 1);
  EXPECT_THAT(
      game.shell(
              "python3 -c \"import xml.etree.ElementTree as x; print(x.parse('report.xml').find('.//failure').text)\"")
          .out,
      HasSubstr("a<b.lua:1: expected \"x\" & y"));
  ASSERT_EQ(game.gambol("replay 'playtests/.failed/a<b.replay' --trace t").status, 0);
  EXPECT_EQ(game.read_json_lines("t").back()["player"]["position"][0], 7);
}

TEST(New, StartsAtTheLevelsSpawnAndLeavesNothingBehindOnAnError) {
  GltfFile level{
      R"({"nodes": [{"mesh": 0, "translation": [0, 1.5, 0], "scale": [50, 1, 50]}, {"name": "spawn", "translation": [3, 2, 4], "rotation": [0, 1, 0, 0]}]})"};
  level.add_cube();
  const Folder folder{{{"my \"level\".glb", level.bytes()}, {"junk.glb", "junk"}}};
  ASSERT_EQ(
      folder
          .shell("gambol new 'g \"1\"' --level my*.glb && rm my*.glb && gambol run g* --bot walk --ticks 60 --trace t")
          .status,
      0);
  const Json position = folder.read_json_lines("t").back()["player"]["position"];
  EXPECT_CLOSE(Vec3(position[0], position[1], position[2]), Vec3(3, 2, 2.45f), 0.1f);
  EXPECT_EQ(folder.gambol("new h --character junk.glb").status, 1);
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "h"));
}

TEST(New, CopiesABundledGame) {
  const Output output =
      Folder{}.shell("gambol new mine --from gym --character " + quote(source_path("stock/models/slim.glb")) +
                     " >/dev/null && gambol test mine ladder --json");
  EXPECT_EQ(output.json()["passed"], 1) << output.err;
}

class BundledGame : public ::testing::TestWithParam<std::string> {};

TEST_P(BundledGame, HasNoWarningsAndPassesItsPlaytestsWhichReplay) {
  const Output output = Folder{}.shell(fmt::format(
      "gambol check {0} && gambol test {0} --record r && for f in r/*; do gambol replay $f || exit; done", GetParam()));
  EXPECT_EQ(output.status, 0);
  EXPECT_EQ(output.err, "");
}

INSTANTIATE_TEST_SUITE_P(, BundledGame, ::testing::ValuesIn(runtime::bundled_games()),
                         [](const auto& test) { return test.param; });

TEST(StockModels, AreWhatTheirScriptsMake) {
  const Output output = Folder{}.shell("python3 -B " + quote(source_path("art/make.py")) +
                                       " --out made && cd made && for file in */*; do cmp $file " +
                                       quote(source_path("stock")) + "/$file || exit; done");
  EXPECT_EQ(output.status, 0) << output.out << output.err;
}

}  // namespace
}  // namespace gambol::test
