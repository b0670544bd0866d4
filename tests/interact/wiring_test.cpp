#include <fmt/format.h>

#include "support/support.hpp"

namespace gambol::test {
namespace {

/// Each relay is a name, then its `switch` table.
std::string relays(const std::vector<std::pair<std::string, std::string>>& tables) {
  std::string level;
  for (const auto& [name, table] : tables)
    level += fmt::format("[[prop]]\nprefab = 'relay'\nname = '{}'\nswitch = {{ {} }}\n", name, table);
  return level;
}

/// `set(name, on)` works a switch at a later tick, through the game's script, and `on(name)` reads one.
std::string play_wired(const std::string& level, const std::string& plan, const std::string& lua) {
  const TestGame game{TestGame::with_level(
      level, {{"game.toml", "script = \"game.lua\""},
              {"game.lua", "return { on_flip = function(_, e) game.find(e.name).switch.on = e.on end }"}})};
  return game.play(
      "local function on(name) return game.find(name).switch.on end\n"
      "local function at(s) wait_ticks(math.floor(s * 60 + 0.5) - game.tick) end\n"
      "local function set(s, name, to) game.after(s, 'flip', { name = name, on = to }) end\n"
      "setup(function() " +
      plan + " end)\n" + lua);
}

TEST(Wiring, CombinesInputs) {
  const std::string level = relays({{"a", ""},
                                    {"b", ""},
                                    {"any", R"(inputs = ["a", "b"])"},
                                    {"all", R"(inputs = "a, b", logic = "all")"},
                                    {"none", R"(inputs = "a,b", logic = "none")"},
                                    {"only_a", R"(inputs = "a, NOT b", logic = "all")"}});
  EXPECT_EQ(play_wired(level, "set(1, 'a', true) set(2, 'b', true) set(3, 'a', false)", R"(
    local function all() return { on("any"), on("all"), on("none"), on("only_a") } end
    at(0.5) expect_equal(all(), { false, false, true, false })
    expect_equal(#events("switched"), 0, "clicks while the room settles")
    at(1.5) expect_equal(all(), { true, false, false, true })
    at(2.5) expect_equal(all(), { true, true, false, false })
    at(3.5) expect_equal(all(), { true, false, false, false }))"),
            "");
}

TEST(Wiring, DelaysTimesLatchesAndTogglesAcrossASave) {
  const std::string level = relays({{"pulse", "timer_s = 0.1"},
                                    {"clear", ""},
                                    {"late", R"(inputs = "pulse", delay_s = 2)"},
                                    {"timed", R"(inputs = "pulse", timer_s = 1)"},
                                    {"held", R"(inputs = "pulse", latch = true, reset = "clear")"},
                                    {"flip", R"(inputs = "pulse", logic = "toggle")"}});
  EXPECT_EQ(play_wired(level, "set(1, 'pulse', true) set(4, 'pulse', true) set(5, 'clear', true)", R"(
    at(1.5) expect(not on("pulse") and not on("late") and on("timed") and on("held") and on("flip"))
    save_game() load_game()
    at(2.05) expect(on("timed"))
    at(2.2) expect(not on("timed"))
    at(2.95) expect(not on("late"))
    at(3.05) expect(on("late"), "a pulse that is shorter than the delay")
    at(3.2) expect(not on("late"))
    at(4.5) expect(on("held") and not on("flip"))
    at(5.1) expect(not on("held")))"),
            "");
}

TEST(Wiring, FlickersInALoopAndDoesNotHang) {
  const std::string level =
      relays({{"self", R"(inputs = "not self")"}, {"a", R"(inputs = "not b")"}, {"b", R"(inputs = "a")"}});
  EXPECT_EQ(play_wired(level, "", R"(
    wait_ticks(100)
    expect_near(#events("switched", { entity = "self" }), 100, 1)
    expect_near(#events("switched", { entity = "a" }), 50, 1))"),
            "");
}

TEST(Wiring, LightsALampThatOpensAGate) {
  const std::string level = relays({{"a", ""}}) + R"(
    [[prop]]
    prefab = "lamp"
    name = "lamp"
    switch.inputs = "a"
    [[prop]]
    prefab = "gate"
    name = "gate"
    position = [0, 0, 3]
    switch.inputs = "lamp"
    [[prop]]
    prefab = "gate"
    name = "open_already"
    position = [5, 0, 3]
    switch.inputs = "not lamp")";
  EXPECT_EQ(play_wired(level, "set(3, 'a', true)", R"(
    wait_ticks(1)
    expect_near(game.position_of("open_already").y, 2.3, 1e-4)
    move(0, 1)
    at(2.9) expect_below(game.player.position.z, 2.7)
    expect(not game.find("lamp").light.on)
    at(5) expect(game.find("lamp").light.on)
    expect_above(game.player.position.z, 3.5)
    expect_near(game.position_of("open_already").y, 0, 1e-4))"),
            "");
}

TEST(Mechanism, WaitsForWhatIsUnderIt) {
  const std::string level = relays({{"a", "on = true"}}) + R"(
    [[prop]]
    prefab = "gate"
    name = "gate"
    position = [0, 0, 2]
    switch.inputs = "a")";
  EXPECT_EQ(play_wired(level, "set(3, 'a', false)", R"(
    walk_to(vec(0, 0, 2), { within_m = 0.05 })
    at(5) expect_above(game.position_of("gate").y, 1.6)
    expect_near(game.player.position, vec(0, 0, 2), 0.1)
    walk_to(vec(0, 0, 4))
    wait(1) expect_near(game.position_of("gate").y, 0, 1e-4))"),
            "");
}

TEST(Mechanism, LiftsARiderAndAnItem) {
  const std::string level = relays({{"a", ""}}) + R"(
    [[prop]]
    prefab = "lift"
    position = [0, 0.1, 2]
    switch.inputs = "a"
    [[prop]]
    prefab = "key"
    name = "key"
    position = [0.7, 0.1, 2])";
  EXPECT_EQ(play_wired(level, "set(3, 'a', true)", R"(
    walk_to(vec(0, 0, 2))
    at(3)
    for _ = 1, 200 do wait_ticks(1) expect(game.player.mover.grounded) end
    expect_near(game.player.position.y, 3.1, 0.01)
    expect_near(game.position_of("key").y, 3.1, 0.01))"),
            "");
}

TEST(Plate, ChangesTwiceForTwoThingsOnIt) {
  const TestGame game{TestGame::with_level(R"(
    [[prop]]
    prefab = "pressure_plate"
    name = "plate"
    position = [0, 0, 3]
    plate.size_m = [3, 0.3, 1.2])",
                                           {{"game.toml", "script = \"game.lua\""},
                                            {"game.lua", "return { on_smash = function() game.destroy('box') end }"}})};
  EXPECT_EQ(game.play(R"(
    setup(function()
      game.spawn("crate", vec(0.9, 1, 3), { name = "box" })
      game.after(8, "smash")
    end)
    local plate = game.find("plate")
    wait(1) expect(plate.switch.on, "the crate")
    walk_to(vec(-0.6, 0, 3)) expect(plate.switch.on)
    expect_equal(#plate.plate.load, 2)
    walk_to(vec(-0.6, 0, 0)) expect(plate.switch.on)
    wait_for("smash") wait_ticks(2) expect(not plate.switch.on)
    expect_equal(#events("switched"), 2))"),
            "");
}

TEST(Plate, AddsUpMassesAndMindsItsTag) {
  const TestGame game{TestGame::with_level(R"(
    [[prop]]
    prefab = "pressure_plate"
    name = "plate"
    plate = { size_m = [6, 0.3, 2], min_mass_kg = 30, tag = "crate" })")};
  EXPECT_EQ(game.play(R"(
    setup(function() game.spawn("crate", vec(2, 0, 0)) game.spawn("crate", vec(-2, 8, 0)) end)
    wait(0.5) expect(not game.find("plate").switch.on)
    wait(1.5) expect(game.find("plate").switch.on))"),
            "");
}

std::string grouped(const std::string& table, const std::string& member = "") {
  return relays({{"a", member}, {"b", member}, {"c", member}}) +
         "[[prop]]\nprefab = \"group\"\nname = \"puzzle\"\ngroup = { " + table + " }\n";
}

TEST(Group, WantsAllOn) {
  EXPECT_EQ(play_wired(grouped(R"(members = "a, b, c")"), "set(1, 'a', true) set(2, 'c', true) set(3, 'b', true)", R"(
    at(2.5) expect(not on("puzzle"))
    expect_equal(#events("group_advanced"), 2)
    at(3.1) expect(on("puzzle"))
    expect_equal(#events("group_solved", { target = "b" }), 1))"),
            "");
}

TEST(Group, WantsAPatternAndResetsAWrongOne) {
  const std::string plan = "set(1, 'a', true) set(2, 'b', true) set(4, 'c', true) set(5, 'a', true)";
  for (const char* pattern : {R"("on, off, on")", "[true, false, true]", "[1, 0, 1]"}) {
    EXPECT_EQ(
        play_wired(grouped(std::string{R"(members = "a, b, c", rule = "pattern", pattern = )"} + pattern), plan, R"(
      at(2.2) expect_event("group_failed") expect(on("a") and on("b"), "the wrong answer to stay in view")
      at(3) expect(not on("a") and not on("b") and not on("puzzle"))
      at(5.1) expect(on("puzzle")))"),
        "");
  }
}

TEST(Group, WantsAnOrderWhichMayRepeat) {
  const std::string plan = R"(
    set(1, 'b', true) set(2, 'c', true)
    set(4, 'b', true) set(5, 'a', true) set(6, 'b', true) set(7, 'c', true))";
  EXPECT_EQ(play_wired(grouped(R"(members = "b, a, b, c", rule = "order")", "timer_s = 0.3"), plan, R"(
    at(2.1) expect_event("group_failed", { target = "c" })
    at(5.9) expect(on("a"), "a right step to stay on")
    save_game() load_game()
    at(6.9) expect(not on("puzzle"))
    at(7.1) expect(on("puzzle"))
    expect_equal(#events("group_failed"), 1))"),
            "");
}

TEST(Group, WantsThemTogether) {
  const std::string plan = R"(
    set(1, 'a', true) set(1.2, 'b', true) set(1.6, 'c', true)
    set(4, 'a', true) set(4.2, 'b', true) set(4.45, 'c', true))";
  EXPECT_EQ(play_wired(grouped(R"(members = "a, b, c", rule = "together")"), plan, R"(
    at(3) expect_event("group_failed") expect(not on("a") and not on("c") and not on("puzzle"))
    at(4.6) expect(on("puzzle")))"),
            "");
}

TEST(Wiring, NamesWhatIsWrong) {
  const auto error_of = [](const std::string& level) {
    const std::vector<std::string> errors = TestGame{TestGame::with_level(level)}.errors();
    return errors.size() == 1 ? errors[0] : std::to_string(errors.size()) + " errors";
  };
  EXPECT_THAT(error_of(relays({{"lever", ""}, {"b", R"(inputs = "not levr")"}})),
              AllOf(HasSubstr("levels/main.toml:"), HasSubstr("did you mean 'lever'?")));
  EXPECT_THAT(error_of(relays({{"b", R"(inputs = "spawn")"}})), HasSubstr("it has no switch"));
  EXPECT_THAT(error_of(relays({{"b", "inputs = 5"}})), HasSubstr("inputs"));
  EXPECT_THAT(error_of(relays({{"b", "when_on.light.on = true"}})), HasSubstr("has no component 'light'"));
  EXPECT_THAT(error_of("[[prop]]\nprefab = \"lamp\"\nswitch.when_on.light.intensty = 2"), HasSubstr("'intensity'"));
  EXPECT_THAT(error_of(grouped(R"(members = "a, b", rule = "pattern", pattern = "on")")), HasSubstr("1 entries for 2"));
  EXPECT_THAT(error_of(grouped(R"(members = "a, b", pattern = "on, on")")), HasSubstr("rule = \"pattern\""));
  EXPECT_THAT(error_of(grouped("")), HasSubstr("no members"));
  EXPECT_THAT(error_of("[[prop]]\nprefab = \"lever\"\nmechanism.node = \"handel\""), HasSubstr("'handle'"));
  EXPECT_THAT(error_of("[[prop]]\nprefab = \"key_lock\"\ninteractable.needs = \"kee\""), HasSubstr("'key'"));
  EXPECT_THAT(error_of("[[prop]]\nprefab = \"lever\"\ninteractable.prompt = \"interact.pul\""),
              HasSubstr("interact.pull"));
}

}  // namespace
}  // namespace gambol::test
