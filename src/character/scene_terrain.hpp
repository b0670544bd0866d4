#pragma once

#include "gambol/anim/body/locomotion.hpp"
#include "gambol/physics/scene.hpp"

namespace gambol::character {

/// A scene as one character's feet meet it. It is safe on several threads at once, which a ray cast is not, but each
/// thread may use only one at a time, and the scene must not change meanwhile.
class SceneTerrain final : public anim::Terrain {
 public:
  /// It gathers what is round the character once, for all the questions that stay near it.
  SceneTerrain(const physics::Scene& scene, Entity walker, const anim::Locomotion& motion);
  std::optional<Spot> below(const Vec3& from, float depth_m) const override;
  float clear_share(const Vec3& from, const Vec3& to) const override;

 private:
  struct Patch;
  const Patch& patch_for(const Bounds& bounds) const;

  const physics::Scene& scene_;
  Entity walker_;
  Bounds near_;
  mutable const Patch* near_patch_ = nullptr;
  mutable const physics::Triangle* open_ground_ = nullptr;  // A level floor of that patch, with none above it.
};

}  // namespace gambol::character
