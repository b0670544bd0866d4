#pragma once

#include <cstdint>
#include <vector>

#include "gambol/core/wrapped_grid.hpp"
#include "gambol/physics/scene.hpp"

namespace gambol::physics {

/// Where the characters' bodies are. It is a level grid that wraps round, so that it suits a level of any size.
class CharacterGrid {
 public:
  struct Entry {
    Rod rod;
    std::uint64_t order = 0;
    Layers blocks = 0;

    bool passes(const Filter& filter) const {
      return (blocks & filter.layers) != 0 && !(filter.ignore && filter.ignore == rod.owner.entity);
    }
  };

  void add(const Entry& entry);
  void remove(BodyId body);
  void move(BodyId body, const Vec3& from, const Vec3& to);

  /// Calls `visit` once with each that passes the filter and whose box overlaps `bounds`, in no particular order.
  template <class Visit>
  void for_each_in(const Bounds& bounds, const Filter& filter, const Visit& visit) const {
    if (!filter.meets_characters || (filter.layers & blocked_layers_) == 0) return;
    const auto offer = [&](const Entry& entry) {
      if (entry.passes(filter) && entry.rod.bounds().overlaps(bounds)) visit(entry);
    };
    const glm::ivec2 first = cell_at(bounds.min - reach_m_);
    const glm::ivec2 last = cell_at(bounds.max + reach_m_);
    if (last.x - first.x >= side_ || last.y - first.y >= side_) {
      for (const Node& node : nodes_) offer(node.entry);
      return;
    }
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) {
        for (std::uint32_t i = heads_[bucket_of({x, z})]; i != none; i = nodes_[i].next) offer(nodes_[i].entry);
      }
    }
  }

  /// As above for those that may be within a radius of a line, but some may come twice.
  template <class Visit>
  void for_each_along(const Vec3& from, const Vec3& to, float radius_m, const Filter& filter,
                      const Visit& visit) const {
    const float needed = std::ceil(glm::length(horizontal(to - from)) / (2 * cell_m));
    // Each piece looks in a dozen cells, so for a few characters it is quicker to try them all.
    const int pieces = needed > 1.0f && needed * 12 < static_cast<float>(count_) ? static_cast<int>(needed) : 1;
    Vec3 start = from;
    for (int piece = 1; piece <= pieces; ++piece) {
      const Vec3 end = glm::mix(from, to, static_cast<float>(piece) / static_cast<float>(pieces));
      for_each_in({glm::min(start, end) - radius_m, glm::max(start, end) + radius_m}, filter, visit);
      start = end;
    }
  }

 private:
  static constexpr float cell_m = 1.5f;
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  struct Node {
    Entry entry;  ///< It blocks nothing while the node is not in use.
    std::uint32_t bucket = none;
    std::uint32_t next = none;
  };

  static glm::ivec2 cell_at(const Vec3& point) { return grid_cell(point, cell_m); }
  std::uint32_t bucket_of(glm::ivec2 cell) const { return grid_bucket(cell, side_); }
  void link(std::uint32_t index);
  void unlink(std::uint32_t index);

  std::vector<Node> nodes_;  // By the index of the body.
  int side_ = 4;             // In cells. A power of two.
  std::vector<std::uint32_t> heads_ = std::vector<std::uint32_t>(16, none);
  int count_ = 0;
  float reach_m_ = 0.0f;  // The furthest that any has reached from its `from`, measured along a level axis.
  Layers blocked_layers_ = 0;
};

}  // namespace gambol::physics
