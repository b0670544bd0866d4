#include "support.hpp"

namespace gambol::test {
namespace {

class Typesetting : public ::testing::Test {
 protected:
  ui::TextLayout set(std::string text, float width = ui::unlimited, bool centered = false) {
    return *typesetter.lay_out({.text = std::move(text), .size = 20, .width = width, .centered = centered});
  }
  static std::vector<std::size_t> offsets_from_left(const ui::TextLayout& layout) {
    std::vector<std::size_t> offsets;
    std::ranges::transform(layout.glyphs, std::back_inserter(offsets), &ui::TextLayout::Glyph::offset);
    return offsets;
  }

  hud::ThemeDef theme;
  ui::Typesetter typesetter{theme, "en"};
};

TEST_F(Typesetting, FindsAFontForEachScript) {
  std::set<const ui::Font*> fonts;
  for (const auto& glyph : set("Aé Жω 日本語 שלום سلام 🙂").glyphs) {
    EXPECT_NE(glyph.index, 0U) << glyph.offset;
    fonts.insert(glyph.font);
  }
  EXPECT_GE(fonts.size(), 4U);
}

TEST_F(Typesetting, JoinsAccentsEmojiAndArabic) {
  EXPECT_EQ(set("e\u0301").glyphs.at(0).index, set("é").glyphs.at(0).index);
  EXPECT_EQ(set("\U0001F468\u200D\U0001F469\u200D\U0001F467").glyphs.size(), 1U);
  EXPECT_EQ(set("\U0001F44D\U0001F3FD").glyphs.size(), 1U);
  std::set<std::uint32_t> forms{set("ب").glyphs.at(0).index};
  for (const auto& glyph : set("ببب").glyphs) forms.insert(glyph.index);
  EXPECT_EQ(forms.size(), 4U);  // Alone, first, in the middle and last.
}

TEST_F(Typesetting, RunsHebrewFromTheRightAndItsNumbersFromTheLeft) {
  EXPECT_THAT(offsets_from_left(set("אב 12")), ElementsAre(5, 6, 4, 2, 0));
  EXPECT_THAT(offsets_from_left(set("a אב b")), ElementsAre(0, 1, 4, 2, 6, 7));
  const ui::TextLayout two_lines = set("אבגדה אב", 70);
  ASSERT_THAT(two_lines.lines, ElementsAre("אבגדה ", "אב"));
  EXPECT_GT(two_lines.glyphs.back().position.x, two_lines.size.x * 0.7f);
}

TEST_F(Typesetting, StartsNoJapaneseLineWithAFullStop) {
  EXPECT_THAT(set("あいうえおかきくけこ。さしす", 200).lines, ElementsAre("あいうえおかきくけ", "こ。さしす"));
}

TEST_F(Typesetting, BreaksAtSpacesThenInsideWordsAndEvensCentredLines) {
  EXPECT_THAT(set("one two\n\nthree", 500).lines, ElementsAre("one two", "", "three"));
  const float width = set("one one one").size.x + 1;
  EXPECT_THAT(set("one one one one", width).lines, ElementsAre("one one one ", "one"));
  EXPECT_THAT(set("one one one one", width, true).lines, ElementsAre("one one ", "one one"));
  for (const float limit : {30.0f, 77.0f, 150.0f}) EXPECT_LE(set(std::string(60, 'W'), limit).size.x, limit);
  EXPECT_EQ(set("ab", -5).lines.size(), 2U);
}

TEST_F(Typesetting, TakesAnyBytes) {
  Random random{7};
  for (int round = 0; round < 60; ++round) {
    std::string text;
    for (int i = 0; i < round; ++i) text += static_cast<char>(random.integer(0, 255));
    EXPECT_EQ(set(text + "\u202e\u200d\u0301", 90, round % 2 == 0).lines.empty(), false);
  }
}

TEST_F(Typesetting, PrefersTheGamesOwnFontAndSurvivesABrokenOne) {
  const Output found = Folder{}.shell("fc-match --format='%{file}' 'DejaVu Sans Mono'");
  const auto width_with = [](std::string font_bytes, const char* text) {
    const hud::ThemeDef own{.font_file =
                                std::make_shared<world::LoadedFile>(world::LoadedFile{"", std::move(font_bytes)})};
    return ui::Typesetter{own, "en"}.lay_out({.text = text, .size = 20})->size.x;
  };
  const std::string mono = read_bytes(found.out).value();
  EXPECT_EQ(width_with(mono, "iiii"), width_with(mono, "WWWW"));
  EXPECT_EQ(width_with(mono, "日本"), 40.0f);
  EXPECT_EQ(width_with(mono.substr(0, 200), "iiii"), set("iiii").size.x);
}

TEST_F(Typesetting, PaintsCrispLettersAndEmojiInTheirOwnColours) {
  Easel easel;
  ui::Canvas canvas;
  const auto paint = [&](const char* text, int size) {
    canvas.begin({200, 160});
    typesetter.lay_out({.text = text, .size = size})->draw(canvas, {10, 10}, {1, 0, 1, 1});
    return easel.paint(canvas);
  };
  // A stretched glyph would have as large a share of soft pixels as a small one.
  const render::Image large = paint("H", 100);
  EXPECT_GT(magenta_in(large).pixels, paint_in(large).pixels * 0.75);
  EXPECT_NEAR(paint_in(large).bounds.size().y, 72, 2);
  const render::Image smile = paint("🙂", 40);
  EXPECT_GT(blot_where(smile, [](const glm::ivec3& rgb) { return rgb.r > 220 && rgb.g > 170 && rgb.b < 110; }).pixels,
            700);
}

TEST(Canvas, StaysRightWhenItsSheetsFillUp) {
  Easel easel;
  ui::Canvas canvas;
  const auto paint_disc = [&] {
    canvas.begin({100, 100}, 1.0f);
    canvas.fill({{}, canvas.size()}, {1, 0, 1, 1}, 1000.0f);
    return magenta_in(easel.paint(canvas)).pixels;
  };
  const int first = paint_disc();
  EXPECT_NEAR(first, pi * 50 * 50, 150);
  for (int i = 0; i < 300; ++i) {
    canvas.stamp(
        {}, {ui::Canvas::GlyphKey, -1, i},
        [] {
          return ui::Stencil{{300, 300, std::vector<std::uint8_t>(360'000)}};
        },
        ui::white);
  }
  EXPECT_EQ(paint_disc(), first);
}

}  // namespace
}  // namespace gambol::test
