#include "gambol/character/camera.hpp"

#include "support/support.hpp"

namespace gambol::test {
namespace {

TEST(OrbitCamera, StopsAtItsPitchLimitWithoutTurning) {
  camera::Orbit orbit{{.yaw_rad = 0.5f}};
  camera::steer_orbit({.max_pitch_deg = 85.0f}, {0.0f, to_radians(1000.0f)}, 0.0f, orbit);
  EXPECT_NEAR(to_degrees(orbit.view.pitch_rad), 85.0f, 1e-4f);
  EXPECT_NEAR(orbit.view.yaw_rad, 0.5f, 1e-6f);
}

TEST(OrbitCamera, CanLookStraightDown) {
  const camera::View view{.pitch_rad = -pi / 2, .distance_m = 20.0f};
  EXPECT_CLOSE(view.eye(), Vec3(0, 20, 0), 1e-4f);
  EXPECT_CLOSE(view.forward(), -y_axis, 1e-4f);
  EXPECT_NEAR(glm::length(view.rotation()), 1.0f, 1e-6f);
}

TEST(OrbitCamera, StaysOutOfAWallAndTheFloorThroughAFullTurn) {
  auto session = TestGame{TestGame::with_level("[[box]]\nposition = [1, 0, 0]\nsize_m = [1, 20, 40]")}.begin();
  for (int tick = 0; tick < 720; ++tick) {
    session.step({.look_rad = {to_radians(1.0f), tick > 360 ? 0.01f : 0.0f}});
    ASSERT_LT(session.world().view().eye().x, 0.31f) << tick;
    ASSERT_GT(session.world().view().eye().y, 0.19f) << tick;
  }
}

TEST(OrbitCamera, PassesThroughWhatDoesNotBlockIt) {
  auto session =
      TestGame{TestGame::with_level("[[box]]\nposition = [0, 0, -2]\nsize_m = [9, 9, 1]\nblocks_camera = false")}
          .begin();
  step(session, 30);
  EXPECT_LT(session.world().view().eye().z, -4.0f);
}

TEST(OrbitCamera, MakesMovementRelativeToIt) {
  EXPECT_EQ(TestGame{}.play(R"(look(90) hold("forward") wait(1)
    expect_below(game.player.position.x, -1.5) expect_near(game.player.position.z, 0, 0.01) expect_near(game.player.yaw_deg, -90, 1))"),
            "");
}

TEST(Teleport, LeavesNothingTrailingBehind) {
  const TestGame game;
  auto moving = game.begin();
  step(moving, 40, {.move = {0.5f, 0.8f}, .pressed = game.open().def->controls.bit("jump")});
  const Transform far{{50, 0, 50}, yaw_rotation(pi / 2)};
  moving.world().teleport(moving.world().player(), far);
  const Vec3 eye = moving.world().view().eye();
  step(moving, 30);
  EXPECT_CLOSE(moving.world().transform(moving.world().player()).position, far.position, 1e-4f);
  EXPECT_CLOSE(moving.world().view().eye(), eye, 1e-3f);
  EXPECT_LT(eye.x, 47.0f);
}

}  // namespace
}  // namespace gambol::test
