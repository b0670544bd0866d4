#include "gambol/input/bindings.hpp"

#include <algorithm>

namespace gambol::input {
namespace {

bool includes(std::span<const Button> buttons, Button button) { return std::ranges::count(buttons, button) > 0; }

/// With `to` in the place of `from`, and only there. With no `from` it goes last; with no `to`, `from` just goes.
std::vector<Button> replaced(std::span<const Button> buttons, std::optional<Button> from, std::optional<Button> to) {
  std::vector<Button> result;
  const auto add = [&](std::optional<Button> button) {
    if (button && !includes(result, *button)) result.push_back(*button);
  };
  for (const Button button : buttons) add(button == from ? to : button);
  add(to);
  return result;
}

}  // namespace

void Preferences::visit_fields(FieldVisitor& visit) {
  visit("bindings", bindings);
  visit("mouse_sensitivity", mouse_sensitivity, {0.01, 100.0});
  visit("stick_sensitivity", stick_sensitivity, {0.01, 100.0});
  visit("invert_x", invert_x);
  visit("invert_y", invert_y);
  visit("rumble", rumble, zero_to_one);
}

std::span<const Button> Bindings::buttons(std::string_view control) const {
  const auto usual = controls_->bindings.find(control);
  if (usual == controls_->bindings.end()) return {};
  const auto own = preferences_.bindings.find(control);
  return own != preferences_.bindings.end() ? own->second : usual->second;
}

std::optional<Button> Bindings::button(std::string_view control, Device device) const {
  const std::span<const Button> bound = buttons(control);
  const auto first = std::ranges::find(bound, device, device_of);
  return first != bound.end() ? std::optional{*first} : std::nullopt;
}

std::vector<std::string> Bindings::conflicts(std::string_view control, Button button) const {
  std::vector<std::string> others;
  for (const auto& [other, usual] : controls_->bindings) {
    if (other != control && includes(buttons(other), button)) others.push_back(other);
  }
  return others;
}

std::vector<std::string> Bindings::conflicts(std::string_view control, Device device) const {
  const auto usually_has = [&](std::string_view name, Button button) {
    return includes(controls_->bindings.find(name)->second, button);
  };
  std::vector<std::string> others;
  for (const Button button : buttons(control)) {
    if (device_of(button) != device) continue;
    for (std::string& other : conflicts(control, button)) {
      const bool meant = usually_has(control, button) && usually_has(other, button);
      if (!meant && std::ranges::count(others, other) == 0) others.push_back(std::move(other));
    }
  }
  return others;
}

bool Bindings::rebind(std::string_view control, Button button, OnConflict on_conflict) {
  if (!controls_->bindings.contains(control) || controls_->menu.binds(MenuControl::Pause, button)) return false;
  const std::optional<Button> freed = this->button(control, device_of(button));
  if (on_conflict == OnConflict::Swap) {
    for (const std::string& other : conflicts(control, button))
      set_buttons(other, replaced(buttons(other), button, freed != button ? freed : std::nullopt));
  }
  set_buttons(control, replaced(buttons(control), freed, button));
  return true;
}

void Bindings::set_buttons(std::string_view control, std::vector<Button> buttons) {
  // A control that is as the game has it follows the game's later changes.
  if (buttons == controls_->bindings.find(control)->second) {
    preferences_.bindings.erase(std::string{control});
  } else {
    preferences_.bindings[std::string{control}] = std::move(buttons);
  }
}

}  // namespace gambol::input
