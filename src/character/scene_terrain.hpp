#pragma once

#include "gambol/anim/body/locomotion.hpp"
#include "gambol/physics/scene.hpp"

namespace gambol::character {

/// A scene as feet meet it. It is safe on several threads at once, which a ray cast is not.
class SceneTerrain final : public anim::Terrain {
 public:
  SceneTerrain(const physics::Scene& scene, Entity walker) : scene_(scene), walker_(walker) {}
  std::optional<Spot> below(const Vec3& from, float depth_m) const override;

 private:
  const physics::Scene& scene_;
  Entity walker_;
};

}  // namespace gambol::character
