#include "gambol/input/menu.hpp"

#include <algorithm>

namespace gambol::input {

std::span<const std::string_view> enum_names(MenuControl /*control*/) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"up", "down", "left", "right", "accept", "back", "pause", "previous_tab", "next_tab"});
  return names;
}

MenuDef::ButtonLists MenuDef::usual_bindings() {
  const auto named = [](auto... names) { return std::vector{button_named(names)...}; };
  return {named("up", "w", "pad_up", "pad_left_stick_up"),
          named("down", "s", "pad_down", "pad_left_stick_down"),
          named("left", "a", "pad_left", "pad_left_stick_left"),
          named("right", "d", "pad_right", "pad_left_stick_right"),
          named("return", "space", "keypad_enter", "pad_a"),
          named("escape", "backspace", "pad_b"),
          named("escape", "pad_start"),
          named("q", "page_up", "pad_left_shoulder"),
          named("e", "page_down", "pad_right_shoulder")};
}

bool MenuDef::binds(MenuControl control, Button button) const {
  return std::ranges::count(buttons(control), button) > 0;
}

std::optional<MenuControl> MenuDef::meaning(Button button) const {
  for (std::size_t i = 0; i < bindings.size(); ++i) {
    if (const auto control = static_cast<MenuControl>(i); binds(control, button)) return control;
  }
  return std::nullopt;
}

void MenuDef::visit_fields(FieldVisitor& visit) {
  for (std::size_t i = 0; i < bindings.size(); ++i) visit(enum_names(MenuControl{})[i], bindings[i]);
  visit("repeat_delay_s", repeat_delay_s, {0.05, 10.0});
  visit("repeat_every_s", repeat_every_s, {0.01, 10.0});
}

}  // namespace gambol::input
