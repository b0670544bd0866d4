#pragma once

#include <array>
#include <vector>

#include "gambol/anim/humanoid.hpp"
#include "gambol/anim/ik.hpp"

namespace gambol::anim {

/// A humanoid, measured in character space: metres, +Y up, +Z ahead and +X to its left, with the origin on the ground.
/// Code that moves a body through a Rig works on any skeleton. Positions and rotations are those of `standing`.
struct Rig {
  struct Leg {
    TwoBoneChain chain;     ///< The middle is no_joint if it has no knee, and the tip if it has no foot.
    float length_m = 0.0f;  ///< From hip to ankle, when straight.
    Vec3 hip{0.0f};
    Vec3 ankle{0.0f};              ///< With no foot, the sole under the leg.
    Quat flat_foot = no_rotation;  ///< Of the foot, or else of the leg's last joint.
    float heel_m = 0.0f;           ///< From under the ankle, back to the heel.
    float ball_m = 0.0f;           ///< Ahead to where the toes bend.
    float toe_m = 0.0f;            ///< Ahead to their tip.
  };

  struct Arm {
    struct Finger {
      std::vector<int> joints;      ///< From the knuckle outward.
      std::vector<Vec3> curl_axes;  ///< In each joint's own space. A positive turn closes the hand.
      bool is_index = false;        ///< A mitten counts as an index finger.
      bool is_thumb = false;
    };

    TwoBoneChain chain;     ///< The middle is no_joint if it has no elbow, and the tip if it has no hand.
    float length_m = 0.0f;  ///< From shoulder to wrist, when straight.
    Vec3 shoulder{0.0f};
    Vec3 wrist{0.0f};  ///< With no hand, the end of the arm.
    /// The rotation of the hand, or else of the arm's last joint, when its fingers point along +Z and its palm faces
    /// -Y.
    Quat hand_frame = no_rotation;
    float palm_m = 0.0f;  ///< From the wrist to the middle of the palm.
    std::vector<Finger> fingers;

    int last_joint() const { return chain.tip != no_joint ? chain.tip : std::max(chain.middle, chain.root); }
  };

  Humanoid roles;
  ScaledTransform model;  ///< From model space to character space, for a PoseEditor.
  LocalPose standing;     ///< As the mesh was bound, in a T or an A, but upright and with its soles at y = 0.
  float height_m = 0.0f;
  Vec3 hips{0.0f};
  Vec3 head_forward = z_axis;  ///< +Z, in the head joint's own space.
  std::array<Leg, 2> legs;     ///< These two are by Side.
  std::array<Arm, 2> arms;
  std::array<Quat, role_count> standing_rotations{};  ///< By Role. No rotation where it has no such joint.

  bool has_knees() const { return legs[0].chain.folds() && legs[1].chain.folds(); }
  bool has_elbows() const { return arms[0].chain.folds() && arms[1].chain.folds(); }
};

/// `to_character` places the model in character space. If it leaves the model lying down or facing aside, `standing`
/// makes up for that.
Rig measure_rig(const Skeleton& skeleton, const Figure& figure, const Humanoid& roles, const Mat4& to_character);

}  // namespace gambol::anim
