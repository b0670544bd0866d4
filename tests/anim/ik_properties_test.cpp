#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "gambol/anim/ik.hpp"

namespace gambol::test {
namespace {

using namespace anim;

/// Coarse half the time, so that exact ties come up: straight limbs, equal bones, targets on the pole.
float any_number(float low, float high) {
  const int steps = *rc::gen::element(2, 1000);
  return low + (high - low) * static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(0, steps + 1))) /
                   static_cast<float>(steps);
}
Vec3 any_vector() { return Vec3{any_number(-1, 1), any_number(-1, 1), any_number(-1, 1)}; }
Vec3 any_direction() { return direction_or(any_vector(), y_axis); }
Quat any_rotation() {
  const Vec3 axis = any_direction();
  return axis_rotation(axis, any_number(-pi, pi));
}

TwoBoneLimb any_limb(float shortest_m) {
  TwoBoneLimb limb{{any_vector(), any_rotation()}};
  limb.middle = {limb.root.position + any_direction() * any_number(shortest_m, 1.0f), any_rotation()};
  limb.tip = {limb.middle.position + any_direction() * any_number(shortest_m, 1.0f), any_rotation()};
  limb.rest_bend = any_vector();
  return limb;
}

/// False for a NaN too.
bool within(const Vec3& a, const Vec3& b, float tolerance) { return glm::distance(a, b) <= tolerance; }
bool is_unit(const Quat& rotation) { return std::abs(glm::length(rotation) - 1.0f) < 1e-4f; }

RC_GTEST_PROP(TwoBoneIkProperty, GivesNoNanAndStretchesNoBone, ()) {
  const TwoBoneLimb before = any_limb(0.0f);
  TwoBoneGoal goal{before.root.position + any_vector() * *rc::gen::element(1e-6f, 1.0f, 1e6f)};
  if (*rc::gen::arbitrary<bool>()) goal.pole = any_vector();
  if (*rc::gen::arbitrary<bool>()) goal.tip_rotation = any_rotation();
  goal.weight = any_number(0, 1);
  goal.softness = any_number(0, 1);
  goal.last_bend = any_vector();
  TwoBoneLimb limb = before;
  const TwoBoneResult result = solve_two_bone(limb, goal);
  RC_ASSERT(std::abs(glm::length(result.bend) - 1.0f) < 1e-4f);
  RC_ASSERT(limb.root.position == before.root.position);
  RC_ASSERT(within(limb.root.to_local(limb.middle.position), before.root.to_local(before.middle.position), 1e-4f));
  RC_ASSERT(within(limb.middle.to_local(limb.tip.position), before.middle.to_local(before.tip.position), 1e-4f));
  RC_ASSERT(is_unit(limb.tip.rotation));
}

RC_GTEST_PROP(TwoBoneIkProperty, GetsAsNearAsTheBonesAllowOnTheSideOfThePole, ()) {
  TwoBoneLimb limb = any_limb(0.05f);
  const float upper_m = glm::distance(limb.root.position, limb.middle.position);
  const float lower_m = glm::distance(limb.middle.position, limb.tip.position);
  const Vec3 line = any_direction();
  const float distance_m = any_number(0.01f, 2.0f);
  const Vec3 pole = any_direction();
  solve_two_bone(limb, {limb.root.position + line * distance_m, pole});
  const float reach_m = std::clamp(distance_m, std::abs(upper_m - lower_m), upper_m + lower_m);
  RC_ASSERT(within(limb.tip.position, limb.root.position + line * reach_m, 1e-4f));
  RC_ASSERT(glm::dot(limb.middle.position - limb.root.position, pole - line * glm::dot(pole, line)) > -1e-4f);
}

RC_GTEST_PROP(TwoBoneIkProperty, MovesAPoseAsItMovesPlainTransforms, ()) {
  std::vector<JointDef> joints;
  for (int joint = 0; joint < 5; ++joint) {
    // Each is a little askew, since at a tie the two forms may rightly differ.
    const Quat askew = axis_rotation(glm::normalize(Vec3{1.0f, 2.0f, 3.0f}), 0.3f);
    joints.push_back({"",
                      joint - 1,
                      {askew * y_axis * any_number(0.3f, 0.4f), askew * yaw_rotation(any_number(-3, 3)),
                       Vec3{any_number(0.9f, 1.1f)}}});
  }
  const Skeleton skeleton{joints};
  LocalPose local = skeleton.rest_pose();
  PoseEditor pose{skeleton, local, {any_vector(), any_rotation(), Vec3{any_number(0.5f, 2.0f)}}};
  const TwoBoneChain chain{*rc::gen::element(0, 1), 2, *rc::gen::element(3, 4), x_axis};
  TwoBoneLimb limb{pose.transform(chain.root), pose.transform(chain.middle), pose.transform(chain.tip), x_axis};
  TwoBoneGoal goal{limb.root.position + Vec3{0.31f, 0.17f, 0.23f} * any_number(0.5f, 4.0f), -z_axis};
  if (*rc::gen::arbitrary<bool>()) goal.tip_rotation = any_rotation();
  if (*rc::gen::arbitrary<bool>()) goal.last_bend = y_axis;
  const TwoBoneResult expected = solve_two_bone(limb, goal);
  const TwoBoneResult result = solve_two_bone(pose, chain, goal);
  RC_ASSERT(within(result.bend, expected.bend, 1e-3f) && std::abs(result.miss_m - expected.miss_m) < 1e-4f);
  RC_ASSERT(within(pose.position(chain.middle), limb.middle.position, 2e-3f));
  RC_ASSERT(within(pose.position(chain.tip), limb.tip.position, 1e-4f));
  RC_ASSERT(std::abs(glm::dot(pose.rotation(chain.middle), limb.middle.rotation)) > 0.9999f);
}

