#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using world::Arguments;
using world::CallError;
using world::World;

Animator& next_animator(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  Animator* animator = world.get<Animator>(entity);
  if (animator == nullptr)
    throw CallError{fmt::format("'{}' has no animator", world.info(entity).name), "add [animator] to its prefab"};
  return *animator;
}

CallError not_in_graph(std::string_view what, const std::string& name, const std::vector<std::string>& known) {
  return {fmt::format("its graph has no {} named '{}'", what, name), suggest_name(name, known, "add it to the graph")};
}

std::size_t layer_named(const anim::GraphDef& graph, const std::string& name) {
  const auto layer = graph.find_layer(name);
  if (!layer) throw not_in_graph("layer", name, names_of(graph.layers));
  return *layer;
}

Value call_animate(World& world, Arguments& arguments) {
  anim::Graph& graph = next_animator(world, arguments).graph;
  const auto message = arguments.next<std::string>("message");
  if (!graph.send(message)) throw not_in_graph("message", message, graph.def()->messages);
  return {};
}

Value call_set_parameter(World& world, Arguments& arguments) {
  anim::Graph& graph = next_animator(world, arguments).graph;
  const auto name = arguments.next<std::string>("parameter");
  const auto value = arguments.next<Value>("value");
  const auto number = value.as<bool>() != nullptr ? std::optional<double>{*value.as<bool>()} : value.number();
  if (!number)
    throw CallError{fmt::format("a parameter cannot be {}", value.describe()), "give a number, true or false"};
  if (!graph.set_parameter(name, static_cast<float>(*number)))
    throw not_in_graph("parameter", name, keys_of(graph.def()->parameters));
  return {};
}

Value call_set_layer_weight(World& world, Arguments& arguments) {
  Animator& animator = next_animator(world, arguments);
  const std::size_t layer = layer_named(*animator.graph.def(), arguments.next<std::string>("layer"));
  if (layer == 0) throw CallError{"the base layer has nothing under it, so it takes no weight", "name another layer"};
  animator.graph.set_layer_weight(layer, arguments.next<float>("weight", zero_to_one));
  refresh_pose(world, animator.entity);
  return {};
}

Value call_animation_state(World& world, Arguments& arguments) {
  const anim::Graph& graph = next_animator(world, arguments).graph;
  return graph.state(layer_named(*graph.def(), arguments.next_or<std::string>("layer", "base"))).name;
}

Value call_joint_position(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  const auto* model = world.get<world::Model>(entity);
  if (model == nullptr) throw CallError{fmt::format("'{}' has no model", world.info(entity).name), "use its position"};
  const int joint = world::or_call_error(find_joint(*model->def->asset, arguments.next<std::string>("joint")));
  return joint_position(world, entity, joint);
}

}  // namespace

Result<int> find_joint(const world::ModelAsset& asset, const std::string& role_or_name) {
  return anim::GraphModel{.skeleton = &asset.skeleton, .humanoid = asset.humanoid ? &*asset.humanoid : nullptr}
      .find_joint(role_or_name);
}

void register_animator_calls(world::Registry& registry) {
  using enum world::Call::Effect;
  registry.add_call({"animate", Changes, call_animate});
  registry.add_call({"set_parameter", Changes, call_set_parameter});
  registry.add_call({"set_layer_weight", Changes, call_set_layer_weight});
  registry.add_call({"animation_state", Looks, call_animation_state});
  registry.add_call({"joint_position", Looks, call_joint_position});
}

}  // namespace gambol::character
