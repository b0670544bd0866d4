#include "blocks.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "gambol/core/random.hpp"
#include "terrain.hpp"

namespace gambol::world {
namespace {

constexpr float usual_step_m = 0.18f;
constexpr int round_segments = 24;
constexpr int max_terrain_cells = 256;

/// Builds a shape in a unit box, with x and z from -0.5 to 0.5 and y from 0 to 1, and stretches it to size.
class BlockBuilder {
 public:
  explicit BlockBuilder(const Vec3& size_m) : size_m_(size_m) {}

  /// A flat convex face, anticlockwise from outside.
  void face(const std::vector<Vec3>& corners) {
    const Vec3 normal =
        direction_or(glm::cross((corners[1] - corners[0]) * size_m_, (corners[2] - corners[0]) * size_m_), y_axis);
    const auto first = static_cast<std::uint32_t>(primitive_.vertices.size());
    for (const Vec3& corner : corners) primitive_.vertices.push_back({corner * size_m_, normal});
    for (std::uint32_t i = 2; i < corners.size(); ++i)
      primitive_.indices.insert(primitive_.indices.end(), {first, first + i - 1, first + i});
  }

  /// The top, sides and bottom of a slice from `near_z` to `far_z`, whose top runs from `near_y` to `far_y`.
  void slice(float near_z, float far_z, float near_y, float far_y) {
    face({{-0.5f, near_y, near_z}, {-0.5f, far_y, far_z}, {0.5f, far_y, far_z}, {0.5f, near_y, near_z}});
    face({{-0.5f, 0, near_z}, {-0.5f, 0, far_z}, {-0.5f, far_y, far_z}, {-0.5f, near_y, near_z}});
    face({{0.5f, far_y, far_z}, {0.5f, 0, far_z}, {0.5f, 0, near_z}, {0.5f, near_y, near_z}});
    face({{-0.5f, 0, near_z}, {0.5f, 0, near_z}, {0.5f, 0, far_z}, {-0.5f, 0, far_z}});
  }

  /// An upright face across the shape. It looks towards -Z if `to_y` is above `from_y`.
  void wall(float z, float from_y, float to_y) {
    face({{-0.5f, from_y, z}, {-0.5f, to_y, z}, {0.5f, to_y, z}, {0.5f, from_y, z}});
  }

  /// A smooth sheet through `point(u, v)`, for u and v from 0 to 1. It faces up if they run along +X and +Z.
  template <class Point>
  void sheet(int columns, int rows, const Point& point) {
    const auto first = static_cast<std::uint32_t>(primitive_.vertices.size());
    const Vec2 cell{1.0f / static_cast<float>(columns), 1.0f / static_cast<float>(rows)};
    for (int row = 0; row <= rows; ++row) {
      for (int column = 0; column <= columns; ++column) {
        const Vec2 at = Vec2{column, row} / Vec2{columns, rows};
        const Vec3 along_u = (point(at.x + cell.x / 2, at.y) - point(at.x - cell.x / 2, at.y)) * size_m_;
        const Vec3 along_v = (point(at.x, at.y + cell.y / 2) - point(at.x, at.y - cell.y / 2)) * size_m_;
        const Vec3 position = point(at.x, at.y);
        const Vec3 at_pole = position.y > 0.5f ? y_axis : -y_axis;
        const bool pinched = glm::length(along_u) < 1e-4f * glm::length(along_v);
        primitive_.vertices.push_back(
            {position * size_m_, pinched ? at_pole : direction_or(glm::cross(along_v, along_u), y_axis)});
        if (row == rows || column == columns) continue;
        const std::uint32_t here = first + row * (columns + 1) + column;
        const std::uint32_t below = here + columns + 1;
        primitive_.indices.insert(primitive_.indices.end(), {here, below, here + 1, here + 1, below, below + 1});
      }
    }
  }

  void box(const Vec3& low, const Vec3& high) {
    const Bounds bounds{low, high};
    for (const auto& side :
         {std::array{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}})
      face({bounds.corner(side[0]), bounds.corner(side[1]), bounds.corner(side[2]), bounds.corner(side[3])});
  }

