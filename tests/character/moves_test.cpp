#include "gambol/character/animator.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/render/image.hpp"
#include "gambol/runtime/playtests.hpp"
#include "gambol/world/actions.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

runtime::Game open_gym() {
  Diagnostics diagnostics;
  return runtime::open_game(source_path("games/gym"), diagnostics).value();
}

class GymMove : public ::testing::TestWithParam<std::string> {};

// Each 60th tick is a sync point already, so a snapshot there does not change the run.
TEST_P(GymMove, GoesOnTheSameAfterASaveAtAnyPoint) {
  runtime::Session session{open_gym(), 1};
  std::unique_ptr<world::World> restored;
  const auto result = runtime::run_playtest(session, GetParam(), [&] {
    world::World& world = session.world();
    if (restored) restored->step(world.commands());
    if (world.tick() % 60 != 0) return;
    if (restored) {
      EXPECT_EQ(restored->hash(), world.hash()) << "on reaching tick " << world.tick();
    }
    restored = std::move(world::World::restore(session.game().def, world.snapshot()).value());
    EXPECT_EQ(restored->hash(), world.hash()) << "on loading tick " << world.tick();
  });
  EXPECT_FALSE(result.failure) << result.failure->text();
}

TEST_P(GymMove, NeverStepsOntoALidOrARoof) {
  runtime::Session session{open_gym(), 1};
  float highest_m = 0.0f;
  runtime::run_playtest(session, GetParam(), [&] {
    const world::World& world = session.world();
    const auto& body = *world.get<character::ProceduralBody>(world.player());
    for (const anim::Rig::Leg& leg : body.def->rig->legs) {
      const Vec3 ankle = character::joint_position(world, world.player(), leg.chain.tip);
      if (body.legs.stepping == 1.0f)
        highest_m = std::max(highest_m, ankle.y - world.transform(world.player()).position.y);
    }
  });
  EXPECT_GT(highest_m, 0.1f);
  EXPECT_LT(highest_m, 0.6f);
}

INSTANTIATE_TEST_SUITE_P(, GymMove,
                         ::testing::Values("gestures", "touch_and_holster", "hold_hands", "crouch_and_crawl", "mantle",
                                           "ladder", "haul"),
                         [](const auto& test) { return test.param; });

