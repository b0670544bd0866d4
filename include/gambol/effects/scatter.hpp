#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gambol/world/component.hpp"

namespace gambol::effects {

/// Draws an entity's model many times over, on the ground inside a box that stands on the entity's position.
struct ScatterDef {
  int count = 100;  ///< Of places to try. Those with no fit ground stay bare.
  Vec3 size_m{10.0f};
  std::vector<std::string> on;  ///< The names of the ground. With none, anything that stays put.
  float slope_limit_deg = 40.0f;
  float patch_m = 0.0f;  ///< Gathers them into patches about this wide.
  Vec2 scale{0.8f, 1.25f};
  std::vector<Color> colors;  ///< Each copy is multiplied by one of them.
  int seed = 0;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Copy {
  Transform transform;
  float scale = 1.0f;
  Vec3 color{1.0f};
};

/// The copies are not entities: they cost the simulation nothing, and nothing can touch them.
struct Scatter : world::Component<ScatterDef> {
  static constexpr std::string_view name = "scatter";

  /// In world space, and in no order, so that the first few are as evenly spread as the whole.
  /// They are placed on the first call, which a run with no picture never makes.
  std::shared_ptr<const std::vector<Copy>> copies(const world::World& world) const;

  void on_teleport(world::World& /*world*/) { placed_.reset(); }

 private:
  mutable std::shared_ptr<const std::vector<Copy>> placed_;
};

}  // namespace gambol::effects
