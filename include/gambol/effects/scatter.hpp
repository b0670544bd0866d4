#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gambol/world/body.hpp"
#include "gambol/world/image_map.hpp"

namespace gambol::effects {

/// Ground that a scatter leaves bare: round some things, or along the lines from one place to the next.
struct Clearing {
  std::string around;  ///< A name, prefab or tag.
  std::vector<std::string> along;
  float radius_m = 3.0f;

  void visit_fields(FieldVisitor& visit);
};

/// Draws an entity's model many times over, on the ground inside a box that stands on the entity's position.
struct ScatterDef {
  int count = 100;  ///< Of places to try. Those with no fit ground stay bare.
  Vec3 size_m{10.0f};
  std::vector<std::string> ground;  ///< The names of the ground. With none, anything that stays put.
  float slope_limit_deg = 40.0f;
  float patch_m = 0.0f;    ///< Gathers them into patches about this wide.
  std::string mask;        ///< A picture stretched over the box. Its grey is the chance that a place is used.
  float spacing_m = 0.0f;  ///< From each other. Solid ones keep it from those of earlier solid scatters too.
  std::vector<Clearing> clear_of;
  Vec2 scale{0.8f, 1.25f};
  std::vector<Color> colors;  ///< Each copy is multiplied by one of them.
  int seed = 0;
  bool solid = false;
  world::CollisionRules rules;

  /// Internal: solid copies come in a few sizes, so that they can share their shapes.
  struct Size {
    float scale;
    std::vector<world::Collider> colliders;
  };

  // Set by link().
  std::shared_ptr<const world::ImageMap> chances;
  std::vector<Size> sizes;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Copy {
  Transform transform;
  float scale = 1.0f;
  Vec3 color{1.0f};
};

/// The copies are not entities, and have no state. Solid ones are fixed bodies that the one entity owns.
struct Scatter : world::Component<ScatterDef> {
  static constexpr std::string_view name = "scatter";

  /// In world space, and in no order, so that the first few are as evenly spread as the whole.
  /// Unless they are solid they are placed on the first call, which a run with no picture never makes.
  std::shared_ptr<const std::vector<Copy>> copies(const world::World& world) const;

  void on_attach(world::World& world);
  void on_detach(world::World& world);
  void on_teleport(world::World& world);

 private:
  mutable std::shared_ptr<const std::vector<Copy>> placed_;
  std::vector<physics::BodyId> bodies_;
};

}  // namespace gambol::effects
