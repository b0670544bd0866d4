#pragma once

#include "gambol/anim/skeleton.hpp"

namespace gambol::anim {

/// Reads and changes single joints of a local pose, in an outer space such as the character's or the world's.
/// It keeps nothing: each call walks up to the root. Under a scale that differs between axes, the positions that
/// it reads are still exact, but a change lands only near where it was meant to.
class PoseEditor {
 public:
  /// `model` places the model in the outer space.
  PoseEditor(const Skeleton& skeleton, LocalPose& pose, const ScaledTransform& model = {})
      : skeleton_(skeleton), pose_(pose), model_(model) {}

  const Skeleton& skeleton() const { return skeleton_; }
  LocalPose& local() { return pose_; }

  Transform transform(int joint) const;
  Vec3 position(int joint) const { return transform(joint).position; }
  Quat rotation(int joint) const { return transform(joint).rotation; }

  // Each of these carries the joints below along.
  void set_rotation(int joint, const Quat& rotation);
  /// About the joint's own position.
  void turn(int joint, const Quat& turn) { set_rotation(joint, turn * rotation(joint)); }
  void move(int joint, const Vec3& offset);

 private:
  /// The model's own for no_joint.
  ScaledTransform placed(int joint) const;

  const Skeleton& skeleton_;
  LocalPose& pose_;
  ScaledTransform model_;
};

}  // namespace gambol::anim
