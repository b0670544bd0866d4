#include "regions.hpp"

#include <algorithm>
#include <numeric>

#include "gambol/interact/interactable.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/world/body.hpp"

namespace gambol::solver {
namespace {

/// `wires` keeps a loop from going on for ever.
bool is_on_for_good(const world::World& world, Entity entity, int wires = 6) {
  const auto* own = world.get<interact::Switch>(entity);
  if (own == nullptr || !own->on || !own->def->reset.empty()) return false;
  if (own->def->latch) return true;
  if (wires == 0 || own->def->inputs.empty() || world.get<interact::Interactable>(entity) != nullptr) return false;
  const auto holds = [&](const interact::Wire& wire) {
    return !wire.negated && is_on_for_good(world, world.find(wire.from), wires - 1);
  };
  if (own->def->logic == interact::Logic::Any) return std::ranges::any_of(own->def->inputs, holds);
  return own->def->logic == interact::Logic::All && !own->sensed && std::ranges::all_of(own->def->inputs, holds);
}

bool is_out_of_the_way(const world::World& world, const std::string& barrier) {
  const auto* body = world.get<world::Body>(world.find(barrier));
  return !barrier.empty() && (body == nullptr || !body->solid || is_on_for_good(world, body->entity));
}

}  // namespace

Regions::Regions(const Floors& floors, const world::World& world) : floors_(floors), regions_(floors.areas().size()) {
  const std::vector<Floors::Area>& areas = floors.areas();
  std::iota(regions_.begin(), regions_.end(), 0);
  const auto precedence = [&](int area) { return std::pair{!areas[area].spot, area}; };
  for (int area = 0; area < std::ssize(areas); ++area) {
    if (!is_out_of_the_way(world, areas[area].barrier)) continue;
    for (const int neighbour : areas[area].neighbours) {
      // The doorstep of another gate, which may be shut, is no part of it.
      if (!areas[neighbour].barrier.empty() && !is_out_of_the_way(world, areas[neighbour].barrier)) continue;
      const int first = std::ranges::min(regions_[area], regions_[neighbour], {}, precedence);
      const int second = std::ranges::max(regions_[area], regions_[neighbour], {}, precedence);
      std::ranges::replace(regions_, second, first);
    }
  }
}

}  // namespace gambol::solver
