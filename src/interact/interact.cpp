#include "gambol/interact/interact.hpp"

#include "parts.hpp"

namespace gambol::interact {

void register_parts(world::Registry& registry) {
  register_probes(registry);
  register_plates(registry);  // These two before switches, which then follow them in the same tick.
  register_groups(registry);
  register_switches(registry);
  register_mechanisms(registry);
  register_items(registry);
  register_interactables(registry);
  register_prompts(registry);
  register_errands(registry);
  register_seats(registry);
  register_touch(registry);
}

}  // namespace gambol::interact
