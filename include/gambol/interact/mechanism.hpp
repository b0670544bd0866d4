#pragma once

#include <string>

#include "gambol/world/component.hpp"

namespace gambol::interact {

/// Moves an entity, or one node of its model, between where it rests and where it is while its switch is on.
struct MechanismDef {
  std::string node;
  Vec3 slide_m{0.0f};  ///< These are relative to the entity.
  float turn_deg = 0.0f;
  Vec3 axis = y_axis;
  Vec3 pivot_m{0.0f};
  bool either_way = false;  ///< Turns away from the nearest character, as a swing door does.
  float duration_s = 1.0f;

  std::optional<int> joint;  ///< Set by link(), if it has a node.

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Mechanism : world::Component<MechanismDef> {
  static constexpr std::string_view name = "mechanism";

  float progress = 0.0f;  ///< From 0, at rest, to 1.
  bool reversed = false;
  bool moving = false;
  bool settled = false;  ///< False until its first tick, on which it jumps to where its switch has it.
  Transform rest;
  float pace = 1.0f;  ///< An action may slow it for the tick in hand. It is not state.

  /// Where a point that is given relative to the entity at rest is now, in the world.
  Vec3 carry(const world::World& world, const Vec3& point) const;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world) { on_teleport(world); }
  void on_attach(world::World& world) const;
  void on_teleport(world::World& world);
  void on_change(world::World& world) const { on_attach(world); }
};

}  // namespace gambol::interact
