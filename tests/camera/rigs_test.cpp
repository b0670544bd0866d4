#include "camera/support.hpp"
#include "gambol/camera/fixed.hpp"
#include "gambol/camera/follow.hpp"
#include "gambol/camera/shake.hpp"
#include "gambol/camera/shoulder.hpp"

namespace gambol::test {
namespace {

TEST(CameraView, CanLookStraightDown) {
  camera::View view{.yaw_rad = 0.5f};
  view.look({0, 20, 0}, Vec3{0});
  EXPECT_CLOSE(view.eye(), Vec3(0, 20, 0), 1e-4f);
  EXPECT_CLOSE(view.forward(), -y_axis, 1e-4f);
  EXPECT_EQ(view.yaw_rad, 0.5f);
  const glm::mat3 basis = glm::mat3_cast(view.rotation());
  for (int axis = 0; axis < 3; ++axis) EXPECT_CLOSE((glm::transpose(basis) * basis)[axis], glm::mat3{1}[axis], 1e-4f);
}

TEST(CameraView, TakesBackAnyRotation) {
  for (const float pitch_rad : {-pi / 2, -0.7f, 0.0f, 1.2f}) {
    const Quat rotation = camera::View{.yaw_rad = 2.5f, .pitch_rad = pitch_rad, .roll_rad = -0.4f}.rotation();
    camera::View view;
    view.set_rotation(rotation);
    for (const Vec3& axis : {x_axis, z_axis}) EXPECT_CLOSE(view.rotation() * axis, rotation * axis, 1e-4f);
  }
}

TEST(OrbitRig, StopsAtItsPitchLimitWithoutTurning) {
  camera::Orbit orbit{{.yaw_rad = 0.5f}};
  camera::steer_orbit({.max_pitch_deg = 85.0f}, {0.0f, to_radians(1000.0f)}, 0.0f, orbit);
  EXPECT_NEAR(to_degrees(orbit.view.pitch_rad), 85.0f, 1e-4f);
  EXPECT_NEAR(orbit.view.yaw_rad, 0.5f, 1e-6f);
}

TEST(OrbitRig, TurnsAtAConstantDistanceAndZoomsBetweenItsLimits) {
  camera::Orbit orbit;
  camera::reset_orbit({}, {}, Walls{}, orbit);
  const auto distance_after = [&](int ticks, const Vec2& look_rad, float zoom) {
    for (int tick = 0; tick < ticks; ++tick) {
      camera::steer_orbit({}, look_rad, zoom, orbit);
      camera::update_orbit({}, {}, step_s, Walls{}, orbit);
    }
    return glm::distance(orbit.view.eye(), Vec3{0, 1.45f, 0});
  };
  for (int tick = 0; tick < 90; ++tick) ASSERT_NEAR(distance_after(1, {0.1f, 0.01f}, 0.0f), 4.2f, 1e-4f);
  EXPECT_NEAR(distance_after(300, {0, 0}, 1.0f), 1.5f, 1e-3f);
  EXPECT_NEAR(distance_after(300, {0, 0}, -1.0f), 10.0f, 1e-3f);
}

TEST(OrbitRig, GoesInAtOnceAndOutSlowly) {
  const camera::OrbitSettings level{.pitch_deg = 0.0f};
  camera::Orbit orbit;
  camera::reset_orbit(level, {}, Walls{}, orbit);
  camera::update_orbit(level, {}, step_s, Walls{{{-5, 0, -3}, {5, 5, -1.4f}}}, orbit);
  EXPECT_NEAR(orbit.view.distance_m, 1.2f, 1e-4f);
  for (int tick = 0; tick < 15; ++tick) camera::update_orbit(level, {}, step_s, Walls{}, orbit);
  EXPECT_NEAR(orbit.view.distance_m, 2.7f, 1e-3f) << "halfway, after one half-life";
}

TEST(ShoulderRig, AimsCloserNarrowerAndSlowerAndComesBack) {
  const camera::ShoulderSettings settings;
  camera::Shoulder shoulder;
  camera::reset_shoulder(settings, {}, Walls{}, shoulder);
  const auto settle = [&] {
    for (int tick = 0; tick < 45; ++tick) camera::update_shoulder(settings, {}, step_s, Walls{}, shoulder);
    return shoulder.view();
  };
  EXPECT_LT(on_screen(shoulder.view(), {0, 1.5f, 0}).x, -0.2f);
  shoulder.aiming = shoulder.swapped = true;
  EXPECT_GT(on_screen(settle(), {0, 1.5f, 0}).x, 0.2f);
  EXPECT_NEAR(shoulder.view().distance_m, 1.6f, 0.01f);
  EXPECT_NEAR(to_degrees(shoulder.view().fov_rad), 40.0f, 0.1f);
  camera::steer_shoulder(settings, {1, 0}, 0.0f, shoulder);
  EXPECT_NEAR(shoulder.view().yaw_rad, -0.6f, 0.01f);
  shoulder.aiming = false;
  EXPECT_NEAR(settle().distance_m, 2.4f, 0.01f);
}

class FollowRig : public ::testing::Test {
 protected:
  void SetUp() override { camera::reset_follow(settings, {}, walls, follow); }
  /// How far the eye went.
  float update(const Vec3& soles, int ticks = 1) {
    const Vec3 before = follow.view.eye();
    for (int tick = 0; tick < ticks; ++tick) camera::update_follow(settings, {soles}, step_s, walls, follow);
    return glm::distance(before, follow.view.eye());
  }

