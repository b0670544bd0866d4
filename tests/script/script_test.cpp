#include "support/support.hpp"

namespace gambol::test {
namespace {

Files scripted(const std::string& lua) { return {{"game.toml", "script = 'game.lua'"}, {"game.lua", lua}}; }

/// Runs `body` on the first tick, from line 2 of its file. Gives the error, or nothing.
std::string run_once(const std::string& body, const std::string& preamble = "") {
  const TestGame game{scripted(preamble + " return { on_room_entered = function(self, event)\n" + body + "\nend }")};
  if (const auto errors = game.errors(); !errors.empty()) return errors.front();
  auto session = game.begin();
  step(session, 2);
  return session.world().failure() ? game.shorten(*session.world().failure()) : "";
}

TEST(Script, ErrorsNameTheFileTheLineAndAFix) {
  EXPECT_THAT(run_once("local x = = 1"), HasSubstr("game.lua:2: unexpected symbol near '='; "));
  EXPECT_THAT(run_once("local t = {}\nprint(t.a.b)"),
              HasSubstr("game.lua:3: attempt to index a nil value (field 'a'); "));
  EXPECT_EQ(run_once("game.spwan('crate')"), "game.lua:2: game has no 'spwan'; did you mean 'spawn'?");
  EXPECT_EQ(run_once("game.spawn('crat', vec(0, 0, 0))"), "game.lua:2: no prefab named 'crat'; did you mean 'crate'?");
  EXPECT_EQ(run_once("pritn(1)"), "game.lua:2: there is no 'pritn' here; did you mean 'print'?");
  EXPECT_THAT(run_once("game.player.mover.sprnt = true"),
              HasSubstr("game.lua:2: unknown key 'sprnt' in mover; did you mean 'sprint'?"));
  EXPECT_THAT(run_once("game.player.mover.direction = 'north'"),
              HasSubstr("game.lua:2: mover.direction must be 3 numbers"));
  EXPECT_THAT(run_once("game.player.position = vec(1, 0, 0) / 0"), HasSubstr("game.lua:2: this vector is infinite"));
  EXPECT_THAT(run_once("string.rep()"), HasSubstr("game.lua:2: bad argument"));
  EXPECT_THAT(TestGame{scripted("function on_tick() end")}.errors(),
              ElementsAre(HasSubstr("game.lua: the script does not return its handlers")));
}

TEST(Sandbox, HasNoFilesClocksOrBytecode) {
  for (const char* name :
       {"io", "os", "load", "loadfile", "dofile", "package", "debug", "coroutine", "collectgarbage", "rawset", "_G"}) {
    EXPECT_THAT(run_once(std::string{"local x = "} + name), HasSubstr("there is no")) << name;
  }
  EXPECT_EQ(
      run_once(
          "assert(string.dump == nil and ('').dump == nil and getmetatable('') == nil and getmetatable(game) == nil)"),
      "");
  EXPECT_THAT(TestGame{scripted("\x1bLuaT")}.errors(), ElementsAre(HasSubstr("compiled Lua")));
  EXPECT_THAT(TestGame{scripted("require('../../../etc/passwd')")}.errors(),
              ElementsAre(HasSubstr("there is no file")));
}

TEST(Sandbox, StopsEveryKindOfEndlessWork) {
  for (const char* lua : {"while true do end", "while true do pcall(function() while true do end end) end",
                          "local function f() return f() end f()", "string.rep('', 1 << 60)",
                          "table.move({}, 1, 1 << 60, 1)", "string.find(('a'):rep(5000), '.-.-.-.-.-b')",
                          "table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 1)",
                          "local function f() f() end f()"}) {
    EXPECT_THAT(run_once(lua), AllOf(HasSubstr("game.lua:"), HasSubstr("; "))) << lua;
  }
  EXPECT_THAT(run_once("", "while true do end"), HasSubstr("game.lua:1: scripts ran over"));
  EXPECT_THAT(run_once("game.send('room_entered')"),
              HasSubstr("game.lua:2: 'room_entered' events keep causing more events"));
}

TEST(Sandbox, LimitsMemoryEvenUnderPcall) {
  EXPECT_THAT(run_once("pcall(function() local s = 'x' while true do s = s .. s end end)"),
              AllOf(HasSubstr("game.lua:"), HasSubstr("memory")));
  EXPECT_THAT(run_once("local t = {} for _ = 1, 40 do t = { t, t } end game.state.t = t"),
              AllOf(HasSubstr("game.lua:"), HasSubstr("game.state.t")));
}

TEST(Sandbox, RefusesStateThatASaveWouldLose) {
  EXPECT_THAT(run_once("count = 1"), HasSubstr("game.lua:2: 'count' cannot be set here"));
  EXPECT_THAT(run_once("count = 2", "count = 1"), HasSubstr("game.lua:2: 'count' cannot be set here"));
  EXPECT_THAT(run_once("config.inner.x = 2", "local config = { inner = { x = 1 } }"),
              HasSubstr("game.lua:2: 'x' cannot be set here"));
  EXPECT_THAT(run_once("count = count + 1", "local count = 0"), HasSubstr("the outer variable 'count'"));
  EXPECT_THAT(run_once("math.count = 1"), HasSubstr("'count' cannot be set here"));
  EXPECT_THAT(run_once("game.state.f = print"), HasSubstr("game.state.f is a function"));
  EXPECT_THAT(run_once("game.state.me = game.state"), HasSubstr("holds itself"));
  EXPECT_THAT(run_once("", "local roll = math.random()"), HasSubstr("while a script loads"));
}

TEST(Sandbox, LetsConstantTablesAndClassesWork) {
  EXPECT_EQ(
      run_once(
          R"(local sum = 0 for _, n in ipairs(list) do sum = sum + n end for _, n in pairs(list) do sum = sum + n end
                        assert(sum == 12 and #list == 3 and table.concat(list, ",") == "1,2,3" and next(list) == 1 and ("%d"):format(3) == "3")
                        local c = setmetatable({ n = 2 }, Counter) c.n = 3 assert(c:twice() == 6) game.state.copy = list)",
          "local list = { 1, 2, 3 } local Counter = {} Counter.__index = Counter function Counter:twice() return "
          "self.n * 2 end"),
      "");
}

TEST(Sandbox, ShowsNoAddressesAndSortsStably) {
  EXPECT_EQ(
      run_once(
          R"(assert(tostring({}) == "table" and string.format("%s", print) == "function" and not pcall(string.format, "%p", {}))
    assert(not pcall(pairs, { [{}] = 1 }) and not pcall(setmetatable, {}, { __mode = "k" }) and math.log(8, 2) == 3)
    local items = {} for i = 1, 50 do items[i] = { key = i % 3, place = i } end
    table.sort(items, function(a, b) return a.key < b.key end)
    for i = 2, 50 do assert(items[i - 1].key < items[i].key or items[i - 1].place < items[i].place) end)"),
      "");
}

TEST(Script, WarnsOfPowersAndOfALikelySlipInAHandlersName) {
  EXPECT_THAT(TestGame{scripted("-- 2 ^ 2\nlocal s = '^' .. [[^]]\nreturn { on_tik = function() return 2 ^ 3 end }")}
                  .warnings(),
              ElementsAre(HasSubstr("game.lua:3: the result of ^"), HasSubstr("did you mean 'on_tick'?")));
}

TEST(Script, SharesCodeThroughRequire) {
  Files files = scripted(
      "local util = require 'lib.util'\nreturn { on_tick = function() game.state.n = util.half(game.tick) end }");
  files["scripts/lib/util.lua"] = "return { half = function(n)\nassert(n < 5, 'too far') return n / 2 end }";
  EXPECT_THAT(TestGame{files}.play("wait_ticks(4) expect_equal(game.state.n, 2) wait_ticks(1)"),
              HasSubstr("scripts/lib/util.lua:2: too far"));
}

TEST(Script, SpawnsFindsQueriesAndDestroys) {
  EXPECT_EQ(run_once(R"(local crate = game.spawn("crate", vec(0, 0, 5), { name = "loot", yaw_deg = 90 })
    assert(game.find("loot") == crate and game.find_tagged("crate")[1] == crate and crate:has_tag("crate") and crate.mover == nil)
    local hit = game.cast_ray(vec(0, 0.5, 0), vec(0, 0.5, 9), { ignore = game.player })
    assert(hit.entity == crate and math.abs(hit.distance_m - 4.5) < 0.01 and hit.normal.z < -0.99)
    assert(#game.overlap_sphere(vec(0, 1.5, 5), 0.6) == 1 and #game.overlap_sphere(vec(0, 1.5, 5), 0.4) == 0)
    crate.model.visible = false assert(not crate.model.visible)
    crate:destroy() assert(not crate.alive and not game.find("loot") and not pcall(function() return crate.position end)))"),
            "");
}

TEST(Script, HearsItsOwnEventsAndBroadcastsButNotOthers) {
  Files files = TestGame::with_level(
      "[[marker]]\nname = 'a'\nscript.file = 'ear.lua'\n[[marker]]\nname = 'b'\nscript = { file = 'ear.lua', state = { "
      "sum = 100 } }",
      scripted(R"(return { on_room_entered = function()
    game.find("a"):send("ping", { n = 1 }) game.after(1, "ping", { n = 10 }) game.cancel_timer(game.after(0.5, "ping", { n = 1000 })) end })"));
  files["ear.lua"] = "return { on_ping = function(self, event) self.state.sum = (self.state.sum or 0) + event.n end }";
  EXPECT_EQ(TestGame{files}.play(R"(local a, b = game.find("a"), game.find("b")
    wait_ticks(60) expect_equal({ a.state.sum, b.state.sum }, { 1, 100 }) wait_ticks(1) expect_equal({ a.state.sum, b.state.sum }, { 11, 110 }))"),
            "");
}

TEST(Script, StateOfEveryKindAndTimersSurviveASave) {
  const TestGame game{scripted(R"(return {
    on_room_entered = function() game.state.kept = { list = { 1, 2.5, "x" }, [7] = true, ["7"] = false, [game.player] = vec(1, 2, 3), ["\1"] = 0 } game.after(1, "check") end,
    on_check = function() local k = game.state.kept
      assert(math.type(k.list[1]) == "integer" and k.list[2] == 2.5 and k[7] and k["7"] == false and k[game.player] == vec(1, 2, 3) and k["\1"] == 0) game.win() end })")};
  auto first = game.begin();
  step(first, 30);
  auto loaded = reload(first);
  step(loaded, 31);
  EXPECT_EQ(loaded.world().outcome(), world::Outcome::Won);
}

TEST(Script, WalksATableInOneOrderInEveryProcess) {
  const TestGame game{scripted(R"(return { on_tick = function()
    local rolls = game.state.rolls or {} for i = 1, 50 do rolls["key" .. i] = rolls["key" .. i] or 0 end
    for key, sum in pairs(rolls) do rolls[key] = sum + math.random(100) end game.state.rolls = rolls end })")};
  const std::string expected = game.gambol("run . --ticks 120").out;
  EXPECT_THAT(expected, HasSubstr("tick 120"));
  for (int process = 0; process < 9; ++process) EXPECT_EQ(game.gambol("run . --ticks 120").out, expected);
  EXPECT_EQ(game.shell("gambol run . --ticks 60 --save half >/dev/null && gambol run . --load half --ticks 60").out,
            expected);
}

TEST(Playtest, SaysWhatItExpectedAndWhatItSaw) {
  const TestGame game{TestGame::with_level(
      "[[box]]\nposition = [0, 0, 3]\nsize_m = [20, 3, 1]\n[[marker]]\nname = 'goal'\nposition = [0, 0, 6]")};
  EXPECT_EQ(game.play("wait(1)\nexpect_above(game.player.position.z, 2, 'the distance')"),
            "playtests/test.lua:2: expected the distance to be above 2; saw 0, at tick 60");
  EXPECT_THAT(game.play("walk_to('goal', { timeout_s = 3 })"),
              HasSubstr("test.lua:1: expected to reach \"goal\" within 3 s; saw the player at (0, "));
  EXPECT_THAT(game.play("walk_to('gaol')"), HasSubstr("did you mean 'goal'?"));
  EXPECT_THAT(game.play("aim_at('goal') aim_at(vec(0, 99, 0))"), HasSubstr("expected to aim at (0, 99, 0) within 2 s"));
  EXPECT_THAT(game.play("press('jmup')"), HasSubstr("did you mean 'jump'?"));
  EXPECT_THAT(game.play("wait_for('won', nil, 1)"), HasSubstr("expected the event 'won' within 1 s; saw none"));
  EXPECT_THAT(game.play("wait_until(function() return false end, 'rain', 1)"), HasSubstr("expected rain within 1 s"));
  for (const char* wrong : {"expect(false)", "expect_equal({ 1 }, { 1, 2 })", "expect_near(1, 2, 0.5)",
                            "expect_below(2, 1)", "expect_event('won')"}) {
    EXPECT_THAT(game.play(wrong), HasSubstr("expected ")) << wrong;
  }
}

TEST(Playtest, TurnsTheCameraToAPlace) {
  const TestGame game;
  EXPECT_EQ(game.play(R"(
    for _, place in ipairs({ vec(5, 0, 6), vec(-1, 3, -8), vec(-2, 0, 1) }) do
      aim_at(place)
      local ray = game.aim_ray()
      expect_near(ray.direction, (place - ray.origin):normalized(), 0.01)
    end)"),
            "");
}

TEST(Playtest, FailsIfItIsEmpty) {
  const TestGame game;
  EXPECT_THAT(game.play(" \r\n"), HasSubstr("test.lua: this playtest is empty"));
  EXPECT_THAT(game.play("-- To do.\n--[[ wait(1)\n]]"), HasSubstr("test.lua: this playtest is empty"));
}

TEST(Playtest, WaitsForWhatAPressHasJustCausedOnlyOnce) {
  const TestGame game{{{"prefabs/player.toml", "inherits = 'player'\nactions.wave.control = 'crouch'"}}};
  const std::string once = "press('crouch') wait_for('action_began', { action = 'wave' }, 1) ";
  EXPECT_EQ(game.play(once), "");
  EXPECT_THAT(game.play(once + "wait_for('action_began', nil, 1)"), HasSubstr("saw none"));
}

TEST(Playtest, SharesCodeThroughRequire) {
  const TestGame game{{{"playtests/shared/nap.lua", "wait_ticks(3)\nreturn function() expect_equal(game.tick, 3) end"},
                       {"playtests/shared/loop.lua", "require('shared.loop')"}}};
  EXPECT_EQ(game.play("require('shared.nap') require('shared.nap')()"), "");
  EXPECT_THAT(game.play("wait_ticks(1) require('shared.nap')()"), HasSubstr("shared/nap.lua:2: expected 3; saw 4"));
  EXPECT_THAT(game.play("require('shared.loop')"), HasSubstr("ends up requiring itself"));
  EXPECT_THAT(game.play("\nrequire('shared.none')"), HasSubstr("test.lua:2: playtests/shared/none.lua: "));
}

TEST(Playtest, ChangesTheGameOnlyInItsSetUpAndAWalkthroughNever) {
  const TestGame game;
  const std::string set_up = "setup(function() game.player.position = vec(3, 0, 0) game.state.gold = 5 end)";
  EXPECT_EQ(
      game.play(set_up + " wait(1) expect_equal(game.state.gold, 5) expect_near(game.player.position.x, 3, 1e-4)"), "");
  EXPECT_THAT(game.play(set_up, "walkthrough"), HasSubstr("by the controls alone"));
  EXPECT_THAT(game.play("wait(1) " + set_up), HasSubstr("too late"));
  EXPECT_THAT(game.play("setup(function()\ngame.spawn('nothing', vec(0, 0, 0))\nend)"),
              HasSubstr("test.lua:2: no prefab"));
  for (const char* cheat : {"game.win()", "game.player.position = vec(1, 0, 0)", "game.player.mover.jump = true",
                            "game.state.gold = 1", "math.random()"}) {
    EXPECT_THAT(game.play(cheat), HasSubstr("setup()")) << cheat;
  }
}

}  // namespace
}  // namespace gambol::test
