#include "gambol/character/mover.hpp"
#include "gambol/hud/reading.hpp"
#include "gambol/world/controls.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

Files hud_game(const std::string& toml, const std::string& on_tick = "", const std::string& level = "") {
  return TestGame::with_level(level, {{"game.toml", "script = 'game.lua'\n" + toml},
                                      {"game.lua", "return { on_tick = function() " + on_tick + " end }"},
                                      {"text/en.toml", "say.hello = 'Hello'\nsay.count = '{count} left'"}});
}

std::vector<std::string> names_on_hud(const runtime::Session& session) {
  std::vector<std::string> names;
  for (const hud::Widget& widget : hud::read_hud(session.world())) names.push_back(widget.def->name);
  return names;
}

const std::string two_imps = R"([[prop]]
name = "imp"
prefab = "crate"
position = [3, 0, 0]
tags = ["enemy"]
script = { file = "game.lua", state = { health = 30 } }
[[prop]]
name = "boss"
prefab = "crate"
position = [-3, 0, 0]
tags = ["enemy"]
script = { file = "game.lua", state = { health = 90 } })";

TEST(Hud, ReadsStateFieldsKeysAndOtherEntities) {
  const TestGame game{
      hud_game(R"([hud]
    a = { kind = "counter", value = "@game.state.bag.2", max = "@player.mover.sprint_speed_mps" }
    b = { kind = "bar", value = "@game.state.target.state.health", max = "@boss.state.health" }
    c = { kind = "counter", value = "@tagged.enemy", max = "@imp.position.x" }
    d = { kind = "text", text = "say.count", values = { count = "@game.state.unset" }, when = "@player.mover.grounded" }
    e = { kind = "icon", icon = "star", left_s = "@game.state.ticks_left", color = "@game.state.tint" })",
               "local s = game.state s.bag = { 4, 7 } s.target = game.find('imp') s.ticks_left = 90 s.tint = '#ff0000'",
               two_imps)};
  auto session = game.begin();
  step(session, 5);
  const auto widgets = hud::read_hud(session.world());
  ASSERT_EQ(widgets.size(), 5U);
  EXPECT_EQ(widgets[0].value, 7.0f);
  EXPECT_EQ(widgets[0].max, session.world().game().player->def<character::Mover>()->sprint_speed_mps);
  EXPECT_EQ(Vec2(widgets[1].value, *widgets[1].max), Vec2(30, 90));
  EXPECT_CLOSE(Vec3(widgets[2].value, *widgets[2].max, 0), Vec3(2, 3, 0), 0.01f);
  EXPECT_EQ(widgets[3].text.values["count"], Value{0});
  EXPECT_FLOAT_EQ(*widgets[4].left_s, 1.5f);
  EXPECT_EQ(widgets[4].color->linear, Vec3(1, 0, 0));
}

TEST(Hud, LeavesOutWhatHasNothingToShow) {
  const TestGame game{hud_game(R"([hud]
    frame = { kind = "row", panel = true, parts = [{ kind = "portrait", entity = "@imp" }, { kind = "bar", value = "@imp.state.health" }] }
    enemies = { kind = "bar", each = "@tagged.enemy", over = "@item", value = "@item.state.health" }
    peace = { kind = "text", text = "Calm", unless = "@imp" }
    odd = { kind = "bar", value = "@imp.name" })",
                               "", two_imps)};
  auto session = game.begin();
  EXPECT_THAT(names_on_hud(session), ElementsAre("enemies", "enemies", "frame"));
  session.world().destroy(session.world().find("imp"));
  EXPECT_THAT(names_on_hud(session), ElementsAre("enemies", "peace"));
  EXPECT_EQ(hud::read_hud(session.world())[0].over, session.world().find("boss"));
}

TEST(Hud, ReadingItChangesNothing) {
  auto session = TestGame{hud_game("hud.a = { kind = 'counter', value = '@player.mover.velocity_mps.z' }")}.begin();
  step(session, 20, {.move = {0, 1}});
  const std::uint64_t before = session.world().hash();
  EXPECT_GT(hud::read_hud(session.world()).at(0).value, 1.0f);
  EXPECT_EQ(session.world().hash(), before);
}