  camera::FollowSettings settings;
  Walls walls;
  camera::Follow follow;
};

TEST_F(FollowRig, IsStillInsideItsDeadZone) {
  for (const Vec3& soles : {Vec3{1.19f, 0, 0}, Vec3{-0.8f, 1.1f, 0.8f}, Vec3{0, 0, -1.19f}})
    EXPECT_EQ(update(soles, 10), 0.0f);
  EXPECT_GT(update({0.9f, 0, 0.9f}), 0.0f) << "it is round";
}

TEST_F(FollowRig, GoesFasterTheFurtherOffAndEasesAsItArrives) {
  const float near_m = update({1.7f, 0, 0});
  SetUp();
  float last_m = update({2.2f, 0, 0});
  EXPECT_NEAR(last_m, 2 * near_m, 1e-4f);
  for (int tick = 0; tick < 60; ++tick) {
    const float step_m = update({2.2f, 0, 0});
    ASSERT_LT(step_m, std::exchange(last_m, step_m));
  }
  update({2.2f, 0, 0}, 200);
  EXPECT_NEAR(follow.focus.x, 1.0f, 1e-3f);
}

TEST_F(FollowRig, KeepsAFallingSubjectInView) {
  for (Vec3 soles{0}; soles.y > -100.0f; soles.y -= 50.0f * step_s) {
    update(soles);
    ASSERT_TRUE(is_in_view(follow.view, soles + y_axis));
  }
}

TEST_F(FollowRig, ZoomsOutSmoothly) {
  follow.zoom = 2.0f;
  for (int tick = 0; tick < 200; ++tick) ASSERT_LT(update({}), 0.55f);
  EXPECT_NEAR(follow.view.distance_m, 22.0f, 0.01f);
}

TEST_F(FollowRig, LeansSoThatTheWorldSlopesThatWayAndTheStickDoesNot) {
  const camera::View upright = follow.view;
  for (const Vec3& downhill : {-x_axis, z_axis, glm::normalize(Vec3{1, 0, -1})}) {
    follow.lean = downhill * 3.0f;
    update({}, 180);
    // The way downhill, as it would have to lie for the upright camera to see the same.
    const Vec3 seems = upright.rotation() * glm::conjugate(follow.view.rotation()) * downhill;
    EXPECT_NEAR(to_degrees(std::asin(seems.y)), -10.0f, 0.01f);
    EXPECT_CLOSE(follow.view.stick_to_world({0, 1}), z_axis, 1e-5f);
  }
}

TEST_F(FollowRig, ComesInFrontOfAWallAndLeavesTheSubjectWhereTheyWereOnScreen) {
  update({1, 0, 0});
  const Vec2 place = on_screen(follow.view, {1, 1, 0});
  walls = {{{-9, 0, -4}, {9, 20, -3}}};
  update({1, 0, 0});
  EXPECT_NEAR(follow.view.eye().z, -2.8f, 1e-3f);
  EXPECT_LT(glm::distance(on_screen(follow.view, {1, 1, 0}), place), 1e-4f);
  settings.avoids_walls = false;
  update({1, 0, 0});
  EXPECT_LT(follow.view.eye().z, -8.0f);
}

TEST(FixedRig, LooksAlongItsMountAndStraightDownHasTheStickUpOnScreen) {
  for (const float pitch_rad : {-0.4f, -pi / 2}) {
    const Transform mount{{3, 9, 1}, camera::View{.yaw_rad = 2.0f, .pitch_rad = pitch_rad}.rotation()};
    const camera::View view = camera::mounted_view({}, mount, Vec3{0});
    EXPECT_CLOSE(view.eye(), mount.position, 1e-4f);
    EXPECT_CLOSE(view.rotation() * y_axis, mount.rotation * y_axis, 1e-4f);
    EXPECT_CLOSE(view.stick_to_world({0, 1}), yaw_rotation(2.0f) * z_axis, 1e-4f);
  }
}

TEST(FixedRig, TracksSomeoneWhoRunsCloseByWithoutMoving) {
  const Transform mount{{1, 2, 0}};
  camera::Subject runner{{0, 0, -10}};
  camera::View view;
  camera::reset_tracking({}, mount, runner, view);
  for (; runner.position.z < 10.0f; runner.position.z += 9.0f * step_s) {
    camera::update_tracking({}, mount, runner, step_s, view);
    ASSERT_TRUE(is_in_view(view, runner.position + y_axis * 1.1f)) << runner.position.z;
    EXPECT_CLOSE(view.eye(), mount.position, 1e-4f);
  }
}

/// The most that the line of sight strays while these shakes last.
float wildest_deg(int count, const camera::ShakeSettings& settings, float scale) {
  const camera::View view = view_from({0, 2, -4});
  camera::Shaker shaker;
  for (int i = 0; i < count; ++i) shaker.add(settings, Vec3{0});
  float most_deg = 0.0f;
  for (int frame = 0; frame < 250; ++frame, shaker.advance(0.002f)) {
    const camera::View shaken = shaker.shaken(view, scale);
    EXPECT_CLOSE(shaken.eye(), view.eye(), 1e-5f);
    most_deg = std::max(most_deg, to_degrees(std::abs(shaken.yaw_rad - view.yaw_rad)));
  }
  EXPECT_EQ(shaker.shaken(view).yaw_rad, view.yaw_rad);
  return most_deg;
}

TEST(Shake, ScalesWithTheSettingAndTheDistanceAndDoesNotPileUp) {
  const float full_deg = wildest_deg(1, {.strength_deg = 2.0f}, 1.0f);
  EXPECT_GT(full_deg, 0.8f);
  EXPECT_NEAR(wildest_deg(1, {.strength_deg = 2.0f}, 0.25f), full_deg / 4, 1e-4f);
  EXPECT_EQ(wildest_deg(1, {.strength_deg = 2.0f}, 0.0f), 0.0f);
  EXPECT_NEAR(wildest_deg(1, {.strength_deg = 2.0f, .position = Vec3{10, 0, 0}}, 1.0f), full_deg / 2, 1e-4f);
  EXPECT_EQ(wildest_deg(1, {.position = Vec3{25, 0, 0}}, 1.0f), 0.0f);
  EXPECT_LE(wildest_deg(40, {.strength_deg = 2.0f}, 1.0f), 2.001f);
}

}  // namespace
}  // namespace gambol::test
