#include "gambol/runtime/state.hpp"

#include <fmt/format.h>

#include "support/support.hpp"

namespace gambol::test {
namespace {

/// Runs `lua` on each tick. Gives the error, or nothing.
std::string failure_with(const std::string& entries, const std::string& lua) {
  const TestGame game{TestGame::with_level(
      entries, {{"game.toml", "script = 'a.lua'"}, {"a.lua", "return { on_tick = function() " + lua + " end }"}})};
  auto session = game.begin();
  step(session, 30);
  return session.world().failure() ? game.shorten(*session.world().failure()) : "";
}

TEST(OddState, CannotTakeAwayTheGamesOwnEntity) {
  EXPECT_THAT(failure_with("", "game.destroy('game')"), HasSubstr("a.lua:1: the entity `game` cannot be destroyed; "));

  auto session = TestGame{}.begin();
  Value snapshot = session.world().snapshot();
  Value::List entities = snapshot.take("entities").items();
  ASSERT_EQ(std::erase_if(entities, [](const Value& entity) { return entity["name"] == Value{"game"}; }), 1U);
  snapshot.set("entities", std::move(entities));
  EXPECT_THAT(session.world().load(snapshot).error().cause, HasSubstr("`game` is missing"));
}

TEST(OddState, CannotHaveACompanionClearAwayThePlayerOrHerself) {
  const std::string companion = "[[prop]]\nprefab = 'companion'\nname = 'pip'\nposition = [2, 0, 0]\n";
  EXPECT_EQ(failure_with(companion, "game.find('pip').companion.goal_ring = game.player"), "");
  EXPECT_EQ(failure_with(companion,
                         "local pip = game.find('pip') if pip then pip.companion.path_dots = pip pip:destroy() end"),
            "");
}

TEST(OddState, ThatMakesACompanionHerOwnSignDoesNoHarm) {
  for (const std::string sign : {"goal_ring", "path_dots"}) {
    EXPECT_EQ(failure_with("[[prop]]\nprefab = 'companion'\nname = 'pip'\nposition = [2, 0, 0]\n",
                           "local pip = game.find('pip') if pip then pip.companion." + sign + " = pip end"),
              "");
  }
}

TEST(OddState, CannotHaveEntitiesDestroyEachOtherWithoutEnd) {
  const auto destroy_ring_of = [](int count) {
    return failure_with("", fmt::format(R"(
      if game.state.done then return end
      game.state.done = true
      local ring = {{}}
      for i = 1, {} do ring[i] = game.spawn("fighter", vec(i, 0, 3), {{ name = "link" .. i }}) end
      for i, each in ipairs(ring) do each.fighter.marker_entity = ring[i % #ring + 1] end
      ring[1]:destroy()
      if #ring < 100 then assert(not game.find("link" .. #ring)) end)",
                                        count));
  };
  EXPECT_EQ(destroy_ring_of(1), "");
  EXPECT_EQ(destroy_ring_of(3), "");
  EXPECT_THAT(destroy_ring_of(150), HasSubstr("entities that each destroy the next; "));
}

TEST(OddState, OfAGroupThatHasLostAMemberIsPassedOver) {
  const auto level = [](const std::string& members) {
    return TestGame::with_level("[[prop]]\nprefab = 'group'\nname = 'all'\ngroup.members = " + members + R"(
[[prop]]
prefab = "lever"
name = "a"
position = [2, 0, 0]
[[prop]]
prefab = "lever"
name = "b"
position = [4, 0, 0]
[[prop]]
prefab = "lever"
name = "c"
position = [6, 0, 0]
switch.on = true)");
  };
  auto before = TestGame{level("['a', 'b', 'c']")}.begin();
  step(before, 5);
  auto after = runtime::Session::resume(TestGame{level("['a', 'b']")}.open(), before.save()).value();
  step(after, 1);
  EXPECT_FALSE(after.world().failure());
  EXPECT_EQ(runtime::state_of(after.world(), "all").value()["group"]["seen"], Value{0});
}

TEST(OddState, ThatNamesAMissingEntityStopsTheGameWithAnError) {
  world::Registry registry = runtime::standard_registry();
  registry.add_system(world::Phase::Scripts, "trusting", [](world::World& world) { world.transform(Entity{77, 1}); });
  Diagnostics diagnostics;
  runtime::Session session{runtime::open_game(TestGame{}.path(), diagnostics, registry).value(), 1};
  step(session, 1);
  ASSERT_TRUE(session.world().failure());
  EXPECT_THAT(session.world().failure()->text(),
              HasSubstr("the system 'trusting' needs an entity that is not there; "));
}

}  // namespace
}  // namespace gambol::test
