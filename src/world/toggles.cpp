#include "gambol/world/toggles.hpp"

#include <set>

#include "actions_actor.hpp"

namespace gambol::world {

std::vector<std::string> toggled_controls(const GameDef& game) {
  std::set<std::string> controls;
  for (const ActionDef& entry : actions_of(*game.player)) {
    if (entry.mode == ActionMode::Toggle) controls.insert(entry.control_name);
  }
  return {controls.begin(), controls.end()};
}

input::Commands hold_toggles(const World& world, std::span<const std::string> controls, input::Commands commands) {
  const auto actor = actor_of(world, world.player());
  if (!actor) return commands;
  for (const ActionDef& entry : actor->def().entries) {
    if (entry.mode != ActionMode::Toggle || std::ranges::count(controls, entry.control_name) == 0 ||
        !actor->is_running_by_control(entry))
      continue;
    commands.pressed = (commands.pressed & ~entry.control) | (entry.control & ~commands.held);
  }
  return commands;
}

}  // namespace gambol::world
