#include "gambol/camera/two_shot.hpp"

#include "camera/support.hpp"
#include "gambol/core/random.hpp"

namespace gambol::test {
namespace {

class TwoShotRig : public ::testing::Test {
 protected:
  void reset(float yaw_rad = 0.0f) { camera::reset_two_shot({}, {first}, {second}, yaw_rad, walls, shot); }
  void update(int ticks = 1) {
    for (int tick = 0; tick < ticks; ++tick) camera::update_two_shot({}, {first}, {second}, step_s, walls, shot);
  }
  /// Heads, feet and shoulders, in a window of 4:3.
  bool frames_both() const {
    const Vec3 shoulder = shot.view.rotation() * x_axis * 0.25f;
    return std::ranges::all_of(std::array{first, second}, [&](const Vec3& soles) {
      return std::ranges::all_of(std::array{Vec3{0}, y_axis * 1.8f, y_axis + shoulder, y_axis - shoulder},
                                 [&](const Vec3& part) { return is_in_view(shot.view, soles + part); });
    });
  }
  bool sees_both() const {
    return walls.free_share(shot.view.eye(), first + y_axis, 0.0f) == 1.0f &&
           walls.free_share(shot.view.eye(), second + y_axis, 0.0f) == 1.0f;
  }
  void build_room(float half_x_m, float half_z_m) {
    walls = {{{half_x_m, -9, -20}, {20, 9, 20}}, {{-20, -9, -20}, {-half_x_m, 9, 20}},
             {{-20, -9, half_z_m}, {20, 9, 20}}, {{-20, -9, -20}, {20, 9, -half_z_m}},
             {{-20, 3, -20}, {20, 9, 20}},       {{-20, -9, -20}, {20, 0, 20}}};
  }

  Walls walls;
  Vec3 first{0};
  Vec3 second{2, 0, 0};
  camera::TwoShot shot;
};

TEST_F(TwoShotRig, FramesBothTightlyAtAnyDistanceAndHeight) {
  for (const Vec3& gap : {Vec3{0}, Vec3{0.5f, 0, 0}, Vec3{0, 0, 4}, Vec3{3, 8, 0}, Vec3{0, 20, 0}, Vec3{300, 0, 400}}) {
    second = gap;
    reset();
    EXPECT_TRUE(frames_both()) << glm::length(gap);
    EXPECT_NEAR(to_degrees(shot.view.fov_rad), 38.0f, 2.0f) << glm::length(gap);
    shot.view.distance_m /= 2;
    EXPECT_FALSE(frames_both()) << "it stands much further back than it need: " << glm::length(gap);
  }
}

TEST_F(TwoShotRig, ComesCloserWhenItMayLeaveOutTheLegs) {
  second = {0.8f, 0, 0};
  camera::reset_two_shot({.lowest_m = 0.9f, .min_distance_m = 1.0f}, {first}, {second}, 0.0f, walls, shot);
  for (const Vec3& soles : {first, second}) {
    EXPECT_TRUE(is_in_view(shot.view, soles + y_axis * 1.8f));
    EXPECT_TRUE(is_in_view(shot.view, soles + y_axis * 0.9f));
    EXPECT_FALSE(is_in_view(shot.view, soles + y_axis * 0.3f));
  }
}

TEST_F(TwoShotRig, FramesBothOnEveryTickOfASprintAndATeleport) {
  reset();
  for (int tick = 0; tick < 400; ++tick) {
    second += Vec3{9, 0, 3} * (tick < 200 ? step_s : -step_s);
    if (tick == 300) first = {-20, 0, 30};
    update();
    ASSERT_TRUE(frames_both()) << tick;
  }
}

TEST_F(TwoShotRig, StaysOnItsSideWhenOneWalksPastTheOther) {
  second = {4, 0, 0.6f};
  reset();
  for (; second.x > -4.0f; second.x -= 1.6f * step_s) {
    update();
    ASSERT_LT(std::abs(shot.view.yaw_rad), to_radians(30.0f)) << second.x;
  }
  second = {0, 0, 4};
  update(600);
  EXPECT_NEAR(to_degrees(std::abs(shot.yaw_rad)), 65.0f, 0.1f) << "it squares up, all but its slack";
}

TEST_F(TwoShotRig, TakesTheSideThatHasRoomAndLooksPastAPillar) {
  walls = {{{-20, 0, -2}, {20, 9, -1}}};
  reset();
  EXPECT_GT(shot.view.eye().z, 2.0f);
  walls = {{{-0.1f, 0, -1.6f}, {0.6f, 9, -0.9f}}};
  reset();
  EXPECT_TRUE(frames_both() && sees_both());
}

TEST_F(TwoShotRig, FramesTwoWhoWanderInASmallRoomFromInsideItAndComesToRest) {
  build_room(3.5f, 2.5f);
  reset();
  Random random{7};
  const auto somewhere = [&] {
    const float x = random.between(-3.2f, 3.2f);
    return Vec3{x, 0, random.between(-2.2f, 2.2f)};
  };
  int cuts = 0;
  for (int leg = 0; leg < 40; ++leg) {
    const Vec3 first_goal = somewhere();
    const Vec3 second_goal = somewhere();
    for (int tick = 0; tick < 150; ++tick) {
      const Vec3 before = shot.view.eye();
      first = move_towards(first, first_goal, 2.0f * step_s);
      second = move_towards(second, second_goal, 2.0f * step_s);
      update();
      const Vec3 eye = shot.view.eye();
      ASSERT_TRUE(frames_both()) << leg << ", " << tick;
      ASSERT_TRUE(std::abs(eye.x) < 3.301f && std::abs(eye.z) < 2.301f && eye.y < 2.801f) << leg << ", " << tick;
      ASSERT_TRUE(shot.cut || glm::distance(eye, before) < 0.15f) << leg << ", " << tick;
      cuts += shot.cut ? 1 : 0;
    }
  }
  EXPECT_LE(cuts, 10) << "in 100 s of never standing still";
  update(600);
  const Vec3 rested = shot.view.eye();
  update(60);
  EXPECT_CLOSE(shot.view.eye(), rested, 0.01f);
}

}  // namespace
}  // namespace gambol::test
