#pragma once

#include <array>
#include <vector>

#include "gambol/physics/body.hpp"

/// A level as the capsule mover meets it, in world space. It is a copy, and holds nothing of a Scene.
namespace gambol::physics {

/// The body that a surface belongs to.
struct SurfaceOwner {
  Entity entity;
  BodyId body;
  Motion motion = Motion::Fixed;
};

struct Triangle {
  std::array<Vec3, 3> corners;
  Vec3 normal;  ///< Of unit length, and never downward: both sides are solid.
  SurfaceOwner owner;

  Bounds bounds() const {
    return {glm::min(corners[0], glm::min(corners[1], corners[2])),
            glm::max(corners[0], glm::max(corners[1], corners[2]))};
  }
};

/// All points within a radius of a line segment: a capsule, or a sphere.
struct Rod {
  Vec3 from, to;
  float radius_m;
  SurfaceOwner owner;

  Bounds bounds() const { return {glm::min(from, to) - radius_m, glm::max(from, to) + radius_m}; }
};

/// The geometry near a character, in world space. An engine with its own collision system can fill one too.
struct Surfaces {
  std::vector<Triangle> triangles;
  std::vector<Rod> rods;

  /// Drops a triangle that has no area.
  void add_triangle(const std::array<Vec3, 3>& corners, const SurfaceOwner& owner = {});
};

}  // namespace gambol::physics
