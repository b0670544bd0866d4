#include "page_view.hpp"

#include <algorithm>

namespace gambol::ui {
namespace {

constexpr float page_margin = 22.0f;
constexpr float card_gap = 18.0f;

/// Items in rows, of which some may be out of sight.
struct List {
  std::vector<Box> rows;
  std::size_t focused_row = 0;
  float gap = 6.0f;

  void add(Box row, bool has_focus) {
    if (has_focus) focused_row = rows.size();
    rows.push_back(std::move(row));
  }
};

class PageView {
 public:
  PageView(Kit& kit, const Page& page, Menu::Place& place)
      : kit_(kit), canvas_(kit.canvas()), page_(page), place_(place), items_(kit, page, place) {}

  /// What sets the page off from the scene. It does not fade, so that it stays still from one page to the next.
  void draw_scrim() {
    const float width = canvas_.size().x;
    if (page_.layout == Page::Layout::Left) return draw_ramp(0.0f, std::max(width * 0.72f, 720.0f), 0.92f, 0.0f);
    if (page_.layout != Page::Layout::Center)
      return canvas_.fill({{}, canvas_.size()}, faded(kit_.palette().panel, 0.66f));
    for (const float edge : {0.0f, width}) draw_ramp(width / 2, edge, 0.84f, 0.3f);
  }

  void draw(float drop) {
    const Rect area = Rect{{}, canvas_.size()}.grown(-page_margin);
    const bool framed = page_.layout == Page::Layout::Panel || page_.layout == Page::Layout::Dialog;
    if (framed) return place(panel(area.size()), area, {0.5f, 0.5f}, drop);

    const bool on_left = page_.layout == Page::Layout::Left;
    const Box hints = items_.hints();
    const float indent = on_left ? area.size().x * 0.05f : 0.0f;
    const Rect above{area.min + Vec2{indent, 0.0f}, area.max - Vec2{0.0f, hints.size.y + 6.0f}};
    place(page_.layout == Page::Layout::Gallery ? gallery(above.size()) : banner(above.size(), on_left), above,
          {on_left ? 0.0f : 0.5f, 0.5f}, drop);
    place(hints, {area.min + Vec2{on_left ? indent + 20.0f : 0.0f, 0.0f}, area.max}, {on_left ? 0.0f : 0.5f, 1.0f},
          0.0f);
  }

 private:
  static void place(const Box& box, const Rect& area, const Vec2& align, float drop) {
    box.draw(area.min + (area.size() - box.size) * align + Vec2{0.0f, drop});
  }

  void draw_ramp(float from_x, float to_x, float from_opacity, float to_opacity) {
    constexpr int bands = 8;  // Together they make a curve, since a straight ramp shows where it ends.
    for (int band = 0; band < bands; ++band) {
      const Vec2 shares = Vec2{band, band + 1} / float{bands};
      const Vec2 x = glm::mix(Vec2{from_x}, Vec2{to_x}, shares);
      const Vec2 opacity = glm::mix(Vec2{from_opacity}, Vec2{to_opacity}, glm::smoothstep(0.1f, 1.0f, shares));
      const Paint near = faded(kit_.palette().panel, opacity[0]);
      const Paint far = faded(kit_.palette().panel, opacity[1]);
      canvas_.gradient({{x[0], 0.0f}, {x[1], canvas_.size().y}}, {near, far, far, near});
    }
  }

  Box rule() {
    return shape({64.0f, 5.0f}, [this](const Rect& rect) { canvas_.fill(rect, kit_.palette().accent, 2.5f); });
  }

  List plain_list(int first, float width) {
    List list;
    for (int i = first; i < std::ssize(page_.items); ++i) list.add(items_.make(i, width), i == place_.focus);
    return list;
  }

  /// No taller than `height`.
  Box scrolled(List list, float height) {
    float focus_top = 0.0f;
    for (std::size_t i = 0; i < list.focused_row; ++i) focus_top += list.rows[i].size.y + list.gap;
    const float focus_bottom = list.rows.empty() ? 0.0f : focus_top + list.rows[list.focused_row].size.y;
    Box all = column(std::move(list.rows), list.gap, 0.5f);

    // Some of the next row shows too, to say that there is one.
    const float peek = std::clamp((height - focus_bottom + focus_top) / 2, 0.0f, 28.0f);
    if (place_.follows_focus)
      place_.scroll = std::min(std::max(place_.scroll, focus_bottom + peek - height), focus_top - peek);
    place_.scroll = std::clamp(place_.scroll, 0.0f, std::max(all.size.y - height, 0.0f));
    if (all.size.y <= height) return all;

    const Vec2 size{all.size.x, height};
    return shape(size, [this, all = std::move(all), scroll = place_.scroll](const Rect& rect) {
      canvas_.clipped(rect, [&] { all.draw(rect.min - Vec2{0.0f, scroll}); });
      const Rect track{{rect.max.x + 8.0f, rect.min.y}, {rect.max.x + 12.0f, rect.max.y}};
      const float share = track.size().y / all.size.y;
      canvas_.fill(track, faded(kit_.palette().text, 0.1f), 2.0f);
      canvas_.fill(Rect::at(track.min + Vec2{0.0f, scroll * share}, track.size() * Vec2{1.0f, share}),
                   faded(kit_.palette().text, 0.5f), 2.0f);
    });
  }

