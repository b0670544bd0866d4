#include "gambol/tilt/tilt.hpp"

namespace gambol::tilt {

void register_parts(world::Registry& /*registry*/) {}

}  // namespace gambol::tilt
