#pragma once

#include <limits>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "gambol/hud/theme.hpp"
#include "gambol/ui/canvas.hpp"

namespace gambol::ui {

class Font;
class FontSet;

enum class Weight : std::uint8_t { Regular, Bold, Heading };

inline constexpr float unlimited = std::numeric_limits<float>::max();

/// What to lay out. All lengths are in pixels.
struct TextRequest {
  /// Room for something else, such as a key cap, in place of the character at `offset`.
  struct Gap {
    std::size_t offset = 0;
    float width = 0.0f;

    auto operator<=>(const Gap&) const = default;
  };

  std::string text;  ///< UTF-8. A line feed starts a new line.
  int size = 16;
  Weight weight = Weight::Regular;
  float width = unlimited;  ///< Lines break to fit it, inside a word if they must.
  bool centered = false;    ///< Otherwise each line starts at the side that its script starts from.
  std::vector<Gap> gaps;

  auto operator<=>(const TextRequest&) const = default;
};

/// Text, shaped and broken into lines. Positions are in pixels from its top left.
struct TextLayout {
  struct Glyph {
    Font* font = nullptr;
    std::uint32_t index = 0;  ///< In its font. Zero is the box that stands for a character which no font has.
    Vec2 position{0.0f};      ///< On the baseline.
    std::size_t offset = 0;   ///< Of its character in the text.
  };

  int font_size = 0;
  Vec2 size{0.0f};
  std::vector<Glyph> glyphs;  ///< Line by line, from left to right.
  std::vector<Vec2> gaps;     ///< The middle of each one's left side.
  std::vector<std::string> lines;

  /// Only the characters before the offset `end`. A halo is a blot, to go behind the text and set it off.
  void draw(Canvas& canvas, const Vec2& at_px, const Paint& paint, bool halo = false,
            std::size_t end = std::string::npos) const;
};

/// Shapes Unicode text in any direction. Each character comes from the theme's font if that has it, and else from the
/// first of the system's that does.
class Typesetter {
 public:
  /// `language` picks among the forms that Chinese, Japanese and Korean give to one character.
  Typesetter(const hud::ThemeDef& theme, const std::string& language);
  ~Typesetter();
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;

  /// Recent layouts are remembered, so it is cheap to ask on every frame. One is good only while this lives.
  std::shared_ptr<const TextLayout> lay_out(const TextRequest& request);

  /// False if neither the theme nor the system has a font, and no text can be drawn.
  bool has_fonts();

 private:
  std::string language_;
  std::unique_ptr<FontSet> fonts_;
  std::map<TextRequest, std::shared_ptr<const TextLayout>> layouts_;
};

}  // namespace gambol::ui
