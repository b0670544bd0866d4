#include "gambol/anim/pose_editor.hpp"

#include "hierarchy.hpp"

namespace gambol::anim {

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): a slot is read only once it is filled.
PoseEditor::PoseEditor(const Skeleton& skeleton, LocalPose& pose, const ScaledTransform& model)
    : skeleton_(skeleton),
      pose_(pose),
      model_{model.rotation, model.position, model.scale.x},
      model_scale_(model.scale),
      model_stretched_(!is_uniform(model.scale)),
      seen_revision_(pose.revision()) {}

inline bool PoseEditor::remembers(int joint) const {
  const std::size_t slot = static_cast<std::size_t>(joint) % slot_count;
  return (filled_slots_ & joint_bit(joint)) != 0 && slot_joints_[slot] == joint;
}

inline const PoseEditor::Placed& PoseEditor::placed(int joint) const {
  if (seen_revision_ != pose_.revision()) {
    seen_revision_ = pose_.revision();
    filled_slots_ = 0;
  }
  if (joint == no_joint) return model_;
  return remembers(joint) ? slots_[static_cast<std::size_t>(joint) % slot_count] : place(joint);
}

/// Climbs to a joint that it remembers, and places each on the way back down.
const PoseEditor::Placed& PoseEditor::place(int joint) const {
  std::array<int, slot_count> path;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  std::size_t depth = 0;
  for (; joint != no_joint && depth < path.size() && !remembers(joint); joint = skeleton_[joint].parent)
    path[depth++] = joint;
  const Placed* parent = &placed(joint);
  while (depth > 0) {
    joint = path[--depth];
    const std::size_t slot = static_cast<std::size_t>(joint) % slot_count;
    slots_[slot] = {parent->rotation * pose_.rotation(joint),
                    parent->position + parent->rotation * (pose_.position(joint) * parent->scale),
                    parent->scale * pose_.scale(joint).x};
    slot_joints_[slot] = joint;
    filled_slots_ |= joint_bit(joint);
    parent = &slots_[slot];
  }
  return *parent;
}

/// A stretch shears what is below it, so the point has to be carried up through each parent in turn.
Vec3 PoseEditor::stretched_position(int joint) const {
  Vec3 point{0.0f};
  for (; joint != no_joint; joint = skeleton_[joint].parent)
    point = pose_.position(joint) + pose_.rotation(joint) * (point * pose_.scale(joint));
  return model_.position + model_.rotation * (point * model_scale_);
}

void PoseEditor::forget_below(int joint) {
  static_assert(slot_count == joint_bit_count);
  filled_slots_ &= ~skeleton_.hierarchy().subtree_bits[joint];
  seen_revision_ = pose_.revision();
}

Transform PoseEditor::transform(int joint) const {
  const Placed& result = placed(joint);
  return {model_stretched_ || pose_.stretched() ? stretched_position(joint) : result.position, result.rotation};
}

Vec3 PoseEditor::position(int joint) const { return transform(joint).position; }

Quat PoseEditor::rotation(int joint) const { return placed(joint).rotation; }

void PoseEditor::set_rotation(int joint, const Quat& rotation) {
  pose_.set_rotation(joint, glm::normalize(glm::conjugate(placed(skeleton_[joint].parent).rotation) * rotation));
  forget_below(joint);
}

void PoseEditor::move(int joint, const Vec3& offset) {
  const Placed& parent = placed(skeleton_[joint].parent);
  if (parent.scale == 0.0f) return;
  pose_.set_position(joint, pose_.position(joint) + glm::conjugate(parent.rotation) * offset / parent.scale);
  forget_below(joint);
}

}  // namespace gambol::anim
