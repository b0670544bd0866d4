#pragma once

#include "gambol/world/component.hpp"

namespace gambol::interact {

/// Somewhere to sit, facing the entity's +Z.
struct SeatDef {
  Vec3 offset_m{0.0f, 0.45f, 0.0f};  ///< The middle of what is sat on.
  float duration_s = 0.9f;           ///< To sit down, or get up.

  void visit_fields(FieldVisitor& visit);
};

/// Its sitter's entity stays where their feet are, and only their body goes back and down. They get up by themselves
/// when anything steers them.
struct Seat : world::Component<SeatDef> {
  static constexpr std::string_view name = "seat";

  Entity sitter;
  float share = 0.0f;  ///< From 0, standing, to 1.
  bool rising = false;

  void visit_fields(FieldVisitor& visit);
  void on_destroy(world::World& world) const;
};

/// What an entity sits on, or is getting on or off. Null if nothing.
Entity seat_of(const world::World& world, Entity sitter);

}  // namespace gambol::interact
