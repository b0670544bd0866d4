#include "gambol/interact/interact.hpp"

namespace gambol::interact {

void register_parts(world::Registry& /*registry*/) {}

}  // namespace gambol::interact
