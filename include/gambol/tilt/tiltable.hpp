#pragma once

#include "gambol/world/component.hpp"

namespace gambol::tilt {

struct TiltableDef {
  float acceleration_mps2 = 13.0f;  ///< At full tilt.
  float max_speed_mps = 4.5f;       ///< The tilt drives it no faster.
  float drag_mps2 = 0.0f;           ///< Slows it on the ground, as friction cannot slow what rolls.
  float righting_per_s = 0.0f;      ///< The spin that it seeks for each radian that it leans from the ground's normal.
  float grid_m = 0.0f;              ///< Above zero, it moves along X or Z, and rests whole cells from where it started.

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

/// A free body that the tilt acts on.
struct Tiltable : world::Component<TiltableDef> {
  static constexpr std::string_view name = "tiltable";

  bool enabled = true;           ///< While it is not, the tilt passes it by. It still rights itself and settles.
  float heading_rad = 0.0f;      ///< What righting brings it back to, if its body keeps its heading.
  Vec3 last_velocity_mps{0.0f};  ///< As the last physics step began, to tell a collision by.

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_teleport(world::World& world) { on_spawn(world); }
};

}  // namespace gambol::tilt
