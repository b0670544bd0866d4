#include "gambol/player/playback.hpp"

#include <algorithm>

#include "gambol/character/camera.hpp"

namespace gambol::player {
namespace {

/// After a longer stall the game slows down, since catching up would only stall it again.
constexpr double longest_frame_s = 0.25;

}  // namespace

Playback::Playback(const world::World& world, std::function<bool()> step)
    : world_(world), step_(std::move(step)), before_(render::capture(world)), after_(before_) {}

bool Playback::advance(double elapsed_s) {
  elapsed_s = std::min(elapsed_s, longest_frame_s);
  rumble_.advance(static_cast<float>(elapsed_s));
  owed_ticks_ += elapsed_s * world::ticks_per_second;
  while (owed_ticks_ >= 1.0) {
    if (!step_()) return false;
    hear_events();
    owed_ticks_ -= 1.0;
    if (owed_ticks_ < 2.0) before_ = std::exchange(after_, render::capture(world_));  // Only the last two are drawn.
  }
  return true;
}

void Playback::hear_events() {
  for (const world::Event& event : world_.events()) {
    if (input::RumbleSettings settings;
        event.type == "rumble" && from_value(event.fields, settings, {.unknown_keys = UnknownKeys::Ignore}))
      rumble_.add(settings);
  }
}

render::Frame Playback::frame() const { return render::interpolate(before_, after_, static_cast<float>(owed_ticks_)); }

render::Frame Playback::frame(const input::Mapper& mapper) const {
  render::Frame drawn = frame();
  const auto* rig = world_.get<character::OrbitCamera>(world_.player());
  if (rig == nullptr) return drawn;
  camera::Orbit orbit = rig->orbit;
  camera::steer_orbit(*rig->def, mapper.pending_look_rad(static_cast<float>(owed_ticks_) * world::tick_s), 0.0f, orbit);
  drawn.view.yaw_rad = orbit.view.yaw_rad;
  drawn.view.pitch_rad = orbit.view.pitch_rad;
  camera::keep_clear(*rig->def, character::SceneObstacles{world_.physics()}, drawn.view);
  return drawn;
}

}  // namespace gambol::player
