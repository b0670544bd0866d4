#include "tiles.hpp"

#include <algorithm>
#include <cmath>

#include "boxes.hpp"
#include "gambol/core/hash.hpp"
#include "segments.hpp"

namespace gambol::nav {
namespace {

constexpr float longest_walk_tiles = 16.0f;
constexpr int most_walked_polygons = 256;

Vec3 vertex(const dtMeshTile& tile, const dtPoly& polygon, int corner) {
  const float* at = &tile.verts[3 * polygon.verts[corner % polygon.vertCount]];
  return {at[0], at[1], at[2]};
}

/// Detour numbers a tile's sides in eighths of a turn.
TileCoord side_offset(unsigned side) { return std::array<TileCoord, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}[side / 2]; }

}  // namespace

Tiles::Tiles(const Level& source, AgentSettings settings, TileCache& cache)
    : level(source), agent(std::move(settings)), grid(agent), cache_(cache) {
  const dtNavMeshParams layout{{0.0f, 0.0f, 0.0f}, grid.tile_m(), grid.tile_m(), max_tiles, max_tile_polygons};
  constexpr int unused_search_nodes = 16;
  if (dtStatusFailed(mesh_.init(&layout)) || dtStatusFailed(query_.init(&mesh_, unused_search_nodes)))
    throw std::bad_alloc{};
  upright_.setIncludeFlags(gait_bit(Gait::Walk));
}

void Tiles::begin_question() {
  ++question_;
  touched_ = {};
  touched_count_ = 0;
  if (slots_.size() < max_tiles / 2) return;
  for (const auto& [coord, slot] : slots_) mesh_.removeTile(slot.tile, nullptr, nullptr);
  slots_.clear();
}

bool Tiles::applies(const std::string& tag) const { return tag.empty() || std::ranges::count(agent.tags, tag) > 0; }

bool Tiles::sees(const Piece& piece) const {
  return (agent.sees_obstacles || piece.kind == Piece::Kind::Scenery) && applies(piece.tag);
}

const Tiles::Slot& Tiles::touch(TileCoord coord) {
  Slot& slot = slots_[std::uint64_t{static_cast<std::uint32_t>(coord.x)} << 32U | static_cast<std::uint32_t>(coord.y)];
  if (std::exchange(slot.question, question_) != question_) {
    const Bounds column = grid.column(coord);
    touched_.add(column.min);
    touched_.add(column.max);
    ++touched_count_;
    if (std::exchange(slot.revision, level.revision()) != level.revision()) refresh(coord, slot);
  }
  return slot;
}

void Tiles::refresh(TileCoord coord, Slot& slot) {
  const Bounds column = grid.column(coord);
  std::vector<const Level::Placed*> pieces;
  for (const Level::Placed& placed : level.pieces()) {
    if (placed.bounds.overlaps(column) && sees(placed.piece)) pieces.push_back(&placed);
  }
  // The order in which surfaces are merged shows in a tile.
  std::ranges::sort(pieces, {}, &Level::Placed::hash);
  Hasher hasher;
  hasher.add(grid.hash);
  hasher.add(coord.x);
  hasher.add(coord.y);
  for (const Level::Placed* placed : pieces) hasher.add(placed->hash);
  const std::uint64_t key = hasher.result();
  if (std::exchange(slot.key, key) == key) return;

  mesh_.removeTile(std::exchange(slot.tile, 0), nullptr, nullptr);
  slot.polygon_bounds.clear();
  slot.data = pieces.empty() ? std::string{} : cache_.fetch(key, [&] { return bake_tile(agent, grid, coord, pieces); });
  if (slot.data.size() < sizeof(dtMeshHeader)) return;
  mesh_.addTile(reinterpret_cast<unsigned char*>(slot.data.data()), static_cast<int>(slot.data.size()), 0, 0,
                &slot.tile);
  const dtMeshTile* tile = mesh_.getTileByRef(slot.tile);
  for (int i = 0; tile != nullptr && i < tile->header->polyCount; ++i) {
    Bounds& around = slot.polygon_bounds.emplace_back();
    for (int corner = 0; corner < tile->polys[i].vertCount; ++corner)
      around.add(horizontal(vertex(*tile, tile->polys[i], corner)));
  }
}

std::pair<const dtMeshTile*, const dtPoly*> Tiles::find(dtPolyRef polygon) const {
  std::pair<const dtMeshTile*, const dtPoly*> found;
  mesh_.getTileAndPolyByRefUnsafe(polygon, &found.first, &found.second);
  return found;
}

std::optional<Spot> Tiles::locate(const Vec3& point, float across_m, float below_m, float above_m) {
  // A polygon's middle may rise well above or below its corners, so heights are left until it is looked at closely.
  const Bounds square{horizontal(point) - across_m, horizontal(point) + across_m};
  std::optional<Spot> best;
  float best_score = std::numeric_limits<float>::max();
  const auto consider = [&](dtPolyRef polygon) {
    const Vec3 near = closest_point(polygon, point);
    const float rise_m = near.y - point.y;
    const float level_m2 = length_squared(horizontal(near - point));
    if (level_m2 > across_m * across_m || rise_m < -below_m || rise_m > above_m) return;
    const float apart_m = std::max(std::abs(rise_m) - agent.step_height_m / 2, 0.0f);
    if (const float score = level_m2 + apart_m * apart_m; score < best_score) {
      best = Spot{polygon, near};
      best_score = score;
    }
  };
  const TileCoord first = grid.tile_at(square.min);
  const TileCoord last = grid.tile_at(square.max);
  for (TileCoord at = first; at.y <= last.y;
       at = at.x < last.x ? TileCoord{at.x + 1, at.y} : TileCoord{first.x, at.y + 1}) {
    const Slot& slot = touch(at);
    for (dtPolyRef i = 0; i < slot.polygon_bounds.size(); ++i) {
      const Bounds& around = slot.polygon_bounds[i];
      if (!around.overlaps(square)) continue;
      const Vec3 gap = glm::max(glm::max(around.min - point, point - around.max), 0.0f);
      if (length_squared(horizontal(gap)) < best_score) consider(slot.tile | i);
    }
  }
  return best;
}

