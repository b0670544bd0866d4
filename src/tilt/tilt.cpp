#include "gambol/tilt/tilt.hpp"

#include "gambol/character/mover.hpp"
#include "parts.hpp"

namespace gambol::tilt {

bool report_collision(world::World& world, Entity entity, const Vec3& lost_mps) {
  constexpr float least_collision_mps = 1.5f;
  const float speed_mps = glm::length(lost_mps);
  if (speed_mps < least_collision_mps) return false;
  world.emit({"collided", Value::table({{"entity", entity}, {"speed_mps", speed_mps}})});
  return true;
}

void propel(const world::World& world, character::Mover& mover, const Vec3& velocity_mps) {
  const Quat& rotation = world.transform(mover.entity).rotation;
  const float turn_rad = glm::length(velocity_mps) > 0.2f ? wrap_angle(yaw_of(velocity_mps) - yaw_of(rotation)) : 0.0f;
  mover.velocity_mps = {velocity_mps.x, mover.velocity_mps.y, velocity_mps.z};
  mover.root_step = {glm::conjugate(rotation) * velocity_mps * world::tick_s, yaw_rotation(turn_rad / 2)};
  mover.root_weight = 1.0f;
}

Vec3 steering_of(const world::World& world, const character::Mover& mover) {
  return world.service<Slope>().tilter == mover.entity ? Vec3{0.0f} : clamp_length(horizontal(mover.direction), 1.0f);
}

void register_parts(world::Registry& registry) {
  register_tilting(registry);
  register_tiltables(registry);
  register_roll(registry);
  register_dash(registry);
  register_reset(registry);
}

}  // namespace gambol::tilt
