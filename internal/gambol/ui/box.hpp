#pragma once

#include <functional>
#include <vector>

#include "gambol/ui/canvas.hpp"

namespace gambol::ui {

/// Something that knows its size, and can be drawn anywhere. A layout is boxes made of boxes.
struct Box {
  Vec2 size{0.0f};
  std::function<void(const Vec2& top_left)> draw = [](const Vec2& /*top_left*/) {};

  bool empty() const { return size == Vec2{0.0f}; }
};

// An `align` runs from 0, the left or top, to 1. An empty box takes no gap.

Box row(std::vector<Box> boxes, float gap = 0.0f, float align = 0.5f);
Box column(std::vector<Box> boxes, float gap = 0.0f, float align = 0.0f);
/// As many rows as it takes to keep within a width.
Box flow(std::vector<Box> boxes, float gap, float width, float align = 0.0f);
/// One box at each end of a width.
Box spread(Box left, Box right, float width);

Box padded(Box box, const Vec2& margin);
Box at_least(Box box, const Vec2& size, const Vec2& align = Vec2{0.5f});
/// `before` is given the box's place, and runs before it is drawn: to put something behind it, say.
Box backed(Box box, std::function<void(const Rect&)> before);
/// A box that `draw` fills.
inline Box shape(const Vec2& size, std::function<void(const Rect&)> draw) { return backed({size}, std::move(draw)); }

}  // namespace gambol::ui