RC_GTEST_PROP(TwoBoneIkProperty, NeverFlipsAsTheTargetCircles, ()) {
  const TwoBoneLimb before = any_limb(0.2f);
  const float upper_m = glm::distance(before.root.position, before.middle.position);
  const float lower_m = glm::distance(before.middle.position, before.tip.position);
  const Quat step = axis_rotation(any_direction(), to_radians(1.0f));
  Vec3 offset = any_direction() * (std::max(upper_m, lower_m) + any_number(-0.9f, 0.9f) * std::min(upper_m, lower_m));
  TwoBoneGoal goal;
  if (*rc::gen::arbitrary<bool>()) goal.pole = any_direction();
  TwoBoneLimb last;
  for (int tick = 0; tick < 360; ++tick, offset = step * offset) {
    TwoBoneLimb limb = before;
    goal.target = limb.root.position + offset;
    goal.last_bend = solve_two_bone(limb, goal).bend;
    for (const auto joint : {&TwoBoneLimb::root, &TwoBoneLimb::middle}) {
      const float cosine = std::abs(glm::dot((limb.*joint).rotation, (last.*joint).rotation));
      if (tick > 0 && !(cosine > std::cos(to_radians(5.0f)))) RC_FAIL("a bone turned over 10 degrees in one tick");
    }
    last = limb;
  }
}

std::vector<CcdLink> any_chain(float shortest_m) {
  std::vector<CcdLink> chain(*rc::gen::resize(100, rc::gen::inRange(2, 12)));
  for (CcdLink& link : chain) {
    link.local = {any_direction() * any_number(shortest_m, 0.5f), any_rotation()};
    link.rest = link.local.rotation;
  }
  return chain;
}

Vec3 chain_tip(const std::vector<CcdLink>& chain) {
  Transform placed;
  for (const CcdLink& link : chain) placed = placed.to_world(link.local);
  return placed.position;
}

RC_GTEST_PROP(CcdIkProperty, KeepsEveryBoneAndLimit, ()) {
  std::vector<CcdLink> chain = any_chain(0.0f);
  for (CcdLink& link : chain) {
    const Vec3 axis = any_direction();
    const float angle_rad = any_number(0, 3);
    link.limit =
        *rc::gen::element(JointLimit{}, JointLimit::cone(axis, angle_rad), JointLimit::hinge(axis, -0.1f, angle_rad));
  }
  const std::vector<CcdLink> before = chain;
  const Vec3 target = any_vector() * 2.0f;
  const float miss_m = solve_ccd(chain, {target});
  RC_ASSERT(std::abs(miss_m - glm::distance(chain_tip(chain), target)) < 1e-4f);
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const auto& [local, limit, rest] = chain[i];
    RC_ASSERT(local.position == before[i].local.position);
    RC_ASSERT(is_unit(local.rotation));
    const Quat turn = glm::conjugate(rest) * local.rotation;
    RC_ASSERT(glm::dot(turn * limit.axis, limit.axis) > std::cos(limit.lean_rad) - 1e-4f);
    if (limit.kind != JointLimit::Kind::Hinge) continue;
    const float angle_rad = 2 * std::atan(glm::dot(Vec3{turn.x, turn.y, turn.z}, limit.axis) / turn.w);
    RC_ASSERT(angle_rad > limit.min_rad - 1e-3f && angle_rad < limit.max_rad + 1e-3f);
  }
}

RC_GTEST_PROP(CcdIkProperty, ReachesWhereAnotherPoseOfAFreeChainDoes, ()) {
  std::vector<CcdLink> chain = any_chain(0.1f);
  std::vector<CcdLink> other = chain;
  for (CcdLink& link : other) link.local.rotation = any_rotation();
  RC_ASSERT(solve_ccd(chain, {.target = chain_tip(other), .max_sweeps = 1000}) < 0.01f);
}

RC_GTEST_PROP(LookAtProperty, StretchesNoBoneAndKeepsWithinItsLimit, ()) {
  std::vector<Transform> joints(*rc::gen::resize(100, rc::gen::inRange(1, 6)));
  std::vector<float> shares;
  for (Transform& joint : joints) {
    joint = {any_vector(), any_rotation()};
    shares.push_back(any_number(0, 1));
  }
  const std::vector<Transform> before = joints;
  const LookGoal goal{any_vector(), any_direction(), any_number(0, pi), any_number(0, 1)};
  look_at(joints, shares, goal);
  for (std::size_t i = 1; i < joints.size(); ++i)
    RC_ASSERT(within(joints[i - 1].to_local(joints[i].position), before[i - 1].to_local(before[i].position), 1e-4f));
  RC_ASSERT(glm::dot(joints.back().rotation * goal.forward, before.back().rotation * goal.forward) >
            std::cos(goal.max_angle_rad) - 1e-4f);
}

}  // namespace
}  // namespace gambol::test
