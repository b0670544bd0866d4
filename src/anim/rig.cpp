#include "gambol/anim/rig.hpp"

#include <algorithm>

#include "directions.hpp"
#include "standing_body.hpp"

namespace gambol::anim {
namespace {

LocalPose bound_pose(const Skeleton& skeleton, const Figure& figure) {
  LocalPose pose = skeleton.rest_pose();
  for (int joint = 0; joint < static_cast<int>(skeleton.size()); ++joint) {
    const int parent = skeleton[joint].parent;
    const Mat4 outer = parent == no_joint ? Mat4{1.0f} : figure.neutral[parent];
    if (!std::isnormal(glm::determinant(outer)) || !std::isnormal(glm::determinant(figure.neutral[joint]))) continue;
    ScaledTransform local = ScaledTransform::from_matrix(glm::inverse(outer) * figure.neutral[joint]);
    // Rounding would otherwise put every pose made from this one on the slow path for stretched joints.
    if (glm::distance(local.scale, skeleton[joint].rest.scale) < 1e-3f * glm::length(local.scale))
      local.scale = skeleton[joint].rest.scale;
    pose.set_joint(joint, local);
  }
  return pose;
}

/// The quarter turns that leave a humanoid upright and facing +Z. A finer turn is the author's own business.
Quat righting_turn(const Humanoid& roles, const Mat4& to_character) {
  const glm::mat3 axes{to_character};
  const Vec3 up = nearest_axis(axes * roles.up);
  return glm::conjugate(facing_rotation(nearest_axis(direction_across(axes * roles.forward, up)), up));
}

TwoBoneChain limb_chain(const Humanoid& roles, Side side, Role root, Role middle, Role tip) {
  return {roles[on_side(root, side)], roles[on_side(middle, side)], roles[on_side(tip, side)]};
}

TwoBoneChain leg_chain(const Humanoid& roles, Side side) {
  return limb_chain(roles, side, Role::LeftThigh, Role::LeftShin, Role::LeftFoot);
}

/// The height of the lowest point of the legs.
float sole_height_m(const StandingBody& body, const Humanoid& roles) {
  Bounds legs;
  for (const Side side : both_sides) {
    const TwoBoneChain chain = leg_chain(roles, side);
    const Bounds flesh = body.flesh_bounds(chain.root);
    legs.add(flesh.empty() ? body.pose.position(last_joint_of(chain)) : flesh.min);
  }
  return legs.min.y;
}

float straight_length_m(const StandingBody& body, const TwoBoneChain& chain, const Vec3& end) {
  const Vec3 root = body.pose.position(chain.root);
  const Vec3 middle = chain.middle == no_joint ? root : body.pose.position(chain.middle);
  constexpr float shortest_m = 1e-4f;  // So that it is safe to divide by.
  return std::max(glm::distance(root, middle) + glm::distance(middle, end), shortest_m);
}

void measure_foot(const StandingBody& body, int toe, Rig::Leg& leg) {
  const Bounds foot = body.flesh_bounds(last_joint_of(leg.chain));
  const auto measured_or = [&](float measured_m, float usual_m) {
    return measured_m > 0.01f * leg.length_m && measured_m < 2 * leg.length_m ? measured_m : usual_m;
  };
  const float to_toe_joint_m = toe == no_joint ? 0.0f : body.pose.position(toe).z - leg.ankle.z;
  leg.heel_m = measured_or(leg.ankle.z - foot.min.z, 0.07f * leg.length_m);
  leg.toe_m = measured_or(foot.max.z - leg.ankle.z, measured_or(to_toe_joint_m / 0.7f, 0.22f * leg.length_m));
  leg.ball_m = std::min(measured_or(to_toe_joint_m, 0.7f * leg.toe_m), leg.toe_m);
}

Rig::Leg measure_leg(const StandingBody& body, const Humanoid& roles, Side side) {
  Rig::Leg leg{leg_chain(roles, side)};
  leg.chain.rest_bend = body.seen_by(leg.chain.root, z_axis);
  leg.hip = body.pose.position(leg.chain.root);
  const Transform last = body.pose.transform(last_joint_of(leg.chain));
  leg.ankle = leg.chain.tip == no_joint ? horizontal(last.position) : last.position;
  leg.flat_foot = last.rotation;
  leg.length_m = straight_length_m(body, leg.chain, leg.ankle);
  measure_foot(body, roles[on_side(Role::LeftToe, side)], leg);
  return leg;
}

Rig::Arm measure_arm(const StandingBody& body, const Humanoid& roles, Side side) {
  Rig::Arm arm{limb_chain(roles, side, Role::LeftUpperArm, Role::LeftForearm, Role::LeftHand)};
  arm.shoulder = body.pose.position(arm.chain.root);
  const int last = last_joint_of(arm.chain);
  arm.wrist = body.pose.position(last);
  // The last bone ends at no joint, but its flesh lies about halfway along it.
  if (arm.chain.tip == no_joint) arm.wrist += 2.0f * (body.flesh_center(last) - arm.wrist);
  arm.length_m = straight_length_m(body, arm.chain, arm.wrist);
  // Elbows point backwards, unless the arms were bound held out in front.
  const bool held_out = direction_or(arm.wrist - arm.shoulder, x_axis).z > 0.9f;
  arm.chain.rest_bend = body.seen_by(arm.chain.root, held_out ? -y_axis : -z_axis);
  measure_hand(body, side, arm);
  return arm;
}

}  // namespace

Rig measure_rig(const Skeleton& skeleton, const Figure& figure, const Humanoid& roles, const Mat4& to_character) {
  Rig rig{roles, ScaledTransform::from_matrix(to_character), bound_pose(skeleton, figure)};
  PoseEditor pose{skeleton, rig.standing, rig.model};
  const BodyTree tree{skeleton, figure};
  const int hips = roles[Role::Hips];

  const Quat righting = righting_turn(roles, to_character);
  StandingBody body{tree, figure, pose, glm::mat4_cast(righting) * to_character};
  pose.move(hips, righting * pose.position(hips) - pose.position(hips));
  pose.turn(hips, righting);
  const float lift_m = -sole_height_m(body, roles);
  pose.move(hips, y_axis * lift_m);
  body.from_neutral[3].y += lift_m;

  rig.hips = pose.position(hips);
  rig.height_m = std::max(body.flesh_bounds(hips).max.y, pose.position(roles[Role::Head]).y);
  rig.head_forward = body.seen_by(roles[Role::Head], z_axis);
  for (const Side side : both_sides) {
    rig.legs[static_cast<std::size_t>(side)] = measure_leg(body, roles, side);
    rig.arms[static_cast<std::size_t>(side)] = measure_arm(body, roles, side);
  }
  std::ranges::transform(roles.joints, rig.standing_rotations.begin(),
                         [&](int joint) { return joint == no_joint ? no_rotation : pose.rotation(joint); });
  return rig;
}

}  // namespace gambol::anim
