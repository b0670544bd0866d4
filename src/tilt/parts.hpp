#pragma once

#include "gambol/world/world.hpp"

namespace gambol::character {
struct Mover;
}

namespace gambol::tilt {

/// How the world is tilted.
struct Slope final : world::Service {
  static constexpr std::string_view name = "tilt";

  Vec3 direction{0.0f};
  Vec3 grid_direction{0.0f};  ///< The nearest of the four along X and Z, or zero if it is only slight.
  Entity tilter;              ///< Whose steering sets it.

  explicit Slope(world::World& /*world*/) {}
  void visit_fields(FieldVisitor& visit) override;
};

/// Sends `collided`, if that much speed was lost at once. Returns whether it did.
bool report_collision(world::World& world, Entity entity, const Vec3& lost_mps);

/// Makes this a mover's level velocity for one tick, whatever its steering, and turns it that way. Moves that each
/// start from Mover::velocity_mps therefore add up.
void propel(const world::World& world, character::Mover& mover, const Vec3& velocity_mps);

/// Where a mover is steered. Nowhere while its steering tilts the world.
Vec3 steering_of(const world::World& world, const character::Mover& mover);

void register_tilting(world::Registry& registry);
void register_tiltables(world::Registry& registry);
void register_roll(world::Registry& registry);
void register_dash(world::Registry& registry);
void register_reset(world::Registry& registry);

}  // namespace gambol::tilt