TEST(Hud, KeepsNoticesAndHiddenElementsThroughASaveAsKeys) {
  const TestGame game{hud_game("hud.crosshair = true\nhud.late = { kind = 'text', text = 'Late', visible = false }",
                               R"(if game.tick == 1 then
      game.show_objective("a", "say.count", { values = { count = 3 } })
      game.player:show_bubble("say.hello", { duration_s = 1 })
      game.hide_hud("crosshair") game.show_hud("late") end)")};
  auto session = game.begin();
  EXPECT_THAT(names_on_hud(session), ElementsAre("crosshair"));
  step(session, 30);
  auto loaded = reload(session);
  EXPECT_THAT(names_on_hud(loaded), ElementsAre("bubbles", "late", "objectives"));
  EXPECT_EQ(hud::hud_of(loaded.world())->notices.at(1).text.key, "say.hello");
  step(session, 45);
  step(loaded, 45);
  EXPECT_THAT(names_on_hud(loaded), ElementsAre("late", "objectives"));
  EXPECT_EQ(loaded.world().hash(), session.world().hash());
}

TEST(Hud, ANoticeShownOnEveryTickIsSteadyAndThenFades) {
  auto session = TestGame{}.begin();
  world::World& world = session.world();
  const auto opacity = [&] { return hud::hud_of(world)->notices.at(0).opacity(world.tick()); };
  for (int tick = 0; tick < 30; ++tick) {
    step(session, 1);
    hud::show(world, {hud::NoticeKind::Prompt, "jump", {"Climb"}}, world::tick_s);
    EXPECT_EQ(opacity() == 1.0f, tick >= hud::Notice::fade_ticks - 1) << tick;
  }
  step(session, 7);
  EXPECT_FLOAT_EQ(opacity(), 0.5f);
  step(session, 6);
  EXPECT_THAT(hud::hud_of(world)->notices, IsEmpty());
}

TEST(Hud, APromptIsNotSeenWhileItsControlIsShutOff) {
  auto session = TestGame{}.begin();
  hud::show(session.world(), {hud::NoticeKind::Prompt, "jump", {"Climb"}});
  world::begin_scene(session.world());
  EXPECT_THAT(names_on_hud(session), IsEmpty());
  world::end_scene(session.world());
  EXPECT_THAT(names_on_hud(session), ElementsAre("prompts"));
}

TEST(Hud, NoticesStayWithTheirRoomAndGoWithTheirEntity) {
  Files files = hud_game("start_room = 'main'", R"(if game.tick == 1 then
      game.show_marker("a", vec(1, 0, 0)) game.show_marker("b", "imp") game.show_marker("c", "boss") end)",
                         two_imps);
  files["levels/other.toml"] = flat_level;
  auto session = TestGame{files}.begin();
  step(session, 1);
  session.world().destroy(session.world().find("imp"));
  ASSERT_TRUE(session.world().travel("other", "spawn"));
  step(session, 40);
  EXPECT_THAT(names_on_hud(session), IsEmpty());
  ASSERT_TRUE(session.world().travel("main", "spawn"));
  step(session, 40);
  EXPECT_EQ(hud::read_hud(session.world()).at(0).notices.size(), 2U);
}