  Box masthead(float heading_size, float width, float height, bool centered) {
    Box heading = kit_.text(page_.heading, {.size = heading_size,
                                            .weight = Weight::Heading,
                                            .width = width,
                                            .height = std::min(height * 0.5f, heading_size * 2.5f),
                                            .centered = centered});
    Box body = kit_.text(page_.body, {.size = 20.0f,
                                      .paint = faded(kit_.palette().text, 0.88f),
                                      .width = std::min(width, centered ? 720.0f : 460.0f),
                                      .height = height - heading.size.y - 30.0f,
                                      .centered = centered});
    return column({std::move(heading), rule(), std::move(body)}, 12.0f, centered ? 0.5f : 0.0f);
  }

  Box banner(const Vec2& room, bool on_left) {
    List list = plain_list(0, std::min(room.x, 320.0f));
    list.gap = 2.0f;
    const float wanted = static_cast<float>(list.rows.size()) * 48.0f + 30.0f;
    const float width = std::min(room.x - 40.0f, on_left ? 620.0f : 900.0f);
    Box head =
        padded(masthead(std::min(room.y * 0.12f, 72.0f), width, std::max(room.y - wanted, room.y * 0.3f), !on_left),
               {20.0f, 0.0f});
    const float height = room.y - head.size.y - 30.0f;
    return column({std::move(head), scrolled(std::move(list), height)}, 30.0f, on_left ? 0.0f : 0.5f);
  }

  Box gallery(const Vec2& room) {
    const auto cards = static_cast<int>(std::ranges::count(page_.items, Item::Kind::Card, &Item::kind));
    const float usable = room.x - 24.0f;
    place_.columns = std::clamp(static_cast<int>(usable / 270.0f), 1, std::max(cards, 1));
    const float width = std::min((usable + card_gap) / static_cast<float>(place_.columns) - card_gap, room.y * 0.72f);

    List list{.gap = card_gap};
    for (int first = 0; first < std::ssize(page_.items);) {
      const int end = first < cards ? std::min(first + place_.columns, cards) : static_cast<int>(page_.items.size());
      std::vector<Box> boxes;
      for (int i = first; i < end; ++i) boxes.push_back(items_.make(i, i < cards ? width : 200.0f));
      list.add(flow(std::move(boxes), card_gap, usable + 1.0f, 0.5f), place_.focus >= first && place_.focus < end);
      first = end;
    }
    // Small, so that two rows of cards show whole at 16:9.
    Box head = masthead(std::min(room.y * 0.055f, 48.0f), usable, room.y * 0.25f, true);
    const float height = room.y - head.size.y - card_gap;
    return column({std::move(head), scrolled(std::move(list), height)}, card_gap, 0.5f);
  }

  Box panel(const Vec2& room) {
    constexpr Vec2 padding{26.0f, 20.0f};
    constexpr float gap = 12.0f;
    const bool dialog = page_.layout == Page::Layout::Dialog;
    const float width = std::min(room.x, dialog ? 520.0f : 780.0f) - 2 * padding.x;
    const auto starts_with = [&](Item::Kind kind) { return !page_.items.empty() && page_.items[0].kind == kind; };
    const bool tabbed = starts_with(Item::Kind::Tabs);

    Box head =
        column({kit_.text(page_.heading,
                          {.size = dialog ? 26.0f : 32.0f, .weight = Weight::Heading, .width = width, .height = 80.0f}),
                kit_.text(page_.body, {.paint = kit_.palette().muted, .width = width, .height = room.y * 0.3f}),
                tabbed ? items_.make(0, width) : Box{},
                starts_with(Item::Kind::Binding) ? items_.binding_heads(width) : Box{}},
               gap);
    Box foot = spread({}, items_.hints(), width);
    const float height = std::min(room.y, 690.0f) - 2 * (padding.y + gap) - head.size.y - foot.size.y;
    Box list = scrolled(plain_list(tabbed ? 1 : 0, width), height);
    if (tabbed)
      list = at_least(std::move(list), {width, std::min(height, 306.0f)}, Vec2{0.0f});  // So the tabs stay put.

    Box framed = kit_.panel(column({std::move(head), std::move(list), std::move(foot)}, gap), padding, 0.96f);
    return backed(std::move(framed), [this](const Rect& rect) {
      canvas_.shadow(rect.grown(6.0f), faded(black, 0.35f), kit_.corner(), 18.0f);
    });
  }

  Kit& kit_;
  Canvas& canvas_;
  const Page& page_;
  Menu::Place& place_;
  ItemBoxes items_;
};

}  // namespace

void draw_page(Kit& kit, const Page& page, Menu::Place& place, float arrival) {
  PageView view{kit, page, place};
  view.draw_scrim();
  kit.canvas().with_opacity(arrival, [&] { view.draw(8.0f * (1.0f - arrival) * (1.0f - arrival)); });
}

}  // namespace gambol::ui
