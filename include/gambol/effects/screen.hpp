#pragma once

#include "gambol/world/game_def.hpp"

namespace gambol::effects {

/// A colour and how much there is of it: the density of fog, or the share of the screen that a flash hides.
struct Tint {
  Color color{Vec3{0.0f}};
  float amount = 0.0f;

  void visit_fields(FieldVisitor& visit);
};

Tint mix(const Tint& from, const Tint& to, float share);

/// A room's own fog.
Tint fog_of(const world::RoomDef& room);

/// An even change from one tint to another, which then stays.
struct TintFade {
  Tint from, to;
  std::int64_t began_tick = 0;
  std::int64_t ticks = 0;

  Tint at(std::int64_t tick) const;
  /// Sets off from wherever it has got to.
  void turn_to(const Tint& goal, std::int64_t tick, float duration_s);

  void visit_fields(FieldVisitor& visit);
};

struct FlashDef {
  Color color;
  float amount = 0.6f;
  float duration_s = 0.3f;

  void visit_fields(FieldVisitor& visit);
};

}  // namespace gambol::effects
