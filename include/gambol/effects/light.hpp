#pragma once

#include "gambol/world/component.hpp"

namespace gambol::effects {

/// What a light gives off: all round, or in a cone along +Z. Scripts can change any of it.
struct Shine {
  Color color;
  float intensity = 1.0f;  ///< At 1, it lights what is close as brightly as the sun does.
  float range_m = 8.0f;
  float cone_deg = 360.0f;
  float beam = 0.0f;     ///< How brightly a spot shows in the air.
  float flicker = 0.0f;  ///< The share of its intensity that comes and goes, as a flame's does.

  /// Only a spot can cast shadows or show a beam.
  bool is_spot() const { return cone_deg <= 160.0f; }
  void visit_fields(FieldVisitor& visit);
};

struct LightDef : Shine {
  Vec3 offset_m{0.0f};
  bool shadows = true;
  bool on = true;

  void visit_fields(FieldVisitor& visit);
};

/// It goes wherever its entity does.
struct Light : world::Component<LightDef> {
  static constexpr std::string_view name = "light";

  bool on = true;
  Shine shine;

  void on_spawn(world::World& world);
  void visit_fields(FieldVisitor& visit);
};

}  // namespace gambol::effects
