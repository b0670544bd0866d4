#pragma once

#include "gambol/effects/scatter.hpp"

namespace gambol::effects {

struct DottedLineDef {
  float spacing_m = 0.35f;

  void visit_fields(FieldVisitor& visit) { visit("spacing_m", spacing_m, {0.01, 1000.0}); }
};

/// Draws an entity's model over and over, on the ground along a line.
struct DottedLine : world::Component<DottedLineDef> {
  static constexpr std::string_view name = "dotted_line";

  std::vector<Vec3> points;  ///< In the world.

  /// Counted from the last point, so that they stay put while the first one moves.
  std::vector<Copy> copies(const world::World& world) const;

  void visit_fields(FieldVisitor& visit);
};

}  // namespace gambol::effects
