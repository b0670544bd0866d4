#include "gambol/character/character.hpp"

#include "parts.hpp"

namespace gambol::character {

void register_parts(world::Registry& registry) {
  register_mover(registry);
  register_animator(registry);
  register_camera(registry);
}

}  // namespace gambol::character
