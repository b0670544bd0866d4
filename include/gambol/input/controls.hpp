#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/input/commands.hpp"

namespace gambol::input {

/// A key, mouse button or pad button, by its place in button_names().
enum class Button : std::uint8_t {};

/// "w", "space", "mouse_left", "pad_a" and so on. Keys are named for where they lie on a US keyboard, whatever is
/// printed on them, and pad buttons for the Xbox layout.
std::span<const std::string_view> button_names();
inline std::span<const std::string_view> enum_names(Button /*unused*/) { return button_names(); }

/// The name must be one of button_names().
Button button_named(std::string_view name);

struct StickSettings {
  float dead_zone = 0.2f;     ///< Round. A worn stick drifts with less.
  float outer_limit = 0.95f;  ///< Counts as full tilt, since not every stick reaches 1 in every direction.

  void visit_fields(FieldVisitor& visit);
};

/// Rescales a stick so that it grows smoothly from nothing at the dead zone to 1 at the outer limit.
Vec2 apply_dead_zone(const Vec2& stick, const StickSettings& settings);

/// A game's controls, and the buttons that work them.
struct ControlsDef {
  static constexpr std::size_t max_controls = 64;

  /// `forward`, `back`, `left` and `right` also make up Commands::move, together with the left stick.
  NameMap<std::vector<Button>> bindings;
  StickSettings stick;
  float mouse_look_deg = 0.14f;         ///< For each count of the mouse.
  float stick_look_deg_per_s = 170.0f;  ///< At full tilt of the right stick.

  /// Zero if there is no control of that name. Bits go by the order of the names, so never store one without them.
  ControlBits bit(std::string_view control) const;
  /// Commands::move, from the controls that are held and the left stick.
  Vec2 move(ControlBits held, const Vec2& left_stick) const;

  void visit_fields(FieldVisitor& visit);
};

}  // namespace gambol::input
