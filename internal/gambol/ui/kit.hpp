#pragma once

#include <optional>
#include <string>

#include "gambol/hud/text.hpp"
#include "gambol/input/mapper.hpp"
#include "gambol/ui/box.hpp"
#include "gambol/ui/typesetter.hpp"

namespace gambol::ui {

struct Lettering {
  float size = 18.0f;
  Weight weight = Weight::Regular;
  std::optional<Paint> paint;  ///< The theme's, unless this is set.
  float width = unlimited;
  float height = unlimited;  ///< Text that would be taller is made smaller.
  bool centered = false;
  bool halo = false;           ///< Keeps it readable straight over the scene.
  std::optional<int> words;    ///< How many to show. The rest keep their room.
  std::optional<float> share;  ///< Of its words, in place of their number, which differs between languages.
};

/// The theme's colours, and those that follow from them.
struct Palette {
  Paint accent, panel, text;
  Paint on_accent;  ///< For text on the accent colour.
  Paint muted;      ///< For text that matters less.
  Paint good{0.45f, 0.86f, 0.5f, 1.0f};
  Paint bad{1.0f, 0.42f, 0.38f, 1.0f};
};

/// The parts that the HUD and the menus are made of, in one game's theme and one language. Lengths are in points.
/// A box draws on the kit's canvas, and is good until that is begun again.
class Kit {
 public:
  /// The game and the mapper, which tells which key or button works a control, must outlive it.
  /// An empty language means the game's default one.
  Kit(const world::GameDef& game, const std::string& language, const input::Mapper& mapper);

  Canvas& canvas() { return canvas_; }
  const Palette& palette() const { return palette_; }
  float corner() const { return theme_.corner_pt; }
  const std::string& language() const { return language_; }
  bool has_fonts() { return typesetter_.has_fonts(); }

  Box text(const hud::Phrase& phrase, const Lettering& lettering);
  Box words(std::string literal, const Lettering& lettering) {
    return text(hud::Phrase::literal(std::move(literal)), lettering);
  }

  // A cap with a key or a button on it, to go beside text of `size`.
  Box control(std::string_view name, float size);
  Box control(input::MenuControl menu_control, float size);
  /// With none, a dash.
  Box button(std::optional<input::Button> shown, float size);

  /// Null if the game has none of that name.
  const Picture& icon_picture(std::string_view name);
  /// Empty for an empty name.
  Box icon(std::string_view name, float size, const Paint& paint);
  Box bar(const Vec2& size, float share, const Paint& paint);
  void draw_panel(const Rect& rect, float opacity = 0.8f);
  Box panel(Box content, const Vec2& padding, float opacity = 0.8f);
  Box with_opacity(Box box, float opacity);

 private:
  Box set_at_size(const hud::Translation& translation, const Lettering& lettering);
  Box cap(const std::string& label, input::Device device, float size);
  Box key_cap(Box face, float size);

  const hud::ThemeDef& theme_;
  const hud::TextDef& tables_;
  const input::Mapper& mapper_;
  std::string language_;
  Palette palette_;
  Typesetter typesetter_;
  Canvas canvas_;
  NameMap<Picture> icons_;
};

}  // namespace gambol::ui
