#include "gambol/soak/soak.hpp"

#include <nlohmann/json.hpp>

#include "gambol/character/mover.hpp"
#include "gambol/render/image.hpp"
#include "gambol/runtime/session.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using soak::FaultKind;

const std::string yard_walls = R"(
marker = [{ name = "spawn" }]
box = [
  { position = [0, 0, 7], size_m = [15, 4, 1] }, { position = [0, 0, -7], size_m = [15, 4, 1] },
  { position = [7, 0, 0], size_m = [1, 4, 15] }, { position = [-7, 0, 0], size_m = [1, 4, 15] },
)";
const std::string whole_yard = yard_walls + "{ position = [0, -1, 0], size_m = [15, 1, 15] }]\n";
/// Its hole is the corner from (4, 4) on.
const std::string holed_yard = yard_walls + R"({ position = [-1.75, -1, 0], size_m = [11.5, 1, 15] },
  { position = [0, -1, -1.75], size_m = [15, 1, 11.5] }])";

Json only_failure(const TestGame& game) {
  const Output output = game.gambol("soak . --minutes 2 --seed 1 --json");
  EXPECT_EQ(output.status, 1);
  EXPECT_EQ(output.json()["failures"].size(), 1) << output.out;
  return output.json()["failures"][0];
}

/// For faults that only C++ can have.
soak::SoakResult soak_with_system(void (*system)(world::World&)) {
  const TestGame folder{{{"levels/main.toml", whole_yard}}};
  world::Registry registry = runtime::standard_registry();
  registry.add_system(world::Phase::Interaction, "faulty", system);
  Diagnostics diagnostics;
  return soak::run_soak(runtime::open_game(folder.path(), diagnostics, registry).value(), {.ticks = 900}).value();
}

TEST(Soak, FindsNothingInASoundRoomAndMapsWhereItWentWhateverTheThreads) {
  const TestGame game{{{"levels/main.toml", whole_yard}}};
  const Output output = game.gambol("soak . --minutes 3 --seed 5 --threads 1 --out one --json");
  EXPECT_EQ(output.status, 0) << output.err;
  EXPECT_EQ(output.json()["minutes"], 3.0);
  EXPECT_THAT(output.json()["failures"], IsEmpty());
  EXPECT_EQ(game.shell("gambol soak . --minutes 3 --seed 5 --threads 3 --out three && cmp one/main.png three/main.png")
                .status,
            0);

  const render::Image map = render::Image::decode(game.read("one/main.png")).value();
  std::set<std::pair<int, int>> quarters;
  for (int i = 0; i < map.width * map.height; ++i) {
    const std::uint8_t* pixel = &map.pixels[4 * static_cast<std::size_t>(i)];
    if (pixel[0] > pixel[2] + 80) quarters.emplace(2 * (i % map.width) / map.width, 2 * (i / map.width) / map.height);
  }
  EXPECT_EQ(quarters.size(), 4);
}

TEST(Soak, FindsAHoleInTheFloorAndLeavesAShortReplayOfTheFall) {
  const TestGame game{{{"levels/main.toml", holed_yard}}};
  const Json failure = only_failure(game);
  EXPECT_EQ(failure["kind"], "fall");
  EXPECT_GT(failure["position"][0], 3.0);
  EXPECT_GT(failure["position"][2], 3.0);
  EXPECT_LT(failure["replay_ticks"], 8 * 60);
  ASSERT_EQ(game.gambol("replay gambol-soak/1_fall.replay --events events").status, 0);
  EXPECT_THAT(game.read("events"), AllOf(HasSubstr("\"fell\""), HasSubstr("\"footstep\"")))
      << "it must show the way in";

  game.write({{"playtests/soak/invariants.lua", "if game.room == 'main' then allow_falls() end"}});
  EXPECT_EQ(game.gambol("soak . --minutes 2 --seed 1").status, 0);
}

TEST(Soak, FindsAFaultyScriptAndTakesAwayTheControlsThatPlayNoPart) {
  const TestGame game{
      {{"levels/main.toml", whole_yard + R"(prop = [{ prefab = "lever", position = [3, 1.1, 6.5], yaw_deg = 180 }])"},
       {"game.toml", "script = 'game.lua'"},
       {"game.lua", "return {\n on_interacted = function() game.state.pulls = game.state.pulls + 1 end }"}}};
  const Json failure = only_failure(game);
  EXPECT_EQ(failure["kind"], "error");
  EXPECT_THAT(failure["message"], HasSubstr("game.lua:2:"));
  EXPECT_LE(failure["replay_ticks"], 2 * 60);
  EXPECT_THAT(game.gambol("replay gambol-soak/1_error.replay").err, HasSubstr("game.lua:2:"));
  const runtime::Replay replay = runtime::read_replay(game.path() / "gambol-soak/1_error.replay").value();
  const input::ControlBits needed = game.open().def->controls.bit("interact");
  for (const auto& stretch : replay.parts.front().input) EXPECT_EQ(stretch.commands.held & ~needed, 0);
}

