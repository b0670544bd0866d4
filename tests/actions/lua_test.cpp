#include "actions/support.hpp"

namespace gambol::test {
namespace {

Files with_lua_action(const std::string& lua, const std::string& more_actions = "") {
  return with_actions("act = { kind = \"script\", file = \"act.lua\", arguments = { goal = 3 } }\n" + more_actions,
                      {{"act.lua", lua}});
}

TEST(LuaActions, GoThroughTheLifeCycleAndASaveWithTheirState) {
  const TestGame game{with_lua_action(R"(return {
  on_begin = function(self, run) print("begin", self.name, run.count) run.count = 0 end,
  on_update = function(_, run) run.count = run.count + 1 return run.count == run.goal end,
  on_suspend = function(_, run) print("suspend", run.count) end,
  on_resume = function(_, run) print("resume", run.count) end,
  on_end = function(_, run, reason) print(reason, run.count) end,
})",
                                      "wait = { duration_s = 0 }")};
  runtime::Session session = game.begin();
  const Entity player = session.world().player();
  ASSERT_TRUE(world::push_action(session.world(), player, "act", Value::table({{"goal", 5}})));
  EXPECT_THAT(action_log(session, 2), ElementsAre("began act", "begin player nil"));
  ASSERT_TRUE(world::push_action(session.world(), player, "wait"));
  runtime::Session loaded = reload(session);
  EXPECT_THAT(action_log(loaded, 9), ElementsAre("suspend 2", "began wait", "ended wait: finished", "resume 2",
                                                 "ended act: finished", "finished 5"));
  for (int run = 0; run < 2; ++run) {
    ASSERT_TRUE(world::start_action(loaded.world(), player, "act"));
    EXPECT_THAT(action_log(loaded, 9),
                ElementsAre("began act", "begin player nil", "ended act: finished", "finished 3"));
  }
}

