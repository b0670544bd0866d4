#include "actions/support.hpp"
#include "gambol/character/mover.hpp"

namespace gambol::test {
namespace {

/// Walks at its target for ever.
class ChaseAction final : public world::Action {
 public:
  static constexpr std::string_view kind = "chase";
  struct Settings {
    float tilt = 1.0f;
    void visit_fields(FieldVisitor& visit) { visit("tilt", tilt, zero_to_one); }
  };

  explicit ChaseAction(const Settings& settings) : settings_(settings) {}
  void visit_arguments(FieldVisitor& visit) override { visit("target", target_); }
  std::optional<std::string> refusal(const world::ActionContext& /*context*/) const override {
    return target_ ? std::nullopt : std::optional<std::string>{"it has no target"};
  }
  void on_update(world::ActionContext& context) override {
    const Vec3 way = context.world.transform(target_).position - context.world.transform(context.entity).position;
    context.world.get<character::Mover>(context.entity)->direction = glm::normalize(way) * settings_.tilt;
  }
  bool is_done() const override { return false; }

 private:
  const Settings& settings_;
  Entity target_;
};

runtime::Session begin_with_chase(const TestGame& game) {
  world::Registry registry = runtime::standard_registry();
  registry.add_action<ChaseAction>();
  Diagnostics diagnostics;
  auto opened = runtime::open_game(game.path(), diagnostics, std::move(registry));
  if (!opened) throw std::runtime_error{diagnostics.errors().front().text()};
  return {std::move(*opened), 1};
}

Result<> start_player(runtime::Session& session, std::string_view name, const Value& arguments = {}) {
  return world::start_action(session.world(), session.world().player(), name, arguments);
}

Result<> push_player(runtime::Session& session, std::string_view name, const Value& arguments = {}) {
  return world::push_action(session.world(), session.world().player(), name, arguments);
}

const std::string flag_marker = "[[marker]]\nname = \"flag\"\nposition = [50, 0, 0]\n";

TEST(Actions, OfAUsersOwnKindTakeArgumentsAndOverrideTheStick) {
  const TestGame game{TestGame::with_level(flag_marker, with_actions("hunt = { kind = \"chase\", tilt = 0.5 }"))};
  runtime::Session session = begin_with_chase(game);
  world::World& world = session.world();
  EXPECT_EQ(start_player(session, "hunt", Value::table({{"target", "flog"}})).error().fix, "did you mean 'flag'?");
  EXPECT_EQ(start_player(session, "hunt", Value::table({{"targt", "flag"}})).error().fix, "did you mean 'target'?");
  EXPECT_EQ(start_player(session, "hint").error().fix, "did you mean 'hunt'?");
  ASSERT_TRUE(start_player(session, "hunt", Value::table({{"target", "flag"}})));
  EXPECT_EQ(start_player(session, "hunt").error().cause, "it is running already");
  step(session, 60, {.move = {0, 1}});
  EXPECT_GT(world.transform(world.player()).position.x, 0.7f);
  EXPECT_NEAR(world.transform(world.player()).position.z, 0.0f, 0.01f);

  world::stop_action(world, world.player(), "hunt");
  EXPECT_EQ(start_player(session, "hunt").error().cause, "it has no target");  // The last one is forgotten.
  ASSERT_TRUE(push_player(session, "hunt", Value::table({{"target", "flag"}})));
  world.destroy(world.find("flag"));
  EXPECT_THAT(action_log(session), ElementsAre("ended hunt: stopped", "refused hunt: it has no target",
                                               "refused hunt: its target has gone"));
}

TEST(Actions, BlockAndCancelAcrossTheSetTheStackAndGroups) {
  const TestGame game{with_actions(R"(crouch = { kind = "wait", blocks = ["jump"] }
jump = { kind = "wait" }
flinch = { kind = "wait", cancels = ["crouch"] }
sneak = { kind = "sequence", steps = ["crouch"] })")};
  runtime::Session session = game.begin();
  ASSERT_TRUE(push_player(session, "sneak"));
  EXPECT_THAT(action_log(session), ElementsAre("began sneak", "began crouch"));
  EXPECT_TRUE(world::is_doing(session.world(), session.world().player(), "crouch"));
  EXPECT_EQ(start_player(session, "jump").error().cause, "'crouch' blocks it");
  ASSERT_TRUE(start_player(session, "flinch"));
  ASSERT_TRUE(start_player(session, "crouch"));
  ASSERT_TRUE(push_player(session, "jump"));
  EXPECT_THAT(action_log(session),
              ElementsAre("refused jump: 'crouch' blocks it", "ended sneak: cancelled", "ended crouch: cancelled",
                          "began flinch", "began crouch", "refused jump: 'crouch' blocks it"));
  ASSERT_TRUE(push_player(session, "flinch"));
  EXPECT_THAT(action_log(session), ElementsAre("ended crouch: cancelled", "began flinch"));
}

TEST(Actions, ObeyTheirControlByItsTrigger) {
  // One character a tick: the control is down on '#'. Gives '#' for each tick on which the action is running.
  const auto play = [](const std::string& mode, const std::string& presses) {
    const TestGame game{with_actions("wait = { duration_s = 0.075, control = \"use\", mode = \"" + mode + "\" }")};
    runtime::Session session = game.begin();
    input::Commands commands;
    std::string running;
    for (const char press : presses) {
      commands.hold(press == '#' ? session.world().game().controls.bit("use") : 0, commands.held);
      session.step(commands);
      running += world::is_doing(session.world(), session.world().player(), "wait") ? '#' : '.';
    }
    return running;
  };
  EXPECT_EQ(play("press", ".#.#..########"), ".####.####....");
  EXPECT_EQ(play("hold", ".##...########"), ".##...####....");
  EXPECT_EQ(play("toggle", ".#.#..########"), ".##...####....");
  EXPECT_EQ(play("while_held", ".#....########"), ".####.####.###");
}

TEST(Actions, ComposeInData) {
  const TestGame game{TestGame::with_level(flag_marker, with_actions(R"(chase = true
wait = { duration_s = 0.05 }
both = { kind = "parallel", steps = ["wait", { name = "wait", arguments = { duration_s = 0.1 } }] }
sortie = { kind = "timeout", duration_s = 0.2, steps = ["both", "chase"] })"))};
  runtime::Session session = begin_with_chase(game);
  ASSERT_TRUE(start_player(session, "sortie", Value::table({{"target", "flag"}})));
  EXPECT_THAT(action_log(session, 3),
              ElementsAre("began sortie", "began both", "began wait", "began wait", "ended wait: finished"));
  EXPECT_THAT(action_log(session, 8), ElementsAre("ended wait: finished", "ended both: finished", "began chase"));
  EXPECT_THAT(action_log(session), ElementsAre("ended sortie: timed_out", "ended chase: timed_out"));
  ASSERT_TRUE(start_player(session, "sortie"));
  const auto log = action_log(session, 7);
  EXPECT_THAT(std::vector(log.end() - 2, log.end()),
              ElementsAre("refused chase: it has no target", "ended sortie: failed"));
}

TEST(Actions, CarryOnFromASaveAtAnyTick) {
  const TestGame game{TestGame::with_level(flag_marker, with_actions(R"(chase = true
wait = { duration_s = 0.05 }
rest = { kind = "sequence", steps = ["wait", "wait"], control = "use", mode = "hold" }
sortie = { kind = "timeout", duration_s = 0.2, steps = ["wait", "chase"] })"))};
  const runtime::Game opened = begin_with_chase(game).game();
  const auto play = [&](runtime::Session& session, int until) {
    std::vector<std::string> log;
    for (auto tick = session.world().tick(); tick < until; ++tick) {
      if (tick == 0) std::ignore = push_player(session, "sortie", Value::table({{"target", "flag"}}));
      if (tick == 5) std::ignore = push_player(session, "wait");
      const input::ControlBits use = opened.def->controls.bit("use");
      const input::Commands commands{.held = tick % 8 < 5 ? use : 0, .pressed = tick % 8 == 0 ? use : 0};
      std::ranges::copy(action_log(session, 1, commands), std::back_inserter(log));
      log.push_back(std::to_string(session.world().hash()));
    }
    return log;
  };
  for (int saved_at = 1; saved_at < 15; ++saved_at) {
    runtime::Session session{opened, 1};
    play(session, saved_at);
    runtime::Session loaded = reload(session);
    const auto rest = play(loaded, 20);
    EXPECT_EQ(rest, play(session, 20)) << saved_at;
    EXPECT_THAT(rest, ::testing::Contains("ended chase: timed_out"));
  }
}

TEST(Actions, ThatAGameHasLostAreDroppedFromItsSaves) {
  const TestGame game{with_actions("nap = { kind = \"wait\" }\nwait = true")};
  runtime::Session session = game.begin();
  ASSERT_TRUE(start_player(session, "nap") && push_player(session, "wait") && push_player(session, "nap"));
  step(session, 1);
  game.write(with_actions("wait = true"));
  auto resumed = runtime::Session::resume(game.open(), session.save());
  ASSERT_TRUE(resumed);
  EXPECT_THAT(action_log(*resumed, 100), ElementsAre("began wait", "ended wait: finished"));
}

TEST(Actions, NeitherEndNorBeginAtADoor) {
  const TestGame game{TestGame::with_level("[[marker]]\nname = \"guard\"\nactions = { wait = { duration_s = 1 } }\n",
                                           with_actions("wait = { duration_s = 100 }"))};
  game.write({{"levels/cellar.toml", flat_level}, {"game.toml", "start_room = \"main\""}});
  runtime::Session session = game.begin();
  world::World& world = session.world();
  ASSERT_TRUE(start_player(session, "wait") && world::start_action(world, world.find("guard"), "wait"));
  step(session, 1);
  ASSERT_TRUE(world.travel("cellar", "spawn"));
  EXPECT_THAT(action_log(session, 200), IsEmpty());
  ASSERT_TRUE(world.travel("main", "spawn"));
  EXPECT_THAT(action_log(session, 30), IsEmpty());
  EXPECT_THAT(action_log(session, 60), ElementsAre("ended wait: finished"));
  EXPECT_TRUE(world::is_doing(world, world.player(), "wait"));
}

TEST(Actions, CanBeDroppedByAnHeir) {
  const TestGame game{with_actions("wait = true\nnap = { kind = \"wait\", blocks = [\"wait\"] }",
                                   {{"prefabs/heir.toml", "inherits = \"player\"\nactions = { wait = false }"}})};
  runtime::Session session = game.begin();
  const Entity heir = session.world().spawn(*session.world().game().prefabs.at("heir"), {});
  EXPECT_THAT(world::start_action(session.world(), heir, "wait").error().cause, HasSubstr("has no action named"));
  EXPECT_TRUE(world::start_action(session.world(), heir, "nap"));
}

TEST(Actions, ReportEachSlipAtItsLine) {
  const std::string nap = "wait = true\n[actions.nap]\n";  // Its keys start on line 5.
  const std::map<std::string, std::string> slips{
      {"wiat = true", ":3: no kind of action is named 'wiat'; did you mean 'wait'?"},
      {"wait = \"yes\"", ":3: actions.wait must be a table"},
      {nap + "kind = 3", ":5: kind must be text"},
      {nap + "kind = \"wait\"\nduration = 1", ":6: unknown key 'duration' in actions.nap; did you mean 'duration_s'?"},
      {nap + "kind = \"wait\"\nblocks = [\"nip\"]", ":6: no action named 'nip'; did you mean 'nap'?"},
      {nap + "kind = \"wait\"\ncontrol = \"usr\"", ":6: no control named 'usr'; did you mean 'use'?"},
      {nap + "kind = \"wait\"\nmode = \"held\"", ":6: actions.nap.mode cannot be \"held\""},
      {nap + "kind = \"script\"\nfile = \"none.lua\"", ":6: "},
      {nap + "kind = \"sequence\"", ":4: 'nap' has no steps"},
      {nap + "kind = \"sequence\"\nsteps = [\"wait\",\n\"wiat\"]", ":7: no action named 'wiat'; did you mean 'wait'?"},
      {nap + "kind = \"sequence\"\nsteps = [{ name = \"wait\", arguments = { duration_s = -1 } }]",
       ":6: arguments.duration_s cannot be -1"},
      {"a = { kind = \"sequence\", steps = [\"b\"] }\nb = { kind = \"timeout\", steps = [\"a\"] }",
       ":4: 'a' ends up as a step of itself"},
  };
  for (const auto& [actions, error] : slips)
    EXPECT_THAT(TestGame{with_actions(actions)}.errors(), ElementsAre(HasSubstr("prefabs/player.toml" + error)));
}

}  // namespace
}  // namespace gambol::test
