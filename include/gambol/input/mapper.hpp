#pragma once

#include <bitset>

#include "gambol/input/controls.hpp"

namespace gambol::input {

/// Turns what devices report, whenever they do, into one Commands for each tick.
class Mapper {
 public:
  /// `controls` must outlive it.
  explicit Mapper(const ControlsDef& controls) : controls_(&controls) {}

  void set_button(Button button, bool down);
  /// Both are right and up, from -1 to 1, before any dead zone.
  void set_sticks(const Vec2& left, const Vec2& right);
  /// Right and up, in counts.
  void move_mouse(const Vec2& counts);
  void turn_wheel(float notches) { zoom_ += notches; }

  /// For when the window loses focus, and will never hear that a key came up.
  void release_all();
  /// For when a pad is unplugged.
  void release_pad();

  /// All that happened since the last call, for a tick of `dt_s`.
  Commands take(float dt_s);

  /// The mouse look that no tick has taken yet, so that it can be drawn at once.
  const Vec2& pending_look_rad() const { return mouse_look_rad_; }
  /// The part of a tick's look that comes from the stick.
  Vec2 stick_look_rad(float dt_s) const;

 private:
  void update_controls();

  const ControlsDef* controls_;
  std::bitset<256> down_;
  Vec2 left_stick_{0.0f};
  Vec2 right_stick_{0.0f};
  Vec2 mouse_look_rad_{0.0f};
  float zoom_ = 0.0f;
  ControlBits held_ = 0;
  ControlBits pressed_ = 0;
  ControlBits released_ = 0;
};

}  // namespace gambol::input
