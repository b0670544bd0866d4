#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gambol/input/buttons.hpp"
#include "gambol/input/commands.hpp"
#include "gambol/input/menu.hpp"

namespace gambol::input {

struct StickSettings {
  float dead_zone = 0.2f;     ///< Round. A worn stick drifts with less.
  float outer_limit = 0.95f;  ///< Counts as full tilt, since not every stick reaches 1 in every direction.

  void visit_fields(FieldVisitor& visit);
};

/// Rescales a stick so that it grows smoothly from nothing at the dead zone to 1 at the outer limit.
Vec2 apply_dead_zone(const Vec2& stick, const StickSettings& settings);

/// A game's controls, and the buttons that work them until the user says otherwise.
///
/// Three groups of controls also make up the axes of Commands: `move` is `forward`, `back`, `left` and `right`;
/// `look` is `look_up`, `look_down`, `look_left` and `look_right`; `zoom` is `zoom_in` and `zoom_out`.
struct ControlsDef {
  static constexpr std::size_t max_controls = 64;

  NameMap<std::vector<Button>> bindings;
  std::vector<std::string> scene;  ///< The controls and groups that still work in a scene.
  MenuDef menu;
  StickSettings stick;
  float mouse_look_deg = 0.14f;         ///< For each count of the mouse.
  float stick_look_deg_per_s = 170.0f;  ///< At full tilt, or for a key.
  float buffer_s = 0.15f;               ///< How long a press waits to be taken; see PressBuffer.

  /// Zero if there is no control of that name. Bits go by the order of the names, so never store one without them.
  ControlBits bit(std::string_view control) const;
  /// Of a control; else of a group, or of `all`. Zero for any other name.
  ControlBits bits(std::string_view name) const;
  /// Every name that bits() knows.
  std::vector<std::string> names() const;
  /// Those that a scene shuts off.
  ControlBits closed_in_scene() const;

  /// Commands::move, from the controls that are held and a stick.
  Vec2 move(ControlBits held, const Vec2& tilt) const;
  /// `commands` as if the `closed` controls did not exist.
  Commands without(ControlBits closed, Commands commands) const;

  void visit_fields(FieldVisitor& visit);
};

/// Remembers each press for ControlsDef::buffer_s, so that one which comes a little early still counts.
class PressBuffer {
 public:
  /// Once a tick. A press of a `closed` control is forgotten.
  void update(const ControlsDef& controls, ControlBits pressed, ControlBits closed, float dt_s);
  bool has(std::string_view control) const { return left_s_.contains(control); }
  /// True once for each press.
  bool take(std::string_view control) { return left_s_.erase(std::string{control}) > 0; }

  void visit_fields(FieldVisitor& visit) { visit("left_s", left_s_, non_negative); }

 private:
  NameMap<float> left_s_;
};

}  // namespace gambol::input