std::string play_with_moves(const std::string& level, const std::string& lua) {
  return TestGame{TestGame::with_level(level, {{"prefabs/player.toml", R"(inherits = "player"
    [actions]
    haul = { control = "interact", mode = "hold" }
    mantle = { control = "jump", mode = "while_held" }
    climb = { mode = "auto" })"}})}
      .play(lua);
}

const std::string ladder_level = R"([[ladder]]
  name = "ladder"
  prefab = "ladder"
  position = [0, 0, 2]
  size_m = [0.6, 6, 0.06])";

TEST(Moves, HandsAndFeetRestOnTheRungsOfALadderAndAJumpLetsGo) {
  EXPECT_EQ(play_with_moves(ladder_level, R"(
    move(0, 1) wait_until(function() return game.player.position.y > 2 end) move(0, 0) wait(1)
    for joint, above_rung in pairs({ left_foot = 0.1, right_foot = 0.1, left_hand = -0.03, right_hand = -0.03 }) do
      local at = game.player:joint_position(joint)
      expect_near((at.y - above_rung + 0.15) % 0.3, 0.15, 0.02, joint .. " on a rung")
      expect_near(at.z, 1.9, 0.06, joint .. " at the ladder")
    end
    press("jump") wait_for("landed", {}, 2) expect_below(game.player.position.z, 1.5))"),
            "");
}

TEST(Moves, HandsStayOnACrateThatIsPushedAndPulled) {
  EXPECT_EQ(play_with_moves("[[prop]]\nname = 'crate'\nprefab = 'crate'\nposition = [0, 0, 1.1]", R"(
    wait(0.2) hold("interact") wait(0.6)
    for _, way in ipairs({ 1, -1 }) do
      move(0, way)
      for _ = 1, 90 do
        wait_ticks(1)
        expect_near(game.player:joint_position("left_hand").z, game.position_of("crate").z - 0.525, 0.03, "the hand")
      end
      expect_above(game.find("crate").body.velocity_mps.z * way, 0.3)
    end)"),
            "");
}

TEST(Moves, AMantleHasItsHandsOnTheEdgeAndNeedsRoomOnTop) {
  const std::string ledge = "[[box]]\nposition = [0, 0, 1.5]\nsize_m = [2, 1.3, 2]\n";
  EXPECT_EQ(play_with_moves(ledge, R"(press("jump") wait(0.35)
    local hand = game.player:joint_position("right_hand")
    expect_near(vec(0, hand.y, hand.z), vec(0, 1.32, 0.52), 0.02))"),
            "");
  EXPECT_EQ(play_with_moves(ledge + "[[box]]\nposition = [0, 2.2, 1.5]\nsize_m = 2",
                            R"(expect_equal(game.player:why_not("mantle"), "there is no room on top"))"),
            "");
}

TEST(Moves, AClimberFallsWhenTheLadderGoes) {
  const std::string script = "\nscript.file = 'vanish.lua'";
  const TestGame game{TestGame::with_level(
      ladder_level + script,
      {{"prefabs/player.toml", "inherits = 'player'\nactions.climb.mode = 'auto'"},
       {"vanish.lua",
        "return { on_tick = function(self) if game.player.position.y > 2 then self:destroy() end end }"}})};
  EXPECT_EQ(
      game.play("move(0, 1) wait_for('landed', {}, 6) wait(1) expect_equal(game.player:animation_state(), 'stand')"),
      "");
}

TEST(Moves, AClimberStopsUnderACeilingAndAtATopWithNoRoom) {
  const std::string lua =
      "move(0, 1) wait(8) expect(game.player:is_doing('climb')) expect_below(game.player.position.z, 2)";
  EXPECT_EQ(play_with_moves(ladder_level + "\n[[box]]\nposition = [0, 3, 2]\nsize_m = [3, 0.1, 3]",
                            lua + "expect_near(game.player.position.y, 1.25, 0.1)"),
            "");
  EXPECT_EQ(play_with_moves(ladder_level + "\n[[box]]\nposition = [0, 0, 3.6]\nsize_m = [3, 9, 3]",
                            lua + "expect_above(game.player.position.y, 4)"),
            "");
}

TEST(Moves, AClimberStepsOffOntoWhateverIsAtTheFoot) {
  EXPECT_EQ(play_with_moves(ladder_level + "\n[[box]]\nposition = [0, 0, 1]\nsize_m = [2, 1.4, 1.9]", R"(
    setup(function() game.player:teleport(vec(0, 1.4, 1)) end)
    move(0, 1) wait(1.5) move(0, -1) wait_for("action_ended", { action = "climb" }) move(0, 0) wait(0.5)
    expect_near(game.player.position.y, 1.4, 0.01))"),
            "");
}

TEST(Moves, CheckFindsSlipsInTheirKeys) {
  const TestGame game{{{"prefabs/a.toml",
                        "inherits = 'character'\n[actions]\nholster.socket = 'hipp'\nwave.mode = "
                        "'hold'\n[model]\ncolor = [255, 128, 0]"}}};
  EXPECT_THAT(game.errors(),
              ::testing::UnorderedElementsAre(HasSubstr(":3: no socket named 'hipp'; did you mean 'hip'?"),
                                              HasSubstr(":4: action 'wave' has a mode, but no control"),
                                              AllOf(HasSubstr(":6: "), HasSubstr("#ff8800"))));
}

TEST(Moves, NothingIsTouchedThroughAWall) {
  const TestGame game{TestGame::with_level("[[box]]\nposition = [0, 0, 0.4]\nsize_m = [3, 3, 0.1]")};
  EXPECT_EQ(game.play(R"(expect_equal(game.player:why_not("touch", { position = vec(0, 1.2, 0.37) }), nil)
    expect_equal(game.player:why_not("touch", { position = vec(0, 1.2, 0.55) }), "something is in the way"))"),
            "");
}

TEST(Moves, ASecondRunIsTheSameAfterASaveBetweenTheTwo) {
  runtime::Session original =
      TestGame{TestGame::with_level("[[prop]]\nprefab = 'character'\nposition = [1, 0, 0]")}.begin();
  const auto hold_hands = [](runtime::Session& session, int ticks) {
    ASSERT_TRUE(world::start_action(session.world(), session.world().player(), "hold_hands"));
    step(session, ticks);
  };
  hold_hands(original, 90);
  world::stop_action(original.world(), original.world().player(), "hold_hands");
  step(original, 30, {.move = {1.0f, 0.0f}});
  runtime::Session loaded = reload(original);
  hold_hands(original, 1);
  hold_hands(loaded, 1);
  EXPECT_EQ(loaded.world().hash(), original.world().hash());
}

TEST(Moves, AFilmstripHasARowForEachAngle) {
  const Folder folder;
  const Output output = folder.shell(
      "gambol new g && gambol run g --bot walk --ticks 30 --filmstrip f.png --filmstrip-frames 3 --filmstrip-angles "
      "0,90");
  ASSERT_EQ(output.status, 0) << output.err;
  const render::Image strip = render::Image::decode(folder.read("f.png")).value();
  EXPECT_EQ(std::pair(strip.width, strip.height), std::pair(720, 640));
  EXPECT_FALSE(std::equal(strip.pixels.begin(), strip.pixels.begin() + std::ssize(strip.pixels) / 2,
                          strip.pixels.begin() + std::ssize(strip.pixels) / 2));
  EXPECT_THAT(folder.gambol("run g --ticks 9 --filmstrip f.png --filmstrip-of playr").err,
              HasSubstr("did you mean 'player'?"));
}

}  // namespace
}  // namespace gambol::test
