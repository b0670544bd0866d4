#include "gambol/core/text.hpp"

#include "gambol/hud/hud.hpp"
#include "gambol/hud/theme.hpp"
#include "gambol/hud/words.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using hud::Phrase;

const hud::TextDef& tables_of(const runtime::Game& game) { return hud::def_of<hud::Text>(*game.def); }

TEST(TextTables, LayTheGamesOverTheStocksAndFallBackOnTheDefaultLanguage) {
  const runtime::Game game =
      TestGame{{{"game.toml", "text.default_language = 'fr'"},
                {"text/fr.toml", "\xEF\xBB\xBFmenu.quit = 'Partir'\r\n[a]\r\nb = 'un'\r\nc = 'deux'"},
                {"text/story/pt.toml", "a.b = 'um'"},
                {"text/pt-BR.toml", "language = 'Português'"}}}
          .open();
  const auto words = [&](const char* key, const char* language) {
    return tables_of(game).translate_to_words({key}, language);
  };
  EXPECT_EQ(words("menu.quit", "fr"), "Partir");
  EXPECT_EQ(words("menu.resume", "fr"), "Reprendre");
  EXPECT_EQ(words("menu.quit", "ja"), "終了");
  EXPECT_EQ(words("a.b", "pt-BR"), "um");
  EXPECT_EQ(words("a.c", "pt-BR"), "deux");
  EXPECT_EQ(words("a.c", "klingon"), "deux");
}

TEST(TextTables, FillInValuesOnceAndNeverReadThemAsMarkup) {
  const runtime::Game game =
      TestGame{Files{{"text/en.toml", "got.it = '{{{who}}} {control:jump} {what} x{count}'\nitem.key = 'a key'"}}}
          .open();
  const Phrase phrase{"got.it", Value::table({{"who", "{count} %s {control:jump} item.key \xFF"},
                                              {"what", Value::table({{"key", "item.key"}})},
                                              {"count", 2.04}})};
  EXPECT_EQ(tables_of(game).translate_to_words(phrase, "en"),
            "{{count} %s {control:jump} item.key \uFFFD} jump a key x2");
  EXPECT_EQ(std::ranges::count(tables_of(game).translate(phrase, "en"), hud::Piece::Kind::Control, &hud::Piece::kind),
            1);
  EXPECT_EQ(tables_of(game).translate_to_words({"Just {words} {0} %n"}, "en"), "Just {words} {0} %n");
  EXPECT_EQ(tables_of(game).translate_to_words(Phrase::literal("item.key"), "en"), "item.key");
}

TEST(TextTables, WriteNumbersAsAPlayerWouldReadThem) {
  EXPECT_EQ(hud::number_text(15.0), "15");
  EXPECT_EQ(hud::number_text(18.75), "18.8");
  EXPECT_EQ(hud::number_text(-0.01), "0");
  EXPECT_EQ(hud::number_text(1234567.6), "1234568");
}

TEST(TextTables, HaveEveryStockLineInEveryStockLanguage) {
  const runtime::Game game = TestGame{}.open();
  const auto& tables = tables_of(game).tables;
  ASSERT_THAT(keys_of(tables), ElementsAre("en", "fr", "ja"));
  const auto values_in = [](const hud::Translation& translation) {
    std::set<std::string> names;
    for (const hud::Piece& piece : translation) {
      if (piece.kind != hud::Piece::Kind::Words) names.insert(piece.text);
    }
    return names;
  };
  for (const auto& [language, table] : tables) {
    ASSERT_EQ(keys_of(table), keys_of(tables.at("en"))) << language;
    for (const auto& [key, translation] : table)
      EXPECT_EQ(values_in(translation), values_in(tables.at("en").at(key))) << key;
  }
}

TEST(TextTables, ReportEachSlipAtItsLine) {
  const TestGame game{
      {{"text/en.toml", "a.one = '{control:jmup}'\na.two = 'x {y'\na.three = 3\na.four = '{count}'\na.five = '{}'"},
       {"text/fr.toml", "a.four = '{cuont}'\na.foor = 'x'"}}};
  EXPECT_THAT(
      game.errors(),
      ::testing::UnorderedElementsAre(
          "text/en.toml:1: no control named 'jmup'; did you mean 'jump'?", HasSubstr("en.toml:2: a { is never closed"),
          HasSubstr("en.toml:3: a.three must be text"), HasSubstr("en.toml:5: {} is not a placeholder"),
          "text/fr.toml:1: the default language has no {cuont} in this text; did you mean 'count'?"));
  EXPECT_THAT(game.warnings(),
              ElementsAre(AllOf(HasSubstr("fr.toml:2: 'a.foor'"), HasSubstr("did you mean 'a.four'?"))));
  const TestGame unwritten{Files{{"game.toml", "\ntext.default_language = 'de'"}}};
  EXPECT_THAT(unwritten.errors(), ElementsAre("game.toml:2: there is no text in the language 'de'; add text/de.toml"));
}

TEST(Words, NeverSplitAnAccentOrAnEmoji) {
  EXPECT_THAT(hud::word_ends("Hi e\u0301 \U0001F468\u200D\U0001F469\u200D\U0001F467"), ElementsAre(2, 6, 25));
  EXPECT_THAT(hud::word_ends("  a,  b \n"), ElementsAre(4, 7));
  EXPECT_THAT(hud::word_ends(""), IsEmpty());
}

TEST(Words, AreSingleCharactersInJapaneseWithPunctuationAttached) {
  EXPECT_EQ(hud::word_ends("あいうえおかきくけこ。さしす").size(), 13U);
}

}  // namespace
}  // namespace gambol::test
