#include <algorithm>

#include "gambol/character/mover.hpp"
#include "gambol/combat/abilities.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/world/action_entries.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

constexpr float max_speed_scale = 20.0f;

std::optional<std::string> why_it_cannot_act(const World& world, Entity entity) {
  if (!is_stopped(world, entity, Stop::Actions)) return std::nullopt;
  for (const stats::Status& status : sheet_of(world, entity)->statuses()) {
    if (std::ranges::count(rules_of(world.game()).traits_of(status.name).stops, Stop::Actions) > 0)
      return "'" + status.name + "' stops it";
  }
  return "it is dead";
}

float move_share_of(const World& world, Entity entity) {
  if (is_stopped(world, entity, Stop::Movement)) return 0.0f;
  if (!is_using_ability(world, entity)) return 1.0f;
  const AbilityDef* ability = ability_of(*world.info(entity).prefab, world.get<Fighter>(entity)->ability);
  return ability != nullptr ? ability->move_share : 1.0f;
}

/// It leaves the steering as it is, so that whoever set that once finds it still set afterwards.
void restrain_movers(World& world) {
  for (const Stats& own : world.all<Stats>()) {
    auto* mover = world.get<character::Mover>(own.entity);
    if (mover == nullptr) continue;
    const float share = move_share_of(world, own.entity);
    mover->speed_scale = std::clamp(own.sheet.value(speed_stat) * share, 0.0f, max_speed_scale);
    if (share == 0.0f) mover->jump = false;
    if (!is_stopped(world, own.entity, Stop::Movement)) continue;
    mover->facing = world.transform(own.entity).rotation * z_axis;
    mover->root_step = {};
    mover->root_weight = 0.0f;
  }
}

/// Here, and not where the status is added, since an action's end can run a script that spawns or destroys.
void cancel_stopped_actions(World& world) {
  for (std::size_t i = 0; i < world.all<Stats>().size(); ++i) {
    const Entity entity = world.all<Stats>()[i].entity;
    if (is_stopped(world, entity, Stop::Actions)) world::cancel_actions(world, entity);
  }
}

}  // namespace

void register_restraints(world::Registry& registry) {
  registry.add_extension(world::ActionGate{why_it_cannot_act});
  registry.add_system(world::Phase::Actions, "restrain_movers", restrain_movers);
  registry.add_system(world::Phase::Interaction, "cancel_stopped_actions", cancel_stopped_actions);
}

}  // namespace gambol::combat
