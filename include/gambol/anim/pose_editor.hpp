#pragma once

#include <array>
#include <cstdint>

#include "gambol/anim/skeleton.hpp"

namespace gambol::anim {

/// Reads and changes single joints of a local pose, in an outer space such as the character's or the world's.
/// Under a scale that differs between axes, the positions that it reads are still exact, but a change lands only near
/// where it was meant to.
///
/// It remembers the joints that it has placed, so use one editor for a run of work, and on one thread. That never
/// alters a result, and it notices when something else changes the pose.
class PoseEditor {
 public:
  /// `model` places the model in the outer space.
  PoseEditor(const Skeleton& skeleton, LocalPose& pose, const ScaledTransform& model = {});

  const Skeleton& skeleton() const { return skeleton_; }
  LocalPose& local() { return pose_; }

  Transform transform(int joint) const;
  Vec3 position(int joint) const;
  Quat rotation(int joint) const;
  /// What a length in the joint's own space comes to. Unless stretched(), it is the same on all axes.
  float scale(int joint) const;
  /// It is quickest from a joint to its child.
  float distance(int from, int to) const;
  bool stretched() const { return model_stretched_ || pose_.stretched(); }

  // Each of these carries the joints below along.
  void set_rotation(int joint, const Quat& rotation);
  /// Relative to its parent, and of unit length.
  void set_local_rotation(int joint, const Quat& rotation);
  /// About the joint's own position.
  void turn(int joint, const Quat& turn) { set_rotation(joint, turn * rotation(joint)); }
  void move(int joint, const Vec3& offset);

 private:
  struct Placed {
    Quat rotation;
    Vec3 position;
    float scale;
  };
  /// A joint is remembered in the slot of its index, modulo this.
  static constexpr std::size_t slot_count = 64;

  /// The model's own for no_joint. The reference lasts until the next call.
  const Placed& placed(int joint) const;
  const Placed& place(int joint) const;
  bool remembers(int joint) const;
  Vec3 stretched_position(int joint) const;
  void forget_below(int joint);

  const Skeleton& skeleton_;
  LocalPose& pose_;
  Placed model_;
  Vec3 model_scale_;
  bool model_stretched_;
  mutable std::uint32_t seen_revision_;
  mutable std::uint64_t filled_slots_ = 0;
  mutable std::array<int, slot_count> slot_joints_;
  mutable std::array<Placed, slot_count> slots_;
};

}  // namespace gambol::anim
