#pragma once

#include <optional>
#include <unordered_map>

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include "bake.hpp"

namespace gambol::nav {

/// A point on the mesh. Its polygon's number depends on the order in which tiles came and went, so it may be neither
/// compared for order nor kept beyond one question.
struct Spot {
  dtPolyRef polygon = 0;
  Vec3 position{0.0f};
};

/// The way from one polygon into the next.
struct Portal {
  dtPolyRef polygon;
  Vec3 left, right;
  int edge;  ///< Of the polygon that it leads out of.
};

/// Detour's mesh, with each tile brought up to date just before it is looked at.
class Tiles {
 public:
  Tiles(const Level& source, AgentSettings settings, TileCache& cache);

  const Level& level;
  const AgentSettings agent;
  const Grid grid;

  void begin_question();
  /// The columns of all the tiles that this question has looked at.
  const Bounds& touched() const { return touched_; }
  /// Whether this question has used up its share of Detour's tiles.
  bool is_exhausted() const { return touched_count_ > max_tiles / 4; }

  bool applies(const std::string& tag) const;
  bool sees(const Piece& piece) const;

  /// The nearest spot within a level distance of a point, and between two heights relative to it.
  std::optional<Spot> locate(const Vec3& point, float across_m, float below_m, float above_m);
  Vec3 closest_point(dtPolyRef polygon, const Vec3& point) const;
  Gait gait(dtPolyRef polygon) const;
  /// A little way into its polygon, since a ray from the very edge may miss that.
  Spot nudged_in(const Spot& spot) const;
  /// In the order of its edges, which is the same however the tiles came.
  void list_portals(dtPolyRef polygon, std::vector<Portal>& portals);
  /// Where an upright walk in a straight line ends.
  Spot walk(const Spot& from, const Vec3& to);
  /// The level distance to the nearest place where an upright walk would end, up to `most_m`.
  float room_m(const Spot& spot, float most_m);
  /// The shortest line through a run of polygons. Each spot's polygon is the one that the line goes on through.
  recycling::Vector<Spot> pull_tight(const Vec3& from, const Vec3& to, std::span<const dtPolyRef> corridor) const;

 private:
  struct Slot {
    std::string data;                    // Detour points into it.
    std::vector<Bounds> polygon_bounds;  // Level with the origin.
    dtTileRef tile = 0;
    std::uint64_t key = 0;
    std::uint64_t revision = 0;
    std::uint64_t question = 0;
  };

  const Slot& touch(TileCoord coord);
  void refresh(TileCoord coord, Slot& slot);
  std::pair<const dtMeshTile*, const dtPoly*> find(dtPolyRef polygon) const;

  TileCache& cache_;
  std::unordered_map<std::uint64_t, Slot> slots_;
  dtNavMesh mesh_;
  dtNavMeshQuery query_;
  dtQueryFilter upright_;
  std::vector<Portal> portals_;
  std::uint64_t question_ = 0;
  Bounds touched_;
  int touched_count_ = 0;
};

}  // namespace gambol::nav
