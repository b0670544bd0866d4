#pragma once

#include <fmt/format.h>

#include "gambol/hud/hud.hpp"
#include "gambol/player/window.hpp"
#include "gambol/ui/kit.hpp"
#include "gambol/ui/painter.hpp"
#include "support/support.hpp"

namespace gambol::test {

/// Which pixels of an image have some colour.
struct Blot {
  int pixels = 0;
  ui::Rect bounds{Vec2{1e9f}, Vec2{-1e9f}};
};

inline Blot blot_where(const render::Image& image, const std::function<bool(const glm::ivec3&)>& counts) {
  Blot blot;
  const std::uint8_t* pixel = image.pixels.data();
  for (int i = 0; i < image.width * image.height; ++i, pixel += 4) {
    if (!counts({pixel[0], pixel[1], pixel[2]})) continue;
    const Vec2 place{i % image.width, i / image.width};
    blot = {blot.pixels + 1, {glm::min(blot.bounds.min, place), glm::max(blot.bounds.max, place + 1.0f)}};
  }
  return blot;
}

/// Tests give what they look for the colour "#ff00ff", which nothing else has.
inline Blot magenta_in(const render::Image& image) {
  return blot_where(image, [](const glm::ivec3& rgb) { return rgb.r > 200 && rgb.g < 70 && rgb.b > 200; });
}

inline constexpr std::uint8_t blank_grey = 128;

/// All that was painted on an Easel.
inline Blot paint_in(const render::Image& image) {
  return blot_where(
      image, [](const glm::ivec3& rgb) { return rgb.r != blank_grey || rgb.g != blank_grey || rgb.b != blank_grey; });
}

/// Paints canvases over plain grey.
class Easel {
 public:
  render::Image paint(const ui::Canvas& canvas) {
    const glm::ivec2 size = canvas.size_px();
    return painter_.paint_over(
        {size.x, size.y, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y, blank_grey)}, canvas);
  }
  render::Renderer& renderer() { return window_->renderer(); }

 private:
  std::unique_ptr<player::Window> window_ = player::Window::open_off_screen().value();
  ui::Painter painter_;
};

}  // namespace gambol::test
