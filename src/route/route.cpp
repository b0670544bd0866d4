#include "gambol/route/route.hpp"

#include "parts.hpp"

namespace gambol::route {

void register_parts(world::Registry& registry) {
  register_probes(registry);
  register_markings(registry);
  register_survey(registry);
  register_steering(registry);
  register_avoidance(registry);
  register_errands(registry);
  register_calls(registry);
}

}  // namespace gambol::route
