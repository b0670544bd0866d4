#pragma once

#include <span>
#include <string>

#include "gambol/nav/mesh.hpp"

namespace gambol::nav {

using TileCoord = glm::ivec2;  // In x and z.

/// A polygon's flags hold one bit: that of the gait which fits under its ceiling.
constexpr std::uint16_t gait_bit(Gait gait) { return static_cast<std::uint16_t>(1U << static_cast<unsigned>(gait)); }

/// Detour has 22 bits to number both a tile and a polygon in it.
inline constexpr int max_tiles = 1 << 13;
inline constexpr int max_tile_polygons = 1 << 9;

/// The cells and tiles that a level is cut into for an agent.
struct Grid {
  static constexpr int tile_cells = 48;

  explicit Grid(const AgentSettings& agent);

  float tile_m() const { return cell_m * tile_cells; }
  TileCoord tile_at(const Vec3& point) const;
  /// The column whose pieces shape a tile: its own square, and a border.
  Bounds column(TileCoord tile) const;

  float cell_m;
  float cell_height_m;
  int erosion_cells;
  int border_cells;
  std::uint64_t hash;  ///< Of every setting that shapes a tile.
};

/// A tile in Detour's form. Empty if it has nowhere to stand.
std::string bake_tile(const AgentSettings& agent, const Grid& grid, TileCoord tile,
                      std::span<const Level::Placed* const> pieces);

}  // namespace gambol::nav
