#include "gambol/character/camera.hpp"

#include <fmt/format.h>

#include "camera/support.hpp"
#include "gambol/character/mover.hpp"

namespace gambol::test {
namespace {

const std::string wall_at_half_a_metre = "[[box]]\nposition = [1, 0, 0]\nsize_m = [1, 20, 40]\n";

/// From 4 to 10 m ahead of the player, a camera that looks back at them cuts in.
const std::string hall_with_a_camera = R"(
[[marker]]
name = "hall"
position = [0, 0, 7]
trigger = { size_m = [6, 3, 6] }
[[marker]]
name = "watcher"
position = [0, 3, 14]
fixed_camera = { zone = "hall", target = "player", blend_s = 0 }
)";

Files with_player(const std::string& keys, const std::string& level = "") {
  return TestGame::with_level(level, {{"prefabs/player.toml", "inherits = 'player'\n" + keys}});
}

TEST(OrbitCamera, StaysOutOfAWallAndTheFloorThroughAFullTurn) {
  auto session = TestGame{TestGame::with_level(wall_at_half_a_metre)}.begin();
  for (int tick = 0; tick < 720; ++tick) {
    session.step({.look_rad = {to_radians(1.0f), tick > 360 ? 0.01f : 0.0f}});
    ASSERT_LT(session.world().view().eye().x, 0.31f) << tick;
    ASSERT_GT(session.world().view().eye().y, 0.19f) << tick;
  }
}

TEST(OrbitCamera, NeverGoesUnderHills) {
  auto session = TestGame{Files{{"levels/main.toml", R"([[marker]]
    name = "spawn"
    position = [0, 6, 0]
    [[terrain]]
    size_m = [80, 5, 80]
    hill_width_m = 7)"}}}
                     .begin();
  const world::World& world = session.world();
  for (int tick = 0; tick < 600; ++tick) {
    session.step({.move = {0.3f, 0.9f}, .look_rad = {0.02f, tick % 200 < 120 ? 0.02f : -0.03f}});
    const Vec3 eye = world.view().eye();
    const auto ground =
        world.physics().cast_ray(eye + y_axis * 20.0f, eye - y_axis * 20.0f, {.ignore = world.player()});
    ASSERT_GT(eye.y - ground.value().position.y, 0.15f) << tick;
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
  EXPECT_EQ(TestGame{}.play(R"(look(90) hold("forward") wait(1.5)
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

TEST(ShoulderCamera, KeepsItsOffsetOutOfAWallThroughAFullTurn) {
  auto session =
      TestGame{with_player("shoulder_camera = { height_m = 1.5, side_m = 1, distance_m = 4, radius_m = 0.2 }",
                           wall_at_half_a_metre)}
          .begin();
  EXPECT_CLOSE(session.world().view().pivot, Vec3(-1, 1.5f, 0), 1e-3f);
  for (int tick = 0; tick < 360; ++tick) {
    session.step({.look_rad = {to_radians(1.0f), 0.0f}});
    ASSERT_LE(session.world().view().eye().x, 0.3001f) << tick;
  }
}

TEST(ShoulderCamera, AimsThroughTheCentreFromAbreastOfThePlayerWithThisTicksLook) {
  const TestGame game{TestGame::with_level(
      "[[box]]\nname = 'behind'\nposition = [1, 0, 0]\nsize_m = [0.2, 3, 9]\nblocks_camera = false\n"
      "[[box]]\nname = 'goal'\nposition = [-9, 0, 0]\nsize_m = [1, 3, 9]",
      {{"prefabs/player.toml", "inherits = 'player'\nshoulder_camera = { pitch_deg = 0 }"},
       {"game.toml", "script = 'game.lua'"},
       {"game.lua", R"(return { on_tick = function()
         local ray = game.aim_ray()
         game.state.hit = game.cast_ray(ray.origin, ray.origin + ray.direction * 50, { ignore = game.player }) end })"}})};
  EXPECT_EQ(game.play(R"(look(90) expect_equal(game.state.hit.entity, "goal")
    local camera = game.camera()
    expect_near((game.state.hit.position - camera.position):normalized(), camera.forward, 1e-4)
    hold("aim") wait(1) expect_near(game.camera().fov_deg, 40, 0.1)
    release("aim") wait(1) expect_near(game.camera().fov_deg, 55, 0.1))"),
            "");
}

TEST(ShoulderCamera, TurnsThePlayerToItsAimWhicheverWayTheyWalk) {
  EXPECT_EQ(TestGame{with_player("shoulder_camera = true")}.play(R"(hold("aim") hold("left") wait(1)
    expect_near(game.player.yaw_deg, 0, 0.1) expect_above(game.player.position.x, 1)
    release("aim") wait(1) expect_near(game.player.yaw_deg, 90, 0.1))"),
            "");
}

TEST(CameraHeight, SinksSmoothlyWithAPlayerWhoCrouchesAndFollowsOneWhoCrawlsIntoATunnel) {
  for (const char* rig : {"", "shoulder_camera = true"}) {
    auto session = TestGame{with_player(rig, "[[box]]\nposition = [0, 0.9, 5]\nsize_m = [4, 1, 8]")}.begin();
    world::World& world = session.world();
    auto& mover = *world.get<character::Mover>(world.player());
    const float standing_m = world.view().pivot.y;
    for (const auto stance : {character::Stance::Crouch, character::Stance::Crawl}) {
      for (int tick = 0; tick < 70; ++tick) {
        const float before_m = world.view().pivot.y;
        mover.wanted_stance = stance;
        session.step({});
        ASSERT_LT(before_m - world.view().pivot.y, 0.08f);
      }
      EXPECT_NEAR(world.view().pivot.y, standing_m * mover.height_m() / 1.75f, 0.01f);
    }
    step(session, 700, {.move = {0, 1}});
    EXPECT_GT(world.transform(world.player()).position.z, 6.0f);
    EXPECT_LT(world.view().eye().y, 0.71f);
    EXPECT_GT(world.view().distance_m, 1.1f);
  }
}

TEST(CameraZone, CutsInAndOutWithoutTurningAHeldStick) {
  EXPECT_EQ(TestGame{TestGame::with_level(hall_with_a_camera)}.play(R"(hold("forward")
    wait_for("camera_changed", { entity = "watcher", rig = "fixed_camera" })
    expect_near(game.camera().position, vec(0, 3, 14), 1e-3)
    wait_for("camera_changed", { entity = "player" })
    expect(not game.camera().blending) expect_above(game.camera().forward.z, 0.9)
    expect_near(game.player.position, vec(0, 0, 10.3), 0.05))"),
            "");
}

TEST(CameraZone, GivesTheStickItsNewMeaningOnceLetGoAndDoesNotFlickerAtItsEdge) {
  EXPECT_EQ(TestGame{TestGame::with_level(hall_with_a_camera)}.play(R"(walk_to(vec(0, 0, 6)) wait(0.2)
    hold("forward") wait(0.7) release("forward") expect_below(game.player.position.z, 5.5)
    for _ = 1, 3 do
      walk_to(vec(0, 0, 3.88), { within_m = 0.05 }) walk_to(vec(0, 0, 4.15), { within_m = 0.05 })
    end
    expect_equal(#events("camera_changed"), 1))"),
            "");
}

TEST(CameraZone, ACameraThatFacesTheDoorDoesNotSendThePlayerBackOut) {
  const TestGame game{TestGame::with_level(
      "[[marker]]\nposition = [0, 0, 2]\ndoorway = { room = 'den' }",
      {{"game.toml", "start_room = 'main'"},
       {"levels/den.toml",
        flat_level + "\n[[marker]]\nposition = [0, 3, 9]\nyaw_deg = 180\nfixed_camera = { priority = 1 }"}})};
  EXPECT_EQ(game.play(R"(hold("forward") wait_for("room_entered", { room = "den" })
    expect_near(game.camera().position, vec(0, 3, 9), 1e-3)
    wait(1.5) expect_above(game.player.position.z, 1.5))"),
            "");
}

TEST(TwoShotCamera, CutsAcrossTheLineWhenAWallComesUpAndKeepsTheStick) {
  auto session = TestGame{with_player("two_shot_camera = { partner = 'friend' }",
                                      "[[prop]]\nname = 'friend'\nprefab = 'character'\nposition = [2, 0, 0]\n"
                                      "[[box]]\nname = 'wall'\nposition = [0, 0, 30]\nsize_m = [40, 9, 0.5]")}
                     .begin();
  world::World& world = session.world();
  const input::Commands creeping{.move = {0, 0.1f}};
  step(session, 5, creeping);
  const character::CameraMoment before = character::capture_camera(world);
  ASSERT_LT(before.view.eye().z, -2.0f);
  world.teleport(world.find("wall"), {{0, 0, -0.9f}});
  step(session, 2, creeping);
  EXPECT_GT(world.view().eye().z, 2.0f);
  EXPECT_EQ(character::capture_camera(world).cuts, before.cuts + 1);
  EXPECT_CLOSE(world.view().stick_to_world({0, 1}), z_axis, 0.01f);
}

TEST(CameraScript, UsesACameraUntilItIsReleasedOrDestroyed) {
  auto session = TestGame{TestGame::with_level(hall_with_a_camera)}.begin();
  world::World& world = session.world();
  const Vec3 orbit_eye = world.view().eye();
  for (const bool destroys : {false, true}) {
    ASSERT_TRUE(character::use_camera(world, world.find("watcher"), 0.5f));
    step(session, 15);
    EXPECT_GT(glm::distance(world.view().eye(), Vec3{0, 3, 14}), 3.0f);
    step(session, 15);
    EXPECT_CLOSE(world.view().eye(), Vec3(0, 3, 14), 1e-3f);
    destroys ? world.destroy(world.find("watcher")) : character::release_camera(world);
    step(session, 1);
    EXPECT_CLOSE(world.view().eye(), orbit_eye, 1e-3f);
  }
}

TEST(CameraScript, ChangesRigsByTheirFieldsAndKeepsTheLookBetweenTwoThatTurn) {
  const TestGame game{TestGame::with_level(
      "",
      {{"prefabs/player.toml", "inherits = 'player'\nshoulder_camera = { enabled = false, blend_s = 0.2 }"},
       {"game.toml", "script = 'game.lua'"},
       {"game.lua", "return { on_tick = function() game.player.shoulder_camera.enabled = game.held('aim') end }"}})};
  EXPECT_EQ(game.play(R"(look(70, -25) local forward = game.camera().forward
    hold("aim") wait(0.1) expect(game.camera().blending) expect_equal(game.camera().rig, "shoulder_camera")
    expect_near(game.camera().forward, forward, 1e-3)
    look(0, 25 / 0.6) expect_near(game.camera().forward.y, math.sin(math.rad(-14)), 0.01)
    release("aim") wait(0.3) expect_equal(game.camera().rig, "orbit_camera") expect(not game.camera().blending))"),
            "");
}

TEST(CameraSaves, GoOnAlikeFromAnyTickOfEveryRigAndBlend) {
  std::string level = "[[prop]]\nname = 'friend'\nprefab = 'character'\nposition = [2, 0, 9]\n";
  int place = 0;
  for (const char* rig : {"shoulder_camera = {", "follow_camera = { yaw_deg = 70,",
                          "fixed_camera = { target = 'player',", "two_shot_camera = { partner = 'friend',"}) {
    level += fmt::format(
        "[[marker]]\nname = 'zone{0}'\nposition = [3, 0.2, {0}]\ntrigger.size_m = [20, 3, 3]\n{1} zone = 'zone{0}' "
        "}}\n",
        place += 3, rig);
  }
  auto session = TestGame{TestGame::with_level(level)}.begin();
  const input::Commands running{.move = {0, 1}, .held = session.world().game().controls.bit("sprint")};
  std::set<std::string> rigs;
  for (int stretch = 0; stretch < 14; ++stretch) {
    auto loaded = reload(session);
    step(session, 13, running);
    step(loaded, 13, running);
    ASSERT_EQ(loaded.world().hash(), session.world().hash()) << stretch;
    rigs.insert(character::capture_camera(session.world()).rig);
  }
  EXPECT_EQ(rigs.size(), 5U);
}

TEST(CameraErrors, NameTheLineAndAFix) {
  const TestGame wrong{Files{{"levels/main.toml", R"([[marker]]
    name = "spawn"
    fixed_camera = { target = "palyer" }
    follow_camera = { zone = "spawn" }
    two_shot_camera = { partner = "ghost", zone = "spwan" }
    shoulder_camera = { aim_control = "aimm" })"}}};
  EXPECT_THAT(wrong.errors(),
              ::testing::UnorderedElementsAre(AllOf(HasSubstr("main.toml:3: "), HasSubstr("did you mean 'player'?")),
                                              HasSubstr("main.toml:4: 'spawn' has no trigger"),
                                              AllOf(HasSubstr("main.toml:5: "), HasSubstr("set the field partner")),
                                              AllOf(HasSubstr("main.toml:5: "), HasSubstr("did you mean 'spawn'?")),
                                              AllOf(HasSubstr("main.toml:6: "), HasSubstr("did you mean 'aim'?"))));
  const TestGame game;
  EXPECT_THAT(game.play("setup(function() game.use_camera('spawn') end)"), HasSubstr("'spawn' has no camera"));
  EXPECT_THAT(game.play("setup(function() game.shake({ duration = 1 }) end)"), HasSubstr("did you mean 'duration_s'?"));
}

}  // namespace
}  // namespace gambol::test
