#include "gambol/anim/body/legs.hpp"

#include <algorithm>
#include <cmath>

#include "directions.hpp"
#include "footholds.hpp"
#include "gambol/anim/ik.hpp"

namespace gambol::anim {
namespace {

constexpr float handover_s = 0.07f;
constexpr float stance_settles_s = 0.35f;  // By then a walk has faded out, and the pose shows how it stands.
constexpr float straightest = 0.992f;      // Of the leg's length. A knee that locks snaps.

Quat turn_from_standing(const Rig& rig, const PoseEditor& pose, Role role) {
  return pose.rotation(rig.roles[role]) * glm::conjugate(rig.standing_rotations[static_cast<std::size_t>(role)]);
}

/// The ankle as a pose has it, with the foot's turn from flat.
Transform posed_ankle(const Rig& rig, Side side, const PoseEditor& pose) {
  const Rig::Leg& leg = rig.legs[static_cast<std::size_t>(side)];
  if (leg.chain.folds())
    return {pose.position(leg.chain.tip), pose.rotation(leg.chain.tip) * glm::conjugate(leg.flat_foot)};
  return {pose.position(leg.chain.root) +
          turn_from_standing(rig, pose, on_side(Role::LeftThigh, side)) * (leg.ankle - leg.hip)};
}

/// By the foot's side, which keeps its heading even when its toes point straight down.
Vec3 heading_of(const Transform& ankle) {
  const Vec3 left = ankle.rotation * x_axis;
  return direction_or({-left.z, 0.0f, left.x}, z_axis);
}

Transform footprint(const Transform& ankle) {
  return {horizontal(ankle.position), yaw_rotation(yaw_of(heading_of(ankle)))};
}

void fit_to_ground(const Rig::Leg& leg, const Locomotion& motion, const Terrain& terrain, const Vec3& ankle,
                   float share, Legs::Fit& fit) {
  const auto spot =
      motion.grounded ? Footholds{leg, motion, terrain}.at(motion.placement.to_world(ankle)) : std::nullopt;
  const float rise_m =
      spot ? glm::clamp(spot->height_m - motion.placement.position.y, -0.6f * leg.length_m, 0.6f * leg.length_m) : 0.0f;
  fit.rise_m += (rise_m - fit.rise_m) * share;
  fit.normal = direction_or(
      glm::mix(fit.normal, spot ? glm::conjugate(motion.placement.rotation) * spot->normal : y_axis, share), y_axis);
}

Transform mix_ankles(const Transform& from, const Transform& to, float share) {
  return {glm::mix(from.position, to.position, share), nlerp(from.rotation, to.rotation, share)};
}

float drop_for_ankle_m(const Rig::Leg& leg, const Vec3& ankle, const PoseEditor& pose) {
  const Vec3 hip = pose.position(leg.chain.root);
  // Measured in the pose, since clips can scale and shift joints.
  const float length_m = leg.chain.folds() ? straightest * (pose.distance(leg.chain.root, leg.chain.middle) +
                                                            pose.distance(leg.chain.middle, leg.chain.tip))
                                           : leg.length_m;
  const Vec3 span = hip - ankle;
  return span.y -
         std::sqrt(std::max(length_m * length_m - length_squared(horizontal(span)), 0.2f * length_m * length_m));
}

FootPlacement place_foot(const Rig& rig, const Legs& legs, Side side, const Transform& placement,
                         const PoseEditor& pose) {
  const auto index = static_cast<std::size_t>(side);
  const Rig::Leg& leg = rig.legs[index];
  const Legs::Fit& fit = legs.fits[index];
  const Steps::Foot& step = legs.steps.feet[index];
  const LimbGoal goal = legs.limbs[index].has_weight() ? legs.limbs[index].now() : LimbGoal{};

  FootPlacement foot{placement.to_local(step.ankle(leg))};
  const Vec3 heading = heading_of(foot.ankle);
  foot.pole = heading + z_axis + y_axis * 0.3f;
  foot.toe_bend_rad =
      std::max(step.pitch_rad, 0.0f) * (1.0f - glm::smoothstep(0.15f, 0.45f, step.progress)) * legs.stepping;
  foot.load =
      step.planted ? 1.0f : glm::smoothstep(0.45f, 0.95f, step.progress) * (1.0f - 0.5f * legs.steps.rhythm.run);
  if (legs.stepping < 1.0f) {
    const Transform own = posed_ankle(rig, side, pose);
    const float down = 1.0f - glm::smoothstep(0.05f, 0.25f, (own.position.y - leg.ankle.y) / leg.length_m);
    const Vec3 bend = leg.chain.folds()
                          ? pose.position(leg.chain.middle) - (pose.position(leg.chain.root) + own.position) / 2.0f
                          : z_axis;
    foot.ankle =
        mix_ankles({own.position + y_axis * fit.rise_m, nlerp(no_rotation, tilt_to(fit.normal), down) * own.rotation},
                   foot.ankle, legs.stepping);
    foot.pole = glm::mix(direction_or(bend + heading * (0.02f * leg.length_m), z_axis), foot.pole, legs.stepping);
    foot.toe_weight = std::max(legs.stepping, goal.weight);
    foot.load = glm::mix(fit.rise_m < -1e-3f ? down : 0.0f, foot.load, legs.stepping);
    foot.posed = legs.stepping > 0.0f || goal.weight > 0.0f || std::abs(fit.rise_m) > 1e-4f || fit.normal.y < 0.9999f;
  }
  if (goal.weight > 0.0f) {
    foot.ankle = {glm::mix(foot.ankle.position, goal.position, goal.weight),
                  nlerp(foot.ankle.rotation, goal.rotation, goal.weight * goal.rotation_weight)};
    foot.pole = glm::mix(foot.pole, goal.pole, goal.weight);
    foot.toe_bend_rad *= 1.0f - goal.weight;
    foot.load *= 1.0f - goal.weight;
  }
  return foot;
}

}  // namespace

void Legs::visit_fields(FieldVisitor& visit) {
  visit("steps", steps);
  visit("stepping", stepping, zero_to_one);
  visit("still_s", still_s, non_negative);
  visit("left_fit", fits[0]);
  visit("right_fit", fits[1]);
  visit("left_limb", limbs[0]);
  visit("right_limb", limbs[1]);
}

Legs stand_legs(const Rig& rig, const Locomotion& motion, const Terrain& terrain, const PoseEditor& pose) {
  Legs legs{.stepping = motion.grounded ? 1.0f : 0.0f};
  for (const Side side : both_sides) {
    const Transform& stance = legs.steps.feet[static_cast<std::size_t>(side)].stance =
        footprint(posed_ankle(rig, side, pose));
    plant_foot(rig, motion, terrain, side, motion.placement.to_world(stance), legs.steps);
  }
  return legs;
}

void advance_legs(const Rig& rig, const Locomotion& motion, const Terrain& terrain, const PoseEditor& pose,
                  float stepping, float dt_s, Legs& legs) {
  const bool wants_steps = motion.grounded && stepping > 0.0f;
  const bool takes_over = wants_steps && legs.stepping == 0.0f;
  legs.still_s =
      motion.speed_mps() == 0.0f && legs.stepping == 1.0f ? std::min(legs.still_s + dt_s, stance_settles_s) : 0.0f;
  for (const Side side : both_sides) {
    const auto index = static_cast<std::size_t>(side);
    Steps::Foot& step = legs.steps.feet[index];
    legs.limbs[index].advance(dt_s);
    if (legs.still_s == stance_settles_s) step.stance = footprint(posed_ankle(rig, side, pose));
    if (takes_over)
      plant_foot(rig, motion, terrain, side,
                 motion.placement.to_world(footprint(place_foot(rig, legs, side, motion.placement, pose).ankle)),
                 legs.steps);
    if (legs.stepping < 1.0f) {
      fit_to_ground(rig.legs[index], motion, terrain, posed_ankle(rig, side, pose).position,
                    approach_share(0.03f, dt_s), legs.fits[index]);
    } else {
      legs.fits[index] = {};
    }
  }
  legs.stepping = move_towards(legs.stepping, wants_steps ? std::min(stepping, 1.0f) : 0.0f, dt_s / handover_s);
}

std::array<FootPlacement, 2> place_feet(const Rig& rig, const Legs& legs, const Transform& placement,
                                        const PoseEditor& pose) {
  return {place_foot(rig, legs, Side::Left, placement, pose), place_foot(rig, legs, Side::Right, placement, pose)};
}

float drop_to_reach_m(const Rig& rig, const std::array<FootPlacement, 2>& feet, const PoseEditor& pose) {
  float drop_m = -rig.height_m;
  for (std::size_t index = 0; index < feet.size(); ++index) {
    const Rig::Leg& leg = rig.legs[index];
    if (feet[index].load == 0.0f) continue;
    const float needed_m = drop_for_ankle_m(leg, feet[index].ankle.position, pose);
    drop_m = std::max(
        drop_m, std::min(needed_m, needed_m * feet[index].load) - (1.0f - feet[index].load) * 0.05f * leg.length_m);
  }
  return drop_m;
}

Descent coming_descent(const Rig& rig, const Locomotion& motion, const Legs& legs, const PoseEditor& pose) {
  Descent descent{-rig.height_m};
  for (std::size_t index = 0; index < legs.steps.feet.size(); ++index) {
    const Steps::Foot& step = legs.steps.feet[index];
    if (step.planted || legs.stepping < 1.0f || legs.limbs[index].has_weight()) continue;
    const Rig::Leg& leg = rig.legs[index];
    const Vec3 ankle =
        step.target.to_world(y_axis * leg.ankle.y) - horizontal(motion.velocity_mps) * step.until_landing_s;
    // At a run it falls through the air to meet the ground, and need not get ready.
    const float drop_m =
        drop_for_ankle_m(leg, motion.placement.to_local(ankle), pose) - 0.1f * leg.length_m * legs.steps.rhythm.run;
    if (drop_m > descent.drop_m) descent = {drop_m, step.until_landing_s};
  }
  return descent;
}

void pose_legs(const Rig& rig, const std::array<FootPlacement, 2>& feet, PoseEditor& pose) {
  for (const Side side : both_sides) {
    const Rig::Leg& leg = rig.legs[static_cast<std::size_t>(side)];
    const FootPlacement& foot = feet[static_cast<std::size_t>(side)];
    if (!foot.posed) continue;
    if (!leg.chain.folds()) {
      const Vec3 hip = pose.position(leg.chain.root);
      pose.turn(leg.chain.root, shortest_turn(direction_or(posed_ankle(rig, side, pose).position - hip, -y_axis),
                                              direction_or(foot.ankle.position - hip, -y_axis)));
      continue;
    }
    const TwoBoneGoal goal{.target = foot.ankle.position,
                           .pole = foot.pole,
                           .tip_rotation = foot.ankle.rotation * leg.flat_foot,
                           .softness = 0.5f * (1.0f - straightest) + 0.03f * (1.0f - foot.load)};
    // Under a stretched thigh the shin changes length as it turns, so it takes two goes.
    for (int go = pose.local().stretched() ? 2 : 1; go > 0; --go) solve_two_bone(pose, leg.chain, goal);
    if (const Role toe = on_side(Role::LeftToe, side); rig.roles[toe] != no_joint) {
      const Quat flat = foot.ankle.rotation * axis_rotation(x_axis, -foot.toe_bend_rad) *
                        rig.standing_rotations[static_cast<std::size_t>(toe)];
      pose.set_rotation(rig.roles[toe], nlerp(pose.rotation(rig.roles[toe]), flat, foot.toe_weight));
    }
  }
}

}  // namespace gambol::anim
