#include "gambol/input/rumble.hpp"

#include <algorithm>

namespace gambol::input {

void RumbleSettings::visit_fields(FieldVisitor& visit) {
  visit("strength", strength, zero_to_one);
  visit("duration_s", duration_s, {0.01, 60.0});
  visit("sharpness", sharpness, zero_to_one);
}

void Rumble::advance(float dt_s) {
  for (Running& rumble : running_) rumble.left_s -= dt_s;
  std::erase_if(running_, [](const Running& rumble) { return rumble.left_s <= 0.0f; });
}

Motors Rumble::motors() const {
  const auto doubled = [](float share) { return std::min(2.0f * share, 1.0f); };
  Motors motors;
  for (const auto& [settings, left_s] : running_) {
    const float strength = settings.strength * doubled(left_s / settings.duration_s);
    // The strongest wins, so that a rumble sent on every tick is no harder than it says.
    motors.low = std::max(motors.low, strength * doubled(1.0f - settings.sharpness));
    motors.high = std::max(motors.high, strength * doubled(settings.sharpness));
  }
  return motors;
}

}  // namespace gambol::input
