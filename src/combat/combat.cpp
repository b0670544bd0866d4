#include "gambol/combat/combat.hpp"

#include "gambol/world/table_keys.hpp"
#include "parts.hpp"
#include "rules.hpp"

namespace gambol::combat {

void register_parts(world::Registry& registry) {
  registry.add_extension(world::TableKeys{"status", visit_status_keys});
  register_probes(registry);
  register_rules(registry);
  register_stats(registry);
  register_fighters(registry);
  register_abilities(registry);
  register_projectiles(registry);
  register_areas(registry);
  register_hit_sensitivity(registry);
  register_collectibles(registry);
  register_death(registry);
  register_experience(registry);
  register_spawners(registry);
  register_objectives(registry);
  register_restraints(registry);
  register_targeting(registry);
  register_looks(registry);
  register_combat_calls(registry);
}

}  // namespace gambol::combat
