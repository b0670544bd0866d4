#pragma once

#include "gambol/world/world.hpp"

namespace gambol::world::detail {

/// While it lives, a world calls `finished` with no name as a tick begins, then with the name of each part that ends.
class StepWatch {
 public:
  StepWatch(World& world, std::function<void(std::string_view part)> finished) : world_(world) {
    world_.part_finished_ = std::move(finished);
  }
  ~StepWatch() { world_.part_finished_ = nullptr; }
  StepWatch(const StepWatch&) = delete;
  StepWatch& operator=(const StepWatch&) = delete;

 private:
  World& world_;
};

}  // namespace gambol::world::detail
