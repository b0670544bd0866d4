#include "gambol/player/playback.hpp"

#include <algorithm>

#include "gambol/world/controls.hpp"

namespace gambol::player {
namespace {

/// After a longer stall the game slows down, since catching up would only stall it again.
constexpr double longest_frame_s = 0.25;

/// Nothing unless the event is of that type. A script can send one by hand, with any fields at all.
template <class Settings>
std::optional<Settings> settings_of(const world::Event& event, std::string_view type) {
  Settings settings;
  if (event.type != type || !from_value(event.fields, settings, {.unknown_keys = UnknownKeys::Ignore}))
    return std::nullopt;
  return settings;
}

}  // namespace

Playback::Playback(const world::World& world, std::function<bool()> step)
    : world_(world),
      step_(std::move(step)),
      before_(render::capture(world)),
      after_(before_),
      camera_before_(character::capture_camera(world)) {}

bool Playback::advance(double elapsed_s) {
  elapsed_s = std::min(elapsed_s, longest_frame_s);
  rumble_.advance(static_cast<float>(elapsed_s));
  shaker_.advance(static_cast<float>(elapsed_s));
  owed_ticks_ += elapsed_s * world::ticks_per_second;
  while (owed_ticks_ >= 1.0) {
    camera_before_ = character::capture_camera(world_);
    if (!step_()) return false;
    hear_events();
    owed_ticks_ -= 1.0;
    // Only the last two are drawn.
    if (owed_ticks_ < 2.0) before_ = std::exchange(after_, render::capture(world_, std::move(before_)));
  }
  return true;
}

void Playback::hear_events() {
  for (const world::Event& event : world_.events()) {
    if (const auto rumble = settings_of<input::RumbleSettings>(event, "rumble")) rumble_.add(*rumble);
    if (const auto shake = settings_of<camera::ShakeSettings>(event, "shake"))
      shaker_.add(*shake, world_.transform(world_.player()).position);
  }
}

render::Frame Playback::frame_with(const std::optional<Vec2>& pending_look_rad) const {
  const auto share = static_cast<float>(std::min(owed_ticks_, 1.0));
  render::Frame drawn = render::interpolate(before_, after_, share);
  drawn.view = shaker_.shaken(character::view_between(camera_before_, world_, share, pending_look_rad), shake_scale_);
  return drawn;
}

render::Frame Playback::frame(const input::Mapper& mapper) const {
  const input::Commands pending{.look_rad = mapper.pending_look_rad(static_cast<float>(owed_ticks_) * world::tick_s)};
  return frame_with(world_.game().controls.without(world::closed_controls(world_), pending).look_rad);
}

}  // namespace gambol::player
