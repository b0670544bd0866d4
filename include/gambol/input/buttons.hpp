#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gambol::input {

/// Whatever can work a control, by its place in button_names(): a key, a button or a trigger, or one direction of a
/// stick, the wheel or the mouse.
enum class Button : std::uint8_t {};

/// The mouse counts as part of the keyboard, since they are used together.
enum class Device : std::uint8_t { Keyboard, Pad };

/// "w", "space", "mouse_left", "wheel_up", "pad_a", "pad_left_stick_up" and so on. Keys are named for where they lie
/// on a US keyboard, whatever is printed on them, and pad buttons for the Xbox layout.
std::span<const std::string_view> button_names();
inline std::span<const std::string_view> enum_names(Button /*unused*/) { return button_names(); }
inline std::string_view name_of(Button button) { return button_names()[static_cast<std::size_t>(button)]; }

std::optional<Button> find_button(std::string_view name);
/// The name must be one of button_names().
Button button_named(std::string_view name);

Device device_of(Button button);

/// What is printed on the user's own keyboard and pad.
struct Labels {
  /// Where they differ from a US keyboard and an Xbox pad.
  std::map<Button, std::string> printed;

  /// Short, and in English: "W", "Space", "Left Click", "RT".
  std::string of(Button button) const;

  bool operator==(const Labels&) const = default;
};

}  // namespace gambol::input
