#include "gambol/character/character.hpp"

#include "parts.hpp"

namespace gambol::character {

void register_parts(world::Registry& registry) {
  register_mover(registry);
  register_animator(registry);
  register_camera(registry);
  register_player_steering(registry);  // After the camera's, since the stick goes by where that looks.
}

}  // namespace gambol::character
