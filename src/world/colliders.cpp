#include "gambol/world/colliders.hpp"

#include <algorithm>
#include <map>

namespace gambol::world {
namespace {

constexpr float thinnest_m = 0.01f;

struct TriangleSoup {
  std::vector<Vec3> points;
  std::vector<std::uint32_t> indices;

  void add(const ModelDef& model, const ModelPart& part) {
    model.for_each_surface(part, [&](const Primitive& primitive, std::span<const Vec3> positions) {
      const auto first = static_cast<std::uint32_t>(points.size());
      points.insert(points.end(), positions.begin(), positions.end());
      for (const std::uint32_t index : primitive.indices) indices.push_back(first + index);
    });
  }
};

/// An invisible wall should not block the view, and a crate should not make the camera lurch.
physics::Layers layers_of(const CollisionRules& rules, bool visible, bool free) {
  using enum physics::Layer;
  const auto bit = [](physics::Layer layer, bool blocks) { return blocks ? physics::layer_bit(layer) : 0U; };
  return static_cast<physics::Layers>(
      bit(Characters, rules.blocks_characters.value_or(true)) | bit(Bodies, rules.blocks_bodies.value_or(true)) |
      bit(Camera, rules.blocks_camera.value_or(visible && !free)) | bit(Sight, rules.blocks_sight.value_or(visible)));
}

/// A shape around the points, lined up with `axes`.
Collider wrap(Collision kind, TriangleSoup soup, const Quat& axes, physics::Layers blocks) {
  using physics::Shape;
  if (kind == Collision::Mesh) return {Shape::mesh(soup.points, soup.indices), {}, blocks};
  Bounds bounds;
  for (Vec3& point : soup.points) bounds.add(point = glm::conjugate(axes) * point);
  const Transform offset{axes * bounds.center(), axes};
  const Vec3 size_m = glm::max(bounds.size(), thinnest_m);
  const float width_m = std::max(size_m.x, size_m.z);
  if (kind == Collision::Box) return {Shape::box(size_m), offset, blocks};
  if (kind == Collision::Sphere) return {Shape::sphere(std::max(width_m, size_m.y) / 2), offset, blocks};
  if (kind == Collision::Capsule) return {Shape::capsule(width_m / 2, size_m.y), offset, blocks};
  for (Vec3& point : soup.points) point -= bounds.center();
  return {Shape::hull(soup.points), offset, blocks};
}

Collision natural_shape(const ModelDef& model, bool as_one) {
  const Vec3 size_m = model.bounds.size();
  const bool round = std::abs(size_m.x - size_m.y) + std::abs(size_m.x - size_m.z) < 1e-3f;
  if (model.file.empty() && model.shape == Block::Box) return Collision::Box;
  // Characters cannot stand on a true sphere, so a fixed one stays a mesh.
  if (model.file.empty() && model.shape == Block::Sphere && round && as_one) return Collision::Sphere;
  return as_one ? Collision::Hull : Collision::Mesh;
}

}  // namespace

std::vector<Collider> make_colliders(const ModelDef& model, const CollisionRules& rules, bool as_one) {
  if (rules.collision == Collision::None) return {};
  const Collision fallback = rules.collision.value_or(natural_shape(model, as_one));
  if (as_one || (rules.collision && fallback != Collision::Mesh)) {
    TriangleSoup whole;
    for (const ModelPart& part : model.parts) {
      if (part.rules.collision != Collision::None) whole.add(model, part);
    }
    if (whole.indices.empty()) return {};
    return {wrap(fallback, std::move(whole), no_rotation, layers_of(rules, model.visible, as_one))};
  }

  std::vector<Collider> colliders;
  std::map<physics::Layers, TriangleSoup> merged;  // One mesh for each mix of layers, so that pieces have no seams.
  for (const ModelPart& part : model.parts) {
    CollisionRules own = part.rules;
    own.inherit(rules);
    const Collision kind = own.collision.value_or(fallback);
    const physics::Layers blocks = layers_of(own, model.visible && part.visible, false);
    if (kind == Collision::None) continue;
    TriangleSoup alone;
    (kind == Collision::Mesh ? merged[blocks] : alone).add(model, part);
    if (alone.indices.empty()) continue;
    const Quat axes = ScaledTransform::from_matrix(model.to_entity * model.asset->rest_matrices[part.joint]).rotation;
    colliders.push_back(wrap(kind, std::move(alone), axes, blocks));
  }
  for (auto& [blocks, soup] : merged) {
    if (!soup.indices.empty()) colliders.push_back(wrap(Collision::Mesh, std::move(soup), no_rotation, blocks));
  }
  return colliders;
}

void add_fixed_body(physics::Scene& scene, const RoomDef& room, const Placement& placement) {
  const BodyDef* body = placement.prefab->def<Body>();
  if (body == nullptr || body->motion != physics::Motion::Fixed) return;
  const Entity owner{static_cast<std::uint32_t>(&placement - room.placements.data()), 1};
  std::uint64_t order = std::uint64_t{owner.index} << 32U;
  for (const Collider& collider : body->colliders) {
    scene.add({.shape = collider.shape, .blocks = collider.blocks, .owner = owner, .order = order++},
              placement.transform.to_world(collider.offset));
  }
}

}  // namespace gambol::world