Vec3 Tiles::closest_point(dtPolyRef polygon, const Vec3& point) const {
  Vec3 closest = point;
  query_.closestPointOnPoly(polygon, &point.x, &closest.x, nullptr);
  return closest;
}

Gait Tiles::gait(dtPolyRef polygon) const { return static_cast<Gait>(std::countr_zero(find(polygon).second->flags)); }

Spot Tiles::nudged_in(const Spot& spot) const {
  const auto [tile, polygon] = find(spot.polygon);
  Vec3 sum{0.0f};
  for (int corner = 0; corner < polygon->vertCount; ++corner) sum += vertex(*tile, *polygon, corner);
  return {spot.polygon, move_towards(spot.position, sum / static_cast<float>(polygon->vertCount), grid.cell_m / 10)};
}

void Tiles::list_portals(dtPolyRef polygon, std::vector<Portal>& portals) {
  portals.clear();
  const auto [tile, own] = find(polygon);
  for (int edge = 0; edge < own->vertCount; ++edge) {
    if (own->neis[edge] == 0) continue;
    const bool leaves_tile = (own->neis[edge] & DT_EXT_LINK) != 0;
    if (leaves_tile) touch(TileCoord{tile->header->x, tile->header->y} + side_offset(own->neis[edge] & 7U));
    const Vec3 left = vertex(*tile, *own, edge);
    const Vec3 run = vertex(*tile, *own, edge + 1) - left;
    for (unsigned i = own->firstLink; i != DT_NULL_LINK; i = tile->links[i].next) {
      const dtLink& link = tile->links[i];
      if (link.edge != edge) continue;
      const Vec2 shares = leaves_tile ? Vec2{link.bmin, link.bmax} / 255.0f : Vec2{0.0f, 1.0f};
      portals.push_back({link.ref, left + run * shares.x, left + run * shares.y, edge});
    }
  }
}

Spot Tiles::walk(const Spot& from, const Vec3& to) {
  const Vec3 run = clamp_length(horizontal(to - from.position), longest_walk_tiles * grid.tile_m());
  const Vec3 end = from.position + run;
  const Vec3 across = direction_or({run.z, 0.0f, -run.x}, Vec3{0.0f});
  const float half_width_m = (std::abs(across.x) + std::abs(across.z)) * grid.tile_m() / 2 + grid.cell_m;
  const TileCoord first = grid.tile_at(glm::min(from.position, end) - grid.cell_m);
  const TileCoord last = grid.tile_at(glm::max(from.position, end) + grid.cell_m);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      if (std::abs(glm::dot(grid.column({x, z}).center() - from.position, across)) <= half_width_m) touch({x, z});
    }
  }

  std::array<dtPolyRef, most_walked_polygons> crossed{};
  int count = 0;
  float share = 0.0f;
  Vec3 wall_normal{0.0f};
  const dtStatus status = query_.raycast(from.polygon, &from.position.x, &end.x, &upright_, &share, &wall_normal.x,
                                         crossed.data(), &count, most_walked_polygons);
  if (status != DT_SUCCESS || count == 0 || gait(from.polygon) != Gait::Walk) return from;
  const dtPolyRef polygon = crossed[count - 1];
  return {polygon, closest_point(polygon, from.position + run * std::min(share, 1.0f))};
}

float Tiles::room_m(const Spot& spot, float most_m) {
  if (gait(spot.polygon) != Gait::Walk) return 0.0f;
  float room = most_m;
  recycling::Vector<dtPolyRef> reached{spot.polygon};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    list_portals(reached[next], portals_);
    const auto [tile, polygon] = find(reached[next]);
    for (int edge = 0; edge < polygon->vertCount; ++edge) {
      const Vec3 left = vertex(*tile, *polygon, edge);
      const Vec3 right = vertex(*tile, *polygon, edge + 1);
      const float edge_m = level_distance_m(spot.position, left, right);
      if (edge_m >= room) continue;
      float closed_m = glm::distance(left, right);
      for (const Portal& portal : portals_) {
        if (portal.edge != edge || gait(portal.polygon) != Gait::Walk) continue;
        closed_m -= glm::distance(portal.left, portal.right);
        if (std::ranges::count(reached, portal.polygon) == 0) reached.push_back(portal.polygon);
      }
      if (closed_m > grid.cell_m) room = edge_m;
    }
  }
  return room;
}

recycling::Vector<Spot> Tiles::pull_tight(const Vec3& from, const Vec3& to, std::span<const dtPolyRef> corridor) const {
  const std::size_t most = 2 * corridor.size() + 2;
  recycling::Vector<Vec3> points(most);
  recycling::Vector<dtPolyRef> polygons(most);
  int count = 0;
  query_.findStraightPath(&from.x, &to.x, corridor.data(), static_cast<int>(corridor.size()), &points.front().x,
                          nullptr, polygons.data(), &count, static_cast<int>(most), DT_STRAIGHTPATH_AREA_CROSSINGS);
  recycling::Vector<Spot> spots(count);
  for (int i = 0; i < count; ++i) spots[i] = {polygons[i] != 0 ? polygons[i] : corridor.back(), points[i]};
  return spots;
}

}  // namespace gambol::nav
