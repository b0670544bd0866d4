#include "bake.hpp"

#include <algorithm>
#include <cmath>

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include "boxes.hpp"
#include "gambol/core/hash.hpp"

namespace gambol::nav {
namespace {

/// Raise it with any change to what a tile comes out as, or old caches will still give the old tiles.
constexpr int bake_version = 4;

constexpr float column_height_m = 1e6f;
constexpr float outline_error_cells = 1.0f;
constexpr int merged_region_cells = 400;
constexpr float height_sample_cells = 8.0f;
constexpr float height_error_cells = 4.0f;

/// Recast keeps the higher number where two surfaces meet, and zero for none.
constexpr unsigned char area_of(Gait gait) { return RC_WALKABLE_AREA - static_cast<unsigned char>(gait); }

class TileBaker {
 public:
  TileBaker(const AgentSettings& agent, const Grid& grid, TileCoord tile)
      : agent_(agent),
        grid_(grid),
        tile_(tile),
        column_(grid.column(tile)),
        step_cells_(static_cast<int>((agent.step_height_m + 0.01f) / grid.cell_height_m)) {}

  std::string bake(std::span<const Level::Placed* const> pieces) {
    for (const Level::Placed* placed : pieces) {
      if (placed->piece.kind != Piece::Kind::Barrier) add_triangles(*placed);
    }
    if (!find_floors()) return {};
    for (const Level::Placed* placed : pieces) {
      if (placed->piece.kind == Piece::Kind::Barrier) bar(placed->piece);
    }
    keep_off_walls_and_ceilings();
    return trace_polygons() ? pack() : std::string{};
  }

 private:
  int cells_to_fit(float height_m) const { return static_cast<int>(std::ceil(height_m / grid_.cell_height_m)); }

  float lowest_height_m() const {
    float lowest_m = agent_.height_m;
    for (const float height_m : {agent_.crouch_height_m, agent_.crawl_height_m}) {
      if (height_m > 0.0f) lowest_m = std::min(lowest_m, height_m);
    }
    return lowest_m;
  }

  void add_triangles(const Level::Placed& placed) {
    const Piece& piece = placed.piece;
    const Bounds part = grown({glm::max(column_.min, placed.bounds.min), glm::min(column_.max, placed.bounds.max)},
                              grid_.cell_height_m);
    Bounds local;
    for (int corner = 0; corner < 8; ++corner) local.add(piece.transform.to_local(part.corner(corner)));
    const std::size_t first = corners_.size();
    piece.geometry->gather(local, corners_);

    const float least_rise = exact::cos(to_radians(agent_.slope_limit_deg)) - 1e-4f;
    for (std::size_t i = first; i < corners_.size(); i += 3) {
      for (Vec3& corner : std::span{&corners_[i], 3}) corner = piece.transform.to_world(corner);
      const float rise =
          direction_or(glm::cross(corners_[i + 1] - corners_[i], corners_[i + 2] - corners_[i]), x_axis).y;
      const bool walkable = (piece.geometry->closed() ? rise : std::abs(rise)) >= least_rise;
      areas_.push_back(walkable ? area_of(Gait::Walk) : RC_NULL_AREA);
    }
  }

  bool find_floors() {
    Bounds floors;
    for (std::size_t i = 0; i < corners_.size(); ++i) {
      if (areas_[i / 3] != RC_NULL_AREA) floors.add(corners_[i]);
    }
    if (floors.empty()) return false;
    // A whole number of cells, so that neighbouring tiles round heights alike.
    Bounds box = column_;
    box.min.y = (std::floor(floors.min.y / grid_.cell_height_m) - 1.0f) * grid_.cell_height_m;
    box.max.y = std::min(floors.max.y + 2 * agent_.height_m, box.min.y + grid_.cell_height_m * RC_SPAN_MAX_HEIGHT);

    const int width = Grid::tile_cells + 2 * grid_.border_cells;
    const int headroom = cells_to_fit(lowest_height_m());
    rcHeightfield solid;
    if (!rcCreateHeightfield(&context_, solid, width, width, &box.min.x, &box.max.x, grid_.cell_m,
                             grid_.cell_height_m) ||
        !rcRasterizeTriangles(&context_, &corners_.front().x, areas_.data(), static_cast<int>(areas_.size()), solid,
                              step_cells_))
      return false;
    rcFilterLowHangingWalkableObstacles(&context_, step_cells_, solid);
    // This takes a slope for a ledge if it rises by more than a step in two cells.
    const int slope_cells = cells_to_fit(2 * grid_.cell_m * exact::tan(to_radians(agent_.slope_limit_deg))) + 1;
    rcFilterLedgeSpans(&context_, headroom, std::max(step_cells_, slope_cells), solid);
    rcFilterWalkableLowHeightSpans(&context_, headroom, solid);
    return rcGetHeightFieldSpanCount(&context_, solid) > 0 &&
           rcBuildCompactHeightfield(&context_, headroom, step_cells_, solid, floors_);
  }