TEST(Soak, HoldsAGameToItsOwnInvariants) {
  const TestGame game{{{"levels/main.toml", whole_yard},
                       {"playtests/soak/invariants.lua",
                        "-- Nobody may jump.\nexpect_below(game.player.position.y, 0.5, 'the height')"}}};
  EXPECT_THAT(only_failure(game)["message"], AllOf(HasSubstr("invariants.lua:2:"), HasSubstr("the height")));
  game.write({{"playtests/soak/invariants.lua", "\n\nexpect("}});
  EXPECT_THAT(game.gambol("soak .").err, HasSubstr("invariants.lua:3:"));
}

TEST(Soak, FindsACameraInAWall) {
  const TestGame game{{{"levels/main.toml", whole_yard + R"(
    [[prop]]
    name = "spy"
    prefab = "crate"
    position = [0, 2, 7]
    model = false
    body = false
    fixed_camera = {})"},
                       {"game.toml", "script = 'game.lua'"},
                       {"game.lua", "return { on_jumped = function() game.use_camera('spy') end }"}}};
  EXPECT_EQ(only_failure(game)["kind"], "camera");
}

TEST(Soak, FindsAnAgentThatIsStuck) {
  const TestGame game{
      {{"levels/main.toml", whole_yard + R"(prop = [{ prefab = "character", name = "lost", position = [5, 0, 5] }])"},
       {"game.toml", "script = 'game.lua'"},
       {"game.lua", R"(return { on_tick = function()
                          game.steer_to("lost", vec(-5, 0, -5))
                          game.find("lost").mover.direction = vec(1, 0, 1):normalized() end })"}}};
  EXPECT_THAT(only_failure(game)["message"], HasSubstr("'lost' is stuck"));
}

TEST(Soak, OutlivesACrashAndKeepsTheInputThatLedToIt) {
  const soak::SoakResult result = soak_with_system([](world::World& world) {
    if (world.tick() > 400 && (world.commands().pressed & world.game().controls.bit("jump")) != 0) std::abort();
  });
  ASSERT_EQ(result.failures.size(), 1);
  const soak::Failure& failure = result.failures.front();
  EXPECT_EQ(failure.fault.error.cause, "the program crashed (aborted)");
  EXPECT_LE(failure.replay_ticks, 2 * 60);
  EXPECT_NE(failure.replay.value().parts.back().input.back().commands.pressed, 0);
}

TEST(Soak, FindsStateThatASaveLeavesOut) {
  const soak::SoakResult result = soak_with_system([](world::World& world) {
    static std::map<const world::World*, int> unsaved_ticks;
    world.set_tag(world.player(), "weary", ++unsaved_ticks[&world] > 30);
  });
  ASSERT_THAT(result.failures, Not(IsEmpty()));
  EXPECT_EQ(result.failures.front().fault.kind, FaultKind::Restore);
  EXPECT_THAT(result.failures.front().fault.error.cause, HasSubstr("player"));
}

TEST(Soak, FindsANumberThatIsNone) {
  const soak::SoakResult result = soak_with_system([](world::World& world) {
    if (world.tick() == 60) world.get<character::Mover>(world.player())->ground_normal.x = std::nanf("");
  });
  ASSERT_THAT(result.failures, Not(IsEmpty()));
  EXPECT_EQ(result.failures.front().fault.kind, FaultKind::Nan);
  EXPECT_THAT(result.failures.front().fault.error.cause, HasSubstr("mover.ground_normal"));
}

class SoakedGame : public ::testing::TestWithParam<std::string> {};

TEST_P(SoakedGame, IsCleanForAWhile) {
  const std::string minutes = GetParam() == "crowd" ? "0.25" : "8";
  const Output output = Folder{}.gambol("soak " + GetParam() + " --minutes " + minutes + " --seed 1 --threads 1");
  EXPECT_EQ(output.status, 0) << output.err;
}

INSTANTIATE_TEST_SUITE_P(, SoakedGame, ::testing::ValuesIn(runtime::bundled_games()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace gambol::test
