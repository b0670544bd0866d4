#include "widgets.hpp"

#include <cmath>

#include <fmt/format.h>

namespace gambol::ui {
namespace {

using hud::ElementKind;
using hud::Widget;

constexpr Vec2 group_padding{14.0f, 11.0f};
constexpr float narrowest_part = 160.0f;

std::string time_text(float seconds) {
  if (seconds < 3.0f) return fmt::format("{:.1f}", seconds);
  const auto whole = static_cast<std::int64_t>(std::ceil(seconds));
  return whole < 100 ? fmt::to_string(whole) : fmt::format("{}:{:02}", whole / 60, whole % 60);
}

}  // namespace

Box WidgetBoxes::make(const Widget& widget, float width, float align) {
  switch (widget.def->kind) {
    case ElementKind::Row:
    case ElementKind::Column: return group(widget, width, align);
    case ElementKind::Text:
      return kit_.text(widget.text, {.size = widget.def->size_pt.value_or(18.0f),
                                     .weight = Weight::Bold,
                                     .paint = paint_of(widget, kit_.palette().text),
                                     .width = width_of(widget, 420.0f, width),
                                     .height = tallest_text_,
                                     .centered = align == 0.5f,
                                     .halo = true});
    case ElementKind::Bar: return bar(widget, width);
    case ElementKind::Counter: return counter(widget, width);
    case ElementKind::Icon: return icon(widget);
    case ElementKind::Portrait: return portrait(widget);
    case ElementKind::Crosshair: return crosshair(widget);
    case ElementKind::Objectives: return objectives(widget, width);
    case ElementKind::Hint: return hint(widget, widget.notices.back(), width);
    case ElementKind::Subtitle: return subtitles(widget, width);
    case ElementKind::Prompts: return prompts(widget, width, align);
    default: return {};
  }
}

Box WidgetBoxes::group(const Widget& widget, float width, float align) {
  const hud::ElementDef& def = *widget.def;
  const bool is_row = def.kind == ElementKind::Row;
  if (def.panel) width -= 2 * group_padding.x;
  std::vector<Box> parts;
  for (float room = width; const Widget& part : widget.parts) {
    parts.push_back(make(part, room < narrowest_part ? width : room, is_row ? 0.0f : align));
    if (is_row) room -= parts.back().size.x + def.gap_pt;
  }
  Box box =
      is_row ? flow(std::move(parts), def.gap_pt, width + 1.0f, align) : column(std::move(parts), def.gap_pt, align);
  return def.panel && !box.empty() ? kit_.panel(std::move(box), group_padding) : box;
}

Box WidgetBoxes::bar(const Widget& widget, float width) {
  const float height = unzoomed(widget.def->size_pt.value_or(14.0f));
  const float max = widget.max.value_or(1.0f);
  const Paint paint = paint_of(widget, kit_.palette().accent);
  Box symbol = kit_.icon(widget.icon, std::max(height * 1.4f, 20.0f), paint);
  const float length = std::min(unzoomed(widget.def->width_pt.value_or(220.0f)), width - symbol.size.x - 8.0f);

  Lettering small{.size = 14.0f, .weight = Weight::Bold, .halo = true};
  Box numbers;
  // Rounded up, so that the last of one's health does not read as none.
  if (widget.def->numbers)
    numbers = kit_.words(hud::number_text(std::ceil(widget.value)) + " / " + hud::number_text(std::ceil(max)), small);
  small.width = length - numbers.size.x;
  Box label = kit_.text(widget.text, small);
  Box above = label.empty() && numbers.empty() ? Box{} : spread(std::move(label), std::move(numbers), length);

  const float lead = symbol.empty() ? 0.0f : symbol.size.x + 8.0f;
  Box gauge = kit_.bar({length, height}, max > 0.0f ? widget.value / max : 0.0f, paint);
  return column({above.empty() ? Box{} : row({Box{{lead, 0.0f}}, std::move(above)}),
                 row({std::move(symbol), std::move(gauge)}, 8.0f)},
                2.0f);
}

Box WidgetBoxes::counter(const Widget& widget, float width) {
  const float size = widget.def->size_pt.value_or(24.0f);
  const Lettering lesser{.size = size * 0.72f, .weight = Weight::Bold, .width = width / 2, .halo = true};
  return row(
      {kit_.icon(widget.icon, size * 1.05f, paint_of(widget, kit_.palette().accent)), kit_.text(widget.text, lesser),
       kit_.words(hud::number_text(widget.value), {.size = size, .weight = Weight::Heading, .halo = true}),
       widget.max ? kit_.words("/ " + hud::number_text(*widget.max), lesser) : Box{}},
      size * 0.3f);
}

Box WidgetBoxes::icon(const Widget& widget) {
  const float size = unzoomed(widget.def->size_pt.value_or(46.0f));
  const float left_s = std::max(widget.left_s.value_or(0.0f), 0.0f);
  const float share_left = widget.duration_s > 0.0f ? std::min(left_s / *widget.duration_s, 1.0f) : 0.0f;
  // One with a control is cooling down, and lights up as its time passes. Any other is running out, and goes dark.
  const float shade =
      widget.def->control.empty() && left_s > 0.0f && widget.duration_s ? 1.0f - share_left : share_left;
  const Lettering figures{.size = std::max(size * 0.3f, 12.0f), .weight = Weight::Heading, .halo = true};
  const Box picture = kit_.icon(widget.icon, size * 0.62f, white);
  const Box count = widget.def->value.given() ? kit_.words(hud::number_text(widget.value), figures) : Box{};
  const Paint edge = paint_of(widget, faded(kit_.palette().text, 0.45f));

  Box tile = shape(Vec2{size}, [=, this](const Rect& rect) {
    Canvas& canvas = kit_.canvas();
    const float corner = std::min(kit_.corner(), size / 4);
    canvas.fill(rect, faded(glm::mix(kit_.palette().panel, edge, 0.25f), 0.9f), corner);
    picture.draw(rect.center() - picture.size / 2.0f);
    canvas.clipped({{rect.min.x, rect.max.y - size * shade}, rect.max},
                   [&] { canvas.fill(rect, faded(black, 0.55f), corner); });
    canvas.outline(rect, edge, corner, 2.0f);
    count.draw(rect.max - count.size - Vec2{4.0f, 0.0f});
  });
  // The line beneath is always there, so that a row of icons does not jump as their timers start and end.
  Box timer = kit_.words(left_s > 0.0f ? time_text(left_s) : " ", figures);
  Box beneath =
      widget.def->control.empty() || left_s > 0.0f ? std::move(timer) : kit_.control(widget.def->control, figures.size);
  const bool has_line = widget.def->left_s.given() || !widget.def->control.empty();
  return column({std::move(tile), has_line ? at_least(std::move(beneath), {0.0f, figures.size * 1.5f}) : Box{}}, 3.0f,
                0.5f);
}

Box WidgetBoxes::portrait(const Widget& widget) {
  const float side_px = std::round(unzoomed(widget.def->size_pt.value_or(72.0f)) * kit_.canvas().scale());
  const Picture picture = portraits_(widget.entity, static_cast<int>(side_px));
  const Paint ring = paint_of(widget, kit_.palette().accent);
  return shape(Vec2{side_px / kit_.canvas().scale()}, [=, this](const Rect& rect) {
    const float radius = rect.size().x / 2;
    kit_.canvas().fill(rect.grown(-1.0f), glm::mix(kit_.palette().panel, kit_.palette().text, 0.2f), radius);
    kit_.canvas().picture(rect.grown(-1.0f), picture, white, radius);
    kit_.canvas().outline(rect, ring, radius, 3.0f);
  });
}

Box WidgetBoxes::crosshair(const Widget& widget) {
  const float arm = unzoomed(widget.def->size_pt.value_or(8.0f));
  const float gap = unzoomed(6.0f + std::clamp(widget.value, 0.0f, 200.0f));
  const Paint paint = paint_of(widget, white);
  return shape(Vec2{2 * (gap + arm)}, [=, this](const Rect& rect) {
    const auto mark = [&](const Vec2& offset, const Vec2& size) {
      const Rect stroke = Rect::around(rect.center() + offset, size);
      kit_.canvas().fill(stroke.grown(1.0f), faded(black, 0.5f), 2.0f);
      kit_.canvas().fill(stroke, paint);
    };
    mark({}, Vec2{2.0f});
    for (const float reach : {-gap - arm / 2, gap + arm / 2}) {
      mark({reach, 0.0f}, {arm, 2.0f});
      mark({0.0f, reach}, {2.0f, arm});
    }
  });
}

}  // namespace gambol::ui
