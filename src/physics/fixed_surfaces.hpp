#pragma once

#include <functional>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "gambol/physics/scene.hpp"

namespace gambol::physics {

/// A copy of the fixed surfaces, in world space, round each place where they have been asked for. It gives just what a
/// search of the bodies would, so what it happens to hold changes no result.
class FixedSurfaces {
 public:
  /// Adds to `out`. False if it cannot, and then the next update() may prepare it to. Safe on several threads at once.
  bool gather(const Bounds& bounds, const Filter& filter, Surfaces& out) const;

  /// `search` adds the surfaces of all fixed bodies in a box, and `blocks` gives a body's layers.
  void update(const std::function<void(const Bounds&, Surfaces&)>& search, const std::function<Layers(BodyId)>& blocks);
  void forget();

 private:
  struct Label {
    Bounds bounds;
    Layers blocks = 0;
  };
  /// Cells overlap, so that any small box lies wholly in the one that its middle is in.
  struct Cell {
    std::vector<Label> labels;  ///< Of the triangles, and then of the rods.
    Surfaces surfaces;
    bool is_too_full = false;
  };
  struct CellHash {
    std::size_t operator()(const glm::ivec3& at) const {
      return (static_cast<std::size_t>(at.y) * 4099 + static_cast<std::size_t>(at.z)) * 4099 + static_cast<std::size_t>(at.x);
    }
  };

  std::unordered_map<glm::ivec3, Cell, CellHash> cells_;
  std::size_t held_ = 0;  // Surfaces and cells.
  mutable std::mutex wanted_mutex_;
  mutable std::vector<glm::ivec3> wanted_;
};

}  // namespace gambol::physics
