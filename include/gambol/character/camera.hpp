#pragma once

#include "gambol/camera/orbit.hpp"
#include "gambol/physics/scene.hpp"
#include "gambol/world/component.hpp"

namespace gambol::character {

/// A scene as a camera meets it.
class SceneObstacles final : public camera::Obstacles {
 public:
  explicit SceneObstacles(const physics::Scene& scene) : scene_(scene) {}
  float free_distance_m(const Vec3& from, const Vec3& direction, float limit_m, float radius_m) const override;

 private:
  const physics::Scene& scene_;
};

struct OrbitCameraDef : camera::OrbitSettings {
  void link(world::Linker& linker);
};

/// On the player, it gives the world its view.
struct OrbitCamera : world::Component<OrbitCameraDef> {
  static constexpr std::string_view name = "orbit_camera";

  camera::Orbit orbit;

  void visit_fields(FieldVisitor& visit) { orbit.visit_fields(visit); }
  void on_spawn(world::World& world) { on_teleport(world); }
  void on_teleport(world::World& world);
  void on_change(world::World& world) const;
};

}  // namespace gambol::character
