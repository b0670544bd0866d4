#include "gambol/effects/scatter.hpp"
#include "gambol/render/image.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

/// Two pixels by two, from the top left along the rows.
std::string gray_picture(const std::array<std::uint8_t, 4>& grays) {
  render::Image image{2, 2};
  for (const std::uint8_t gray : grays) image.pixels.insert(image.pixels.end(), {gray, gray, gray, 255});
  return image.to_png();
}

const std::string sloping_ground =
    "[[terrain]]\nname = 'hill'\nposition = [0, 1, 100]\nsize_m = [20, 5, 20]\nheight_map = 'slope.png'\n";
const Files slope_picture{{"slope.png", gray_picture({0, 51, 204, 255})}};

std::string wood_of(const std::string& name, const std::string& more) {
  return "[[prop]]\nname = '" + name + "'\nmodel = { shape = 'cylinder', size_m = [1, 3, 1] }\n" +
         "scatter = { count = 150, size_m = [30, 2, 30], solid = true, " + more + " }\n";
}

std::vector<effects::Copy> copies_of(const runtime::Session& session, const std::string& name) {
  const world::World& world = session.world();
  return *world.get<effects::Scatter>(world.find(name))->copies(world);
}

TEST(Terrain, RisesAsItsHeightMapSaysAndCarriesWhatStandsOnIt) {
  const TestGame game{TestGame::with_level(
      "[[marker]]\nname = 'perch'\nposition = [5, 0.5, 95]\nstands_on = 'hill'\n" + sloping_ground, slope_picture)};
  EXPECT_EQ(game.play(R"(
    local function height(x, z) return game.cast_ray(vec(x, 20, z), vec(x, 0, z)).position.y end
    expect_near(height(-9.99, 90.01), 1, 0.01)
    expect_near(height(9.99, 90.01), 2, 0.01)
    expect_near(height(-9.99, 109.99), 5, 0.01)
    expect_near(game.position_of("perch").y, 1 + 0.75 + 1 + 0.5, 0.001))"),
            "");
}

TEST(Terrain, TakesItsVertexColorsFromItsColorMap) {
  const auto session =
      TestGame{TestGame::with_level(sloping_ground + "color_map = 'slope.png'", slope_picture)}.begin();
  const world::World& world = session.world();
  const auto& vertices = world.get<world::Model>(world.find("hill"))->def->asset->meshes[0].primitives[0].vertices;
  EXPECT_NEAR(vertices[1].color.r, Color::from_hex("#333333")->linear.r, 1e-5);
  EXPECT_NEAR(vertices[3].color.g, 1.0, 1e-5);
}

TEST(Scatter, SolidCopiesAreInTheWayAtTheirOwnSizes) {
  const auto session = TestGame{TestGame::with_level(wood_of(
                                    "wood", "spacing_m = 4, scale = [0.5, 2], clear_of = [{ around = 'spawn' }]"))}
                           .begin();
  const std::vector<effects::Copy> copies = copies_of(session, "wood");
  ASSERT_GT(copies.size(), 15U);
  for (const effects::Copy& copy : copies) {
    const Vec3 middle = copy.transform.position + y_axis;
    const auto hit = session.world().physics().cast_ray(middle + x_axis * 2.0f, middle);
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->distance_m, 2.0f - copy.scale / 2, 0.02);
  }
}

TEST(Scatter, KeepsClearOfPlacesPathsItsMaskAndEarlierCopies) {
  const std::string rules =
      "spacing_m = 2, mask = 'mask.png', "
      "clear_of = [{ around = 'camp', radius_m = 5 }, { along = ['spawn', 'well'], radius_m = 2 }]";
  const std::string places = "[[marker]]\nname = 'well'\nposition = [0, 0, 15]\ntags = ['camp']\n";
  const auto session = TestGame{TestGame::with_level(places + wood_of("oaks", rules) + wood_of("firs", rules),
                                                     {{"mask.png", gray_picture({0, 255, 0, 255})}})}
                           .begin();
  std::vector<Vec3> seen;
  for (const char* name : {"oaks", "firs"}) {
    ASSERT_GT(copies_of(session, name).size(), 10U);
    for (const effects::Copy& copy : copies_of(session, name)) {
      const Vec3& at = copy.transform.position;
      EXPECT_GE(glm::distance(at, Vec3{0, 0, 15}), 5.0f);
      EXPECT_TRUE(at.z < 0.0f || glm::abs(at.x) >= 2.0f);
      for (const Vec3& other : seen) EXPECT_GE(glm::distance(at, other), 2.0f);
      seen.push_back(at);
    }
  }
  const auto on_the_white_side = std::ranges::count_if(seen, [](const Vec3& at) { return at.x > 0.0f; });
  EXPECT_GT(on_the_white_side, std::ssize(seen) * 0.6);
}

TEST(Scatter, SolidCopiesFollowTheSeedAndNotWhatHasHappened) {
  const std::string shed = "[[box]]\nname = 'shed'\nposition = [8, 0, 8]\nsize_m = [12, 1, 12]\n";
  const auto places = [](const runtime::Session& session) {
    Value::List list;
    for (const effects::Copy& copy : copies_of(session, "wood")) list.emplace_back(copy.transform.position);
    return list;
  };
  const Files rules{{"game.toml", "script = 'rules.lua'"},
                    {"rules.lua", "return { on_room_entered = function() game.destroy('shed') end }"}};
  auto session = TestGame{TestGame::with_level(shed + wood_of("wood", "seed = 1"), rules)}.begin();
  step(session, 2);
  ASSERT_FALSE(session.world().find("shed"));
  EXPECT_EQ(places(reload(session)), places(session));
  EXPECT_NE(places(TestGame{TestGame::with_level(shed + wood_of("wood", "seed = 2"))}.begin()), places(session));
}

TEST(Terrain, ReportsEachMistakeWhereItIs) {
  const std::string png = gray_picture({0, 1, 2, 3});
  const Files pictures{{"slope.png", png}, {"text.png", "hills"}, {"cut.png", png.substr(0, 45)}};
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[[terrain]]\nheight_map = 'slop.png'", "did you mean 'slope.png'"},
      {"[[terrain]]\nheight_map = 'text.png'", "'text.png' is not a PNG"},
      {"[[terrain]]\ncolor_map = 'cut.png'", "'cut.png' is damaged"},
      {sloping_ground + "heights_m = [[0, 1], [0, 1]]", "both a height_map and heights_m"},
      {"[[box]]\nterrain.height_map = 'slope.png'", "only terrain can have"},
      {sloping_ground + "[[marker]]\nstands_on = 'hil'", "did you mean 'hill'"},
      {sloping_ground + "[[marker]]\nstands_on = 'hill'", "no solid part of 'hill' is over or under"},
      {"[[box]]\nname = 'a'\nstands_on = 'a'", "has not yet been stood"},
      {wood_of("wood", "clear_of = [{ around = 'spwan' }]"), "did you mean 'spawn'"},
      {wood_of("wood", "clear_of = [{ along = ['spawn', 'mill'] }]"), "no place named 'mill'"},
      {wood_of("wood", "clear_of = [{ radius_m = 2 }]"), "a clearing needs either"},
  };
  for (const auto& [level, message] : cases) {
    EXPECT_THAT(TestGame{TestGame::with_level(level, pictures)}.errors(),
                ElementsAre(AllOf(HasSubstr("main.toml:"), HasSubstr(message))));
  }
}

}  // namespace
}  // namespace gambol::test
