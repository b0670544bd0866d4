#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>

#include "gambol/world/world.hpp"

namespace gambol::solver {

/// The ways from a cell of the floor to its neighbours.
inline constexpr std::array<Vec3, 4> compass{x_axis, z_axis, Vec3{-1.0f, 0.0f, 0.0f}, Vec3{0.0f, 0.0f, -1.0f}};

/// The floor of a room, cut into areas wherever a ledge, a gap or something that opens and shuts is in the way.
/// It only suggests where to go, and tells places apart. Whether one can get there is for the simulation to say.
class Floors {
 public:
  struct Area {
    std::optional<Vec3> spot;  ///< A good place to stand. A doorstep or a scrap of floor has none.
    std::string name;
    bool sheltered = false;  ///< Its spot is the entrance, or on a step at which crates stop.
    std::string barrier;     ///< The gate or wall that stands on it as it is placed.
    std::set<int> neighbours;
    int cells = 0;
  };
  /// A straight line from one area to another, which is no walk.
  struct Crossing {
    enum class Kind : std::uint8_t { Drop, Rise, Gap, Low };
    Kind kind = Kind::Gap;
    Vec3 from{0.0f};
    Vec3 to{0.0f};
    bool is_detour = false;  ///< There is a better one between the two, or it only leads down by way of a perch.
  };

  /// Surveys the player's room. It takes all that can move out of the world's way, so the world is spoilt.
  explicit Floors(world::World& world);

  /// A place in areas(), or -1 if no floor is known there.
  int area_at(const Vec3& position) const;
  const std::vector<Area>& areas() const { return areas_; }
  const std::vector<Crossing>& crossings() const { return crossings_; }
  /// The floor that is nearest to the middle of a box which stands on `base`.
  std::optional<Vec3> spot_in(const Transform& base, const Vec3& size_m) const;

  /// The places along the way that something would roll, which keeps clear of walls and edges. Empty if there is none.
  std::vector<Vec3> lane(const Vec3& from, const Vec3& to) const;

 private:
  friend class Surveyor;

  struct Cell {
    Vec3 position{0.0f};
    int area = -1;
    int barrier = -1;  ///< What may stand here.
    bool flat = false;
    std::array<int, 4> next{-1, -1, -1, -1};  ///< The cells that are a step away.
  };
  using Column = std::pair<int, int>;

  Column column_of(const Vec3& position) const;
  int cell_at(const Vec3& position, float tolerance_m) const;

  float cell_m_ = 0.5f;
  std::vector<Cell> cells_;
  std::map<Column, std::vector<int>> columns_;
  std::vector<Area> areas_;
  std::vector<Crossing> crossings_;
};

/// Whether an entity is a solid thing that its switch moves, as a gate, a door or a lift is.
bool is_moving_part(const world::World& world, Entity entity);
/// Whether it is a lift, a bridge or a platform.
bool is_deck(const world::World& world, Entity entity);
/// Whether it is an upright solid with a script, which might take it away.
bool may_give_way(const world::World& world, Entity entity);

}  // namespace gambol::solver
