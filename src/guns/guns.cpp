#include "gambol/guns/guns.hpp"

#include "parts.hpp"

namespace gambol::guns {

void register_parts(world::Registry& registry) {
  register_weapons(registry);
  register_hit_zones(registry);
  register_shooters(registry);
  register_gun_actions(registry);
  register_aiming(registry);
  register_carriage(registry);
  register_flashlights(registry);
  register_light_sensitivity(registry);
}

}  // namespace gambol::guns
