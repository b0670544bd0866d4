#include "gambol/input/controls.hpp"

#include <algorithm>
#include <cassert>

namespace gambol::input {

std::span<const std::string_view> button_names() {
  // clang-format off
  static constexpr auto names = std::to_array<std::string_view>({
      "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
      "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
      "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
      "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
      "return", "escape", "backspace", "tab", "space", "up", "down", "left", "right",
      "insert", "delete", "home", "end", "page_up", "page_down", "caps_lock",
      "left_shift", "right_shift", "left_ctrl", "right_ctrl", "left_alt", "right_alt",
      "-", "=", "[", "]", "\\", ";", "'", "`", ",", ".", "/",
      "mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward",
      "pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_start", "pad_left_stick", "pad_right_stick",
      "pad_left_shoulder", "pad_right_shoulder", "pad_left_trigger", "pad_right_trigger",
      "pad_up", "pad_down", "pad_left", "pad_right"});
  // clang-format on
  return names;
}

Button button_named(std::string_view name) {
  const auto match = std::ranges::find(button_names(), name);
  assert(match != button_names().end());
  return static_cast<Button>(match - button_names().begin());
}

void StickSettings::visit_fields(FieldVisitor& visit) {
  visit("dead_zone", dead_zone, {0.0, 0.5});
  visit("outer_limit", outer_limit, {0.6, 1.0});
}

Vec2 apply_dead_zone(const Vec2& stick, const StickSettings& settings) {
  const float tilt = glm::length(stick);
  if (tilt <= settings.dead_zone) return Vec2{0.0f};
  return stick / tilt * std::min(1.0f, (tilt - settings.dead_zone) / (settings.outer_limit - settings.dead_zone));
}

ControlBits ControlsDef::bit(std::string_view control) const {
  const auto match = bindings.find(control);
  const auto place = static_cast<std::size_t>(std::distance(bindings.begin(), match));
  return match != bindings.end() && place < max_controls ? ControlBits{1} << place : 0;
}

Vec2 ControlsDef::move(ControlBits held, const Vec2& left_stick) const {
  const auto amount = [&](std::string_view control) { return (held & bit(control)) != 0 ? 1.0f : 0.0f; };
  return clamp_length(Vec2{amount("right") - amount("left"), amount("forward") - amount("back")} + left_stick, 1.0f);
}

void ControlsDef::visit_fields(FieldVisitor& visit) {
  visit("bindings", bindings);
  visit("stick", stick);
  visit("mouse_look_deg", mouse_look_deg, {0.0, 10.0});
  visit("stick_look_deg_per_s", stick_look_deg_per_s, {0.0, 3600.0});
}

}  // namespace gambol::input
