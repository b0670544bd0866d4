#include "gambol/ui/box.hpp"

#include <algorithm>
#include <utility>

namespace gambol::ui {
namespace {

Box line_up(std::vector<Box> boxes, int along, float gap, float align) {
  std::erase_if(boxes, [](const Box& box) { return box.empty(); });
  if (boxes.empty()) return {};
  const int across = 1 - along;
  Vec2 size{0.0f};
  for (const Box& box : boxes) {
    size[along] += box.size[along] + gap;
    size[across] = std::max(size[across], box.size[across]);
  }
  size[along] -= gap;
  return {size, [=, boxes = std::move(boxes)](Vec2 pen) {
            for (const Box& box : boxes) {
              Vec2 corner = pen;
              corner[across] += (size[across] - box.size[across]) * align;
              box.draw(corner);
              pen[along] += box.size[along] + gap;
            }
          }};
}

}  // namespace

Box row(std::vector<Box> boxes, float gap, float align) { return line_up(std::move(boxes), 0, gap, align); }
Box column(std::vector<Box> boxes, float gap, float align) { return line_up(std::move(boxes), 1, gap, align); }

Box flow(std::vector<Box> boxes, float gap, float width, float align) {
  std::vector<Box> rows;
  std::vector<Box> open;
  float used = 0.0f;
  for (Box& box : boxes) {
    if (!open.empty() && used + box.size.x > width) {
      rows.push_back(row(std::exchange(open, {}), gap));
      used = 0.0f;
    }
    used += box.size.x + gap;
    open.push_back(std::move(box));
  }
  rows.push_back(row(std::move(open), gap));
  return column(std::move(rows), gap, align);
}

Box spread(Box left, Box right, float width) {
  const float room = std::max(width - right.size.x, 0.0f);
  return row({at_least(std::move(left), {room, 0.0f}, {0.0f, 0.5f}), std::move(right)});
}

Box padded(Box box, const Vec2& margin) {
  const Vec2 size = box.size + 2.0f * margin;
  return at_least(std::move(box), size);
}

Box at_least(Box box, const Vec2& size, const Vec2& align) {
  const Vec2 whole = glm::max(box.size, size);
  return {whole, [offset = (whole - box.size) * align, draw = std::move(box.draw)](const Vec2& corner) {
            draw(corner + offset);
          }};
}

Box backed(Box box, std::function<void(const Rect&)> before) {
  const Vec2 size = box.size;
  return {size, [size, before = std::move(before), draw = std::move(box.draw)](const Vec2& corner) {
            before(Rect::at(corner, size));
            draw(corner);
          }};
}

}  // namespace gambol::ui
