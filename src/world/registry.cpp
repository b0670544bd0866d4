#include "gambol/world/registry.hpp"

#include <algorithm>

#include "builtin.hpp"
#include "gambol/world/game_state.hpp"

namespace gambol::world {

Registry::Registry() {
  add_service<GameState>();
  register_controls(*this);
  register_models(*this);
  register_bodies(*this);
  register_hinges(*this);
  register_platforms(*this);
  register_zones(*this);
  register_timers(*this);
  register_world_calls(*this);
  register_unlocks(*this);
  register_actions(*this);
  register_world_probes(*this);
}

void Registry::add_component_type(const ComponentType& type) {
  const bool before_actions = !components_.empty() && components_.back().name == "actions";
  components_.insert(components_.end() - (before_actions ? 1 : 0), type);
}

void Registry::add_system(Phase phase, std::string_view name, void (*run)(World& world)) {
  systems_.insert(std::ranges::upper_bound(systems_, phase, {}, &System::phase), {phase, name, run});
}

}  // namespace gambol::world
