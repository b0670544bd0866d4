#include "gambol/anim/ik.hpp"

#include "support/support.hpp"

namespace gambol::test {
namespace {

using namespace anim;

TwoBoneLimb hanging_leg() { return {{}, {{0.0f, -0.4f, 0.0f}}, {{0.0f, -0.7f, 0.0f}}, z_axis}; }

TwoBoneLimb solved_leg(const TwoBoneGoal& goal, TwoBoneLimb leg = hanging_leg()) {
  solve_two_bone(leg, goal);
  return leg;
}

/// Each joint hangs from the one before.
Skeleton joints_in_a_row(const std::vector<ScaledTransform>& rests) {
  std::vector<JointDef> joints;
  joints.reserve(rests.size());
  for (const ScaledTransform& rest : rests) joints.push_back({"", static_cast<int>(joints.size()) - 1, rest});
  return Skeleton{joints};
}

TEST(TwoBoneIk, IsExactNearFullExtensionAndAtTheRoot) {
  for (const float distance_m : {0.6999999f, 0.7f, 0.7000001f, 5.0f})
    EXPECT_CLOSE(solved_leg({-y_axis * distance_m, z_axis}).tip.position, -y_axis * 0.7f, 1e-5f);
  const TwoBoneLimb folded = solved_leg({Vec3{0.0f}, z_axis});
  EXPECT_NEAR(glm::length(folded.tip.position), 0.1f, 1e-5f);
  EXPECT_CLOSE(solved_leg({-y_axis * 0.5f, z_axis}, folded).middle.position, Vec3(0.0f, -0.32f, 0.24f), 1e-5f);
}

TEST(TwoBoneIk, ARememberedBendStopsTheElbowJumpingAtThePole) {
  const auto longest_move_m = [](bool remember) {
    TwoBoneResult last;
    Vec3 elbow{0.0f};
    float longest_m = 0.0f;
    for (int degrees = 0; degrees <= 180; ++degrees) {
      TwoBoneLimb arm = hanging_leg();
      const Vec3 target = axis_rotation(x_axis, to_radians(static_cast<float>(-degrees))) * Vec3{0.0f, -0.5f, 0.0f};
      last = solve_two_bone(arm, {.target = target, .pole = z_axis, .last_bend = remember ? last.bend : Vec3{0.0f}});
      EXPECT_CLOSE(arm.tip.position, target, 1e-5f);
      if (degrees > 0) longest_m = std::max(longest_m, glm::distance(elbow, arm.middle.position));
      elbow = arm.middle.position;
    }
    EXPECT_CLOSE(last.bend, z_axis, 1e-3f);
    return longest_m;
  };
  EXPECT_LT(longest_move_m(true), 0.05f);
  EXPECT_GT(longest_move_m(false), 0.3f);
}

TEST(TwoBoneIk, WorksUnderAScaledParent) {
  const Skeleton skeleton = joints_in_a_row({{.scale = Vec3{0.01f}}, {}, {-y_axis * 40.0f}, {-y_axis * 30.0f}});
  LocalPose local = skeleton.rest_pose();
  PoseEditor pose{skeleton, local};
  solve_two_bone(pose, {1, 2, 3}, {-y_axis * 0.5f, z_axis});
  EXPECT_CLOSE(pose.position(2), Vec3(0.0f, -0.32f, 0.24f), 1e-5f);
  EXPECT_CLOSE(pose.position(3), -y_axis * 0.5f, 1e-5f);
  for (const int joint : {1, 2, 3}) EXPECT_EQ(local.joint(joint).scale, Vec3{1.0f});
  EXPECT_EQ(local.joint(3).rotation, no_rotation);
}

TEST(TwoBoneIk, RollsTheRootSoThatTheKneeStaysAHinge) {
  const TwoBoneLimb leg = solved_leg({-y_axis * 0.5f, x_axis});
  EXPECT_CLOSE(leg.middle.position, Vec3(0.24f, -0.32f, 0.0f), 1e-5f);
  EXPECT_NEAR(std::abs(glm::dot(leg.root.to_local(leg.middle).rotation, axis_rotation(x_axis, pi / 2))), 1.0f, 1e-6f);
}

TEST(TwoBoneIk, FoldsAKneeForwardThoughItWasBoundALittleBackward) {
  TwoBoneLimb leg = hanging_leg();
  leg.middle.position += Vec3{0.01f, 0.0f, -0.02f};
  leg = solved_leg({-y_axis * 0.5f}, leg);
  EXPECT_CLOSE(leg.middle.position, Vec3(0.0f, -0.32f, 0.24f), 0.01f);
  EXPECT_GT((leg.root.rotation * z_axis).z, 0.7f);
}

TEST(TwoBoneIk, WithNoPoleTurnsTheForearmLeast) {
  const TwoBoneLimb bent = solved_leg({-y_axis * 0.5f, z_axis});
  const Vec3 target{0.2f, -0.4f, 0.1f};
  const auto likeness = [&](const TwoBoneLimb& arm) {
    return glm::dot(arm.tip.position - arm.middle.position, bent.tip.position - bent.middle.position);
  };
  for (int degrees = 0; degrees < 360; degrees += 3) {
    const Vec3 pole = yaw_rotation(to_radians(static_cast<float>(degrees))) * z_axis;
    EXPECT_GE(likeness(solved_leg({target}, bent)) + 1e-6f, likeness(solved_leg({target, pole}, bent)));
  }
}

TEST(TwoBoneIk, WithNoPoleKeepsAKneeForwardAsItsTargetCrossesTheLineOfTheShin) {
  const TwoBoneLimb bent = solved_leg({-y_axis * 0.65f, z_axis});
  const TwoBoneLimb leg = solved_leg({{0.0f, -0.3f, -0.4f}}, bent);
  EXPECT_GT(glm::cross(leg.middle.position, leg.tip.position).x, 0.1f);
}

TEST(TwoBoneIk, SoftnessStraightensAKneeWithoutASnap) {
  const auto longest_move_m = [](float softness) {
    const auto knee = [&](int mm) {
      return solved_leg({.target = -y_axis * (static_cast<float>(mm) / 1000), .softness = softness}).middle.position;
    };
    float longest_m = 0.0f;
    for (int mm = 600; mm < 800; ++mm) longest_m = std::max(longest_m, glm::distance(knee(mm), knee(mm + 1)));
    EXPECT_CLOSE(knee(800), -y_axis * 0.4f, 1e-3f);
    return longest_m;
  };
  EXPECT_GT(longest_move_m(0.0f), 0.015f);
  EXPECT_LT(longest_move_m(0.05f), 0.003f);
  EXPECT_CLOSE(solved_leg({.target = -y_axis * 0.66f, .softness = 0.05f}).tip.position, -y_axis * 0.66f, 1e-5f);
}

TEST(TwoBoneIk, WeightBlendsTheJointsAngles) {
  EXPECT_EQ(solved_leg({.target = x_axis, .weight = 0.0f}).tip, hanging_leg().tip);
  const TwoBoneLimb half = solved_leg({.target = -y_axis * 0.5f, .weight = 0.5f});
  EXPECT_NEAR(glm::angle(half.root.to_local(half.middle).rotation), pi / 4, 1e-4f);
}

TEST(TwoBoneIk, ATwistBoneTakesItsShareOfTheHandsTwist) {
  const Skeleton skeleton = joints_in_a_row({{}, {x_axis * 0.15f}, {x_axis * 0.15f}, {x_axis * 0.1f}, {x_axis * 0.2f}});
  LocalPose local = skeleton.rest_pose();
  PoseEditor pose{skeleton, local};
  const TwoBoneChain arm{0, 2, 4, -z_axis};
  const Vec3 target{0.3f, 0.1f, 0.2f};
  solve_two_bone(pose, arm, {target});
  const Quat twisted = pose.rotation(4) * axis_rotation(x_axis, 1.5f);
  solve_two_bone(pose, arm, {.target = target, .tip_rotation = twisted});
  EXPECT_CLOSE(pose.position(4), target, 1e-5f);
  EXPECT_CLOSE(pose.rotation(4) * y_axis, twisted * y_axis, 1e-5f);
  EXPECT_CLOSE(local.joint(3).rotation * y_axis, axis_rotation(x_axis, 0.5f) * y_axis, 1e-4f);
}

TEST(TwoBoneIk, ALimbWithNoMiddlePointsAtItsTarget) {
  const Skeleton skeleton = joints_in_a_row({{}, {-y_axis}});
  LocalPose local = skeleton.rest_pose();
  PoseEditor pose{skeleton, local};
  EXPECT_NEAR(solve_two_bone(pose, {0, no_joint, 1}, {x_axis * 0.25f}).miss_m, 0.75f, 1e-5f);
  EXPECT_CLOSE(pose.position(1), x_axis, 1e-5f);
}

TEST(CcdIk, BucklesAStraightChainTowardsATargetOnItsOwnLine) {
  std::vector<CcdLink> chain(6, {{y_axis * 0.2f}});
  EXPECT_LE(solve_ccd(chain, {y_axis * 0.8f}), 0.001f);
}

TEST(CcdIk, MeasuresLimitsFromTheRestPoseOfAScaledSkeleton) {
  const Skeleton skeleton = joints_in_a_row({{}, {y_axis * 10.0f, axis_rotation(z_axis, 0.5f)}, {y_axis * 10.0f}});
  LocalPose local = skeleton.rest_pose();
  PoseEditor pose{skeleton, local, {x_axis, yaw_rotation(1.0f), Vec3{0.1f}}};
  const std::array<CcdJoint, 3> chain{{{0}, {1, JointLimit::hinge(z_axis, 0.0f, 1.0f)}, {2}}};
  const Vec3 target = x_axis + z_axis * 1.7f;
  EXPECT_LE(solve_ccd(pose, chain, {.target = target, .max_sweeps = 100}), 0.001f);
  EXPECT_CLOSE(pose.position(2), target, 0.0011f);
  EXPECT_GT(solve_ccd(pose, chain, {x_axis + z_axis * 0.5f}), 0.9f);
  EXPECT_CLOSE(local.joint(1).rotation * y_axis, axis_rotation(z_axis, 1.5f) * y_axis, 1e-4f);
}

/// The rotations of a spine, neck and head, and where the head ends up.
std::array<Transform, 3> looking(const LookGoal& goal) {
  const Skeleton skeleton = joints_in_a_row({{y_axis}, {y_axis * 0.4f}, {y_axis * 0.1f}});
  LocalPose local = skeleton.rest_pose();
  PoseEditor pose{skeleton, local};
  look_at(pose, std::array<LookJoint, 3>{{{0, 0.2f}, {1, 0.3f}, {2, 0.5f}}}, goal);
  return {pose.transform(0), pose.transform(1), pose.transform(2)};
}

TEST(LookAt, FacesTheTargetWithALevelHead) {
  const Vec3 target{1.5f, 2.3f, 0.8f};
  const Transform head = looking({target})[2];
  EXPECT_CLOSE(head.rotation * z_axis, glm::normalize(target - head.position), 1e-3f);
  EXPECT_NEAR((head.rotation * x_axis).y, 0.0f, 1e-5f);
}

TEST(LookAt, SharesALimitedAndWeightedTurn) {
  const auto joints = looking({.target = {5.0f, 1.5f, 0.0f}, .max_angle_rad = 1.0f, .weight = 0.5f});
  EXPECT_NEAR(yaw_of(joints[0].rotation), 0.1f, 1e-4f);
  EXPECT_NEAR(yaw_of(joints[1].rotation), 0.25f, 1e-4f);
  EXPECT_NEAR(yaw_of(joints[2].rotation), 0.5f, 1e-4f);
}

TEST(LookAt, IsSmoothAsTheTargetPassesBehindOrOverhead) {
  for (const Vec3& axis : {y_axis, x_axis, glm::normalize(Vec3{1.0f, 0.2f, 0.0f})}) {
    const auto head = [&](int step) {
      return looking({y_axis * 1.5f + axis_rotation(axis, static_cast<float>(step) * pi / 360) * z_axis * 3.0f})[2];
    };
    for (int step = 0; step < 720; ++step)
      ASSERT_GT(std::abs(glm::dot(head(step).rotation, head(step + 1).rotation)), std::cos(to_radians(3.0f))) << step;
  }
}

}  // namespace
}  // namespace gambol::test
