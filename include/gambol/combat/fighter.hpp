#pragma once

#include "gambol/world/linker.hpp"

/// Sides and targets; see docs/combat.md.
namespace gambol::combat {

struct FighterDef {
  std::string faction;                ///< With none, "hero" for a prefab with the tag `player`, else "monster".
  std::string label;                  ///< What the HUD calls it.
  std::vector<std::string> statuses;  ///< It has these from birth.
  std::vector<std::string> immune;    ///< Names or tags of statuses.
  std::string marker;                 ///< A prefab to show over its target.
  float target_range_m = 40.0f;       ///< It loses a target that is further away.

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// Takes a side, has a target and can use abilities. It needs stats.
struct Fighter : world::Component<FighterDef> {
  static constexpr std::string_view name = "fighter";

  struct Cooldown {
    std::int64_t ticks_left = 0;
    float duration_s = 0.0f;

    void visit_fields(FieldVisitor& visit);
  };

  std::string faction;
  Entity target;
  std::int64_t kills = 0;
  NameMap<Cooldown> cooldowns;  ///< By ability, for those that are not ready.

  std::string ability;  ///< The one that it is using, if any.
  bool cued = false;    ///< That one's clip has reached the moment to strike.
  Entity marker_entity;
  Entity marked;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_change(world::World& world);
  void on_destroy(world::World& world) const;
};

// These take any entity, even one that has gone. Distances are between positions.

/// Whether both are fighters, and either's faction names the other's as an enemy.
bool is_enemy(const world::World& world, Entity entity, Entity other);
/// Whether `other` is an enemy that is neither dead nor hidden.
bool can_target(const world::World& world, Entity entity, Entity other);
/// Those that it can target, closest first.
std::vector<Entity> enemies_near(const world::World& world, Entity entity, float range_m);

/// Null if it has none.
Entity target_of(const world::World& world, Entity entity);
/// Null clears it. A target that dies, hides, leaves or is out of range is cleared in the same tick.
void set_target(world::World& world, Entity entity, Entity target);

}  // namespace gambol::combat
