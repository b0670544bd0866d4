#include "fixed_surfaces.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "gambol/core/prefetch.hpp"

namespace gambol::physics {
namespace {

constexpr Vec3 cell_size_m{2.0f, 8.0f, 2.0f};
constexpr Vec3 cell_reach_m{2.3f, 7.0f, 2.3f};  // From its middle.
constexpr float spare_m = 0.05f;  // So that rounding never leaves out of a cell what a box inside it would find.
/// Past this, a mesh's own tree is quicker than a list.
constexpr std::size_t most_in_a_cell = 1000;
constexpr std::size_t most_held = std::size_t{1} << 22U;
constexpr std::size_t most_wanted = 4096;

glm::ivec3 place_of(const Vec3& point) {
  const auto index = [&](int axis) {
    constexpr float furthest = 1e6f;
    return static_cast<int>(
        std::floor(std::min(furthest, std::max(-furthest, point[axis] / cell_size_m[axis] + 0.5f))));
  };
  return {index(0), index(1), index(2)};
}

Bounds region_of(const glm::ivec3& place) {
  const Vec3 middle = Vec3{place} * cell_size_m;
  return {middle - cell_reach_m, middle + cell_reach_m};
}

/// Two corners in a cell, at seven bits to a byte. The second is measured from the far side, so that one subtraction
/// compares all six numbers.
std::uint64_t pack_corners(const Vec3& first, const Vec3& second, const Bounds& region) {
  constexpr float most = 127.0f;
  const auto steps = [&](const Vec3& corner, int axis) {
    const float share = (corner[axis] - region.min[axis]) * (most / (2 * cell_reach_m[axis]));
    return static_cast<std::uint32_t>(std::min(std::max(share, 0.0f), most));
  };
  const auto pack = [&](const Vec3& corner) {
    return steps(corner, 0) | steps(corner, 1) << 8U | steps(corner, 2) << 16U;
  };
  return std::uint64_t{pack(second) ^ 0x7f7f7fU} << 24U | pack(first);
}

/// `surface` is a box packed low corner first, and `wanted` one packed high corner first.
bool may_overlap(std::uint64_t surface, std::uint64_t wanted) {
  constexpr std::uint64_t top_bits = 0x808080808080;
  return (((wanted | top_bits) - surface) & top_bits) == top_bits;
}

std::uint64_t stirred(std::uint64_t hash, std::uint32_t bits) {
  return std::rotl((hash ^ bits) * 0x9e3779b97f4a7c15U, 29);
}

}  // namespace

std::size_t FixedSurfaces::find_cell(const glm::ivec3& place) const {
  for (std::size_t at = stirred(stirred(stirred(0, place.y), place.z), place.x);; ++at) {
    const Cell& cell = cells_[at &= cells_.size() - 1];
    if (cell.state == Cell::State::Unused || cell.place == place) return at;
  }
}

bool FixedSurfaces::gather(const Bounds& bounds, const Filter& filter, Surfaces& out) const {
  const glm::ivec3 place = place_of((bounds.min + bounds.max) / 2.0f);
  const Bounds region = region_of(place);
  if (!region.holds(bounds)) return false;
  const Cell& cell = cells_[find_cell(place)];
  if (cell.state == Cell::State::Unused) {
    const std::lock_guard lock{wanted_mutex_};
    if (wanted_.size() < most_wanted) wanted_.push_back(place);
  }
  const auto passes = [&](const auto& surface) {
    return surface.bounds().overlaps(bounds) && !(filter.ignore && filter.ignore == surface.owner.entity);
  };
  const std::uint64_t wanted = pack_corners(bounds.max, bounds.min, region);
  for (const Label& label : std::span{labels_}.subspan(cell.first, cell.count)) {
    if (!may_overlap(label.rough_box, wanted) || (label.traits.blocks & filter.layers) == 0) continue;
    if (label.is_rod) {
      if (passes(kept_.rods[label.index])) out.rods.push_back(kept_.rods[label.index]);
      continue;
    }
    const Triangle& triangle = kept_.triangles[label.index];
    if (passes(triangle) && passes_sieve(label.traits.sieve, triangle, bounds)) out.triangles.push_back(triangle);
  }
  return cell.state == Cell::State::Ready;
}

void FixedSurfaces::prefetch(const Vec3& point) const {
  constexpr std::size_t most_fetched = 24;  // The CPU follows a longer list by itself.
  const Cell& cell = cells_[find_cell(place_of(point))];
  prefetch_all(std::span{labels_}.subspan(cell.first, std::min<std::size_t>(cell.count, most_fetched)));
}

void FixedSurfaces::update(const Search& search, const TraitsOf& traits_of) {
  if (labels_.size() + cell_count_ > most_held) forget();
  for (const glm::ivec3& place : wanted_) {
    if (cells_[find_cell(place)].state != Cell::State::Unused) continue;
    thread_local Surfaces found;  // Kept only for its capacity.
    found.triangles.clear();
    found.rods.clear();
    const Bounds region = region_of(place);
    search({region.min - spare_m, region.max + spare_m}, found);
    const std::size_t count = found.triangles.size() + found.rods.size();
    if (count > most_in_a_cell) {
      add_cell({.place = place, .state = Cell::State::TooFull});
    } else {
      add_cell(
          {place, static_cast<std::uint32_t>(labels_.size()), static_cast<std::uint16_t>(count), Cell::State::Ready});
      list_surfaces(found, region, traits_of);
    }
  }
  wanted_.clear();
}

void FixedSurfaces::add_cell(const Cell& cell) {
  if (2 * ++cell_count_ > cells_.size()) {
    for (const Cell& old : std::exchange(cells_, std::vector<Cell>(2 * cells_.size()))) {
      if (old.state != Cell::State::Unused) cells_[find_cell(old.place)] = old;
    }
  }
  cells_[find_cell(cell.place)] = cell;
}

void FixedSurfaces::list_surfaces(const Surfaces& found, const Bounds& region, const TraitsOf& traits_of) {
  const auto rough_box = [&](const Bounds& bounds) { return pack_corners(bounds.min, bounds.max, region); };
  for (const Triangle& triangle : found.triangles)
    labels_.push_back({rough_box(triangle.bounds()), keep(triangle), traits_of(triangle.owner.body)});
  for (const Rod& rod : found.rods) {
    labels_.push_back(
        {rough_box(rod.bounds()), static_cast<std::uint32_t>(kept_.rods.size()), traits_of(rod.owner.body), true});
    kept_.rods.push_back(rod);
  }
}

std::uint32_t FixedSurfaces::keep(const Triangle& triangle) {
  std::uint64_t hash = triangle.owner.body.index;
  for (const Vec3& corner : triangle.corners) {
    for (int axis = 0; axis < 3; ++axis) hash = stirred(hash, std::bit_cast<std::uint32_t>(corner[axis]));
  }
  const auto next = static_cast<std::uint32_t>(kept_.triangles.size());
  const std::uint32_t known = triangle_by_hash_.try_emplace(hash, next).first->second;
  if (known != next && kept_.triangles[known].corners == triangle.corners &&
      kept_.triangles[known].owner.body == triangle.owner.body)
    return known;
  kept_.triangles.push_back(triangle);
  return next;
}

void FixedSurfaces::forget() {
  if (std::exchange(cell_count_, 0) == 0) return;
  std::ranges::fill(cells_, Cell{});
  labels_.clear();
  kept_.triangles.clear();
  kept_.rods.clear();
  triangle_by_hash_.clear();
}

}  // namespace gambol::physics
