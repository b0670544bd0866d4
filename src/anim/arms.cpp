#include "gambol/anim/body/arms.hpp"

#include <algorithm>

#include "directions.hpp"
#include "gambol/anim/ik.hpp"

namespace gambol::anim {
namespace {

constexpr float finger_curl_rad = 1.35f;
constexpr float thumb_curl_rad = 0.55f;

void pose_fingers(const Rig& rig, const Rig::Arm& arm, const LimbGoal& goal, PoseEditor& pose) {
  for (const Rig::Arm::Finger& finger : arm.fingers) {
    const float curl_rad = goal.grip * (finger.is_thumb ? thumb_curl_rad : finger_curl_rad) *
                           (finger.is_index ? 1.0f - goal.pointing : 1.0f);
    for (std::size_t i = 0; i < finger.joints.size(); ++i) {
      const int joint = finger.joints[i];
      const Quat curled = rig.standing.rotation(joint) * axis_rotation(finger.curl_axes[i], curl_rad);
      pose.set_local_rotation(joint, nlerp(pose.local().rotation(joint), curled, goal.weight));
    }
  }
}

}  // namespace

void Arms::visit_fields(FieldVisitor& visit) {
  visit("swing", swing, {-1.001, 1.001});
  visit("spread", spread, {0.0, 1.001});
  visit("left", limbs[0]);
  visit("right", limbs[1]);
}

void advance_arms(const Rhythm& rhythm, float spread, float dt_s, Arms& arms) {
  // It trails the phase that it is given, which makes up for that being taken a little early.
  arms.swing =
      glm::mix(arms.swing, -exact::cos(2 * pi * (rhythm.phase + 0.04f)) * rhythm.effort, approach_share(0.03f, dt_s));
  arms.spread = glm::mix(arms.spread, spread, approach_share(0.07f, dt_s));
  for (float* fading : {&arms.swing, &arms.spread}) *fading = std::abs(*fading) < 1e-5f ? 0.0f : *fading;
  for (Limb& limb : arms.limbs) limb.advance(dt_s);
}

void pose_swing(const Rig& rig, const Rhythm& rhythm, const Arms& arms, float amount, PoseEditor& pose) {
  for (const Side side : both_sides) {
    const Rig::Arm& arm = rig.arms[static_cast<std::size_t>(side)];
    const float ahead = arms.swing * outward(side) * amount * (1.0f - arms.spread);
    const float run = rhythm.run * (1.0f - arms.spread);
    // Wide enough to clear the hips, whatever the build.
    const float clear_m = std::abs(rig.legs[0].hip.x) + 0.085f * rig.height_m - std::abs(arm.shoulder.x);
    const float out_rad =
        glm::mix(glm::clamp(clear_m / arm.length_m, 0.14f, 0.6f) - 0.12f * run * ahead, 1.05f, arms.spread);
    const Quat hang = axis_rotation(x_axis, -(glm::mix(0.07f, 0.42f, run) + ahead * glm::mix(0.42f, 0.9f, run) +
                                              0.3f * arms.spread)) *
                      axis_rotation(z_axis, out_rad * outward(side));
    // The elbow folds more as the arm comes forward.
    const float extension =
        glm::mix(0.975f - 0.035f * std::max(ahead, 0.0f), 0.72f - 0.07f * ahead, run) - 0.08f * arms.spread;
    pose_reach(rig, side,
               {.weight = 1.0f,
                .position = pose.position(arm.chain.root) + hang * -y_axis * (arm.length_m * extension),
                .pole = hang * Vec3{0.3f * outward(side), 0.0f, -1.0f},
                .grip = glm::mix(0.22f, 0.75f, run)},
               pose);
  }
}

void pose_reach(const Rig& rig, Side side, const LimbGoal& goal, PoseEditor& pose) {
  if (goal.weight == 0.0f) return;
  const Rig::Arm& arm = rig.arms[static_cast<std::size_t>(side)];
  const Vec3 shoulder = pose.position(arm.chain.root);
  if (!arm.chain.folds()) {
    const Quat since_standing =
        pose.rotation(arm.chain.root) *
        glm::conjugate(rig.standing_rotations[static_cast<std::size_t>(on_side(Role::LeftUpperArm, side))]);
    pose.turn(arm.chain.root, nlerp(no_rotation,
                                    shortest_turn(direction_or(since_standing * (arm.wrist - arm.shoulder), -y_axis),
                                                  direction_or(goal.position - shoulder, -y_axis)),
                                    goal.weight));
    return;
  }
  // The hand travels in an arc about the shoulder, since a straight line could pass through the chest.
  const Vec3 from = pose.position(arm.chain.tip) - shoulder;
  const Vec3 to = clamp_length(goal.position - shoulder, 1.2f * arm.length_m);
  const Vec3 direction = direction_or(
      glm::mix(from, to, goal.weight) + z_axis * (goal.weight * (1.0f - goal.weight) * arm.length_m), z_axis);
  const Vec3 elbow = direction_or(pose.position(arm.chain.middle) - shoulder - from / 2.0f, goal.pole);
  solve_two_bone(pose, arm.chain,
                 {.target = shoulder + direction * glm::mix(glm::length(from), glm::length(to), goal.weight),
                  .pole = glm::mix(elbow, direction_or(goal.pole, -z_axis), goal.weight)});
  if (goal.rotation_weight > 0.0f) {
    const Transform hand = pose.transform(arm.chain.tip);
    solve_two_bone(
        pose, arm.chain,
        {.target = hand.position,
         .tip_rotation = nlerp(hand.rotation, goal.rotation * arm.hand_frame, goal.weight * goal.rotation_weight)});
  }
  pose_fingers(rig, arm, goal, pose);
}

}  // namespace gambol::anim
