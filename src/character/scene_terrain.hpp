#pragma once

#include "gambol/anim/body/locomotion.hpp"
#include "gambol/physics/scene.hpp"

namespace gambol::character {

/// A scene as feet meet it. It is safe on several threads at once, which a ray cast is not.
class SceneTerrain final : public anim::Terrain {
 public:
  SceneTerrain(const physics::Scene& scene, Entity walker) : scene_(scene), walker_(walker) {}
  std::optional<Spot> below(const Vec3& from, float depth_m) const override;
  float clear_share(const Vec3& from, const Vec3& to) const override;

 private:
  /// Good until the next call on this thread.
  const std::vector<physics::Triangle>& triangles_between(const Vec3& a, const Vec3& b) const;
  const physics::Scene& scene_;
  Entity walker_;
};

}  // namespace gambol::character
