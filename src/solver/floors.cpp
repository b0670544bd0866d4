#include "floors.hpp"

#include <algorithm>
#include <set>

namespace gambol::solver {

Floors::Column Floors::column_of(const Vec3& position) const {
  return {static_cast<int>(std::floor(position.x / cell_m_)), static_cast<int>(std::floor(position.z / cell_m_))};
}

int Floors::cell_at(const Vec3& position, float tolerance_m) const {
  const auto column = columns_.find(column_of(position));
  if (column == columns_.end()) return -1;
  const auto level = std::ranges::find_if(
      column->second, [&](int cell) { return std::abs(cells_[cell].position.y - position.y) <= tolerance_m; });
  return level != column->second.end() ? *level : -1;
}

int Floors::area_at(const Vec3& position) const {
  int area = -1;
  float least_m = std::numeric_limits<float>::max();
  for (const float x : {0.0f, -cell_m_, cell_m_}) {
    for (const float z : {0.0f, -cell_m_, cell_m_}) {
      const int cell = cell_at(position + Vec3{x, 0.0f, z}, 0.6f);
      if (cell < 0 || glm::distance(cells_[cell].position, position) >= least_m) continue;
      least_m = glm::distance(cells_[cell].position, position);
      area = cells_[cell].area;
    }
  }
  return area;
}

std::optional<Vec3> Floors::spot_in(const Transform& base, const Vec3& size_m) const {
  std::optional<Vec3> best;
  float least_m = std::numeric_limits<float>::max();
  for (const Cell& cell : cells_) {
    const Vec3 local = base.to_local(cell.position);
    if (std::abs(local.x) > size_m.x / 2 || std::abs(local.z) > size_m.z / 2 || local.y < -0.25f ||
        local.y > size_m.y || glm::length(local) >= least_m)
      continue;
    least_m = glm::length(local);
    best = cell.position;
  }
  return best;
}

std::vector<Vec3> Floors::lane(const Vec3& from, const Vec3& to) const {
  const int start = cell_at(from, 1.0f);
  const int end = cell_at(to, 1.0f);
  if (start < 0 || end < 0) return {};
  std::vector<int> onward(cells_.size(), -1);
  std::set<std::tuple<int, int, int>> open{{0, end, end}};  // The cost, the cell, and the one after it.
  while (!open.empty() && onward[start] < 0) {
    const auto [cost, cell, after] = open.extract(open.begin()).value();
    if (onward[cell] >= 0) continue;
    onward[cell] = after;
    for (const int next : cells_[cell].next) {
      if (next >= 0) open.emplace(cost + 1 + static_cast<int>(std::ranges::count(cells_[next].next, -1)), next, cell);
    }
  }
  if (onward[start] < 0) return {};

  std::vector<Vec3> places;
  for (int cell = start; cell != end; cell = onward[cell]) {
    Vec3& place = places.emplace_back(cells_[cell].position);
    for (std::size_t way = 0; way < compass.size(); ++way) {
      if (cells_[cell].next[way] < 0) place -= compass[way] * (0.5f * cell_m_);
    }
  }
  places.push_back(to);
  return places;
}

}  // namespace gambol::solver
