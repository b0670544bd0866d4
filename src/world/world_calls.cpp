#include <fmt/format.h>

#include "builtin.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/world.hpp"

namespace gambol::world {
namespace {

Value or_nothing(Entity entity) { return entity ? Value{entity} : Value{}; }

struct QueryOptions {
  std::optional<physics::Layer> blocks;
  Entity ignore;

  void visit_fields(FieldVisitor& visit) {
    visit("blocks", blocks);
    visit("ignore", ignore);
  }
  physics::Filter filter() const {
    // Not what blocks only bodies: that is the second shape of a character, and would report it twice.
    constexpr auto anything =
        static_cast<physics::Layers>(physics::all_layers & ~physics::layer_bit(physics::Layer::Bodies));
    return {blocks ? physics::layer_bit(*blocks) : anything, ignore};
  }
};

Value call_spawn(World& world, Arguments& arguments) {
  const auto name = arguments.next<std::string>("prefab");
  const Vec3 position = arguments.place("position");
  std::string entity_name;
  float yaw_deg = 0.0f;
  arguments.next_or("options", FieldList{[&](FieldVisitor& visit) {
                      visit("name", entity_name);
                      visit("yaw_deg", yaw_deg);
                    }});

  const auto found = world.game().prefabs.find(name);
  if (found == world.game().prefabs.end()) {
    throw CallError{fmt::format("no prefab named '{}'", name),
                    suggest_name(name, world.game().prefab_names(), fmt::format("add prefabs/{}.toml", name))};
  }
  if (const auto& lack = found->second->incomplete)
    throw CallError{fmt::format("prefab '{}': {}", name, lack->cause), lack->fix};
  if (world.find(entity_name)) {
    throw CallError{fmt::format("something is already named '{}'", entity_name),
                    "leave the name out to get a unique one"};
  }
  if (world.entities().size() >= max_entities) {
    throw CallError{fmt::format("the room already has {} entities", max_entities), "destroy those that are done with"};
  }
  return world.spawn(*found->second, {position, yaw_rotation(to_radians(yaw_deg))}, entity_name);
}

Value call_destroy(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  if (entity == world.player()) throw CallError{"the player cannot be destroyed", "call game.lose() instead"};
  if (world.info(entity).prefab == world.game().rules)
    throw CallError{"the entity `game` cannot be destroyed", "call game.win() or game.lose() to end the game"};
  world.destroy(entity);
  return {};
}

Value call_find(World& world, Arguments& arguments) {
  return or_nothing(world.find(arguments.next<std::string>("name")));
}

Value call_find_tagged(World& world, Arguments& arguments) {
  const auto tag = arguments.next<std::string>("tag");
  Value::List found;
  for (const Entity entity : world.entities()) {
    if (world.has_tag(entity, tag)) found.emplace_back(entity);
  }
  return found;
}

Value call_position_of(World& /*world*/, Arguments& arguments) { return arguments.place("entity"); }

Value call_has_tag(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  return world.has_tag(entity, arguments.next<std::string>("tag"));
}

Value call_set_tag(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  const auto tag = arguments.next<std::string>("tag");
  world.set_tag(entity, tag, arguments.next_or("present", true));
  return {};
}

Value call_teleport(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  Transform destination{arguments.place("position"), world.transform(entity).rotation};
  if (const auto yaw_deg = arguments.next<std::optional<float>>("yaw_deg"))
    destination.rotation = yaw_rotation(to_radians(*yaw_deg));
  world.teleport(entity, destination);
  return {};
}

Value call_cast_ray(World& world, Arguments& arguments) {
  const Vec3 from = arguments.place("from");
  const Vec3 to = arguments.place("to");
  const auto hit = world.physics().cast_ray(from, to, arguments.next_or("options", QueryOptions{}).filter());
  if (!hit) return {};
  return Value::table(
      {{"entity", hit->owner}, {"position", hit->position}, {"normal", hit->normal}, {"distance_m", hit->distance_m}});
}

Value call_overlap_sphere(World& world, Arguments& arguments) {
  const Vec3 center = arguments.place("center");
  const auto radius_m = arguments.next<float>("radius_m", {0.0, level_extent.high});
  const auto owners =
      world.physics().overlap_sphere(center, radius_m, arguments.next_or("options", QueryOptions{}).filter());
  return Value::List{owners.begin(), owners.end()};
}

Value call_travel(World& world, Arguments& arguments) {
  const auto room = arguments.next<std::string>("room");
  const auto spawn = arguments.next_or<std::string>("spawn", std::string{default_spawn});
  or_call_error(world.travel(room, spawn));
  return {};
}

template <input::ControlBits input::Commands::*Bits>
Value call_control(World& world, Arguments& arguments) {
  return (world.commands().*Bits & control_bit(world, arguments.next<std::string>("control"))) != 0;
}

template <Outcome Ending>
Value call_finish(World& world, Arguments& /*arguments*/) {
  world.finish(Ending);
  return {};
}

}  // namespace

std::uint64_t control_bit(const World& world, std::string_view control) {
  const input::ControlsDef& controls = world.game().controls;
  if (const input::ControlBits bit = controls.bit(control); bit != 0) return bit;
  throw CallError{fmt::format("no control named '{}'", control),
                  suggest_name(control, keys_of(controls.bindings), "add it to game.toml")};
}

void register_world_calls(Registry& registry) {
  using enum Call::Effect;
  registry.add_call({"spawn", Changes, call_spawn});
  registry.add_call({"destroy", Changes, call_destroy});
  registry.add_call({"find", Looks, call_find});
  registry.add_call({"find_tagged", Looks, call_find_tagged});
  registry.add_call({"position_of", Looks, call_position_of});
  registry.add_call({"has_tag", Looks, call_has_tag});
  registry.add_call({"set_tag", Changes, call_set_tag});
  registry.add_call({"teleport", Changes, call_teleport});
  registry.add_call({"cast_ray", Looks, call_cast_ray});
  registry.add_call({"overlap_sphere", Looks, call_overlap_sphere});
  registry.add_call({"travel", Changes, call_travel});
  registry.add_call({"held", Looks, call_control<&input::Commands::held>});
  registry.add_call({"pressed", Looks, call_control<&input::Commands::pressed>});
  registry.add_call({"released", Looks, call_control<&input::Commands::released>});
  registry.add_call({"win", Changes, call_finish<Outcome::Won>});
  registry.add_call({"lose", Changes, call_finish<Outcome::Lost>});
}

}  // namespace gambol::world
