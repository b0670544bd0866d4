#include <algorithm>
#include <cassert>

#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <LinearMath/btConvexHullComputer.h>

#include "shape_geometry.hpp"

namespace gambol::physics {
namespace {

/// Bullet's default of 4 cm would leave hulls hovering.
constexpr float hull_margin_m = 0.005f;

/// Fills in the corners and faces of the hull of `points`.
void triangulate_hull(std::span<const Vec3> points, Shape::Geometry& geometry) {
  btConvexHullComputer hull;
  hull.compute(&points.front().x, sizeof(Vec3), static_cast<int>(points.size()), 0.0f, 0.0f);
  // The hull's own vertices are rounded to a coarse grid.
  for (int i = 0; i < hull.vertices.size(); ++i) geometry.points.push_back(points[hull.original_vertex_index[i]]);
  for (int face = 0; face < hull.faces.size(); ++face) {
    const auto* first = &hull.edges[hull.faces[face]];
    const int apex = first->getSourceVertex();
    for (const auto* edge = first->getNextEdgeOfFace(); edge->getTargetVertex() != apex;
         edge = edge->getNextEdgeOfFace()) {
      for (const int corner : {apex, edge->getSourceVertex(), edge->getTargetVertex()})
        geometry.indices.push_back(corner);
    }
  }
}

}  // namespace

Shape Shape::box(const Vec3& size_m) {
  auto geometry = std::make_shared<Geometry>();
  const Bounds bounds{-size_m / 2.0f, size_m / 2.0f};
  for (int corner = 0; corner < 8; ++corner) geometry->points.push_back(bounds.corner(corner));
  geometry->indices = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                       2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
  geometry->convex = std::make_unique<btBoxShape>(to_bullet(bounds.max));
  return Shape{std::move(geometry)};
}

Shape Shape::sphere(float radius_m) {
  auto geometry = std::make_shared<Geometry>();
  geometry->rod_radius_m = radius_m;
  geometry->convex = std::make_unique<btSphereShape>(radius_m);
  return Shape{std::move(geometry)};
}

Shape Shape::capsule(float radius_m, float height_m) {
  auto geometry = std::make_shared<Geometry>();
  geometry->rod_radius_m = radius_m;
  geometry->rod_half_length_m = std::max(height_m / 2 - radius_m, 0.0f);
  geometry->convex = std::make_unique<btCapsuleShape>(radius_m, 2 * geometry->rod_half_length_m);
  return Shape{std::move(geometry)};
}

Shape Shape::hull(std::span<const Vec3> points) {
  assert(!points.empty());
  auto geometry = std::make_shared<Geometry>();
  triangulate_hull(points, *geometry);
  auto hull = std::make_unique<btConvexHullShape>(
      &geometry->points.front().x, static_cast<int>(geometry->points.size()), static_cast<int>(sizeof(Vec3)));
  hull->setMargin(hull_margin_m);
  hull->recalcLocalAabb();
  geometry->convex = std::move(hull);
  return Shape{std::move(geometry)};
}

Shape Shape::mesh(std::span<const Vec3> points, std::span<const std::uint32_t> indices) {
  assert(indices.size() >= 3 && indices.size() % 3 == 0);
  auto geometry = std::make_shared<Geometry>();
  geometry->points.assign(points.begin(), points.end());
  geometry->indices.assign(indices.begin(), indices.end());
  geometry->mesh = std::make_unique<btTriangleIndexVertexArray>(
      static_cast<int>(indices.size() / 3), reinterpret_cast<int*>(geometry->indices.data()),
      static_cast<int>(3 * sizeof(std::uint32_t)), static_cast<int>(points.size()), &geometry->points.front().x,
      static_cast<int>(sizeof(Vec3)));
  return Shape{std::move(geometry)};
}

btCollisionShape& Shape::Geometry::bullet() const {
  if (convex) return *convex;
  std::call_once(tree_built_, [this] {
    // The compressed tree has 21 bits for a triangle's number.
    const bool compress = indices.size() / 3 < (std::size_t{1} << 21U);
    tree_ = std::make_unique<btBvhTriangleMeshShape>(mesh.get(), compress);
    // Without this, a sliding crate trips on the seams of a flat floor.
    inner_edges_ = std::make_unique<btTriangleInfoMap>();
    btGenerateInternalEdgeInfo(tree_.get(), inner_edges_.get());
  });
  return *tree_;
}

}  // namespace gambol::physics
