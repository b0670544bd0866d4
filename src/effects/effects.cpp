#include "gambol/effects/effects.hpp"

#include "gambol/effects/light.hpp"

namespace gambol::effects {

void register_parts(world::Registry& registry) { registry.add_component<Light>(); }

}  // namespace gambol::effects