TEST(LuaActions, AreWorkedFromScriptsAndShareTheirState) {
  const TestGame game{with_lua_action(R"(return {
  refusal = function() return game.state.tired and "too tired" end,
  on_begin = function() game.state.begun = true end,
  on_update = function(self, run) run.note = "unsaved" self:stop_action("act") end,
  on_end = function(self, run) game.state.ended = { run.note, self:why_not("act") } end,
})")};
  game.write({{"game.toml", "script = \"game.lua\""}, {"game.lua", R"(return { on_tick = function()
  local state = game.state
  if game.tick > 1 then return end
  state.tired = true
  state.refused = { game.player:start_action("act"), game.player:why_not("act") }
  state.tired = false
  state.started = { game.player:start_action("act"), game.player:is_doing("act"), state.begun }
end })"}});
  EXPECT_EQ(game.play(R"(wait_ticks(2)
expect_equal(game.state.refused, { false, "too tired" })
expect_equal(game.state.started, { true, true, true })
expect_equal(game.state.ended, { "unsaved", "it is still ending" }))"),
            "");
}

TEST(LuaActions, EndOnceAndInTimeWhenTheySpawnAndDestroy) {
  const std::string lua = R"(local function act(self, run, when)
  print(when, run.id, self.name)  -- Its name would be nil if it had gone.
  if run.at ~= when then return end
  for _ = 1, 40 do game.spawn("imp", vec(0, 0, 0)) end
  self:destroy()
end
return {
  on_begin = function(self, run) act(self, run, "begin") end,
  on_update = function(self, run) act(self, run, "update") end,
  on_suspend = function(self, run) act(self, run, "suspend") end,
  on_end = function(self, run) act(self, run, "end") end,
})";
  const TestGame game{{{"act.lua", lua}, {"prefabs/imp.toml", R"([actions]
a = { kind = "script", file = "act.lua", arguments = { id = "a", at = "" } }
b = { kind = "script", file = "act.lua", arguments = { id = "b" } }
c = { kind = "script", file = "act.lua", arguments = { id = "c" } }
both = { kind = "parallel", steps = ["a", "b"] }
wait = true)"}}};
  const runtime::Game opened = game.open();
  for (const char* when : {"begin", "update", "suspend", "end"}) {
    runtime::Session session{opened, 1};
    world::World& world = session.world();
    const Entity imp = world.spawn(*opened.def->prefabs.at("imp"), {}, "imp");
    ASSERT_TRUE(world::start_action(world, imp, "c"));
    ASSERT_TRUE(world::push_action(world, imp, "both", Value::table({{"at", when}})));
    std::vector<std::string> log = action_log(session);
    std::ignore = world::push_action(world, imp, "wait");
    std::ranges::copy(action_log(session), std::back_inserter(log));
    world::clear_actions(world, imp);
    std::ranges::copy(action_log(session), std::back_inserter(log));

    EXPECT_FALSE(world.alive(imp)) << when;
    EXPECT_FALSE(world.failure()) << when;
    EXPECT_THAT(log, ::testing::IsSupersetOf({"end a imp", "end c imp", "ended both: cancelled"})) << when;
    for (const std::string id : {"a", "b", "c"})
      EXPECT_EQ(std::ranges::count(log, "begin " + id + " imp"), std::ranges::count(log, "end " + id + " imp")) << when;
  }
}

TEST(LuaActions, MayDestroyOthersAsTheyFallOutOfTheLevel) {
  const TestGame game{
      {{"prefabs/imp.toml", "tags = [\"imp\"]\nactions = { act = { kind = \"script\", file = \"act.lua\" } }"},
       {"act.lua", R"(return { on_end = function()
  for _, imp in ipairs(game.find_tagged("imp")) do if imp.alive then imp:destroy() end end
end })"}}};
  EXPECT_EQ(game.play(R"(setup(function()
  for _ = 1, 5 do game.spawn("imp", vec(0, -500, 0)):start_action("act") end
end)
wait_ticks(1)
expect_equal({ #events("fell"), #events("action_ended"), #events("destroyed") }, { 1, 5, 5 }))"),
            "");
}

TEST(LuaActions, CanBeSavedAtTheDeepestNesting) {
  const std::string groups = R"(g1 = { kind = "sequence", steps = ["act"] }
g2 = { kind = "sequence", steps = ["g1"] }
g3 = { kind = "sequence", steps = ["g2"] }
g4 = { kind = "sequence", steps = ["g3"] }
)";
  const std::string lua =
      "return { on_begin = function(_, run) for _ = 1, 23 do run.inner = { 1 } run = run.inner end end }";
  const TestGame game{with_lua_action(lua, groups)};
  runtime::Session session = game.begin();
  ASSERT_TRUE(world::push_action(session.world(), session.world().player(), "g4"));
  ASSERT_EQ(action_log(session).back(), "began act");
  const runtime::Session loaded = reload(session);
  EXPECT_EQ(loaded.world().hash(), session.world().hash());
  EXPECT_THAT(TestGame{with_lua_action(lua, groups + "g5 = { kind = \"sequence\", steps = [\"g4\"] }")}.errors(),
              ElementsAre(HasSubstr("'g5' nests more than 4 groups")));
}

TEST(LuaActions, ReportEachSlipAtItsLine) {
  EXPECT_THAT(TestGame{with_lua_action("return {\non_updaet = function() end }")}.errors(),
              ElementsAre("act.lua:2: an action has no handler named 'on_updaet'; did you mean 'on_update'?"));
  const std::map<std::string, std::string> slips{
      {"on_update = function() return 'failed' end", "ended act: failed"},
      {"on_update = function() return 'done' end", "act.lua:2: on_update returned \"done\""},
      {"on_update = function(_, run) run.f = print end", "act.lua:2: run.f is a function"},
      {"on_update = function() count = count + 1 end", "act.lua:2: the outer variable 'count' was changed"},
      {"on_update = function(self) self.actions.stack = {} end", "act.lua:2: an entity's actions cannot be set"},
      {"on_update = function(self) self:is_doing('akt') end", "act.lua:2: 'player' has no action named 'akt'"},
      {"on_update = function(self) self:push_action('act', { gaol = 1 }) end", "act.lua:2: unknown key 'gaol'"},
      {"on_update = function(self) while true do self:push_action('act') end end", "act.lua:2: the stack holds 256"},
      {"on_begin = function(self) game.spawn('player', self):start_action('act') end", "stack overflow"},
      {"refusal = function(self) return self:why_not('act') end", "stack overflow"},
      {"refusal = function() game.win() end", "act.lua:2: win would change the game; a refusal may only look"},
      {"refusal = function() game.state.x = 1 end", "a refusal may only look"},
      {"refusal = function() return true end", "act.lua:2: refusal returned true"},
  };
  for (const auto& [handler, error] : slips) {
    const TestGame game{with_lua_action("local count = 0 return {\n" + handler + " }")};
    runtime::Session session = game.begin();
    ASSERT_TRUE(world::push_action(session.world(), session.world().player(), "act"));
    const auto log = action_log(session);
    EXPECT_THAT(log.back(), HasSubstr(error));
  }
}

}  // namespace
}  // namespace gambol::test
