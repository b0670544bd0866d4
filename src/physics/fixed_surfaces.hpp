#pragma once

#include <functional>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "gambol/physics/scene.hpp"
#include "sieve.hpp"

namespace gambol::physics {

/// A copy of the fixed surfaces, in world space, round each place where they have been asked for. It gives just what a
/// search of the bodies would, so what it happens to hold changes no result.
class FixedSurfaces {
 public:
  using Search = std::function<void(const Bounds& bounds, Surfaces& out)>;
  struct Traits {
    Layers blocks = 0;
    Sieve sieve = Sieve::None;
  };
  using TraitsOf = std::function<Traits(BodyId body)>;

  /// Adds to `out`. False if it cannot, and then the next update() may prepare it to. Safe on several threads at once.
  bool gather(const Bounds& bounds, const Filter& filter, Surfaces& out) const;
  void prefetch(const Vec3& point) const;

  /// `search` adds the surfaces of all the fixed bodies in a box.
  void update(const Search& search, const TraitsOf& traits_of);
  void forget();

 private:
  /// Cells overlap, so that any small box lies wholly in the one that its middle is in.
  struct Cell {
    enum class State : std::uint8_t { Unused, Ready, TooFull };

    glm::ivec3 place{0};
    std::uint32_t first = 0;  ///< Of its labels.
    std::uint16_t count = 0;
    State state = State::Unused;
  };
  /// A surface in a cell.
  struct Label {
    std::uint64_t rough_box = 0;
    std::uint32_t index = 0;
    Traits traits;
    bool is_rod = false;
  };

  /// Where that cell is, or where it would go.
  std::size_t find_cell(const glm::ivec3& place) const;
  void add_cell(const Cell& cell);
  void list_surfaces(const Surfaces& found, const Bounds& region, const TraitsOf& traits_of);
  std::uint32_t keep(const Triangle& triangle);

  std::vector<Cell> cells_ = std::vector<Cell>(64);  // A hash table, at most half full.
  std::size_t cell_count_ = 0;
  std::vector<Label> labels_;
  Surfaces kept_;
  std::unordered_map<std::uint64_t, std::uint32_t> triangle_by_hash_;  // So that cells share their triangles.
  mutable std::mutex wanted_mutex_;
  mutable std::vector<glm::ivec3> wanted_;
};

}  // namespace gambol::physics
