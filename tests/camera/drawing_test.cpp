#include "camera/support.hpp"
#include "gambol/player/playback.hpp"
#include "gambol/world/controls.hpp"

namespace gambol::test {
namespace {

/// A game whose player has only this rig.
class DrawnRig : public ::testing::TestWithParam<std::string> {
 protected:
  static Files files(const std::string& level = "") {
    const std::string no_orbit = GetParam() == "orbit" ? "" : "orbit_camera = false\n";
    return TestGame::with_level(level, {{"prefabs/player.toml", "inherits = 'player'\nmover.walk_speed_mps = 6\n" +
                                                                    no_orbit + GetParam() + "_camera = true"}});
  }
};
using DrawnTurningRig = DrawnRig;
const auto name_by_rig = [](const auto& test) { return test.param; };
INSTANTIATE_TEST_SUITE_P(, DrawnRig, ::testing::Values("orbit", "shoulder", "follow"), name_by_rig);
INSTANTIATE_TEST_SUITE_P(, DrawnTurningRig, ::testing::Values("orbit", "shoulder"), name_by_rig);

TEST_P(DrawnRig, AdvancesEvenlyAt144HzAndSimulatesAlikeAtAnyRate) {
  const TestGame game{files()};
  std::set<std::uint64_t> hashes;
  for (const int hertz : {30, 60, 144}) {
    auto session = game.begin();
    const world::World& world = session.world();
    const input::Mapper mapper{world.game().controls};
    player::Playback playback{world, [&] { return world.tick() < 240 && (session.step({.move = {0, 1}}), true); }};
    const auto drawn_z = [&] {
      const render::Frame frame = playback.frame(mapper);
      return Vec2{frame.view.eye().z,
                  std::ranges::find(frame.models, world.player(), &render::Frame::Model::entity)->transform.position.z};
    };
    for (Vec2 last = drawn_z(); playback.advance(1.0 / hertz); last = drawn_z()) {
      if (world.tick() < 180) continue;
      ASSERT_NEAR((drawn_z() - last).x * static_cast<float>(hertz), 6.0f, 0.06f) << hertz;
      ASSERT_NEAR((drawn_z() - last).y * static_cast<float>(hertz), 6.0f, 0.06f) << hertz;
    }
    hashes.insert(world.hash());
  }
  EXPECT_EQ(hashes.size(), 1U);
}

TEST_P(DrawnTurningRig, ShowsAllOfTheMouseAtOnceAndNoJumpWhenATickTakesIt) {
  auto session = TestGame{files()}.begin();
  input::Mapper mapper{session.world().game().controls};
  player::Playback playback{session.world(), [&] { return session.step(mapper.take(step_s)), true; }};
  const camera::View start = session.world().view();
  const Vec3 center{0, start.pivot.y, 0};
  for (int frame = 1; frame <= 20; ++frame) {
    mapper.move_mouse({100, 0});
    playback.advance(1.0 / 144);
    const Quat turn = yaw_rotation(to_radians(-14.0f * static_cast<float>(frame)));
    EXPECT_CLOSE(playback.frame(mapper).view.eye(), center + turn * (start.eye() - center), 1e-3f);
  }
}

TEST_P(DrawnTurningRig, StaysOutOfAWallWithLookThatNoTickHasSeen) {
  auto session = TestGame{files("[[box]]\nposition = [1, 0, 0]\nsize_m = [1, 20, 40]")}.begin();
  input::Mapper mapper{session.world().game().controls};
  const player::Playback playback{session.world(), [] { return true; }};
  for (int frame = 0; frame < 130; ++frame) {
    mapper.move_mouse({20, 0});
    ASSERT_LT(playback.frame(mapper).view.eye().x, 0.305f) << frame;
  }
  world::begin_scene(session.world());
  EXPECT_EQ(playback.frame(mapper).view.yaw_rad, 0.0f) << "a scene shuts off the look";
}

TEST(DrawnCamera, DoesNotSmearACut) {
  auto session =
      TestGame{TestGame::with_level("[[marker]]\nname = 'far'\nposition = [30, 9, 0]\nfixed_camera = true")}.begin();
  player::Playback playback{session.world(), [&] { return session.step({}), true; }};
  ASSERT_TRUE(character::use_camera(session.world(), session.world().find("far"), 0.0f));
  playback.advance(1.1 / 60);
  EXPECT_CLOSE(playback.frame().view.eye(), Vec3(30, 9, 0), 1e-4f);
}

TEST(DrawnCamera, ShakesByTheUsersSettingAndLeavesTheWorldAlone) {
  const TestGame game;
  auto session = game.begin();
  auto calm = game.begin();
  player::Playback playback{session.world(), [&] { return session.step({}), calm.step({}), true; }};
  character::shake_camera(session.world(), {.strength_deg = 5.0f});
  playback.advance(0.02);
  const float full_rad = playback.frame().view.yaw_rad;
  EXPECT_GT(std::abs(full_rad), 0.005f);
  playback.set_shake_scale(0.5f);
  EXPECT_NEAR(playback.frame().view.yaw_rad, full_rad / 2, 1e-6f);
  EXPECT_EQ(session.world().hash(), calm.world().hash());
}

}  // namespace
}  // namespace gambol::test
