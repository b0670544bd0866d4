#include "fixed_surfaces.hpp"

#include <utility>

namespace gambol::physics {
namespace {

constexpr Vec3 cell_size_m{2.0f, 8.0f, 2.0f};
constexpr Vec3 cell_overlap_m{1.3f, 3.0f, 1.3f};
/// Past this, a mesh's own tree is quicker than a list.
constexpr std::size_t most_in_a_cell = 400;
constexpr std::size_t most_held = std::size_t{1} << 20U;
constexpr std::size_t most_wanted = 4096;

Bounds cell_bounds(const glm::ivec3& cell) {
  const Vec3 middle = Vec3{cell} * cell_size_m;
  return {middle - (cell_size_m / 2.0f + cell_overlap_m), middle + (cell_size_m / 2.0f + cell_overlap_m)};
}

}  // namespace

bool FixedSurfaces::gather(const Bounds& bounds, const Filter& filter, Surfaces& out) const {
  const auto index = [&](int axis) {
    constexpr float furthest = 1e6f;
    const float cells = (bounds.min[axis] + bounds.max[axis]) / (2 * cell_size_m[axis]);
    return static_cast<int>(std::floor(glm::clamp(cells + 0.5f, -furthest, furthest)));
  };
  const glm::ivec3 place{index(0), index(1), index(2)};
  if (!cell_bounds(place).holds(bounds)) return false;
  const auto found = cells_.find(place);
  if (found == cells_.end()) {
    const std::lock_guard lock{wanted_mutex_};
    if (wanted_.size() < most_wanted) wanted_.push_back(place);
    return false;
  }
  const Cell& cell = found->second;
  const Label* label = cell.labels.data();
  const auto copy_passing = [&](const auto& held, auto& copies) {
    for (const auto& surface : held) {
      if (label->bounds.overlaps(bounds) && (label->blocks & filter.layers) != 0 &&
          !(filter.ignore && filter.ignore == surface.owner.entity))
        copies.push_back(surface);
      ++label;
    }
  };
  copy_passing(cell.surfaces.triangles, out.triangles);
  copy_passing(cell.surfaces.rods, out.rods);
  return !cell.is_too_full;
}

void FixedSurfaces::update(const std::function<void(const Bounds&, Surfaces&)>& search,
                           const std::function<Layers(BodyId)>& blocks) {
  if (held_ > most_held) forget();
  Surfaces found;
  for (const glm::ivec3& place : wanted_) {
    const auto [made, is_new] = cells_.try_emplace(place);
    if (!is_new) continue;
    found.triangles.clear();
    found.rods.clear();
    search(cell_bounds(place), found);
    const std::size_t count = found.triangles.size() + found.rods.size();
    Cell& cell = made->second;
    cell.is_too_full = count > most_in_a_cell;
    held_ += cell.is_too_full ? 1 : count + 1;
    if (cell.is_too_full) continue;
    cell.labels.reserve(count);
    for (const Triangle& triangle : found.triangles) cell.labels.push_back({triangle.bounds(), blocks(triangle.owner.body)});
    for (const Rod& rod : found.rods) cell.labels.push_back({rod.bounds(), blocks(rod.owner.body)});
    cell.surfaces = found;
  }
  wanted_.clear();
}

void FixedSurfaces::forget() {
  if (std::exchange(held_, 0) > 0) cells_.clear();
}

}  // namespace gambol::physics
