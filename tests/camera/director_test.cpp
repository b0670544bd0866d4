#include "gambol/camera/director.hpp"

#include "camera/support.hpp"

namespace gambol::test {
namespace {

class Directing : public ::testing::Test {
 protected:
  /// Runs ticks in which these rigs claim the screen. Gives the longest step of the eye, and fails if one that is no
  /// cut goes through a wall.
  float run(int ticks, const std::vector<camera::Claim>& claims) {
    float longest_m = 0.0f;
    for (int tick = 0; tick < ticks; ++tick) {
      const Vec3 before = director.view().eye();
      const std::int64_t cuts = director.cuts();
      way = director.steer(stick).stick_to_world(stick);
      director.choose(claims);
      for (auto& [name, velocity_mps] : velocities_mps) views[name].pivot += velocity_mps * step_s;
      director.show(views.at(director.live()), step_s, walls);
      longest_m = std::max(longest_m, glm::distance(before, director.view().eye()));
      EXPECT_TRUE(director.cuts() != cuts || walls.free_share(before, director.view().eye(), 0.05f) == 1.0f);
    }
    return longest_m;
  }
  void expect_at(const std::string& rig) { EXPECT_CLOSE(director.view().eye(), views[rig].eye(), 1e-4f); }

  NameMap<camera::View> views{
      {"south", view_from({0, 1, -4})}, {"east", view_from({4, 1, 0})}, {"north", view_from({0.1f, 1, 4})}};
  NameMap<Vec3> velocities_mps;
  Walls walls;
  Vec2 stick{0};
  Vec3 way{0};
  camera::Director director;
};

TEST_F(Directing, GivesTheScreenToTheHighestPriorityAndOfThoseTheFirst) {
  run(1, {{"south", 0}, {"east", 2}, {"north", 2}});
  expect_at("east");
  EXPECT_FALSE(director.choose({}));
  EXPECT_EQ(director.live(), "east");
}

TEST_F(Directing, BlendsInAndOutInTheTimeOfTheHigherRig) {
  run(1, {{"south", 0, 5.0f}});
  for (const auto& claims : {std::vector<camera::Claim>{{"east", 1, 0.5f}}, {{"south", 0, 5.0f}}}) {
    EXPECT_LT(run(1, claims), 0.03f) << "it eases in";
    EXPECT_LT(run(28, claims), 0.35f);
    EXPECT_TRUE(director.blending());
    EXPECT_NEAR(director.view().distance_m, 4.0f, 1e-4f) << "it swings about the subject";
    EXPECT_LT(run(1, claims), 0.03f) << "and out";
    EXPECT_FALSE(director.blending());
    expect_at(claims[0].rig);
  }
  EXPECT_EQ(director.cuts(), 1);
  run(1, {{"north", 1, 0.0f}});
  expect_at("north");
  EXPECT_EQ(director.cuts(), 2);
}

TEST_F(Directing, StartsAnInterruptedBlendFromWhatIsOnScreen) {
  run(1, {{"south"}});
  run(30, {{"east", 1, 1.0f}});
  EXPECT_LT(run(1, {{"north", 2, 1.0f}}), 0.02f);
  EXPECT_LT(run(20, {{"north", 2, 1.0f}}), 0.25f);
  EXPECT_LT(run(60, {{"south"}}), 0.25f);
  expect_at("south");
}

TEST_F(Directing, DoesNotStopDeadAsABlendBegins) {
  velocities_mps["south"] = {0, 0, 6};
  run(10, {{"south"}});
  EXPECT_NEAR(run(1, {{"east", 1, 1.0f}}), 0.1f, 0.02f);
}

TEST_F(Directing, KeepsToOneSideWhenTheGoalPassesOpposite) {
  run(1, {{"south"}});
  for (int tick = 0; tick < 60; ++tick) {
    views["north"].yaw_rad = wrap_angle(-pi + 0.3f - 0.01f * static_cast<float>(tick));
    ASSERT_LT(run(1, {{"north", 1, 1.0f}}), 0.4f) << tick;
  }
}

TEST_F(Directing, GoesStraightOrDrawsInWhereASwingWouldHitAWall) {
  run(1, {{"south"}});
  walls = {{{2.4f, 0, -3.4f}, {3.4f, 9, -2.4f}}};
  EXPECT_LT(run(48, {{"east", 1}}), 0.3f);
  run(1, {{"south", 2, 0.0f}});
  walls = {{{2.8f, 0, -9}, {9, 9, 9}}};
  EXPECT_LT(run(48, {{"north", 3}}), 0.45f);
  expect_at("north");
}

TEST_F(Directing, CutsWhereThereIsNoWayRound) {
  run(1, {{"south"}});
  walls = {{{2, -9, -20}, {2.2f, 9, 20}}};
  run(1, {{"east", 1}});
  expect_at("east");
  EXPECT_EQ(director.cuts(), 2);
}

TEST_F(Directing, FindsAnotherWayWhenADoorClosesOnABlend) {
  run(1, {{"south"}});
  run(5, {{"east", 1}});
  walls = {{{2.6f, 0, -9}, {3.0f, 9, -2.6f}}};
  run(120, {{"east", 1}});
  expect_at("east");
}

TEST_F(Directing, KeepsAHeldSticksMeaningThroughACutUntilItIsLetGoOrTurned) {
  for (const Vec2& change : {Vec2{0, 0}, Vec2{1, 0}}) {
    director.reset();
    stick = {0, 1};
    run(2, {{"south"}});
    run(120, {{"north", 1, 0.0f}});
    EXPECT_CLOSE(way, z_axis, 1e-4f);
    stick = glm::normalize(Vec2{1, 1});
    run(1, {{"north", 1}});
    EXPECT_CLOSE(way, glm::normalize(Vec3{-1, 0, 1}), 1e-4f);
    stick = change;
    run(1, {{"north", 1}});
    stick = {0, 1};
    run(1, {{"north", 1}});
    EXPECT_CLOSE(way, -z_axis, 0.03f);
  }
}

}  // namespace
}  // namespace gambol::test
