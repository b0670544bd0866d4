#include <fmt/format.h>

#include "gambol/tilt/tilt.hpp"
#include "gambol/world/body.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

float degrees_between(const Vec3& a, const Vec3& b) {
  return to_degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

float degrees_off_grid(const Transform& crate) {
  return std::abs(std::remainder(to_degrees(yaw_of(crate.rotation * z_axis)), 90.0f));
}

std::string crate_at(const std::string& name, const Vec3& place, const std::string& more = "") {
  return fmt::format("[[prop]]\nname = '{}'\nprefab = 'tilt_crate'\nposition = [{}, {}, {}]\n{}\n", name, place.x,
                     place.y, place.z, more);
}

std::string box_at(const Vec3& place, const Vec3& size_m) {
  return fmt::format("[[box]]\nposition = [{}, {}, {}]\nsize_m = [{}, {}, {}]\n", place.x, place.y, place.z, size_m.x,
                     size_m.y, size_m.z);
}

/// A level with nothing in it but a perch for the player, well out of the way.
Files bare_level(const std::string& entries) {
  return {{"levels/main.toml",
           "[[marker]]\nname = 'spawn'\nposition = [-40, 0, 0]\n" + box_at({-40, -1, 0}, Vec3{1.0f}) + entries}};
}

/// Ten metres square, with walls 5 cm thick, a floor of separate strips, a pillar, and a ramp up to a terrace.
std::string walled_yard() {
  std::string level = "[[ramp]]\nposition = [9, 0, 5.5]\nsize_m = [2, 1, 3]\n" + box_at({8, 0, 8.5}, {4, 1, 3}) +
                      box_at({3.5, 0, 4.5}, {1, 3, 1});
  for (int strip = 0; strip < 5; ++strip) level += box_at({1 + 2 * strip, -1, 5}, {2, 1, 10});
  for (const float side : {-0.025f, 10.025f})
    level += box_at({side, -1, 5}, {0.05, 8, 11}) + box_at({5, -1, side}, {11, 8, 0.05});
  return level;
}

class Crates : public ::testing::Test {
 protected:
  void open(const Files& files) { session.emplace(TestGame{files}.begin()); }
  world::World& world() { return session->world(); }
  const Transform& at(const std::string& name) { return world().transform(world().find(name)); }
  void tilt_for(const Vec3& direction, float seconds) {
    tilt::set_tilt(world(), direction);
    step(*session, static_cast<int>(world::to_ticks(seconds)));
  }
  void tilt_and_settle(const Vec3& direction) {
    tilt_for(direction, 4);
    tilt_for({}, 1);
  }
  Vec3 any_direction() { return yaw_rotation(random.between(-pi, pi)) * z_axis; }

  /// Calls `check` with each of five crates on each tick, and then lets them settle.
  template <class Check>
  void tilt_at_random(const std::string& keys, int minutes, const Check& check) {
    std::string level = walled_yard() + "[[prop]]\nprefab = 'tilt_ball'\nposition = [1.5, 0, 8.5]\n";
    for (int i = 0; i < 5; ++i) level += crate_at(std::to_string(i), {0.5 + 2 * i, 0, 1.5}, keys);
    open(bare_level(level));
    while (world().tick() < world::to_ticks(60.0f * minutes) && !HasFailure()) {
      tilt::set_tilt(world(), random.between(0.0f, 1.0f) < 0.15f ? Vec3{0.0f} : any_direction());
      for (auto ticks = world::to_ticks(random.between(0.1f, 3.0f)); ticks > 0; --ticks) {
        step(*session, 1);
        for (int i = 0; i < 5; ++i) check(at(std::to_string(i)));
      }
    }
    tilt_for({}, 3);
  }

  std::optional<runtime::Session> session;
  Random random{7};
};

TEST_F(Crates, StaySquareAndInsideThinWallsThroughTenMinutesOfRandomTilting) {
  for (const char* keys : {"", "tiltable = { grid_m = 0, max_speed_mps = 15 }"}) {
    Bounds visited;
    tilt_at_random(keys, 10, [&](const Transform& crate) { visited.add(crate.to_world(y_axis * 0.5f)); });
    for (int i = 0; i < 5; ++i) EXPECT_LT(degrees_off_grid(at(std::to_string(i))), 1.0f) << keys;
    // They have been to each wall and up the ramp, and their centres never as far as a wall or the floor.
    EXPECT_CLOSE(horizontal(visited.min), (Vec3{0.4f, 0.0f, 0.4f}), 0.25f) << keys;
    EXPECT_CLOSE(horizontal(visited.max), (Vec3{9.6f, 0.0f, 9.6f}), 0.25f) << keys;
    EXPECT_GT(visited.min.y, 0.3f) << keys;
    EXPECT_GT(visited.max.y, 1.4f) << keys;
  }
}

TEST_F(Crates, ComeToRestInCellsWheneverTheTiltIsLetGo) {
  std::string level = walled_yard();
  for (int i = 0; i < 5; ++i) level += crate_at(std::to_string(i), {0.5 + i, 0, 1.5});
  open(bare_level(level));
  for (int round = 0; round < 100; ++round) {
    const Vec3 direction = any_direction();
    tilt_for(direction, random.between(0.1f, 2.0f));
    tilt_for({}, 1.5f);
    for (int i = 0; i < 5; ++i) {
      const Vec3 place = horizontal(at(std::to_string(i)).to_world(y_axis * 0.5f));
      ASSERT_LT(glm::distance(place, glm::floor(place) + Vec3{0.5f, 0.0f, 0.5f}), 0.03f)
          << "round " << round << ": " << Value{at(std::to_string(i)).position}.describe();
    }
  }
}

TEST_F(Crates, AreUprightWithinThreeSecondsOfBeingDroppedInAnyAttitude) {
  std::vector<Quat> attitudes;
  attitudes.reserve(100);
  for (int quarters = 0; quarters < 16; ++quarters)
    attitudes.push_back(axis_rotation(x_axis, pi / 2 * (quarters % 4)) *
                        axis_rotation(z_axis, pi / 8 * (quarters & 12)));
  while (attitudes.size() < 100) {
    const Quat heading = yaw_rotation(random.between(-pi, pi));
    const Vec3 axis = any_direction();
    attitudes.push_back(axis_rotation(axis, random.between(0.0f, pi)) * heading);
  }
  for (const char* keys : {"", "tiltable.grid_m = 0\nbody.keeps_heading = false"}) {
    open(TestGame::with_level(crate_at("crate", {5, 0, 5}, keys)));
    for (std::size_t i = 0; i < attitudes.size(); ++i) {
      // The first lie on a face already, which is the hardest to get up from.
      const Vec3 center{5.0f, i < 16 ? 0.5f : random.between(0.9f, 4.0f), 5.0f};
      world().teleport(world().find("crate"), {center - attitudes[i] * y_axis * 0.5f, attitudes[i]});
      tilt_for({}, 3);
      EXPECT_LT(degrees_between(at("crate").rotation * y_axis, y_axis), 1.0f) << i << keys;
      EXPECT_NEAR(at("crate").position.y, 0.0f, 0.02f) << i << keys;
    }
  }
}

TEST_F(Crates, LieFlatOnARampOf25DegreesGoingUpStandingAndGoingDown) {
  const Vec3 normal = axis_rotation(x_axis, to_radians(-25.0f)) * y_axis;
  open(TestGame::with_level(
      crate_at("crate", {5, 0, 0}) +
      fmt::format("[[ramp]]\nposition = [5, 0, 8]\nsize_m = [3, {}, 12]\n", 12 * std::tan(to_radians(25.0f)))));
  int ticks_on_ramp = 0;
  const auto slide_until = [&](const Vec3& direction, const auto& arrived) {
    for (int tick = 0; tick < 600 && !arrived(at("crate").position.z); ++tick) {
      tilt_for(direction, world::tick_s);
      if (at("crate").position.z < 3.0f) continue;
      ++ticks_on_ramp;
      ASSERT_LT(degrees_between(at("crate").rotation * y_axis, normal), 3.0f) << at("crate").position.z;
    }
  };
  slide_until(z_axis, [](float z) { return z > 10.0f; });
  slide_until({}, [](float /*z*/) { return false; });
  EXPECT_GT(at("crate").position.y, 3.5f);
  slide_until(-z_axis, [](float z) { return z < 0.0f; });
  EXPECT_LT(at("crate").position.z, 0.0f);
  EXPECT_GT(ticks_on_ramp, 750);
}

TEST_F(Crates, WakeForATiltThatLeavesAllElseWhereItIs) {
  open(TestGame::with_level(crate_at("crate", {3, 0, 0}) + R"(
    [[prop]]
    name = "plain"
    prefab = "crate"
    position = [6, 0, 0]
    [[prop]]
    name = "ball"
    prefab = "tilt_ball"
    position = [9, 0, 0])"));
  tilt_for({}, 5);
  for (const char* name : {"crate", "ball"}) EXPECT_TRUE(world().get<world::Body>(world().find(name))->motion.asleep);
  tilt_for({0.6f, 0.0f, 0.8f}, 1);
  EXPECT_GT(at("crate").position.z, 3.0f);
  EXPECT_NEAR(at("crate").position.x, 3.0f, 0.01f);
  EXPECT_CLOSE(at("plain").position, (Vec3{6, 0, 0}), 0.01f);

  const world::Body& ball = *world().get<world::Body>(world().find("ball"));
  EXPECT_LT(degrees_between(horizontal(ball.motion.velocity_mps), {0.6f, 0.0f, 0.8f}), 1.0f);
  EXPECT_CLOSE(glm::cross(ball.motion.spin_rad_per_s, y_axis * 0.45f), ball.motion.velocity_mps, 0.2f);
}

TEST_F(Crates, FillGapsAndCrossOnThoseThatHave) {
  open(bare_level(box_at({0.5, -1, 4}, {1, 1, 8}) + box_at({0.5, -2, 9}, {1, 1, 2}) + box_at({0.5, -1, 12}, {1, 1, 4}) +
                  box_at({0.5, 0, 14.5}, Vec3{1.0f}) + crate_at("first", {0.5, 0, 4.5}) +
                  crate_at("second", {0.5, 0, 1.5}) + crate_at("third", {0.5, 0, 0.5})));
  tilt_for(z_axis, 2);
  tilt_and_settle(z_axis);
  EXPECT_CLOSE(at("first").position, (Vec3{0.5, -1, 9.5}), 0.03f);
  EXPECT_CLOSE(at("second").position, (Vec3{0.5, -1, 8.5}), 0.03f);
  EXPECT_CLOSE(at("third").position, (Vec3{0.5, 0, 13.5}), 0.03f);
}

TEST_F(Crates, WaitForTheOneAheadToDropAndDoNotPinItToTheRim) {
  std::string level =
      box_at({0.5, -1, 3}, {1, 1, 6}) + box_at({0.5, -2, 6.5}, Vec3{1.0f}) + box_at({0.5, -1, 10}, {1, 1, 6});
  for (int i = 0; i < 3; ++i) level += crate_at(std::to_string(i), {0.5, 0, 2.5 - i});
  open(bare_level(level));
  tilt_for(z_axis, 2.5f);
  EXPECT_CLOSE(at("0").position, (Vec3{0.5, -1, 6.5}), 0.03f);
  EXPECT_GT(at("2").position.z, 7.0f);
}

TEST_F(Crates, NeverHangInTheMouthOfAGapHoweverTheyReachIt) {
  open(bare_level(box_at({0.5, -1, 2}, {1, 1, 4}) + box_at({0.5, -2, 4.5}, Vec3{1.0f}) +
                  box_at({0.5, -1, 7}, {1, 1, 4}) + box_at({-0.5, -1, 4.5}, Vec3{1.0f}) +
                  box_at({1.5, -1, 4.5}, Vec3{1.0f}) + crate_at("crate", {0.5, 0, 0.5})));
  for (int round = 0; round < 60; ++round) {
    world().teleport(world().find("crate"), {{0.5f, 0.0f, 0.5f + static_cast<float>(round % 4)}});
    while (at("crate").position.z < 4.0f) tilt_for(z_axis, world::tick_s);
    tilt_for(z_axis, random.between(0.0f, 0.3f));
    tilt_for(round % 3 == 0 ? Vec3{0.0f} : any_direction(), 1.5f);
    ASSERT_LT(glm::distance(at("crate").position, {0.5f, -1.0f, 4.5f}), 0.05f) << round;
  }
}

TEST_F(Crates, StackAndTravelAsAStack) {
  open(TestGame::with_level(box_at({5, 0, 1}, {1, 1, 3}) + box_at({5, 0, 4}, {1, 3, 1}) +
                            box_at({11, 0, 3}, {1, 3, 1}) + crate_at("upper", {5, 1, 0}) +
                            crate_at("lower", {5, 0, 3})));
  tilt_and_settle(z_axis);
  EXPECT_CLOSE(at("upper").position, (Vec3{5, 1, 3}), 0.03f);
  tilt_and_settle(x_axis);
  EXPECT_CLOSE(at("lower").position, (Vec3{10, 0, 3}), 0.03f);
  EXPECT_CLOSE(at("upper").position, (Vec3{10, 1, 3}), 0.03f);
}

TEST_F(Crates, CarryWhoeverStandsOnThem) {
  open(TestGame::with_level(crate_at("crate", {5, 0, 0}) + box_at({5, 0, 6}, Vec3{1.0f})));
  world().teleport(world().player(), {{5.0f, 1.0f, 0.0f}});
  tilt_and_settle(z_axis);
  EXPECT_CLOSE(at("player").position, (Vec3{5, 1, 5}), 0.1f);
}

TEST_F(Crates, ComeBackFromAFallOnTopOfWhateverHasTakenTheirPlace) {
  open(bare_level(box_at({0, -1, 0}, {1, 1, 5}) + crate_at("leader", {0, 0, 2}) + crate_at("follower", {0, 0, 1})));
  tilt_for(z_axis, 0.4f);
  tilt_for({}, 1);
  ASSERT_LT(at("leader").position.y, -2.0f);
  tilt_for({}, 3);
  EXPECT_CLOSE(at("follower").position, (Vec3{0, 0, 2}), 0.03f);
  EXPECT_CLOSE(at("leader").position, (Vec3{0, 1, 2}), 0.03f);
}

TEST_F(Crates, GoOnFromASaveExactlyAsTheyWouldHave) {
  open(bare_level(walled_yard() + crate_at("crate", {9.5, 0, 1.5})));
  tilt_for(z_axis, 1.25f);
  runtime::Session restored = reload(*session);
  step(*session, 200);
  step(restored, 200);
  EXPECT_GT(at("crate").position.y, 0.9f);
  EXPECT_EQ(restored.world().hash(), world().hash());
}

TEST(Tiltable, NeedsABodyWithAMass) {
  EXPECT_THAT(TestGame{TestGame::with_level("[[box]]\ntiltable = true")}.errors(),
              ElementsAre(AllOf(HasSubstr("levels/main.toml:"), HasSubstr("only a body with a mass"))));
}

}  // namespace
}  // namespace gambol::test
