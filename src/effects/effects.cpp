#include "gambol/effects/effects.hpp"

namespace gambol::effects {

void register_parts(world::Registry& /*registry*/) {}

}  // namespace gambol::effects
