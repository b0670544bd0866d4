#pragma once

#include "floors.hpp"

namespace gambol::solver {

/// The areas of a floor as they are now. Those with nothing between them but a gate that is open for good, or a wall
/// that has given way, are one. A region is numbered as the first of its areas that has a spot.
class Regions {
 public:
  Regions(const Floors& floors, const world::World& world);

  int of(int area) const { return area >= 0 ? regions_[area] : area; }
  int at(const Vec3& position) const { return of(floors_.area_at(position)); }

 private:
  const Floors& floors_;
  std::vector<int> regions_;
};

}  // namespace gambol::solver
