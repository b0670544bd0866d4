#pragma once

#include "gambol/hud/reading.hpp"
#include "gambol/ui/kit.hpp"

namespace gambol::ui {

/// Gives each kind of widget and notice its look.
class WidgetBoxes {
 public:
  using Portraits = std::function<Picture(Entity entity, int side_px)>;

  WidgetBoxes(Kit& kit, std::int64_t tick, Portraits portraits)
      : kit_(kit), tick_(tick), portraits_(std::move(portraits)) {}

  /// No wider than `width`. What floats in the world is left out. `align` is the side of the screen that it is on.
  Box make(const hud::Widget& widget, float width, float align);

  /// The most that one text may take of the screen's height, as a share of it.
  void limit_text(float share) { tallest_text_ = kit_.canvas().size().y * share; }

  // These are for notices that float.
  Box prompt(const hud::Widget& widget, const hud::Notice& notice, float width);
  Box bubble(const hud::Widget& widget, const hud::Notice& notice, float width);
  Box popup(const hud::Widget& widget, const hud::Notice& notice, float width);
  /// `pointing_rad` is the way to it, if it is off the screen.
  Box marker(const hud::Widget& widget, const hud::Notice& notice, float distance_m, std::optional<float> pointing_rad);

 private:
  Box group(const hud::Widget& widget, float width, float align);
  Box bar(const hud::Widget& widget, float width);
  Box counter(const hud::Widget& widget, float width);
  Box icon(const hud::Widget& widget);
  Box portrait(const hud::Widget& widget);
  Box crosshair(const hud::Widget& widget);

  Box objectives(const hud::Widget& widget, float width);
  Box hint(const hud::Widget& widget, const hud::Notice& notice, float width);
  Box subtitles(const hud::Widget& widget, float width);
  Box subtitle(const hud::Widget& widget, const hud::Notice& notice, float width);
  Box prompts(const hud::Widget& widget, float width, float align);

  static Paint paint_of(const hud::Widget& widget, const Paint& usual) {
    return widget.color ? to_paint(*widget.color) : usual;
  }
  static Paint paint_of(const hud::Widget& widget, const hud::Notice& notice, const Paint& usual) {
    return notice.color ? to_paint(*notice.color) : paint_of(widget, usual);
  }
  static float width_of(const hud::Widget& widget, float usual, float room) {
    return std::min(widget.def->width_pt.value_or(usual), room);
  }
  /// For the size of what is not text. Were that to grow with the text, a full HUD would hide the game.
  float unzoomed(float length) { return length / kit_.canvas().zoom(); }
  Box fading(Box box, const hud::Notice& notice) { return kit_.with_opacity(std::move(box), notice.opacity(tick_)); }

  Kit& kit_;
  std::int64_t tick_;
  Portraits portraits_;
  float tallest_text_ = unlimited;
};

}  // namespace gambol::ui
