#pragma once

#include <array>
#include <mutex>
#include <vector>

#include <btBulletCollisionCommon.h>

#include "gambol/physics/shape.hpp"

namespace gambol::physics {

inline btVector3 to_bullet(const Vec3& v) { return {v.x, v.y, v.z}; }
inline btTransform to_bullet(const Transform& t) {
  return btTransform{{t.rotation.x, t.rotation.y, t.rotation.z, t.rotation.w}, to_bullet(t.position)};
}
inline Vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
inline Transform from_bullet(const btTransform& t) {
  const btQuaternion q = t.getRotation();
  return {from_bullet(t.getOrigin()), glm::normalize(Quat{q.w(), q.x(), q.y(), q.z()})};
}

/// A shape as Bullet needs it, and as Scene::gather() hands it out: triangles, or a rod with round ends.
struct Shape::Geometry {
  std::vector<Vec3> points;
  std::vector<std::uint32_t> indices;
  float rod_radius_m = 0.0f;  ///< Above zero for a sphere or capsule.
  float rod_half_length_m = 0.0f;

  std::unique_ptr<btTriangleIndexVertexArray> mesh;
  std::unique_ptr<btCollisionShape> convex;  ///< It has this or `mesh`.

  /// A mesh's is built when first asked for, on any thread. That is slow, and most are of rooms not yet entered.
  btCollisionShape& bullet() const;

 private:
  mutable std::once_flag tree_built_;
  mutable std::unique_ptr<btTriangleInfoMap> inner_edges_;
  mutable std::unique_ptr<btBvhTriangleMeshShape> tree_;
};

}  // namespace gambol::physics
