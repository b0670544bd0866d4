#include "coarse_mesh.hpp"

#include <algorithm>
#include <optional>

#include <meshoptimizer.h>

namespace gambol::render {
namespace {

using Indices = std::vector<std::uint32_t>;

/// What gives a triangle its colour.
struct Paint {
  Vec2 uv, second_uv;
  Vec4 color;

  bool operator==(const Paint&) const = default;
};

struct Facet {
  Facet(std::span<const world::Vertex> vertices, std::span<const std::uint32_t> indices) {
    const world::Vertex& a = vertices[indices[0]];
    const world::Vertex& b = vertices[indices[1]];
    const world::Vertex& c = vertices[indices[2]];
    // Exact where they are equal, so that neighbours of one colour can share their corners.
    const auto mean = [&](auto field) { return a.*field + ((b.*field - a.*field) + (c.*field - a.*field)) / 3.0f; };
    corners = {a.position, b.position, c.position};
    center = mean(&world::Vertex::position);
    normal = direction_or(glm::cross(b.position - a.position, c.position - a.position), y_axis);
    for (const Vec3& corner : corners) radius = std::max(radius, glm::distance(corner, center));
    paint = {mean(&world::Vertex::uv), mean(&world::Vertex::second_uv), mean(&world::Vertex::color)};
  }

  /// How far along `out` from a point its front lies. Nothing if that line misses it.
  std::optional<float> height_over(const Vec3& point, const Vec3& out) const {
    const float facing = glm::dot(normal, out);
    if (facing <= 0.0f) return std::nullopt;
    for (std::size_t i = 0; i < 3; ++i) {
      if (glm::dot(glm::cross(corners[i] - point, corners[(i + 1) % 3] - point), out) < 0.0f) return std::nullopt;
    }
    return glm::dot(center - point, normal) / facing;
  }

  std::array<Vec3, 3> corners{};
  Vec3 center{0.0f};
  Vec3 normal = y_axis;
  float radius = 0.0f;
  Paint paint{};
};

/// It goes by shape alone. The simplifier keeps seams, and a figure painted in flat colours is nearly all seams.
Indices simplified(const world::Primitive& primitive, float error) {
  std::vector<Vec3> points(primitive.vertices.size());
  std::ranges::transform(primitive.vertices, points.begin(), &world::Vertex::position);
  Indices places(points.size());
  std::vector<Vec3> welded(
      meshopt_generateVertexRemap(places.data(), nullptr, points.size(), points.data(), points.size(), sizeof(Vec3)));
  Indices sources(welded.size());
  for (std::uint32_t i = 0; i < points.size(); ++i) {
    welded[places[i]] = points[i];
    sources[places[i]] = i;
  }
  Indices indices = primitive.indices;
  for (std::uint32_t& index : indices) index = places[index];
  indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &welded.front().x, welded.size(),
                                  sizeof(Vec3), 0, error, 0, nullptr));
  for (std::uint32_t& index : indices) index = sources[index];
  return indices;
}

/// What is outermost over most of a coarse facet, within `reach`. So a scalp that pokes through its hair is hair too.
Paint paint_over(const Facet& coarse, std::span<const Facet> facets, float reach) {
  const auto between = [&](std::size_t i) { return glm::mix(coarse.center, coarse.corners[i], 0.45f); };
  const std::array points{coarse.center, between(0), between(1), between(2)};
  std::array<Paint, points.size()> seen{coarse.paint, coarse.paint, coarse.paint, coarse.paint};
  Vec4 heights{-reach};
  for (const Facet& facet : facets) {
    const Vec3 gap = facet.center - coarse.center;
    const float near = facet.radius + coarse.radius / 2 + reach;
    if (glm::dot(gap, gap) > near * near) continue;
    for (int i = 0; i < std::ssize(points); ++i) {
      const std::optional<float> height = facet.height_over(points[i], coarse.normal);
      if (!height || *height < heights[i] || *height > reach) continue;
      heights[i] = *height;
      seen[i] = facet.paint;
    }
  }
  return *std::ranges::max_element(seen, {}, [&](const Paint& paint) { return std::ranges::count(seen, paint); });
}

}  // namespace

world::Primitive coarsened(const world::Primitive& primitive, float error) {
  world::Primitive coarse{.material = primitive.material};
  if (primitive.indices.empty()) return coarse;
  std::vector<Facet> facets;
  Bounds bounds;
  for (std::span rest{primitive.indices}; rest.size() >= 3; rest = rest.subspan(3))
    bounds.add(facets.emplace_back(primitive.vertices, rest).center);
  const float reach = (0.02f + error) * glm::length(bounds.size());

  const Indices kept = simplified(primitive, error);
  std::vector<world::Vertex> corners;
  for (std::span rest{kept}; !rest.empty(); rest = rest.subspan(3)) {
    const Paint paint = paint_over({primitive.vertices, rest}, facets, reach);
    for (const std::uint32_t index : rest.first(3)) {
      world::Vertex& corner = corners.emplace_back(primitive.vertices[index]);
      corner.uv = paint.uv;
      corner.second_uv = paint.second_uv;
      corner.color = paint.color;
    }
  }
  coarse.indices.resize(corners.size());
  coarse.vertices.resize(meshopt_generateVertexRemap(coarse.indices.data(), nullptr, corners.size(), corners.data(),
                                                     corners.size(), sizeof(world::Vertex)));
  for (std::size_t i = 0; i < corners.size(); ++i) coarse.vertices[coarse.indices[i]] = corners[i];
  return coarse;
}

}  // namespace gambol::render
