#include "gambol/hud/hud.hpp"

namespace gambol::hud {

void register_parts(world::Registry& /*registry*/) {}

}  // namespace gambol::hud
