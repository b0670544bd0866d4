#include "eventful_game.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/world/probe.hpp"

namespace gambol::test {
namespace {

std::string probe_text(world::World& world, Entity entity) {
  std::string text;
  for (const world::Probe* probe : world.game().registry.extensions<world::Probe>()) {
    for (const world::Reading& reading : probe->read(world, entity))
      text += std::string{probe->title} + " | " + reading.label + " | " + reading.text + "\n";
  }
  return text;
}

/// With no name, of every overlay.
world::Sketch sketch_of(const world::World& world, std::string_view name = {}) {
  world::Sketch sketch{{Vec3{-30.0f}, Vec3{30.0f}}};
  for (const world::Overlay* overlay : world.game().registry.extensions<world::Overlay>()) {
    if (name.empty() || overlay->name == name) overlay->draw(world, sketch);
  }
  return sketch;
}

bool has_line(const world::Sketch& sketch, const Vec3& from, const Vec3& to, float within_m) {
  return std::ranges::any_of(sketch.lines, [&](const world::Sketch::Line& line) {
    return glm::distance(horizontal(line.from), horizontal(from)) < within_m &&
           glm::distance(horizontal(line.to), horizontal(to)) < within_m;
  });
}

TEST(Probes, TellOfActionsAnimationBrainsStatsWiringAndCues) {
  const TestGame game{eventful_game()};
  runtime::Session session = game.begin();
  world::World& world = session.world();
  step(session, 30);
  ASSERT_TRUE(combat::add_status(world, world.find("troll"), "stunned", world.player(), 2.0f));
  step(session, 30);
  const std::string troll = probe_text(world, world.find("troll"));
  EXPECT_THAT(troll, HasSubstr("Brain | state | chase, for "));
  EXPECT_THAT(troll, HasSubstr("Brain | to attack | not in_reach: not distance_m <= 2 (it is "));
  EXPECT_THAT(troll, HasSubstr("Actions | punch | cannot start: "));
  EXPECT_THAT(troll, HasSubstr("Stats and statuses | stunned | 1.50 s left, from player"));
  EXPECT_THAT(probe_text(world, world.player()),
              AllOf(HasSubstr("Stats and statuses | health | 5000 of 5000"), HasSubstr("Animation | base | stand, "),
                    HasSubstr("Animation | base to crouch | crouching (crouching is 0)")));
  EXPECT_THAT(probe_text(world, world.find("lamp")), HasSubstr("Wiring | input | not lever: on"));
  EXPECT_THAT(probe_text(world, world.find("baker")), HasSubstr("Cues | line 2 | wait 1000 seconds"));
}

TEST(Probes, DrawWiresSightAndPathsWhereTheyAre) {
  const TestGame game{eventful_game()};
  runtime::Session session = game.begin();
  step(session, 60);
  const world::World& world = session.world();
  const Vec3 troll = position_in(session, "troll");
  EXPECT_TRUE(has_line(sketch_of(world, "Wiring"), position_in(session, "lever"), position_in(session, "lamp"), 0.01f));
  EXPECT_TRUE(has_line(sketch_of(world, "Sensors"), troll, position_in(session), 0.01f));
  EXPECT_TRUE(has_line(sketch_of(world, "Paths"), troll, position_in(session), 2.0f));
  EXPECT_TRUE(has_line(sketch_of(world, "IK targets"), position_in(session), position_in(session), 0.3f));
}

TEST(Probes, DrawAConeSensorsRaysAsFarAsTheyGo) {
  const TestGame game{
      TestGame::with_level("[[box]]\nposition = [5, 0, 4.5]\nsize_m = [2, 2, 1]\n[[marker]]\nposition = [5, 1, "
                           "0]\ncone_sensor.range_m = 9")};
  EXPECT_TRUE(has_line(sketch_of(game.begin().world(), "Sensors"), {5, 1, 0}, {5, 1, 4}, 0.01f));
}

TEST(Probes, DrawABoxAsItsTwelveEdges) {
  const TestGame game{TestGame::with_level("[[box]]\nposition = [10, 1, 10]\nsize_m = [2, 2, 2]")};
  const world::Sketch sketch = sketch_of(game.begin().world(), "Colliders");
  EXPECT_EQ(std::ranges::count_if(sketch.lines,
                                  [](const auto& line) {
                                    return glm::distance(line.from, Vec3{10, 2, 10}) < 1.8f;
                                  }),
            12);
}

TEST(Probes, ChangeNothingInAnyBundledGame) {
  for (const std::string& name : runtime::bundled_games()) {
    Diagnostics diagnostics;
    const runtime::Game game = runtime::open_game(runtime::find_game(name).value(), diagnostics).value();
    runtime::Session plain{game, 1};
    runtime::Session probed{game, 1};
    for (int tick = 0; tick < 240; ++tick) {
      plain.step(monkey_input(plain));
      probed.step(monkey_input(probed));
      if (tick % 50 != 0) continue;
      for (const Entity entity : probed.world().entities()) probe_text(probed.world(), entity);
      EXPECT_THAT(sketch_of(probed.world()).lines, Not(IsEmpty()));
    }
    EXPECT_EQ(probed.world().hash(), plain.world().hash()) << name;
  }
}

}  // namespace
}  // namespace gambol::test
