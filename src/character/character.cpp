#include "gambol/character/character.hpp"

#include "gambol/anim/graph_keys.hpp"
#include "gambol/world/table_keys.hpp"
#include "parts.hpp"

namespace gambol::character {

void register_parts(world::Registry& registry) {
  registry.add_extension(world::TableKeys{"graph", anim::visit_graph_keys});
  register_probes(registry);
  register_mover(registry);
  register_step_planning(registry);  // Before the animator's, which keeps its clips in step with the feet.
  register_animator(registry);
  register_animator_calls(registry);
  register_procedural_body(registry);
  register_sockets(registry);
  register_gestures(registry);
  register_hand_holding(registry);
  register_stances(registry);
  register_mantle(registry);
  register_ladders(registry);
  register_haul(registry);
  register_camera(registry);
  register_player_steering(registry);  // After the camera's, since the stick goes by where that looks.
}

}  // namespace gambol::character
