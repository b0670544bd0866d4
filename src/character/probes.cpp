#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/world/probe.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using world::Reading;
using world::Sketch;

std::vector<Reading> read_graph(world::World& world, Entity entity) {
  std::vector<Reading> readings;
  const auto* animator = world.get<Animator>(entity);
  if (animator == nullptr) return readings;
  const anim::Graph& graph = animator->graph;
  for (std::size_t i = 0; i < graph.def()->layers.size(); ++i) {
    const anim::LayerDef& layer = graph.def()->layers[i];
    const std::string label = graph.layer_weight(i) == 1.0f
                                  ? layer.name
                                  : fmt::format("{} at {:.0f}%", layer.name, 100 * graph.layer_weight(i));
    for (const anim::ShownState& shown : graph.shown(i))
      readings.push_back({label, fmt::format("{}, {:.2f} s in", shown.state->name, shown.elapsed_s), shown.share});
    for (const anim::ArcDef& arc : graph.state(i).arcs)
      readings.push_back(
          {fmt::format("{} to {}", layer.name, layer.states[arc.to].name), graph.explain(arc), {}, true});
  }
  return readings;
}

void tell_of_arcs(const world::World& world, std::vector<world::Event>& seen) {
  for (const Animator& animator : world.all<Animator>()) {
    const anim::Graph& graph = animator.graph;
    for (std::size_t layer = 0; layer < graph.def()->layers.size(); ++layer) {
      const anim::FollowedArc& followed = graph.followed(layer);
      if (followed.arc == nullptr) continue;
      seen.push_back({"arc_fired", Value::table({{"entity", animator.entity},
                                                 {"layer", graph.def()->layers[layer].name},
                                                 {"from", followed.from->name},
                                                 {"state", graph.state(layer).name},
                                                 {"reason", graph.explain(*followed.arc)}})});
    }
  }
}

std::vector<Reading> read_limb_stacks(world::World& world, Entity entity) {
  const ProceduralBody* body = humanoid_body(world, entity);
  if (body == nullptr) return {};
  const auto read = [](const char* label, const LimbStack& stack) {
    const std::vector<std::string_view> names = stack.names();
    return Reading{label, fmt::to_string(fmt::join(names.rbegin(), names.rend(), ", "))};
  };
  const auto arm = [&](anim::Side side) -> const LimbStack& {
    return body->arm_stacks[static_cast<std::size_t>(side)];
  };
  return {read("legs", body->leg_stack), read("left arm", arm(anim::Side::Left)),
          read("right arm", arm(anim::Side::Right))};
}

void draw_limb_goal(const Transform& space, const anim::LimbGoal& goal, Sketch& sketch) {
  if (goal.weight == 0.0f) return;
  sketch.cross(space.to_world(goal.position), Sketch::marked);
  sketch.line(space.to_world(goal.position), space.to_world(goal.position + goal.pole * 0.25f), Sketch::plain);
}

void draw_ik_targets(const world::World& world, Sketch& sketch) {
  for (const ProceduralBody& body : world.all<ProceduralBody>()) {
    if (body.def->rig == nullptr) continue;
    const Transform space = character_space(world, body.entity);
    for (const anim::Steps::Foot& foot : body.legs.steps.feet) {
      sketch.box(foot.planted ? foot.sole : foot.target, {{-0.05f, 0.0f, -0.07f}, {0.05f, 0.01f, 0.18f}},
                 foot.planted ? Sketch::on : Sketch::marked);
      if (!foot.planted) sketch.line(foot.sole.position, foot.target.position, Sketch::marked);
    }
    for (const auto* limbs : {&body.arms.limbs, &body.legs.limbs}) {
      for (const anim::Limb& limb : *limbs) draw_limb_goal(space, limb.now(), sketch);
    }
    if (body.gaze_weight > 0.0f) sketch.arrow(focus_of(world, body.entity), space.to_world(body.gaze), Sketch::plain);
  }
}

}  // namespace

void register_probes(world::Registry& registry) {
  registry.add_extension(world::Probe{"Animation", read_graph});
  registry.add_extension(world::Probe{"Limb stacks", read_limb_stacks});
  registry.add_extension(world::Witness{tell_of_arcs});
  registry.add_extension(world::Overlay{"IK targets", draw_ik_targets});
}

}  // namespace gambol::character
