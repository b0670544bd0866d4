#pragma once

#include <cstdint>

#include "gambol/core/fields.hpp"
#include "gambol/core/math.hpp"

namespace gambol::input {

/// One bit for each of a game's controls; see ControlsDef::bit().
using ControlBits = std::uint64_t;

/// What the player asks for on one tick, after bindings, dead zones and sensitivity.
/// It is all that a simulation hears of the outside, and so all that a replay needs.
struct Commands {
  Vec2 move{0.0f};      ///< Right and forward, as the camera sees them. At most 1 long.
  Vec2 look_rad{0.0f};  ///< How far to turn the view to the right, and up.
  float zoom = 0.0f;    ///< Notches of the wheel, towards the character.
  ControlBits held = 0;
  ControlBits pressed = 0;   ///< Went down since the last tick, even if up again by now.
  ControlBits released = 0;  ///< Was let go since the last tick. One that is cancelled just stops being held.

  /// Sets `held`, with the presses and releases that lead to it from `before`.
  void hold(ControlBits now, ControlBits before) {
    held = now;
    pressed = now & ~before;
    released = before & ~now;
  }

  void visit_fields(FieldVisitor& visit) {
    visit("move", move, {-1.001, 1.001});
    visit("look_rad", look_rad);
    visit("zoom", zoom);
    visit("held", held);
    visit("pressed", pressed);
    visit("released", released);
  }

  bool operator==(const Commands&) const = default;
};

}  // namespace gambol::input
