#include "gambol/route/route.hpp"

#include <fmt/format.h>

#include "gambol/route/navigator.hpp"
#include "gambol/runtime/playtests.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/body.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

const Path routes_game = source_path("tests/games/routes");

runtime::Game open_routes_game() {
  Diagnostics diagnostics;
  return runtime::open_game(routes_game, diagnostics).value();
}

std::vector<std::string> route_playtests() {
  std::vector<std::string> names;
  for (const auto& file : std::filesystem::directory_iterator{routes_game / "playtests"}) {
    if (file.path().extension() == ".lua") names.push_back(file.path().stem().string());
  }
  std::ranges::sort(names);
  return names;
}

class RoutePlaytest : public ::testing::TestWithParam<std::string> {};

TEST_P(RoutePlaytest, Passes) {
  runtime::Session session{open_routes_game(), 1};
  const auto failure = runtime::run_playtest(session, GetParam()).failure;
  EXPECT_EQ(failure ? failure->text() : "", "");
}

INSTANTIATE_TEST_SUITE_P(, RoutePlaytest, ::testing::ValuesIn(route_playtests()),
                         [](const auto& test) { return test.param; });

Entity send_walker(world::World& world, const std::string& prefab, const Vec3& from, const Vec3& to) {
  const Entity walker = world.spawn(*world.game().prefabs.at(prefab), {from});
  EXPECT_TRUE(world::push_action(world, walker, "move_to", Value::table({{"position", to}, {"patience_s", 60}})));
  return walker;
}

/// Jumps, drops, crawls, a lift, a crate on the move, a shut door and a crush, all at once.
void fill_the_lanes(world::World& world, int crowd) {
  send_walker(world, "walker", {0, 0, 0}, {10, 0, 0});
  send_walker(world, "child", {2, 0, 60}, {12, 0, 60});
  send_walker(world, "walker", {10, 3, 120}, {5, 1, 120});
  send_walker(world, "walker", {1, 0, 140}, {10, 0, 140});
  send_walker(world, "walker", {2, 0, 80}, {9, 3, 80});
  send_walker(world, "drone", {0, 0, -30}, {5, 0, -30});
  world.get<world::Platform>(world.find("lift"))->enabled = true;
  world.spawn(*world.game().prefabs.at("crate"), {{0, 3, -40}});
  for (int i = 0; i < crowd; ++i) {
    const Vec3 out = yaw_rotation(2 * pi * static_cast<float>(i) / static_cast<float>(crowd)) * z_axis *
                     (2.0f + 0.1f * static_cast<float>(crowd));
    send_walker(world, "walker", Vec3{0, 0, -40} + out, Vec3{0, 0, -40} - out);
  }
}

TEST(Routes, GoOnExactlyFromASnapshotOnAnyTick) {
  const runtime::Game game = open_routes_game();
  const runtime::Game with_own_cache = open_routes_game();
  world::World original{game.def, 1};
  fill_the_lanes(original, 8);
  for (int tick = 0; tick < 420; ++tick) {
    const auto copy = world::World::restore(with_own_cache.def, original.snapshot());
    ASSERT_TRUE(copy) << copy.error().text();
    original.step({});
    (*copy)->step({});
    ASSERT_EQ((*copy)->hash(), original.hash()) << tick;
  }
}

TEST(Routes, DependNeitherOnThreadsNorOnQuestionsBetweenTicks) {
  const runtime::Game game = open_routes_game();
  world::World quiet{game.def, 1};
  world::World busy{game.def, 1, 4};
  for (world::World* world : {&quiet, &busy}) fill_the_lanes(*world, 80);
  for (int tick = 0; tick < 360; ++tick) {
    route::route_length_m(busy, busy.player(), {{0, 0, static_cast<float>(tick % 40 - 60)}});
    quiet.step({});
    busy.step({});
  }
  EXPECT_EQ(busy.hash(), quiet.hash());
}

TEST(Routes, NeedNoMeshForAFewStepsAndStopWhenNotSteered) {
  runtime::Session session{open_routes_game(), 1};
  world::World& world = session.world();
  const Entity walker = world.spawn(*world.game().prefabs.at("walker"), {{3, 0, 2}});
  const route::Goal by_the_wall{{4.7f, 0, 3}, 0.01f};
  EXPECT_NEAR(route::route_length_m(world, walker, by_the_wall).value(), 1.96f, 0.01f);
  ASSERT_EQ(route::steer_to(world, walker, by_the_wall), route::Progress::Moving);
  step(session, 1);
  EXPECT_THAT(route::route_ahead(world, walker), ElementsAre(by_the_wall.position));
  step(session, 10);
  EXPECT_THAT(route::route_ahead(world, walker), IsEmpty());
  EXPECT_EQ(world.get<character::Mover>(walker)->velocity_mps, Vec3{0.0f});

  for (int tick = 0; tick < 90; ++tick) {
    route::steer_to(world, walker, by_the_wall);
    step(session, 1);
  }
  EXPECT_CLOSE(world.transform(walker).position, by_the_wall.position, 0.01f);
  EXPECT_EQ(route::tile_cache(world.game().registry)->baked(), 0U);
}

