#pragma once

#include <string>

#include "gambol/world/component.hpp"

/// What an enemy knows of its target, in world space; see docs/enemies.md.
namespace gambol::ai {

struct SensesDef {
  std::string tag;  ///< Whom it watches for. With none, the enemies of its faction.
  float sight_m = 20.0f;
  float view_deg = 140.0f;  ///< The whole width of what it sees.
  float near_m = 2.0f;      ///< Within this, it notices what is behind it too.
  bool line_of_sight = true;
  bool use_cone = false;   ///< Beyond `near_m` it sees what its `cone_sensor` finds, and nothing else.
  float hearing_m = 8.0f;  ///< For sprinting and abilities, in any direction and through walls.
  float memory_s = 5.0f;
  float look_every_s = 0.1f;  ///< Between looks it follows a target that it saw, but finds no new one.

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

/// What an entity knows of its one target. It keeps a target that it has forgotten, so that a state can track it again.
struct Senses : world::Component<SensesDef> {
  static constexpr std::string_view name = "senses";

  Entity target;
  Vec3 position{0.0f};  ///< Where it last sensed that.
  bool sees = false;
  bool hears = false;
  std::int64_t hurt_ticks = 0;    ///< Above zero just after it is hurt, for long enough that its brain knows of it.
  std::int64_t memory_ticks = 0;  ///< Above zero while it is aware of its target.

  /// Makes it aware that `other` is at `place`. It turns from the target that it has only if it does not see that.
  void notice(Entity other, const Vec3& place);

  void visit_fields(FieldVisitor& visit);
};

/// Null if the entity has no senses, or they have no target in this room.
Entity sensed_target(const world::World& world, Entity entity);

/// Those within `radius_m` of `place` who can hear, and who watch for `source`, take it to be there.
void make_noise(world::World& world, Entity source, const Vec3& place, float radius_m);

}  // namespace gambol::ai
