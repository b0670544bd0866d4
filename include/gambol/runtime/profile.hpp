#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gambol/world/world.hpp"

namespace gambol::runtime {

/// Where the time of a world's ticks goes, by the clock. It only watches, and changes nothing in a run.
class Profile {
 public:
  /// A system, or one of the world's own parts of a tick: `events` and `sync`.
  struct Row {
    std::string name;
    double total_ms = 0.0;
    double worst_ms = 0.0;  ///< In any one tick.
  };

  /// Times any ticks that `step` makes `world` take. The world must outlast the call.
  void measure(world::World& world, const std::function<void()>& step);

  std::int64_t ticks() const { return ticks_; }
  /// The dearest first.
  std::vector<Row> rows() const;

 private:
  std::vector<Row> rows_;  // In the order of a tick.
  std::int64_t ticks_ = 0;
};

}  // namespace gambol::runtime