TEST(Hud, ScriptsSetReplaceCompleteAndHideNotices) {
  EXPECT_EQ(TestGame{hud_game("")}.play(R"(
    setup(function()
      game.show_objective("a", "First") game.show_objective("b", "Second") game.show_objective("a", "Third")
      expect(game.complete_objective("b")) expect(not game.complete_objective("b"))
      game.show_subtitle("say.hello", { speaker = "Ann", duration_s = 0 }) game.show_hint("Gone") game.hide_hint()
      for i = 1, 150 do game.show_popup(game.player, i) end
    end)
    expect_equal(game.notices("objective")[1].text.key, "Third")
    expect(game.notices("objective")[2].done)
    expect_equal(#game.notices("hint"), 0)
    expect_equal(game.notices("popup")[1].text.key, "51")
    wait(5)
    expect_equal(#game.notices("objective"), 1)
    expect_equal(game.notices("subtitle")[1].speaker, "Ann"))"),
            "");
}

TEST(Hud, RefusesAScriptsSlipsWithAFix) {
  const TestGame game{hud_game("")};
  for (const auto& [call, fix] : std::initializer_list<std::pair<std::string, std::string>>{
           {"show_hint('say.helo')", "did you mean 'say.hello'?"},
           {"show_hint('say.count')", "needs a value for {count}"},
           {"show_hint({})", "text must be text"},
           {"show_hint('Hi', { duration = 1 })", "did you mean 'duration_s'?"},
           {"show_prompt('jupm', 'Hi')", "did you mean 'jump'?"},
           {"show_marker('a', vec(0, 0, 0), { icon = 'strar' })", "did you mean 'star'?"},
           {"show_bubble('flor', 'Hi')", "did you mean 'floor'?"},
           {"hide_hud('objective')", "did you mean 'objectives'?"}})
    EXPECT_THAT(game.play("setup(function() game." + call + " end)"), AllOf(HasSubstr("test.lua:1:"), HasSubstr(fix)));
}

TEST(Hud, CheckReportsEachSlipInItsTableAtItsLine) {
  const std::vector<std::pair<std::string, std::string>> slips{
      {"a = { kind = 'barr' }", "did you mean 'bar'?"},
      {"b = { anchor = 'top' }", "does not say what kind"},
      {"c = { kind = 'bar' }", "hud.c has no value"},
      {"d = { kind = 'bar', value = 'game.state.x' }", "start it with @, like \"@game.state.x\""},
      {"e = { kind = 'bar', value = '@player.movr.grounded' }", "did you mean 'mover'?"},
      {"f = { kind = 'bar', value = '@player.mover.gronded' }", "did you mean 'grounded'?"},
      {"g = { kind = 'bar', value = '@game.coins' }", "did you mean 'state.coins'?"},
      {"h = { kind = 'bar', value = '@floor.mover.grounded' }", "'floor' has no mover"},
      {"i = { kind = 'bar', value = '@item.x' }", "there is no @item here"},
      {"j = { kind = 'bar', value = '@game..x' }", "a path has a name missing"},
      {"k = { kind = 'icon', icon = 'hart' }", "did you mean 'heart'?"},
      {"l = { kind = 'icon', icon = 'heart', control = 'jum' }", "did you mean 'jump'?"},
      {"m = { kind = 'text', text = 'say.count' }", "needs a value for {count}"},
      {"n = { kind = 'row', parts = [{ kind = 'crosshair', anchor = 'top' }] }", "unknown key 'anchor'"},
      {"o = { kind = 'crosshair', color = 'red' }", "must be a colour"},
      {"p = { kind = 'crosshair', anchor = 'centre' }", "did you mean 'center'?"}};
  std::string toml = "[hud]\n";
  std::vector<::testing::Matcher<std::string>> expected;
  for (const auto& [line, fix] : slips) {
    toml += line + "\n";
    expected.push_back(AllOf(HasSubstr("game.toml:" + std::to_string(expected.size() + 3) + ":"), HasSubstr(fix)));
  }
  const TestGame game{hud_game(toml + "q = { kind = 'portrait', entity = '@plaeyr' }")};
  EXPECT_THAT(game.errors(), ::testing::ElementsAreArray(expected));
  EXPECT_THAT(game.warnings(), ElementsAre(HasSubstr("did you mean 'player'?")));
}

TEST(Hud, CheckRefusesFilesThatAreNotFontsOrPictures) {
  const TestGame game{{{"game.toml", "theme.font = 'a.ttf'\nmenus = { title_picture = 'b.png', title_focus = 'flor' }"},
                       {"a.ttf", "<html>"},
                       {"cover.png", "GIF89a"}}};
  EXPECT_THAT(game.errors(),
              ElementsAre(HasSubstr("a.ttf: this is not a TrueType"), HasSubstr("game.toml:2: there is no file"),
                          HasSubstr("cover.png: this is not a PNG"), HasSubstr("did you mean 'floor'?")));
}

TEST(Hud, AGameCanDoWithoutIt) {
  auto session = TestGame{hud_game("hud = false", "game.show_hint('Hi') game.hide_hud()")}.begin();
  step(session, 2);
  EXPECT_FALSE(session.world().failure());
  EXPECT_THAT(names_on_hud(session), IsEmpty());
}

}  // namespace
}  // namespace gambol::test
