#include "gambol/character/animator.hpp"

#include <algorithm>

#include "gambol/anim/pose_jobs.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/core/prefetch.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using world::tick_s;
using world::World;

constexpr float speed_half_life_s = 0.045f;

void tell_graph(const World& world, Animator& animator) {
  const Transform& transform = world.transform(animator.entity);
  const Mover* mover = world.get<Mover>(animator.entity);
  const Vec3 moved_mps = (transform.position - std::exchange(animator.last_position, transform.position)) / tick_s;
  const Vec3 velocity_mps = mover != nullptr ? mover->velocity_mps : moved_mps;
  Vec3& eased_mps = animator.velocity_mps;
  eased_mps = glm::mix(eased_mps, glm::conjugate(transform.rotation) * horizontal(velocity_mps),
                       approach_share(speed_half_life_s, tick_s));
  if (glm::length(eased_mps) < 1e-4f) eased_mps = Vec3{0.0f};

  anim::Graph& graph = animator.graph;
  const auto& parameters = animator.def->parameters;
  graph.set_parameter(parameters.speed_mps, glm::length(eased_mps));
  graph.set_parameter(parameters.forward_mps, eased_mps.z);
  graph.set_parameter(parameters.left_mps, eased_mps.x);
  graph.set_parameter(parameters.rise_mps, velocity_mps.y);
  if (mover == nullptr) return;
  graph.set_parameter(parameters.grounded, mover->grounded ? 1.0f : 0.0f);
  graph.set_parameter(parameters.crouching, mover->stance == Stance::Crouch ? 1.0f : 0.0f);
  graph.set_parameter(parameters.clambering, mover->hanging || mover->stance == Stance::Crawl ? 1.0f : 0.0f);
}

void pose_from_clips(Animator& animator) {
  animator.graph.write_pose(animator.local_pose);
  anim::local_to_model(animator.def->asset->skeleton, animator.local_pose, animator.pose);
}

void report_marks(World& world, const Animator& animator) {
  constexpr std::array types{"window_closed", "clip_event", "window_opened"};  // By anim::Mark::Kind.
  for (const anim::FiredMark& mark : animator.graph.marks()) {
    world.emit({types[static_cast<std::size_t>(mark.kind)], Value::table({{"entity", animator.entity},
                                                                          {"name", std::string{mark.name}},
                                                                          {"layer", std::string{mark.layer}}})});
  }
}

/// A mover takes it on the next tick, so that walls still stop it.
void apply_root_motion(World& world, const Animator& animator) {
  if (animator.root_weight == 0.0f) return;
  const Transform& step = animator.graph.root_motion();
  if (Mover* mover = world.get<Mover>(animator.entity)) {
    mover->root_step = step;
    mover->root_weight = animator.root_weight;
  } else {
    const Transform moved = world.transform(animator.entity).to_world(step);
    world.set_transform(animator.entity, {moved.position, glm::normalize(moved.rotation)});
  }
}

void animate(World& world) {
  const std::span<Animator> animators = world.all<Animator>();
  const auto fetch = [](const Animator& animator) { prefetch_for(animator.graph); };
  for_each_fetched(world.workers(), animators, fetch, [&](Animator& animator) {
    tell_graph(world, animator);
    animator.graph.advance(tick_s * animator.rate, animator.stride_phase);
    animator.root_weight = animator.graph.root_motion_weight();
    if (!animator.def->has_procedural_body) pose_from_clips(animator);  // Else that does it.
  });
  for (const Animator& animator : animators) {
    report_marks(world, animator);
    apply_root_motion(world, animator);
  }
}

void make_graph(Animator& animator) {
  if (animator.graph.def() == nullptr) animator.graph = anim::Graph{animator.def->graph.value()};
}

}  // namespace

void Animator::morph_weights(int joint, std::span<float> weights) const {
  const std::vector<float>& rest = def->asset->nodes[joint].morph_weights;
  std::ranges::copy(rest, weights.begin());
  thread_local std::vector<float> sampled;  // These two are kept only for their capacity.
  thread_local std::vector<anim::PlayingClip> playing;
  sampled.assign(rest.size(), 0.0f);
  for (std::size_t layer = 0; layer < def->graph->layers.size(); ++layer) {
    playing = graph.playing(layer, std::move(playing));
    for (const anim::PlayingClip& entry : playing) {
      for (const anim::Curve& curve : def->asset->curves[entry.clip].curves) {
        if (curve.property != anim::Property::MorphWeights || curve.joint != joint) continue;
        curve.evaluate(def->asset->clips[entry.clip].source_start_s() + entry.time_s, sampled);
        for (std::size_t i = 0; i < rest.size(); ++i)
          weights[i] += (sampled[i] - rest[i]) * entry.weight * graph.layer_weight(layer);
      }
    }
  }
}

void Animator::visit_fields(FieldVisitor& visit) {
  make_graph(*this);
  visit("graph_state", graph);
  visit("rate", rate, {0.0, 20.0});
  visit("velocity_mps", velocity_mps);
  visit("last_position", last_position);
}

void Animator::on_spawn(World& world) {
  make_graph(*this);
  last_position = world.transform(entity).position;
  Random own{static_cast<std::uint64_t>(world.info(entity).serial)};
  const float phase = own.between(0.0f, 1.0f);
  graph.scatter(phase, own.between(0.0f, 1.0f));
}

void Animator::on_attach(World& /*world*/) {
  make_graph(*this);
  local_pose = def->asset->skeleton.rest_pose();
  pose = anim::ModelPose{def->asset->skeleton.size()};
  pose_from_clips(*this);
}

void Animator::on_teleport(World& world) {
  velocity_mps = Vec3{0.0f};
  last_position = world.transform(entity).position;
  tell_graph(world, *this);
  graph.advance(0.0f);
  graph.finish_fades();
  report_marks(world, *this);
  pose_from_clips(*this);
}

void Animator::on_change(World& world) const { refresh_pose(world, entity); }

void Animator::hash_results(Hasher& hasher) const {
  for (const anim::JointRow& row : pose.rows()) hasher.add_floats(row);
}

void refresh_pose(World& world, Entity entity) {
  if (ProceduralBody* body = humanoid_body(world, entity)) return body->on_attach(world);
  pose_from_clips(*world.get<Animator>(entity));
}

Transform joint_transform(const World& world, Entity entity, int joint) {
  const world::ModelDef& model = *world.get<world::Model>(entity)->def;
  const Animator* animator = world.get<Animator>(entity);
  const auto placed = ScaledTransform::from_matrix(
      model.to_entity * (animator != nullptr ? animator->pose.matrix(joint) : model.asset->rest_matrices[joint]));
  return character_space(world, entity).to_world(Transform{placed.position, placed.rotation});
}

Vec3 joint_position(const World& world, Entity entity, int joint) {
  return joint_transform(world, entity, joint).position;
}

void register_animator(world::Registry& registry) {
  registry.add_component<Animator>();
  registry.add_system(world::Phase::Animation, "animators", animate);
}

}  // namespace gambol::character
