#include "gambol/combat/combat.hpp"

namespace gambol::combat {

void register_parts(world::Registry& /*registry*/) {}

}  // namespace gambol::combat
