#include <algorithm>

#include "page_view.hpp"

namespace gambol::ui {
namespace {

using ZonePart = Menu::Zone::Part;

constexpr Vec2 item_padding{16.0f, 6.0f};
constexpr float item_height = 46.0f;
constexpr float cell_gap = 8.0f;

/// Of the part of a row that shows its value.
float value_width(float row_width) { return std::min(row_width * 0.56f, 370.0f); }

}  // namespace

Box ItemBoxes::make(int index, float width) {
  const Item& item = page_.items[index];
  const Row row{item, index, index == place_.focus && item.choose, width};
  const auto look = [&] {
    switch (item.kind) {
      case Item::Kind::Button: return button(row);
      case Item::Kind::Slot: return slot(row);
      case Item::Kind::Card: return card(row);
      case Item::Kind::Tabs: return tabs(row);
      default: return setting(row);
    }
  };
  return zoned(kit_.with_opacity(look(), item.choose ? 1.0f : 0.45f), {.item = index});
}

Box ItemBoxes::zoned(Box box, const Menu::Zone& zone) {
  return backed(std::move(box), [this, zone](const Rect& rect) {
    const Rect seen = rect.overlap(kit_.canvas().clip());
    if (!seen.empty()) place_.zones.push_back({seen, zone.item, zone.part, zone.choice});
  });
}

Box ItemBoxes::highlighted(Box box, bool focused) {
  return backed(std::move(box), [this, focused](const Rect& rect) {
    kit_.canvas().fill(rect, faded(kit_.palette().text, focused ? 0.11f : 0.04f), kit_.corner());
    if (focused) kit_.canvas().outline(rect, kit_.palette().accent, kit_.corner(), 2.0f);
  });
}

Box ItemBoxes::button(const Row& row) {
  const Palette& palette = kit_.palette();
  const bool bare = page_.layout == Page::Layout::Left || page_.layout == Page::Layout::Center;
  const bool centered = page_.layout != Page::Layout::Left;
  Box label = kit_.text(row.item.label, {.size = bare ? 23.0f : 19.0f,
                                         .weight = Weight::Bold,
                                         .paint = row.focused ? palette.on_accent : palette.text,
                                         .width = row.width - 40.0f,
                                         .centered = centered});
  Box face =
      at_least(padded(std::move(label), {20.0f, 6.0f}), {row.width, item_height}, {centered ? 0.5f : 0.0f, 0.5f});
  return backed(std::move(face), [this, bare, focused = row.focused](const Rect& rect) {
    const Palette& paints = kit_.palette();
    if (focused || !bare) kit_.canvas().fill(rect, focused ? paints.accent : faded(paints.text, 0.09f), kit_.corner());
  });
}

Box ItemBoxes::thumbnail(const Picture& picture, float width) {
  return shape({width, width * 9 / 16}, [this, picture](const Rect& rect) {
    if (!picture) kit_.canvas().fill(rect, faded(black, 0.3f), kit_.corner() * 0.6f);
    kit_.canvas().picture(rect, picture, white, kit_.corner() * 0.6f);
  });
}

Box ItemBoxes::slot(const Row& row) {
  const Palette& palette = kit_.palette();
  Box picture = thumbnail(row.item.picture, 128.0f);
  const float room = row.width - picture.size.x - 44.0f;
  Box words = column({kit_.text(row.item.label, {.size = 19.0f, .weight = Weight::Bold, .width = room}),
                      kit_.text(row.item.detail, {.size = 15.0f, .paint = palette.muted, .width = room}),
                      kit_.text(row.item.warning, {.size = 15.0f, .paint = palette.bad, .width = room})});
  Box content = padded(ui::row({std::move(picture), std::move(words)}, 18.0f), Vec2{7.0f});
  return highlighted(at_least(std::move(content), {row.width, 0.0f}, {0.0f, 0.5f}), row.focused);
}

Box ItemBoxes::card(const Row& row) {
  const Palette& palette = kit_.palette();
  const float room = row.width - 40.0f;
  Box words =
      column({kit_.text(row.item.label, {.size = 23.0f,
                                         .weight = Weight::Heading,
                                         .paint = row.focused ? palette.accent : palette.text,
                                         .width = room,
                                         .height = 32.0f}),
              kit_.text(row.item.detail, {.size = 15.0f, .paint = palette.muted, .width = room, .height = 46.0f})},
             2.0f);
  Box content = column({thumbnail(row.item.picture, row.width - 20.0f),
                        padded(at_least(std::move(words), {room, 76.0f}, Vec2{0.0f}), {10.0f, 0.0f})},
                       4.0f);
  return backed(padded(std::move(content), Vec2{10.0f}), [this, focused = row.focused](const Rect& rect) {
    kit_.draw_panel(rect, 0.92f);
    if (focused) kit_.canvas().outline(rect, kit_.palette().accent, kit_.corner(), 3.0f);
  });
}

Box ItemBoxes::tabs(const Row& row) {
  const Palette& palette = kit_.palette();
  const float width = (row.width - 8.0f) / static_cast<float>(row.item.choices.size());
  std::vector<Box> faces;
  for (int i = 0; i < std::ssize(row.item.choices); ++i) {
    const bool open = i == row.item.chosen;
    const Paint open_ink = row.focused ? palette.on_accent : palette.accent;
    const Paint back = row.focused ? palette.accent : faded(palette.text, 0.11f);
    Box label = kit_.text(row.item.choices[i], {.size = 17.0f,
                                                .weight = Weight::Bold,
                                                .paint = open ? open_ink : palette.muted,
                                                .width = width - 8.0f,
                                                .height = 26.0f});
    Box face = backed(at_least(std::move(label), {width, 38.0f}), [=, this](const Rect& rect) {
      if (open) kit_.canvas().fill(rect, back, kit_.corner() * 0.7f);
    });
    faces.push_back(zoned(std::move(face), {.item = row.index, .part = ZonePart::Choice, .choice = i}));
  }
  return backed(padded(ui::row(std::move(faces)), Vec2{4.0f}),
                [this](const Rect& rect) { kit_.canvas().fill(rect, faded(black, 0.3f), kit_.corner()); });
}

Box ItemBoxes::setting(const Row& row) {
  const float inner = row.width - 2 * item_padding.x;
  const float width = value_width(inner);
  Box value;
  if (row.item.kind == Item::Kind::Choice) value = choice(row, width);
  if (row.item.kind == Item::Kind::Slider) value = slider(row, width);
  if (row.item.kind == Item::Kind::Toggle) value = toggle(row);
  if (row.item.kind == Item::Kind::Binding) value = binding(row, width);
  const float room = inner - value.size.x - 12.0f;
  Box words =
      column({kit_.text(row.item.label, {.weight = row.focused ? Weight::Bold : Weight::Regular, .width = room}),
              kit_.text(row.item.warning, {.size = 14.0f, .paint = kit_.palette().bad, .width = room})});
  Box content = padded(spread(std::move(words), std::move(value), inner), item_padding);
  return highlighted(at_least(std::move(content), {row.width, item_height}), row.focused);
}

Box ItemBoxes::choice(const Row& row, float width) {
  const auto count = static_cast<int>(row.item.choices.size());
  const Paint paint = row.focused ? kit_.palette().accent : kit_.palette().muted;
  const auto arrow = [&](int step) {
    Box face = shape({40.0f, 34.0f}, [=, this](const Rect& rect) {
      kit_.canvas().turned_picture(Rect::around(rect.center(), Vec2{18.0f}), kit_.icon_picture("chevron"), paint,
                                   step < 0 ? pi : 0.0f);
    });
    const int next = (row.item.chosen + step + count) % count;
    return zoned(std::move(face), {.item = row.index, .part = ZonePart::Choice, .choice = next});
  };
  Box shown =
      kit_.text(row.item.choices[row.item.chosen], {.weight = Weight::Bold, .width = width - 80.0f, .centered = true});
  return ui::row({arrow(-1), at_least(std::move(shown), {width - 80.0f, 0.0f}), arrow(1)});
}

Box ItemBoxes::slider(const Row& row, float width) {
  constexpr float figure_width = 70.0f;
  const float share = static_cast<float>(row.item.chosen) / static_cast<float>(row.item.choices.size() - 1);
  Box track = shape({width - figure_width - 12.0f, 34.0f}, [this, share](const Rect& rect) {
    Canvas& canvas = kit_.canvas();
    const Rect groove = Rect::around(rect.center(), {rect.size().x, 6.0f});
    const Vec2 knob{glm::mix(rect.min.x, rect.max.x, share), rect.center().y};
    canvas.fill(groove, faded(kit_.palette().text, 0.18f), 3.0f);
    canvas.fill({groove.min, {knob.x, groove.max.y}}, kit_.palette().accent, 3.0f);
    canvas.fill(Rect::around(knob, Vec2{18.0f}), kit_.palette().text, 9.0f);
  });
  Box figure = kit_.text(row.item.choices[row.item.chosen], {.weight = Weight::Bold});
  return ui::row({zoned(std::move(track), {.item = row.index, .part = ZonePart::Track}),
                  at_least(std::move(figure), {figure_width, 0.0f}, {1.0f, 0.5f})});
}

Box ItemBoxes::toggle(const Row& row) {
  return shape({52.0f, 28.0f}, [this, on = row.item.chosen != 0](const Rect& rect) {
    const Palette& palette = kit_.palette();
    const Vec2 knob{on ? rect.max.x - 14.0f : rect.min.x + 14.0f, rect.center().y};
    kit_.canvas().fill(rect, on ? palette.accent : faded(palette.text, 0.18f), 14.0f);
    kit_.canvas().fill(Rect::around(knob, Vec2{20.0f}), on ? palette.on_accent : palette.text, 10.0f);
  });
}

Box ItemBoxes::binding(const Row& row, float width) {
  const Vec2 size{(width - cell_gap) / 2, 34.0f};
  std::vector<Box> cells;
  for (int device = 0; const Item::Bound& bound : row.item.bound) {
    const bool focused = row.focused && device == place_.device;
    Box cap = kit_.button(bound.button, 17.0f);
    if (cap.size.x > size.x) cap = kit_.button(bound.button, 16.0f * size.x / cap.size.x);
    Box cell = backed(at_least(std::move(cap), size), [=, this](const Rect& rect) {
      const Palette& palette = kit_.palette();
      if (focused) kit_.canvas().fill(rect, faded(palette.accent, 0.4f), kit_.corner() * 0.7f);
      if (bound.conflicts) kit_.canvas().outline(rect, palette.bad, kit_.corner() * 0.7f, 2.0f);
    });
    cells.push_back(zoned(std::move(cell), {.item = row.index, .part = ZonePart::Choice, .choice = device++}));
  }
  return ui::row(std::move(cells), cell_gap);
}

Box ItemBoxes::binding_heads(float width) {
  const float inner = width - 2 * item_padding.x;
  const float cell = (value_width(inner) - cell_gap) / 2;
  const auto head = [&](const char* key) {
    return at_least(kit_.text({key}, {.size = 14.0f, .paint = kit_.palette().muted, .width = cell, .centered = true}),
                    {cell, 0.0f});
  };
  return padded(spread({}, row({head("bindings.keyboard"), head("bindings.pad")}, cell_gap), inner),
                {item_padding.x, 0.0f});
}

Box ItemBoxes::hints() {
  const auto hint = [&](input::MenuControl control, const char* key) {
    return padded(
        row({kit_.control(control, 15.0f), kit_.text({key}, {.size = 15.0f, .paint = kit_.palette().muted})}, 8.0f),
        {0.0f, 4.0f});
  };
  const bool tabbed = !page_.items.empty() && page_.items.front().kind == Item::Kind::Tabs;
  return row({tabbed ? row({kit_.control(input::MenuControl::PreviousTab, 15.0f),
                            hint(input::MenuControl::NextTab, "menu.tabs")},
                           4.0f)
                     : Box{},
              page_.items.empty() ? Box{} : hint(input::MenuControl::Accept, "menu.select"),
              page_.back ? zoned(hint(input::MenuControl::Back, "menu.back"), {.part = ZonePart::Back}) : Box{}},
             22.0f);
}

}  // namespace gambol::ui
