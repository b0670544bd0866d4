#pragma once

#include "parts.hpp"

namespace gambol::combat {

/// The upright capsule that an entity is to a hit: that of its mover, else one that fits its model.
struct Figure {
  Vec3 soles{0.0f};
  float radius_m = 0.3f;
  float height_m = 0.0f;

  Vec3 middle() const { return soles + y_axis * (height_m / 2); }
  /// From the line between its soles and its crown. For what is level with it, that is the distance on a map.
  float distance_m(const Vec3& point) const;
  bool touches(const Figure& other, float margin_m) const;
  /// The share of the way at which a moving ball passes closest, if it touches there.
  std::optional<float> meets_ball(const Vec3& from, const Vec3& to, float ball_radius_m) const;
};

Figure figure_of(const World& world, Entity entity);
/// The top of its model, as large as that is drawn.
Vec3 crown_of(const World& world, Entity entity);

/// The first thing on the way that would stop a character, but is no character and has no stats.
std::optional<physics::Hit> cast_at_scenery(const World& world, const Vec3& from, const Vec3& to);

}  // namespace gambol::combat
