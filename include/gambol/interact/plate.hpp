#pragma once

#include <string>

#include "gambol/world/component.hpp"

namespace gambol::interact {

/// A box that stands on its entity's position. Its switch is on while a character stands in it or a body lies in it.
struct PlateDef {
  Vec3 size_m{1.2f, 0.3f, 1.2f};
  float min_mass_kg = 0.0f;  ///< Of all the bodies on it together. A character is always enough.
  std::string tag;           ///< If there is one, only what has it counts.

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Plate : world::Component<PlateDef> {
  static constexpr std::string_view name = "plate";

  std::vector<Entity> load;  ///< What is on it.

  void visit_fields(FieldVisitor& visit) { visit("load", load); }
};

}  // namespace gambol::interact
