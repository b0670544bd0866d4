#pragma once

#include "gambol/effects/effect.hpp"

namespace gambol::effects {

/// Changes the surfaces of an entity's model. What is left unset stays as the model has it.
struct MaterialDef {
  std::string texture;  ///< These two replace the model's maps, and are laid on along its axes.
  std::string normal_map;
  float texture_m = 2.0f;  ///< How far they go before they repeat.
  std::optional<float> roughness, metallic;
  bool unlit = false;
  bool shadows = true;   ///< Whether it casts any.
  bool cutaway = false;  ///< What stands between the camera and its subject is left out.
  float opacity = 1.0f;
  float glow = 0.0f;  ///< Shines in its own colour, this brightly.

  // Set by link().
  ImageFile texture_image, normal_image;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Material : world::Component<MaterialDef> {
  static constexpr std::string_view name = "material";

  float opacity = 1.0f;
  float glow = 0.0f;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
};

}  // namespace gambol::effects
