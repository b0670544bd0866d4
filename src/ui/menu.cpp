#include "gambol/ui/menu.hpp"

#include <algorithm>
#include <cmath>

#include "page_view.hpp"

namespace gambol::ui {
namespace {

using Feel = Menu::Response::Feel;
using Part = Menu::Zone::Part;

constexpr float fade_in_s = 0.14f;
constexpr float scroll_per_notch = 54.0f;

int wrapped(int number, int count) { return (number % count + count) % count; }
int count_of(const auto& items) { return static_cast<int>(items.size()); }

Menu::Response choose(const Item& item, int choice, Feel feel) {
  if (!item.choose) return {};
  return {feel, [action = item.choose, choice] { action(choice); }};
}

Menu::Response change(const Item& item, int choice) {
  return choice != item.chosen ? choose(item, choice, Feel::Move) : Menu::Response{};
}

Menu::Response go_back(const Page& page) {
  return page.back ? Menu::Response{Feel::Back, page.back} : Menu::Response{};
}

}  // namespace

void Menu::settle(const Page& page) {
  const int count = count_of(page.items);
  place_.focus = std::clamp(place_.focus, 0, std::max(count - 1, 0));
  for (int tried = 0; tried < count && !page.items[place_.focus].choose; ++tried)
    place_.focus = wrapped(place_.focus + 1, count);
}

Menu::Response Menu::press(const Page& page, input::MenuControl control) {
  using enum input::MenuControl;
  if (control == Back) return go_back(page);
  if (page.items.empty() || control == Pause || age_s_ < page.deaf_s) return {};
  settle(page);
  place_.follows_focus = true;
  if (control == PreviousTab || control == NextTab) {
    const Item& tabs = page.items.front();
    if (tabs.kind != Item::Kind::Tabs) return {};
    place_.focus = std::min(place_.focus, 1);
    return change(tabs, wrapped(tabs.chosen + (control == NextTab ? 1 : -1), count_of(tabs.choices)));
  }
  if (control == Accept) return accept(page);
  if (control == Left || control == Right) return move_sideways(page, control == Left ? -1 : 1);

  const int step = control == Up ? -1 : 1;
  const auto cards = static_cast<int>(std::ranges::count(page.items, Item::Kind::Card, &Item::kind));
  if (place_.focus >= cards) return move_focus(page, step);
  // Cards come first. From their top or bottom row it goes on to the other items.
  const int next_row = place_.focus / place_.columns + step;
  const int next =
      next_row * place_.columns < cards ? std::min(place_.focus + step * place_.columns, cards - 1) : cards;
  return move_focus(page, std::max(next, -1) - place_.focus);
}

Menu::Response Menu::move_focus(const Page& page, int step) {
  const int count = count_of(page.items);
  int next = wrapped(place_.focus + step, count);
  while (next != place_.focus && !page.items[next].choose) next = wrapped(next + glm::sign(step), count);
  return {std::exchange(place_.focus, next) != next ? Feel::Move : Feel::None};
}

Menu::Response Menu::move_sideways(const Page& page, int step) {
  const Item& item = page.items[place_.focus];
  switch (item.kind) {
    case Item::Kind::Tabs:
    case Item::Kind::Choice: return change(item, wrapped(item.chosen + step, count_of(item.choices)));
    case Item::Kind::Slider: return change(item, std::clamp(item.chosen + step, 0, count_of(item.choices) - 1));
    case Item::Kind::Toggle: return change(item, step > 0 ? 1 : 0);
    case Item::Kind::Binding: place_.device = 1 - place_.device; return {Feel::Move};
    default: return page.layout == Page::Layout::Gallery ? move_focus(page, step) : Response{};
  }
}

Menu::Response Menu::accept(const Page& page) const {
  const Item& item = page.items[place_.focus];
  switch (item.kind) {
    case Item::Kind::Tabs:
    case Item::Kind::Choice: return change(item, wrapped(item.chosen + 1, count_of(item.choices)));
    case Item::Kind::Slider: return {};
    case Item::Kind::Toggle: return change(item, 1 - item.chosen);
    case Item::Kind::Binding: return choose(item, place_.device, Feel::Accept);
    default: return choose(item, 0, Feel::Accept);
  }
}

Menu::Response Menu::point(const Page& page, const Pointing& pointing) {
  if (age_s_ < page.deaf_s) return {};
  if (pointing.wheel != 0.0f || pointing.moved) place_.follows_focus = false;
  place_.scroll -= pointing.wheel * scroll_per_notch;

  if (pointing.pressed || !pointing.down) dragged_.reset();
  std::optional<Zone> zone = dragged_;
  for (const Zone& candidate : place_.zones) {
    if (!dragged_ && candidate.rect.contains(pointing.position)) zone = candidate;
  }
  if (zone && zone->part == Part::Back) return pointing.pressed ? go_back(page) : Response{};
  if (!zone || zone->item >= count_of(page.items) || !page.items[zone->item].choose) return {};

  const Item& item = page.items[zone->item];
  const bool held = pointing.pressed || dragged_;
  if (!pointing.moved && !held) return {};
  const bool entered = std::exchange(place_.focus, zone->item) != zone->item;
  if (item.kind == Item::Kind::Binding && zone->part == Part::Choice) place_.device = zone->choice;
  if (!held) return {entered ? Feel::Move : Feel::None};
  if (zone->part == Part::Track) {
    dragged_ = zone;
    const float share = std::clamp((pointing.position.x - zone->rect.min.x) / zone->rect.size().x, 0.0f, 1.0f);
    return change(item, static_cast<int>(std::lround(share * static_cast<float>(item.choices.size() - 1))));
  }
  if (zone->part == Part::Choice && item.kind != Item::Kind::Binding) return change(item, zone->choice);
  return item.kind == Item::Kind::Tabs ? Response{} : accept(page);
}

void Menu::draw(Kit& kit, const Page& page, float elapsed_s) {
  settle(page);
  age_s_ += elapsed_s;
  place_.zones.clear();
  draw_page(kit, page, place_, std::min(age_s_ / fade_in_s, 1.0f));
}

}  // namespace gambol::ui
