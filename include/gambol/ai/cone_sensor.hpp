#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gambol/world/component.hpp"

namespace gambol::ai {

/// The rays that a cone sensor casts on one tick.
struct RaySet {
  int ring = 0;            ///< How many go round the cone, evenly, with the first at the top.
  float out_share = 1.0f;  ///< Of the angle from the middle of the cone to its edge.
  bool middle = true;      ///< One more goes down the middle.

  void visit_fields(FieldVisitor& visit);
};

/// Unit directions about +Z, the middle one first. `spin_rad` turns the ring.
std::vector<Vec3> ray_directions(const RaySet& set, float cone_deg, float spin_rad = 0.0f);

struct ConeSensorDef {
  float range_m = 20.0f;
  float cone_deg = 45.0f;
  Vec3 offset_m{0.0f};
  std::optional<std::vector<RaySet>> own_sets;  ///< Apart from `sets`, so that none takes keys from a usual one.
  float spin_deg_per_s = 0.0f;                  ///< Sweeps the gaps between the rays.
  std::string tag;                              ///< Only what has it is listed, though anything stops a ray.
  bool enabled = true;
  bool show_rays = false;

  std::vector<RaySet> sets{{7, 1.0f}, {4, 0.5f}};  ///< One is cast on each tick, in turn. Set by link().

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// Finds what is in a cone along its entity's +Z, with a few rays a tick. See docs/flashlights.md.
struct ConeSensor : world::Component<ConeSensorDef> {
  static constexpr std::string_view name = "cone_sensor";

  struct Found {
    Entity entity;  ///< It may have gone since.
    Vec3 position{0.0f};

    void visit_fields(FieldVisitor& visit);
  };

  bool enabled = true;
  bool show_rays = false;
  float range_m = 20.0f;
  float cone_deg = 45.0f;
  Entity ignore;  ///< Rays pass through this, such as whoever carries it. With none, through its own entity.

  std::vector<std::vector<Found>> lists;  ///< By set. Each is replaced only when its set is cast again.
  std::vector<Entity> hits;               ///< Whatever was here and in any list after the last cast, once each.
  int rays = 0;                           ///< How many it cast on the last tick.

  /// Where a ray met it. Null if it is in no list.
  const Found* find(Entity other) const;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
};

}  // namespace gambol::ai
