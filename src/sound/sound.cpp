#include "gambol/sound/sound.hpp"

namespace gambol::sound {

void register_parts(world::Registry& /*registry*/) {}

}  // namespace gambol::sound