  Primitive finish() {
    primitive_.material.grid = true;
    return std::move(primitive_);
  }

 private:
  Vec3 size_m_;
  Primitive primitive_;
};

Vec3 on_circle(float turns, float radius, float y) {
  return {radius * exact::cos(2 * pi * turns), y, radius * exact::sin(2 * pi * turns)};
}

void build_stairs(BlockBuilder& builder, int steps) {
  const auto share = [steps](int step) { return static_cast<float>(step) / static_cast<float>(steps); };
  for (int step = 0; step < steps; ++step) {
    builder.wall(share(step) - 0.5f, share(step), share(step + 1));
    builder.slice(share(step) - 0.5f, share(step + 1) - 0.5f, share(step + 1), share(step + 1));
  }
  builder.wall(0.5f, 1.0f, 0.0f);
}

/// The last rung is at the very top.
void build_ladder(BlockBuilder& builder, const ModelDef& def) {
  const Vec3 bar = glm::min(Vec3{0.05f, 0.035f, 0.035f} / def.size_m, Vec3{0.25f, 0.25f, 1.0f});
  builder.box({-0.5f, 0.0f, -0.5f}, {bar.x - 0.5f, 1.0f, 0.5f});
  builder.box({0.5f - bar.x, 0.0f, -0.5f}, {0.5f, 1.0f, 0.5f});
  const int rungs = def.steps > 0 ? def.steps : usual_rungs(def.size_m.y);
  for (int rung = 1; rung <= rungs; ++rung) {
    const float top = static_cast<float>(rung) / static_cast<float>(rungs);
    builder.box({bar.x - 0.5f, top - bar.y, -bar.z / 2}, {0.5f - bar.x, top, bar.z / 2});
  }
}

void build_cylinder(BlockBuilder& builder) {
  builder.sheet(round_segments, 1, [](float u, float v) { return on_circle(u, 0.5f, v); });
  for (const float y : {0.0f, 1.0f}) {
    std::vector<Vec3> rim;
    rim.reserve(round_segments);
    for (int i = 0; i < round_segments; ++i)
      rim.push_back(on_circle(static_cast<float>(y > 0 ? -i : i) / round_segments, 0.5f, y));
    builder.face(rim);
  }
}

/// Blends the four lattice values around a point. `ease` shapes the blend.
template <class Lattice, class Ease>
float interpolate(const Vec2& at, const Lattice& lattice, const Ease& ease) {
  const glm::ivec2 cell = glm::floor(at);
  const Vec2 share = ease(at - Vec2{cell});
  return glm::mix(glm::mix(lattice(cell.x, cell.y), lattice(cell.x + 1, cell.y), share.x),
                  glm::mix(lattice(cell.x, cell.y + 1), lattice(cell.x + 1, cell.y + 1), share.x), share.y);
}

/// Hills up to the block's height, which sink to nothing at its edges so that it meets a floor.
void build_hills(BlockBuilder& builder, const ModelDef& def) {
  const Vec2 hills = Vec2{def.size_m.x, def.size_m.z} / def.hill_width_m;
  const auto lattice = [&](int x, int z) {
    const std::uint64_t cell = std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(z);
    return Random{static_cast<std::uint64_t>(def.seed), cell}.between(0.0f, 1.0f);
  };
  const auto smooth = [](const Vec2& t) { return t * t * (3.0f - 2.0f * t); };
  const glm::ivec2 cells = glm::clamp(glm::ceil(hills * 8.0f), Vec2{8.0f}, Vec2{max_terrain_cells});
  builder.sheet(cells.x, cells.y, [&](float u, float v) {
    const Vec2 at{u, v};
    const Vec2 inland = smooth(glm::clamp(glm::min(at, 1.0f - at) * glm::max(hills, 2.0f), 0.0f, 1.0f));
    return Vec3{u - 0.5f, interpolate(at * hills, lattice, smooth) * inland.x * inland.y, v - 0.5f};
  });
}

void build_height_grid(BlockBuilder& builder, const ModelDef& def) {
  const int columns = static_cast<int>(def.heights_m[0].size()) - 1;
  const int rows = static_cast<int>(def.heights_m.size()) - 1;
  const auto lattice = [&](int x, int z) { return def.heights_m[std::clamp(z, 0, rows)][std::clamp(x, 0, columns)]; };
  builder.sheet(columns, rows, [&](float u, float v) {
    const float height_m = interpolate(Vec2{u, v} * Vec2{columns, rows}, lattice, [](const Vec2& t) { return t; });
    return Vec3{u - 0.5f, height_m / def.size_m.y, v - 0.5f};
  });
}

void build_terrain(BlockBuilder& builder, const ModelDef& def, const ImageMap* heights) {
  if (heights == nullptr) return def.heights_m.empty() ? build_hills(builder, def) : build_height_grid(builder, def);
  builder.sheet(heights->size.x - 1, heights->size.y - 1, [&](float u, float v) {
    return Vec3{u - 0.5f, heights->gray_at({u, v}), v - 0.5f};
  });
}

void paint_terrain(Primitive& terrain, const Vec3& size_m, const ImageMap& colors) {
  for (Vertex& vertex : terrain.vertices) {
    const Vec3 spot = vertex.position / size_m + 0.5f;
    const Vec3 srgb = colors.at({spot.x, spot.z});
    for (int i = 0; i < 3; ++i)
      vertex.color[i] = srgb[i] <= 0.04045f ? srgb[i] / 12.92f : exact::pow((srgb[i] + 0.055f) / 1.055f, 2.4f);
  }
}

Primitive build_block(const ModelDef& def, Block shape, const TerrainDef* maps) {
  BlockBuilder builder{def.size_m};
  switch (shape) {
    case Block::Box: build_stairs(builder, 1); break;
    case Block::Stairs:
      build_stairs(builder, def.steps > 0
                                ? def.steps
                                : static_cast<int>(std::clamp(std::round(def.size_m.y / usual_step_m), 1.0f, 1000.0f)));
      break;
    case Block::Ramp:
      builder.slice(-0.5f, 0.5f, 0.0f, 1.0f);
      builder.wall(0.5f, 1.0f, 0.0f);
      break;
    case Block::Ladder: build_ladder(builder, def); break;
    case Block::Cylinder: build_cylinder(builder); break;
    case Block::Sphere:
      builder.sheet(round_segments, round_segments / 2, [](float u, float v) {
        return on_circle(u, 0.5f * exact::sin(pi * v), 0.5f - 0.5f * exact::cos(pi * v));
      });
      break;
    case Block::Terrain: build_terrain(builder, def, maps != nullptr ? maps->heights.get() : nullptr); break;
  }
  return builder.finish();
}

}  // namespace

int usual_rungs(float height_m) { return static_cast<int>(std::clamp(std::round(height_m / 0.3f), 1.0f, 1000.0f)); }

std::shared_ptr<const ModelAsset> make_block(const ModelDef& def, Linker& linker) {
  const auto& heights = def.heights_m;
  const auto ragged = [&](const std::vector<float>& row) { return row.size() < 2 || row.size() != heights[0].size(); };
  if (heights.size() == 1 || std::ranges::any_of(heights, ragged)) {
    linker.error("heights_m", "heights_m needs at least two rows, all of the same length and at least two long",
                 "write it like [[0, 1], [0, 2]]");
    return nullptr;
  }
  auto asset = std::make_shared<ModelAsset>();
  asset->skeleton = anim::Skeleton{{{"block"}}};
  asset->nodes = {{.mesh = 0}};
  asset->rest_matrices = {Mat4{1.0f}};
  const TerrainDef* maps = linker.prefab().def<Terrain>();
  asset->meshes = {{{build_block(def, def.shape.value_or(Block::Box), maps)}}};
  Primitive& block = asset->meshes[0].primitives[0];
  if (maps != nullptr && maps->colors) {
    paint_terrain(block, def.size_m, *maps->colors);
  } else if (!def.color) {
    block.material.color = {0.5f, 0.5f, 0.48f, 1.0f};
  }
  return asset;
}

}  // namespace gambol::world
