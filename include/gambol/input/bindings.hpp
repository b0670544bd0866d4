#pragma once

#include "gambol/input/controls.hpp"

namespace gambol::input {

/// What the user has chosen. It is the same on every keyboard layout, and never reaches a simulation.
struct Preferences {
  /// Only those that differ from the game's. One for a control that the game no longer has does nothing.
  NameMap<std::vector<Button>> bindings;
  float mouse_sensitivity = 1.0f;
  float stick_sensitivity = 1.0f;
  bool invert_x = false;  ///< These two turn the look about, for the mouse and the stick alike.
  bool invert_y = false;
  float rumble = 1.0f;  ///< Scales it; zero is off.

  void visit_fields(FieldVisitor& visit);
  bool operator==(const Preferences&) const = default;
};

/// What rebinding does to another control that has the button already.
enum class OnConflict : std::uint8_t {
  Share,  ///< It keeps it, and both show as conflicts.
  Swap,   ///< It gets the button that has come free, if one has.
};

/// A game's bindings with the user's laid over them.
class Bindings {
 public:
  /// `controls` must outlive it.
  explicit Bindings(const ControlsDef& controls) : controls_(&controls) {}

  const ControlsDef& controls() const { return *controls_; }
  Preferences& preferences() { return preferences_; }
  const Preferences& preferences() const { return preferences_; }

  /// Empty if there is no such control.
  std::span<const Button> buttons(std::string_view control) const;
  /// The first on that device: the one that prompts show and rebind() replaces.
  std::optional<Button> button(std::string_view control, Device device) const;

  /// The other controls that `button` works: what to warn of before rebinding `control` to it.
  std::vector<std::string> conflicts(std::string_view control, Button button) const;
  /// The other controls that share a button on `device` with it now, except where the game meant them to.
  std::vector<std::string> conflicts(std::string_view control, Device device) const;

  /// False, with nothing changed, if there is no such control or the button is one that pauses.
  bool rebind(std::string_view control, Button button, OnConflict on_conflict = OnConflict::Share);
  /// Back to the game's own bindings.
  void reset() { preferences_.bindings.clear(); }

 private:
  void set_buttons(std::string_view control, std::vector<Button> buttons);

  const ControlsDef* controls_;
  Preferences preferences_;
};

}  // namespace gambol::input
