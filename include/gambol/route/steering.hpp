#pragma once

#include <optional>
#include <span>

#include "gambol/world/component.hpp"

/// Getting a character from where it is to somewhere else; see docs/navigation.md.
namespace gambol::route {

struct Goal {
  Vec3 position{0.0f};
  /// It has arrived when its soles are this near, measured level, and the goal is no higher than its head.
  float within_m = 0.05f;
  bool sprint = false;
  Entity thing;  ///< What stands at the goal, if anything. It is not steered around.

  void visit_fields(FieldVisitor& visit);
};

enum class Progress : std::uint8_t {
  Moving,
  Arrived,
  Unreachable,  ///< No way leads there. It goes as near as it can meanwhile.
  Stuck,        ///< A way leads there, but it has got no further for some time.
};

/// Steers a mover for this tick. Call it on each tick, before the movement phase: on the first tick with no call, the
/// character stops, though a jump goes on to its end. The goal may change freely. One with no `navigator` goes in a
/// straight line.
Progress steer_to(world::World& world, Entity entity, const Goal& goal);

/// How far it would have to go. Nothing if no way leads there.
std::optional<float> route_length_m(world::World& world, Entity entity, const Goal& goal);

/// The first obstacle that it cannot get round, such as a shut door, on the way that it would take if there were none.
/// Null if a way is open now, or if it is not obstacles that keep it from the goal.
Entity obstacle_before(world::World& world, Entity entity, const Goal& goal);

/// The corners still ahead of it on the way that it was last steered along. Empty while it is not being steered.
std::span<const Vec3> route_ahead(const world::World& world, Entity entity);

/// The nearest place to `point` where it could stand and to which it could walk, if there is one within `radius_m`.
std::optional<Vec3> reachable_spot(world::World& world, Entity entity, const Vec3& point, float radius_m);

}  // namespace gambol::route