  /// Calls `visit(x, z, index)` for each cell of floor.
  template <class Visit>
  void for_each_floor(const Visit& visit) const {
    for (int z = 0; z < floors_.height; ++z) {
      for (int x = 0; x < floors_.width; ++x) {
        const rcCompactCell& cell = floors_.cells[x + z * floors_.width];
        for (unsigned i = cell.index; i < cell.index + static_cast<unsigned>(cell.count); ++i) visit(x, z, i);
      }
    }
  }

  void bar(const Piece& barrier) {
    for_each_floor([&](int x, int z, unsigned i) {
      const Vec3 floor = Vec3{floors_.bmin[0], floors_.bmin[1], floors_.bmin[2]} +
                         Vec3{x + 0.5f, floors_.spans[i].y, z + 0.5f} * Vec3{floors_.cs, floors_.ch, floors_.cs};
      const float rise_m = glm::clamp(barrier.transform.position.y - floor.y, 0.0f, agent_.height_m);
      if (barrier.is_near(floor + y_axis * rise_m, grid_.cell_m / 2)) floors_.areas[i] = RC_NULL_AREA;
    });
  }

  /// Wears away the floor within a radius of any wall. What a taller stance would lose besides needs a lower one.
  void keep_off_walls_and_ceilings() {
    const std::span<unsigned char> areas{floors_.areas, static_cast<std::size_t>(floors_.spanCount)};
    const std::vector whole(areas.begin(), areas.end());
    rcErodeWalkableArea(&context_, grid_.erosion_cells, floors_);
    std::vector result(areas.begin(), areas.end());

    const bool crouches = agent_.crouch_height_m > 0.0f;
    for (const auto& [height_m, lower] : {std::pair{agent_.height_m, crouches ? Gait::Crouch : Gait::Crawl},
                                          std::pair{crouches ? agent_.crouch_height_m : 0.0f, Gait::Crawl}}) {
      const int headroom = cells_to_fit(height_m);
      for (std::size_t i = 0; i < areas.size(); ++i)
        areas[i] = static_cast<int>(floors_.spans[i].h) < headroom ? RC_NULL_AREA : whole[i];
      if (std::ranges::equal(areas, whole)) continue;
      rcErodeWalkableArea(&context_, grid_.erosion_cells, floors_);
      for (std::size_t i = 0; i < areas.size(); ++i) {
        if (areas[i] == RC_NULL_AREA && result[i] != RC_NULL_AREA) result[i] = area_of(lower);
      }
    }
    if (std::ranges::count(result, area_of(Gait::Crawl)) > 0) {
      // To one on hands and knees, a high step is a wall.
      for_each_floor(
          [&](int x, int z, unsigned i) { areas[i] = is_too_rough_to_crawl(x, z, i) ? RC_NULL_AREA : whole[i]; });
      rcErodeWalkableArea(&context_, grid_.erosion_cells, floors_);
      for (std::size_t i = 0; i < areas.size(); ++i) {
        if (areas[i] == RC_NULL_AREA && result[i] == area_of(Gait::Crawl)) result[i] = RC_NULL_AREA;
      }
    }
    std::ranges::copy(result, areas.begin());
  }

  bool is_too_rough_to_crawl(int x, int z, unsigned index) const {
    const rcCompactSpan& floor = floors_.spans[index];
    for (int side = 0; side < 4; ++side) {
      if (rcGetCon(floor, side) == RC_NOT_CONNECTED) continue;
      const rcCompactCell& next =
          floors_.cells[x + rcGetDirOffsetX(side) + (z + rcGetDirOffsetY(side)) * floors_.width];
      const int step = std::abs(floors_.spans[next.index + rcGetCon(floor, side)].y - floor.y);
      if (step > cells_to_fit(agent_.crawl_step_height_m)) return true;
    }
    return false;
  }

