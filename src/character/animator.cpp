#include "gambol/character/animator.hpp"

#include <algorithm>
#include <cmath>

#include "gambol/anim/pose_jobs.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using world::tick_s;

constexpr float speed_half_life_s = 0.045f;
constexpr float takeoff_s = 0.12f;
constexpr float landing_s = 0.1f;
constexpr float tip_over_s = 0.3f;  // From the jump's pose to the fall's.

float looped(float time_s, float duration_s) { return duration_s > 0.0f ? std::fmod(time_s, duration_s) : 0.0f; }

void advance(const world::World& world, Animator& animator) {
  const AnimatorDef& def = *animator.def;
  const Vec3 position = world.transform(animator.entity).position;
  const Mover* mover = world.get<Mover>(animator.entity);
  const Vec3 velocity_mps = mover != nullptr ? mover->velocity_mps : (position - animator.last_position) / tick_s;
  animator.last_position = position;
  animator.speed_mps +=
      (glm::length(horizontal(velocity_mps)) - animator.speed_mps) * approach_share(speed_half_life_s, tick_s);
  if (animator.speed_mps < 1e-4f) animator.speed_mps = 0.0f;

  const bool airborne = mover != nullptr && !mover->grounded;
  if (airborne && animator.air_share == 0.0f) {
    animator.air_s = 0.0f;
    animator.fall_share = velocity_mps.y > 0.0f ? 0.0f : 1.0f;
  }
  animator.air_share =
      move_towards(animator.air_share, airborne ? 1.0f : 0.0f, tick_s / (airborne ? takeoff_s : landing_s));
  if (airborne) {
    animator.air_s += tick_s;
    animator.fall_share = move_towards(animator.fall_share, velocity_mps.y > 0.0f ? 0.0f : 1.0f, tick_s / tip_over_s);
  }

  if (const auto idle = def.clip(Use::Idle))
    animator.idle_s = looped(animator.idle_s + tick_s, def.asset->clips[*idle].duration_s());
  if (def.gaits.empty()) return;
  animator.stride_phase =
      glm::fract(animator.stride_phase + mix_gaits(def.gaits, animator.speed_mps).cycles_per_s * tick_s);
}

void update_pose(Animator& animator) {
  const world::ModelAsset& asset = *animator.def->asset;
  if (!asset.clips.empty()) {
    const auto playing = animator.playing();
    std::array<anim::ClipSample, playing.size()> samples;
    std::ranges::transform(playing, samples.begin(), [&](const PlayingClip& entry) {
      return anim::ClipSample{&asset.clips[entry.clip], entry.time_s, entry.weight};
    });
    anim::sample_clips(samples, animator.local_pose);
  }
  anim::local_to_model(asset.skeleton, animator.local_pose, animator.pose);
}

void animate(world::World& world) {
  const std::span<Animator> animators = world.all<Animator>();
  world.workers().for_each(animators.size(), 16, [&](std::size_t i) {
    advance(world, animators[i]);
    update_pose(animators[i]);
  });
}

}  // namespace

std::array<PlayingClip, 6> Animator::playing() const {
  const auto duration_s = [&](std::size_t clip) { return def->asset->clips[clip].duration_s(); };
  const auto in_stride = [](const Gait& gait, float phase, float weight) {
    return PlayingClip{gait.clip, glm::fract(phase + gait.stride.phase) * gait.duration_s, weight};
  };
  std::array<PlayingClip, 6> clips{};
  const auto jump = def->clip(Use::Jump);
  const auto fall = def->clip(Use::Fall);
  const float falling = jump ? fall_share : 1.0f;
  if (fall) clips[0] = {*fall, looped(air_s, duration_s(*fall)), air_share * falling};
  if (jump) clips[1] = {*jump, std::min(air_s, duration_s(*jump)), air_share * (fall ? 1.0f - falling : 1.0f)};

  float standing = jump || fall ? 1.0f - air_share : 1.0f;
  if (!def->gaits.empty()) {
    const GaitMix mix = mix_gaits(def->gaits, speed_mps);
    clips[2] = in_stride(*mix.slower, stride_phase, standing * mix.moving_share * (1.0f - mix.faster_share));
    clips[3] = in_stride(*mix.faster, stride_phase, standing * mix.moving_share * mix.faster_share);
    standing *= 1.0f - mix.moving_share;
  }
  if (const auto idle = def->clip(Use::Idle)) {
    clips[4] = {*idle, idle_s, standing};
  } else if (!def->gaits.empty()) {
    // Opposite steps average out to standing, which is far better than a T-pose.
    clips[4] = in_stride(def->gaits[0], 0.0f, standing / 2);
    clips[5] = in_stride(def->gaits[0], 0.5f, standing / 2);
  }
  return clips;
}

void Animator::morph_weights(int joint, std::span<float> weights) const {
  const std::vector<float>& rest = def->asset->nodes[joint].morph_weights;
  std::ranges::copy(rest, weights.begin());
  std::vector<float> sampled(rest.size());
  for (const PlayingClip& entry : playing()) {
    if (entry.weight <= 0.0f) continue;
    for (const anim::Curve& curve : def->asset->curves[entry.clip].curves) {
      if (curve.property != anim::Property::MorphWeights || curve.joint != joint) continue;
      curve.evaluate(def->asset->clips[entry.clip].source_start_s() + entry.time_s, sampled);
      for (std::size_t i = 0; i < rest.size(); ++i) weights[i] += (sampled[i] - rest[i]) * entry.weight;
    }
  }
}

void Animator::visit_fields(FieldVisitor& visit) {
  visit("speed_mps", speed_mps, non_negative);
  visit("air_share", air_share, zero_to_one);
  visit("fall_share", fall_share, zero_to_one);
  visit("stride_phase", stride_phase, zero_to_one);
  visit("idle_s", idle_s, non_negative);
  visit("air_s", air_s, non_negative);
  visit("last_position", last_position);
}

void Animator::on_spawn(world::World& world) {
  last_position = world.transform(entity).position;
  // Each starts at its own moment, or a crowd would breathe in unison.
  Random own{static_cast<std::uint64_t>(world.info(entity).serial)};
  stride_phase = own.between(0.0f, 0.99f);
  if (const auto idle = def->clip(Use::Idle)) idle_s = own.between(0.0f, def->asset->clips[*idle].duration_s());
}

void Animator::on_attach(world::World& /*world*/) {
  local_pose = def->asset->skeleton.rest_pose();
  pose = anim::ModelPose{def->asset->skeleton.size()};
  update_pose(*this);
}

void Animator::on_teleport(world::World& world) {
  speed_mps = air_share = 0.0f;
  last_position = world.transform(entity).position;
  update_pose(*this);
}

void Animator::on_change(world::World& /*world*/) { update_pose(*this); }

void Animator::hash_results(Hasher& hasher) const {
  for (std::size_t row = 0; row < pose.rows_in_use(); ++row) hasher.add_floats({pose.row(row), pose.joint_count()});
}

Vec3 joint_position(const world::World& world, Entity entity, int joint) {
  const auto& model = *world.get<world::Model>(entity);
  const Animator* animator = world.get<Animator>(entity);
  const Vec3 in_model =
      animator != nullptr ? animator->pose.position(joint) : Vec3{model.def->asset->rest_matrices[joint][3]};
  return world.transform(entity).to_world(transform_point(model.def->to_entity, in_model)) + y_axis * model.lift_m;
}

void register_animator(world::Registry& registry) {
  registry.add_component<Animator>();
  registry.add_system(world::Phase::Animation, "animators", animate);
}

}  // namespace gambol::character
