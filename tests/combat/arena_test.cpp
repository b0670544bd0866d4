#include "gambol/combat/hits.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/effects/effects.hpp"
#include "gambol/hud/reading.hpp"
#include "gambol/runtime/playtests.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

Path arena_path() { return source_path("tests/games/arena"); }

runtime::Session begin_arena(std::uint64_t seed = 1) { return begin_test_game("arena", seed); }

class ArenaPlaytest : public ::testing::TestWithParam<std::string> {};

TEST_P(ArenaPlaytest, PassesAndGoesOnFromASave) { expect_pass_with_restores(begin_arena(), GetParam(), 7); }

INSTANTIATE_TEST_SUITE_P(, ArenaPlaytest, ::testing::ValuesIn(runtime::playtest_names(arena_path())),
                         [](const auto& test) { return test.param; });

TEST(Arena, ShowsHealthAndStatusesOnTheHudAndFlashesTheScreen) {
  runtime::Session session = begin_arena();
  world::World& world = session.world();
  combat::add_status(world, world.player(), "haste");
  combat::add_status(world, world.player(), "burn");
  combat::add_status(world, world.player(), "frozen");
  step(session, 30);

  const std::vector<hud::Widget> widgets = hud::read_hud(world);
  const auto icon = [&](const char* name) { return *std::ranges::find(widgets, name, &hud::Widget::icon); };
  EXPECT_EQ(widgets.front().value, 98);
  EXPECT_EQ(widgets.front().max, 100);
  ASSERT_EQ(std::ranges::count_if(widgets, [](const hud::Widget& widget) { return !widget.icon.empty(); }), 2);
  EXPECT_NEAR(*icon("bolt").left_s, 9.5f, 1e-4f);
  EXPECT_EQ(icon("bolt").duration_s, 10);
  EXPECT_GT(icon("bolt").color->linear.g, icon("bolt").color->linear.r);
  EXPECT_GT(icon("snowflake").color->linear.r, icon("snowflake").color->linear.g);

  const effects::Effects& picture = *effects::effects_of(world);
  EXPECT_GT(picture.flash.at(world.tick()).amount, 0.2f);
  ASSERT_EQ(picture.loose.size(), 1U);
  EXPECT_EQ(picture.loose[0].carrier, world.player());
  step(session, 600);
  EXPECT_THAT(picture.loose, IsEmpty());
}

TEST(Arena, HasSpawnersThatKeepToTheirOwnSeedOrElseTheWorlds) {
  const auto last_spawned = [](std::uint64_t seed, bool on_hills) {
    runtime::Session session = begin_arena(seed);
    world::World& world = session.world();
    if (!on_hills || !world.travel("hills", "spawn")) world.spawn(*world.game().prefabs.at("nest"), {});
    step(session, 30);
    return world.transform(world.entities().back()).position;
  };
  EXPECT_EQ(last_spawned(1, true), last_spawned(2, true));
  EXPECT_NE(last_spawned(1, false), last_spawned(2, false));
}

}  // namespace
}  // namespace gambol::test
