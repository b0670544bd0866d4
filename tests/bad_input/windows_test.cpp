#include <clocale>

#include <fmt/format.h>

#include "support/support.hpp"

namespace gambol::test {
namespace {

/// As Notepad saves "Unicode": with a mark, CRLF and two bytes a letter. `text` may use Latin-1.
std::string as_utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n') bytes.append("\r\0", 2);
    bytes += text[i] == '\xC3' ? static_cast<char>(text[++i] + 0x40) : text[i];
    bytes += '\0';
  }
  return bytes;
}

Files game_of_every_format() {
  return TestGame::with_level(
      "[[prop]]\nprefab = 'baker'\nname = 'zoé'\nposition = [2.5, 0, 1]\n",
      {{"game.toml", "title = 'Café'\nstart_room = 'main'\nscript = 'scripts\\game.lua'\n"},
       {"prefabs/baker.toml", "inherits = 'npc'\ncues.file = 'baker'\n"},
       {"cues/baker.cue", "wait 0.25 seconds\nsay Voilà, déjà vu.\n"},
       {"text/en.toml", "hello = 'Ça va?'\n"},
       {"levels/side.gltf",
        R"({"asset": {"version": "2.0"}, "nodes": [{"name": "spawn", "translation": [0.5, 0, 0]}]})"},
       {"scripts/game.lua", R"(return { on_tick = function()
  game.state.notes = { tostring(0.5), ("%.1f"):format(1.5), tonumber("2.5"), "a" < "B", ("é"):upper(), 0.25 }
end })"}});
}

std::uint64_t hash_after_a_second(const Files& files) {
  auto session = TestGame{files}.begin();
  step(session, 60, {.move = {0, 1}});
  EXPECT_FALSE(session.world().failure());
  return session.world().hash();
}

TEST(FromWindows, EveryKindOfFileMayBeUtf16) {
  Files files = game_of_every_format();
  const std::uint64_t clean = hash_after_a_second(files);
  for (auto& [name, text] : files) text = as_utf16(text);
  EXPECT_EQ(hash_after_a_second(files), clean);
  EXPECT_THAT(TestGame{}.play(as_utf16("wait(0.1)\nexpect_equal('é', 'e')\n")),
              AllOf(HasSubstr("test.lua:2"), HasSubstr("é")));
}

TEST(FromWindows, AFileInAnOldCodePageIsNotMisread) {
  EXPECT_THAT((TestGame{{{"game.toml", "\ntitle = 'Caf\xE9'"}}}.errors()),
              ElementsAre(AllOf(HasSubstr("game.toml:2"), HasSubstr("UTF-8"))));
  EXPECT_THAT((TestGame{{{"cues/a.cue", "\nsay Caf\xE9."}}}.errors()),
              ElementsAre(AllOf(HasSubstr("a.cue:2"), HasSubstr("UTF-8"))));
  EXPECT_THAT((TestGame{{{"game.toml", "script = 'a.lua'"}, {"a.lua", "\nreturn { 'Caf\xE9' }"}}}.errors()),
              ElementsAre(AllOf(HasSubstr("a.lua:2"), HasSubstr("UTF-8"))));
}

TEST(FromWindows, ANameInTheWrongCaseIsCalledThat) {
  const auto errors_with = [](const std::string& path) {
    return TestGame{{{"prefabs/a.toml", "script.file = " + path}, {"scripts/thing.lua", "return {}"}}}.errors();
  };
  for (const char* path : {"'scripts/Thing.lua'", "'Scripts\\thing.lua'", "'SCRIPTS/THING.LUA'"})
    EXPECT_THAT(errors_with(path), ElementsAre(HasSubstr("did you mean 'scripts/thing.lua'? Letter case matters")));
  EXPECT_THAT(errors_with(R"("scripts\thing.lua")"), ElementsAre(HasSubstr("write it with / and not \\")));

  const TestGame model{
      {{"levels/main.gltf", R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "Data\\a.bin", "byteLength": 1}]})"},
       {"levels/data/a.bin", "x"}}};
  EXPECT_THAT(model.errors(), ElementsAre(HasSubstr("did you mean 'data'? Letter case matters")));
  EXPECT_THAT((TestGame{{{"Prefabs/a.toml", ""}}}.errors()),
              ElementsAre(HasSubstr("letter case matters; rename it to 'prefabs'")));
  EXPECT_THAT((Folder{{{"Game.toml", ""}}}.gambol("check .").err),
              HasSubstr("rename 'Game.toml', since letter case matters"));
}

TEST(FromWindows, AHiddenTxtEndingIsPointedOut) {
  EXPECT_THAT((TestGame{{{"prefabs/hero.toml.txt", ""}, {"prefabs/notes.txt", ""}}}.warnings()),
              ElementsAre(HasSubstr("rename it to 'hero.toml'")));
  EXPECT_THAT((Folder{{{"game.toml.txt", ""}}}.gambol("check .").err), HasSubstr("take the .txt off"));
}

TEST(DecimalCommas, ChangeNothingInAHostThatSetsTheLocaleOrOnTheCommandLine) {
  const TestGame game{game_of_every_format()};
  if (game.shell("mkdir .locales && localedef -i de_DE -f UTF-8 .locales/de_DE.UTF-8").status != 0)
    GTEST_SKIP() << "there is no German locale to compile; install locales";
  const std::uint64_t plain = hash_after_a_second(game_of_every_format());
  ::setenv("LOCPATH", (game.path() / ".locales").c_str(), 1);
  ASSERT_NE(std::setlocale(LC_ALL, "de_DE.UTF-8"), nullptr);
  EXPECT_EQ(std::to_string(0.5), "0,500000");
  EXPECT_EQ(hash_after_a_second(game_of_every_format()), plain);
  EXPECT_EQ(game.play("wait(0.1) expect_equal(#tostring(0.5):match('%.'), 1)"), "");
  std::setlocale(LC_ALL, "C");

  const auto trace_in = [&](const char* locale) {
    game.shell(fmt::format("LC_ALL={} gambol run . --ticks 30 --trace .trace --screenshot .png --json", locale));
    return game.read(".out") + game.read(".trace") + game.read(".png");
  };
  const std::string german = trace_in("de_DE.UTF-8");
  EXPECT_THAT(german, HasSubstr("\"tick\":30"));
  EXPECT_TRUE(german == trace_in("C"));
  ::unsetenv("LOCPATH");
}

}  // namespace
}  // namespace gambol::test
