#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "gambol/anim/pose_editor.hpp"

/// Inverse kinematics, as jobs that remember nothing. They only turn joints, so no bone ever stretches.
/// Each comes in two forms: on plain transforms, for any engine, and on a pose. A goal is in the same space as the
/// transforms, or in the editor's outer space.
namespace gambol::anim {

/// An arm or a leg in a skeleton. Other joints, such as twist bones, may lie between the three.
struct TwoBoneChain {
  int root = no_joint;
  int middle = no_joint;  ///< With none, the limb only points at its target.
  int tip = no_joint;     ///< With none, nothing moves.
  /// In the root joint's own space: the way the middle joint points when the limb folds. A straight limb cannot show
  /// that by itself. May be zero.
  Vec3 rest_bend{0.0f};

  /// Whether it can fold to put its tip somewhere.
  bool folds() const { return middle != no_joint && tip != no_joint; }
};

/// An arm or a leg as plain transforms, all in one space.
struct TwoBoneLimb {
  Transform root, middle, tip;
  Vec3 rest_bend{0.0f};  ///< As in TwoBoneChain.
};

struct TwoBoneGoal {
  Vec3 target{0.0f};
  /// The direction in which the middle joint should point. With none, the lower bone turns as little as it can
  /// without folding the limb over to its other side.
  std::optional<Vec3> pole;
  std::optional<Quat> tip_rotation;  ///< With none, the tip keeps its rotation relative to the lower bone.
  float weight = 1.0f;
  /// The share of the limb's length over which it eases into full reach, falling a little short. At zero a knee snaps
  /// straight.
  float softness = 0.0f;
  /// TwoBoneResult::bend from the tick before, or zero. It stops the middle joint from jumping across when the target
  /// passes through the pole.
  Vec3 last_bend{0.0f};
  float max_swivel_rad = 0.15f;  ///< How far the bend may turn from `last_bend`, about the line to the target.
};

struct TwoBoneResult {
  Vec3 bend{0.0f};      ///< The unit direction from the line between root and target to the middle joint.
  float miss_m = 0.0f;  ///< From the tip to the target.
};

/// Puts the tip on the target, or as near as it goes. The middle joint bends as a hinge, and the root rolls to suit.
TwoBoneResult solve_two_bone(TwoBoneLimb& limb, const TwoBoneGoal& goal);
/// Joints between the middle and the tip also take a share of the tip's twist, by how far along they are.
TwoBoneResult solve_two_bone(PoseEditor& pose, const TwoBoneChain& chain, const TwoBoneGoal& goal);

/// How far a joint may turn from its rest rotation. `axis` has unit length, and is in the joint's own space.
struct JointLimit {
  enum class Kind : std::uint8_t { Free, Cone, Hinge };

  /// The axis, usually the bone's, leans by at most `lean_rad`, and the joint twists about it by at most `twist_rad`.
  static JointLimit cone(const Vec3& axis, float lean_rad, float twist_rad = pi) {
    return {Kind::Cone, axis, -twist_rad, twist_rad, lean_rad};
  }
  /// Turns about the axis alone. The angles are in order, and within half a turn of zero.
  static JointLimit hinge(const Vec3& axis, float min_rad, float max_rad) {
    return {Kind::Hinge, axis, min_rad, max_rad, 0.0f};
  }

  Kind kind = Kind::Free;
  Vec3 axis = y_axis;
  float min_rad = -pi;  ///< These two are about the axis.
  float max_rad = pi;
  float lean_rad = pi;
};

/// A joint of a chain in a skeleton. Its limit is measured from the skeleton's rest pose.
struct CcdJoint {
  int joint = no_joint;
  JointLimit limit;
};

/// A joint of a chain as a plain transform.
struct CcdLink {
  Transform local;  ///< Relative to the link before. The first is in the goal's space.
  JointLimit limit;
  Quat rest = no_rotation;  ///< The local rotation from which the limit is measured.
};

struct CcdGoal {
  Vec3 target{0.0f};
  float weight = 1.0f;  ///< How much of the way to the target the tip is sent.
  float tolerance_m = 0.001f;
  int max_sweeps = 32;
};

/// Cyclic coordinate descent, for a chain of any length: root first, tip last. It starts from the present pose, so
/// tight limits can trap it short of a target that another pose would reach. Returns the tip's distance from the
/// target.
float solve_ccd(std::span<CcdLink> chain, const CcdGoal& goal);
/// Each joint lies below the one before. Any that are left out between them stay stiff.
float solve_ccd(PoseEditor& pose, std::span<const CcdJoint> chain, const CcdGoal& goal);

inline constexpr std::size_t max_look_joints = 16;

struct LookJoint {
  int joint = no_joint;
  float share = 1.0f;  ///< Of the turn. Only the ratios count.
};

struct LookGoal {
  Vec3 target{0.0f};
  Vec3 forward = z_axis;  ///< In the last joint's own space.
  float max_angle_rad = pi / 2;
  float weight = 1.0f;
  Vec3 up = y_axis;  ///< The head turns about this, then nods, so that it does not tip to one side.
};

/// Turns the last joint to face the target, with the others helping: spine first, head last. As the target passes
/// behind, the head comes smoothly back through the middle. `joints` are all in one space, and have a share each.
void look_at(std::span<Transform> joints, std::span<const float> shares, const LookGoal& goal);
/// Takes at most max_look_joints, each below the one before.
void look_at(PoseEditor& pose, std::span<const LookJoint> joints, const LookGoal& goal);

}  // namespace gambol::anim
