#include "gambol/combat/fighter.hpp"
#include "gambol/combat/hits.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/effects/effects.hpp"
#include "gambol/hud/reading.hpp"
#include "gambol/world/actions.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

/// What the forest's own playtests cannot see.
class Forest : public ::testing::Test {
 protected:
  /// Every part of the HUD that passes a test, however deep in rows and columns.
  template <class Test>
  std::vector<hud::Widget> on_hud(const Test& test) const {
    std::vector<hud::Widget> left = hud::read_hud(world);
    std::vector<hud::Widget> found;
    while (!left.empty()) {
      const hud::Widget widget = std::move(left.back());
      left.pop_back();
      left.insert(left.end(), widget.parts.begin(), widget.parts.end());
      if (test(widget)) found.push_back(widget);
    }
    return found;
  }
  hud::Widget icon(std::string_view name) const {
    return on_hud([&](const hud::Widget& widget) { return widget.icon == name; }).at(0);
  }
  std::size_t portraits_of(Entity entity) const {
    return on_hud([&](const hud::Widget& widget) { return widget.entity == entity; }).size();
  }
  std::size_t bars_at(float value, float max) const {
    return on_hud([&](const hud::Widget& bar) { return bar.value == value && bar.max == max; }).size();
  }

  Diagnostics diagnostics;
  runtime::Session session{runtime::open_game(source_path("games/forest"), diagnostics).value(), 1};
  world::World& world = session.world();
  Entity hexer = world.spawn(*world.game().prefabs.at("hexer"), {{0, 0, 10}});
};

TEST_F(Forest, FramesThePlayerAlwaysAndATargetWhileThereIsOne) {
  ASSERT_TRUE(world::start_action(world, world.player(), "frost_nova"));
  EXPECT_EQ(portraits_of(world.player()), 1U);
  EXPECT_EQ(bars_at(120, 120) + bars_at(80, 100), 2U);
  EXPECT_EQ(portraits_of(hexer) + bars_at(45, 45) + bars_at(100, 100), 0U);

  combat::set_target(world, world.player(), hexer);
  EXPECT_EQ(portraits_of(hexer) + bars_at(45, 45) + bars_at(100, 100), 3U);

  combat::deal_damage(world, world.player(), hexer, {.amount = 45, .ability = "sword"});
  step(session, 2);
  EXPECT_EQ(portraits_of(hexer), 0U);
  EXPECT_EQ(icon("forest_kills").value, 1);
}

TEST_F(Forest, ShowsTheTimeLeftOfStatusesAndCooldownsAndFlashesForHarm) {
  combat::add_status(world, world.player(), "invisible");
  combat::add_status(world, world.player(), "burn");
  ASSERT_TRUE(world::start_action(world, world.player(), "frost_nova"));
  step(session, 59);
  EXPECT_EQ(effects::effects_of(world)->flash.at(world.tick()).amount, 0);
  step(session, 2);
  EXPECT_GT(effects::effects_of(world)->flash.at(world.tick()).amount, 0);

  EXPECT_NEAR(icon("forest_invisible").left_s.value(), 4, 0.05f);
  EXPECT_NEAR(icon("forest_burn").left_s.value(), 3, 0.05f);
  EXPECT_NEAR(icon("forest_frost_nova").left_s.value(), 11, 0.05f);
  const Vec3 good = icon("forest_invisible").color.value().linear;
  const Vec3 bad = icon("forest_burn").color.value().linear;
  EXPECT_GT(good.g, good.r);
  EXPECT_GT(bad.r, bad.g);
}

}  // namespace
}  // namespace gambol::test
