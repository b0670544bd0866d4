#include "gambol/ai/ai.hpp"

#include "companion_parts.hpp"
#include "parts.hpp"

namespace gambol::ai {

void register_parts(world::Registry& registry) {
  register_cone_sensors(registry);
  register_probes(registry);
  register_senses(registry);
  register_facts(registry);
  register_brains(registry);
  register_machine_keys(registry);
  register_companion(registry);
}

}  // namespace gambol::ai