  bool trace_polygons() {
    rcContourSet outlines;
    return rcBuildDistanceField(&context_, floors_) &&
           rcBuildRegions(&context_, floors_, grid_.border_cells, 0, merged_region_cells) &&
           rcBuildContours(&context_, floors_, outline_error_cells, 0, outlines) && outlines.nconts > 0 &&
           rcBuildPolyMesh(&context_, outlines, DT_VERTS_PER_POLYGON, polygons_) && polygons_.npolys > 0 &&
           polygons_.npolys <= max_tile_polygons &&
           rcBuildPolyMeshDetail(&context_, polygons_, floors_, height_sample_cells * grid_.cell_m,
                                 height_error_cells * grid_.cell_height_m, *heights_);
  }

  std::string pack() {
    for (int i = 0; i < polygons_.npolys; ++i)
      polygons_.flags[i] = gait_bit(static_cast<Gait>(RC_WALKABLE_AREA - polygons_.areas[i]));
    // Detour joins the edges of two tiles if they are within twice this, which must not join one storey to the next.
    const float climb_m = std::min(agent_.step_height_m, 0.45f * lowest_height_m());
    dtNavMeshCreateParams from{.verts = polygons_.verts,
                               .vertCount = polygons_.nverts,
                               .polys = polygons_.polys,
                               .polyFlags = polygons_.flags,
                               .polyAreas = polygons_.areas,
                               .polyCount = polygons_.npolys,
                               .nvp = polygons_.nvp,
                               .detailMeshes = heights_->meshes,
                               .detailVerts = heights_->verts,
                               .detailVertsCount = heights_->nverts,
                               .detailTris = heights_->tris,
                               .detailTriCount = heights_->ntris,
                               .tileX = tile_.x,
                               .tileY = tile_.y,
                               .walkableHeight = agent_.height_m,
                               .walkableRadius = agent_.radius_m,
                               .walkableClimb = climb_m,
                               .cs = grid_.cell_m,
                               .ch = grid_.cell_height_m};
    rcVcopy(from.bmin, polygons_.bmin);
    rcVcopy(from.bmax, polygons_.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&from, &data, &size)) return {};
    const std::unique_ptr<unsigned char, decltype(&dtFree)> owner{data, dtFree};
    return {reinterpret_cast<const char*>(data), static_cast<std::size_t>(size)};
  }

  const AgentSettings& agent_;
  const Grid& grid_;
  TileCoord tile_;
  Bounds column_;
  int step_cells_;

  rcContext context_{false};
  std::vector<Vec3> corners_;
  std::vector<unsigned char> areas_;  // One for each three corners.
  rcCompactHeightfield floors_;
  rcPolyMesh polygons_;
  std::unique_ptr<rcPolyMeshDetail, decltype(&rcFreePolyMeshDetail)> heights_{rcAllocPolyMeshDetail(),
                                                                              rcFreePolyMeshDetail};
};

}  // namespace

Grid::Grid(const AgentSettings& agent)
    : cell_m(std::max({agent.cell_m > 0.0f ? agent.cell_m : 0.4f * agent.radius_m, agent.radius_m / 8, 0.04f})),
      cell_height_m(std::max(agent.height_m / 64, 0.02f)),
      // The narrowest gap that keeps a cell of floor is then just as wide as the agent.
      erosion_cells(std::max(static_cast<int>(std::ceil(agent.radius_m / cell_m - 0.501f)), 1)),
      border_cells(erosion_cells + 3) {
  Hasher hasher;
  hasher.add(bake_version);
  hasher.add(DT_NAVMESH_VERSION);
  hasher.add_floats(std::array{cell_m, agent.radius_m, agent.height_m, agent.step_height_m, agent.slope_limit_deg,
                               agent.crouch_height_m, agent.crawl_height_m, agent.crawl_step_height_m});
  hash = hasher.result();
}

TileCoord Grid::tile_at(const Vec3& point) const {
  constexpr float furthest = 1e7f;
  return TileCoord{glm::clamp(glm::floor(Vec2{point.x, point.z} / tile_m()), -furthest, furthest)};
}

Bounds Grid::column(TileCoord tile) const {
  const Vec2 low = Vec2{tile} * tile_m() - cell_m * static_cast<float>(border_cells);
  const Vec2 high = Vec2{tile + 1} * tile_m() + cell_m * static_cast<float>(border_cells);
  return {{low.x, -column_height_m, low.y}, {high.x, column_height_m, high.y}};
}

std::string bake_tile(const AgentSettings& agent, const Grid& grid, TileCoord tile,
                      std::span<const Level::Placed* const> pieces) {
  return TileBaker{agent, grid, tile}.bake(pieces);
}

}  // namespace gambol::nav
