#pragma once

#include "gambol/anim/body/locomotion.hpp"
#include "gambol/anim/rig.hpp"

namespace gambol::anim {

/// shortest_turn() from +Y to a normal that is not downward, with half the square roots: every foot asks on every tick.
Quat tilt_to(const Vec3& normal);

/// Looks for ground on behalf of one leg.
class Footholds {
 public:
  Footholds(const Rig::Leg& leg, const Locomotion& motion, const Terrain& terrain)
      : leg_(leg), motion_(motion), terrain_(terrain) {}

  /// The ground above or below a point, if the character could step to it.
  std::optional<Terrain::Spot> at(const Vec3& point) const;
  /// `wanted`, or as far towards it as a foot could go before a wall or a ledge that is too high.
  Vec3 short_of_walls(const Vec3& wanted) const;
  /// Where a sole can lie near `wanted`: moved off the edge of a stair, or back from a drop.
  Transform find(const Transform& wanted) const;
  /// How far a sole must rise for its heel and toes to clear the ground. Not below zero.
  float clearance_m(const Transform& sole) const;

 private:
  /// With how badly it fits, in metres.
  std::optional<std::pair<Transform, float>> try_sole(const Vec3& position, const Quat& yaw) const;

  const Rig::Leg& leg_;
  const Locomotion& motion_;
  const Terrain& terrain_;
};

}  // namespace gambol::anim