TEST(Routes, ShareTheirTilesAmongTheWorldsOfAGame) {
  const runtime::Game game = open_routes_game();
  std::vector<std::size_t> baked;
  for (int i = 0; i < 2; ++i) {
    world::World world{game.def, 1};
    EXPECT_TRUE(route::route_length_m(world, world.player(), {{20, 0, -30}}));
    baked.push_back(route::tile_cache(game.def->registry)->baked());
  }
  EXPECT_GT(baked[0], 0U);
  EXPECT_EQ(baked[1], baked[0]);
}

TEST(Routes, AreKeptInTheUsersCacheFolderAndReplayAlikeWithoutIt) {
  const Folder folder;
  const Output output = folder.shell(fmt::format(
      "export XDG_CACHE_HOME=$PWD/cache; set -e; for run in cold warm; do gambol test {} a_crowd_files_through_a_door "
      "--record $run; done; ls cache/gambol/*.tiles; XDG_CACHE_HOME=/dev/null gambol replay warm/*.replay",
      quote(routes_game)));
  EXPECT_EQ(output.status, 0) << output.err;
}

TEST(Routes, ReportALinkThatLeadsNowhere) {
  const auto errors = [](const std::string& link) {
    return TestGame{
        TestGame::with_level("[[marker]]\nname = \"ledge\"\n[[marker]]\nname = \"leap\"\nroute_link = " + link)}
        .errors();
  };
  EXPECT_THAT(errors("{ to = \"legde\" }"),
              ElementsAre(AllOf(HasSubstr("main.toml:11"), HasSubstr("did you mean 'ledge'?"))));
  EXPECT_THAT(errors("{}"), ElementsAre(HasSubstr("the link leads nowhere")));
  EXPECT_THAT(errors("{ to = \"ledge\", to_m = [1, 0, 0] }"), ElementsAre(HasSubstr("both a to and a to_m")));
}

TEST(Routes, GoRoundSolidScatterOnHills) {
  const TestGame game{{{"levels/main.toml", R"(
[[marker]]
name = "spawn"
stands_on = "ground"
[[terrain]]
name = "ground"
size_m = [60, 5, 60]
[[prop]]
prefab = "tree"
body = false
scatter = { solid = true, count = 400, size_m = [56, 9, 56], spacing_m = 2, clear_of = [{ around = "spawn" }] })"}}};
  EXPECT_EQ(game.play(R"(local goal = game.reachable_spot("player", vec(24, 1, 22), 5)
    expect_above(#game.find_route("player", goal).corners, 2)
    walk_to(goal, { route = true, timeout_s = 24 }))"),
            "");
}

/// Sends a character on from one random place to the next, and counts those that it fails to get to.
std::string roam(const std::string& level, const std::string& flags, const std::string& start, float extent_m,
                 bool crawls) {
  const Folder folder{
      {{"roamer.lua", fmt::format(R"(local roamer = {{}}
    function roamer.on_tick(self)
      if self:is_doing("move_to") then return end
      local offset = vec(math.random() - 0.5, (math.random() - 0.5) / 3, math.random() - 0.5) * {}
      local goal = self:reachable_spot(self.position + offset, 3)
      if goal then self:start_action("move_to", {{ position = goal, sprint = math.random() < 0.5 }}) end
    end
    return roamer)",
                                  extent_m)},
       {"roamer.toml",
        fmt::format("mover = true\nnavigator.crawls = {}\nactions.move_to = true\nscript.file = \"roamer.lua\"",
                    crawls)},
       {"roam.lua", fmt::format(R"(local r
    setup(function() game.player.mover.solid = false r = game.spawn("roamer", {}) end)
    local low, high = r.position.y, r.position.y
    wait_until(function()
      low, high = math.min(low, r.position.y), math.max(high, r.position.y)
      return #events("arrived") >= 40 or #events("gave_up") > 0
    end, "40 errands", 900)
    expect_equal(events("gave_up"), {{}}, "the failures near " .. tostring(r.position))
    expect_above(high - low, 2, "the height climbed"))",
                                start)}}};
  return folder
      .shell(fmt::format("gambol new g --level {} {} >/dev/null 2>&1 && mv roamer.lua g && mv roamer.toml g/prefabs && "
                         "mv roam.lua g/playtests && gambol test g roam >/dev/null || echo failed >&2",
                         quote(asset_path(level)), flags))
      .err;
}

TEST(RealRoutes, LeadAllOverNavTest) {
  SKIP_WITHOUT_ASSETS();
  // At this scale it has stairs under a low ceiling, on whose edge a crawler gets stuck; see docs/navigation.md.
  EXPECT_EQ(
      roam("levels/recast_nav_test/nav_test.glb", "--level-scale 0.3", "vec(-18.5, -2.3, 23) * 0.3", 30.0f, false), "");
}

TEST(RealRoutes, LeadAllOverZdm2) {
  SKIP_WITHOUT_ASSETS();
  EXPECT_EQ(roam("levels/zdm2/zdm2.glb", "", "vec(-3.5, -3.9, -0.5)", 40.0f, true), "");
}

}  // namespace
}  // namespace gambol::test
