#pragma once

#include "gambol/effects/effect.hpp"

namespace gambol::effects {

struct EmitterDef {
  std::string effect;
  Vec3 offset_m{0.0f};
  float scale = 1.0f;
  Color color;  ///< Multiplies the effect's own.
  bool on = true;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// Plays an effect on its entity. What is in the air when it is switched off, or destroyed, lives out its life.
struct Emitter : world::Component<EmitterDef> {
  static constexpr std::string_view name = "emitter";

  bool on = true;
  std::optional<Emission> emission;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_change(world::World& world);
  void on_destroy(world::World& world);
};

}  // namespace gambol::effects
