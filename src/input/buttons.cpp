#include "gambol/input/buttons.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace gambol::input {
namespace {

// clang-format off
constexpr auto all_button_names = std::to_array<std::string_view>({
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "return", "escape", "backspace", "tab", "space", "up", "down", "left", "right",
    "insert", "delete", "home", "end", "page_up", "page_down", "caps_lock",
    "left_shift", "right_shift", "left_ctrl", "right_ctrl", "left_alt", "right_alt",
    "-", "=", "[", "]", "\\", ";", "'", "`", ",", ".", "/",
    "keypad_0", "keypad_1", "keypad_2", "keypad_3", "keypad_4", "keypad_5", "keypad_6", "keypad_7", "keypad_8",
    "keypad_9", "keypad_+", "keypad_-", "keypad_*", "keypad_/", "keypad_.", "keypad_enter",
    "mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward", "wheel_up", "wheel_down",
    "mouse_motion_up", "mouse_motion_down", "mouse_motion_left", "mouse_motion_right",
    "pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_start", "pad_left_stick", "pad_right_stick",
    "pad_left_shoulder", "pad_right_shoulder", "pad_left_trigger", "pad_right_trigger",
    "pad_up", "pad_down", "pad_left", "pad_right",
    "pad_left_stick_up", "pad_left_stick_down", "pad_left_stick_left", "pad_left_stick_right",
    "pad_right_stick_up", "pad_right_stick_down", "pad_right_stick_left", "pad_right_stick_right"});

/// Those that are not just the name in capitals.
constexpr auto special_labels = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"return", "Enter"}, {"escape", "Esc"},
    {"mouse_left", "Left Click"}, {"mouse_middle", "Middle Click"}, {"mouse_right", "Right Click"},
    {"mouse_back", "Mouse 4"}, {"mouse_forward", "Mouse 5"},
    {"mouse_motion_up", "Mouse Up"}, {"mouse_motion_down", "Mouse Down"},
    {"mouse_motion_left", "Mouse Left"}, {"mouse_motion_right", "Mouse Right"},
    {"pad_left_stick", "LS"}, {"pad_right_stick", "RS"}, {"pad_left_shoulder", "LB"}, {"pad_right_shoulder", "RB"},
    {"pad_left_trigger", "LT"}, {"pad_right_trigger", "RT"},
    {"pad_up", "D-pad Up"}, {"pad_down", "D-pad Down"}, {"pad_left", "D-pad Left"}, {"pad_right", "D-pad Right"}});
// clang-format on

constexpr std::string_view pad_prefix = "pad_";

std::string title_case(std::string_view name) {
  std::string label{name};
  std::ranges::replace(label, '_', ' ');
  for (std::size_t i = 0; i < label.size(); ++i) {
    if ((i == 0 || label[i - 1] == ' ') && label[i] >= 'a' && label[i] <= 'z') label[i] += 'A' - 'a';
  }
  return label;
}

}  // namespace

std::span<const std::string_view> button_names() { return all_button_names; }

std::optional<Button> find_button(std::string_view name) {
  const auto* match = std::ranges::find(all_button_names, name);
  if (match == all_button_names.end()) return std::nullopt;
  return static_cast<Button>(match - all_button_names.begin());
}

Button button_named(std::string_view name) {
  assert(find_button(name));
  return find_button(name).value();
}

Device device_of(Button button) { return name_of(button).starts_with(pad_prefix) ? Device::Pad : Device::Keyboard; }

std::string Labels::of(Button button) const {
  if (const auto own = printed.find(button); own != printed.end()) return own->second;
  const std::string_view name = name_of(button);
  for (const auto& [special, label] : special_labels) {
    if (special == name) return std::string{label};
  }
  return title_case(name.substr(device_of(button) == Device::Pad ? pad_prefix.size() : 0));
}

}  // namespace gambol::input
