#pragma once

#include <functional>

#include "gambol/character/camera.hpp"
#include "gambol/input/mapper.hpp"
#include "gambol/input/rumble.hpp"
#include "gambol/render/frame.hpp"

namespace gambol::player {

/// Fits a world's fixed ticks to frames of any length, and adds what is felt but not simulated: shake and rumble.
class Playback {
 public:
  /// `step` runs one tick of `world`, or returns false if there are no more.
  Playback(const world::World& world, std::function<bool()> step);

  /// Runs the ticks that are due after this much more time. False once there are no more.
  bool advance(double elapsed_s);

  /// The moment between the last two ticks that is to be drawn now.
  render::Frame frame() const { return frame_with(std::nullopt); }
  /// The same, with the camera already turned by the look that no tick has taken yet.
  render::Frame frame(const input::Mapper& mapper) const;

  /// What the world's `rumble` events come to now.
  input::Motors rumble() const { return rumble_.motors(); }
  /// The user's "less shake" setting, from 0 to 1.
  void set_shake_scale(float scale) { shake_scale_ = scale; }

 private:
  render::Frame frame_with(const std::optional<Vec2>& pending_look_rad) const;
  void hear_events();

  const world::World& world_;
  std::function<bool()> step_;
  render::Frame before_, after_;
  character::CameraMoment camera_before_;
  double owed_ticks_ = 0.0;
  input::Rumble rumble_;
  camera::Shaker shaker_;
  float shake_scale_ = 1.0f;
};

}  // namespace gambol::player
