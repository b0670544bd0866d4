#include <algorithm>
#include <cmath>

#include "widgets.hpp"

namespace gambol::ui {
namespace {

using hud::Notice;

constexpr Vec2 notice_padding{18.0f, 10.0f};
constexpr Paint bubble_paper{0.99f, 0.98f, 0.95f, 1.0f};
constexpr Paint bubble_ink{0.1f, 0.11f, 0.15f, 1.0f};
constexpr float nearest_distance_shown_m = 4.0f;

}  // namespace

Box WidgetBoxes::objectives(const hud::Widget& widget, float width) {
  const Palette& palette = kit_.palette();
  const float size = widget.def->size_pt.value_or(17.0f);
  const float room = width_of(widget, std::max(unzoomed(340.0f), 260.0f), width) - 2 * notice_padding.x - size - 10.0f;
  const Paint accent = paint_of(widget, palette.accent);
  const float tallest = 2 * tallest_text_ / static_cast<float>(widget.notices.size());

  std::vector<Box> lines{
      kit_.text({"hud.objectives"}, {.size = size * 0.74f, .weight = Weight::Heading, .paint = accent})};
  float opacity = 0.0f;
  for (const Notice& notice : widget.notices) {
    Box words = kit_.text(
        notice.text,
        {.size = size, .paint = notice.done ? palette.muted : palette.text, .width = room, .height = tallest});
    Box progress = notice.progress && !notice.done ? kit_.bar({words.size.x, 5.0f}, *notice.progress, accent) : Box{};
    Box bullet = notice.done ? kit_.icon("check", size, palette.good) : kit_.icon("diamond", size, accent);
    bullet = at_least(std::move(bullet), {size, std::min(size * 1.36f, words.size.y)});
    lines.push_back(
        fading(row({std::move(bullet), column({std::move(words), std::move(progress)}, 3.0f)}, 10.0f, 0.0f), notice));
    opacity = std::max(opacity, notice.opacity(tick_));
  }
  return kit_.with_opacity(kit_.panel(column(std::move(lines), 6.0f), {notice_padding.x, 13.0f}), opacity);
}

Box WidgetBoxes::hint(const hud::Widget& widget, const Notice& notice, float width) {
  const float size = widget.def->size_pt.value_or(18.0f);
  Box symbol = kit_.icon(notice.icon, size * 1.3f, paint_of(widget, kit_.palette().accent));
  Box words =
      kit_.text(notice.text, {.size = size,
                              .width = width_of(widget, 900.0f, width) - 2 * notice_padding.x - symbol.size.x - 12.0f,
                              .height = tallest_text_,
                              .centered = true});
  return fading(kit_.panel(row({std::move(symbol), std::move(words)}, 12.0f), notice_padding), notice);
}

/// One for each who is speaking. One that has ended gives way at once, or the next would jump as it went.
Box WidgetBoxes::subtitles(const hud::Widget& widget, float width) {
  constexpr std::size_t most_at_once = 3;
  std::vector<Box> boxes;
  for (const Notice& notice : widget.notices) {
    if (!notice.has_ended(tick_) && boxes.size() < most_at_once) boxes.push_back(subtitle(widget, notice, width));
  }
  if (!boxes.empty()) return column(std::move(boxes), 6.0f, 0.5f);
  return subtitle(widget, *std::ranges::max_element(widget.notices, {}, &Notice::end_tick), width);
}

Box WidgetBoxes::subtitle(const hud::Widget& widget, const Notice& notice, float width) {
  const float size = widget.def->size_pt.value_or(22.0f);
  const float room = width_of(widget, 820.0f, width) - 2 * notice_padding.x;
  Box speaker = kit_.text({notice.speaker}, {.size = size * 0.76f,
                                             .weight = Weight::Heading,
                                             .paint = paint_of(widget, notice, kit_.palette().accent),
                                             .width = room,
                                             .height = size * 2});
  Box line = kit_.text(notice.text, {.size = size,
                                     .width = room,
                                     .height = tallest_text_,
                                     .centered = true,
                                     .words = notice.words,
                                     .share = notice.progress});
  return fading(kit_.panel(column({std::move(speaker), std::move(line)}, 1.0f, 0.5f), notice_padding), notice);
}

Box WidgetBoxes::prompts(const hud::Widget& widget, float width, float align) {
  std::vector<Box> boxes;
  for (const Notice& notice : widget.notices) {
    if (!notice.over && !notice.position) boxes.push_back(prompt(widget, notice, width));
  }
  return flow(std::move(boxes), 10.0f, width, align);
}

Box WidgetBoxes::prompt(const hud::Widget& widget, const Notice& notice, float width) {
  const float size = widget.def->size_pt.value_or(18.0f);
  Box cap = kit_.control(notice.id, size * 1.1f);
  Box words = kit_.text(notice.text, {.size = size,
                                      .weight = Weight::Bold,
                                      .width = std::min(width, 420.0f) - cap.size.x - 34.0f,
                                      .height = tallest_text_});
  Box line = row({std::move(cap), std::move(words)}, 10.0f);
  const Paint accent = paint_of(widget, kit_.palette().accent);
  Box progress = notice.progress ? kit_.bar({line.size.x, 5.0f}, *notice.progress, accent) : Box{};
  return fading(kit_.panel(column({std::move(line), std::move(progress)}, 6.0f), {12.0f, 8.0f}), notice);
}

Box WidgetBoxes::bubble(const hud::Widget& widget, const Notice& notice, float width) {
  const Paint paper = paint_of(widget, bubble_paper);
  Box words = kit_.text(notice.text, {.size = widget.def->size_pt.value_or(17.0f),
                                      .weight = Weight::Bold,
                                      .paint = bubble_ink,
                                      .width = width_of(widget, 300.0f, width) - 28.0f,
                                      .height = tallest_text_,
                                      .centered = true,
                                      .words = notice.words,
                                      .share = notice.progress});
  const Box tail = kit_.icon("pointer", 22.0f, paper);
  Box body = backed(padded(std::move(words), {14.0f, 8.0f}), [=, this](const Rect& rect) {
    kit_.canvas().shadow({rect.min + Vec2{0.0f, 3.0f}, rect.max + Vec2{0.0f, 3.0f}}, faded(black, 0.3f), 14.0f, 6.0f);
    kit_.canvas().fill(rect, paper, kit_.corner() * 1.4f);
    tail.draw({rect.center().x - tail.size.x / 2, rect.max.y - 9.0f});
  });
  body.size.y += 12.0f;
  return fading(std::move(body), notice);
}

Box WidgetBoxes::popup(const hud::Widget& widget, const Notice& notice, float width) {
  return fading(kit_.text(notice.text, {.size = widget.def->size_pt.value_or(26.0f),
                                        .weight = Weight::Heading,
                                        .paint = paint_of(widget, notice, kit_.palette().text),
                                        .width = width,
                                        .height = tallest_text_,
                                        .centered = true,
                                        .halo = true}),
                notice);
}

Box WidgetBoxes::marker(const hud::Widget& widget, const Notice& notice, float distance_m,
                        std::optional<float> pointing_rad) {
  const float size = unzoomed(widget.def->size_pt.value_or(34.0f));
  const Paint paint = paint_of(widget, notice, kit_.palette().accent);
  const Box symbol = kit_.icon(notice.icon.empty() ? "diamond" : notice.icon, size * 0.62f, paint);
  Box badge = shape(Vec2{size}, [=, this](const Rect& rect) {
    Canvas& canvas = kit_.canvas();
    canvas.fill(rect, faded(kit_.palette().panel, 0.82f), size);
    canvas.outline(rect, paint, size, 2.0f);
    symbol.draw(rect.center() - symbol.size / 2.0f);
    const float angle_rad = pointing_rad.value_or(pi / 2);
    const Vec2 tip = rect.center() + Vec2{std::cos(angle_rad), std::sin(angle_rad)} * (size * 0.68f);
    canvas.turned_picture(Rect::around(tip, Vec2{size * 0.42f}), kit_.icon_picture("pointer"), paint,
                          angle_rad - pi / 2);
  });

  const Lettering small{
      .size = 15.0f, .weight = Weight::Bold, .width = 200.0f, .height = 64.0f, .centered = true, .halo = true};
  const hud::Phrase distance{"hud.distance", Value::table({{"meters", std::round(double{distance_m})}})};
  return fading(column({pointing_rad ? Box{} : kit_.text(notice.text, small),
                        pointing_rad || distance_m < nearest_distance_shown_m ? Box{} : kit_.text(distance, small),
                        padded(std::move(badge), pointing_rad ? Vec2{size * 0.4f} : Vec2{0.0f, 3.0f}),
                        Box{{0.0f, pointing_rad ? 0.0f : size * 0.3f}}},
                       0.0f, 0.5f),
                notice);
}

}  // namespace gambol::ui
