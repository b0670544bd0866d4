#include "gambol/anim/pose_editor.hpp"

#include "hierarchy.hpp"
#include "quad.hpp"

namespace gambol::anim {

// The slots are left as they are, since each is read only once it is filled.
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
  std::array<int, slot_count> path;
  std::size_t depth = 0;
  for (; joint != no_joint && depth < path.size() && !remembers(joint); joint = skeleton_[joint].parent)
    path[depth++] = joint;
  const Placed* result = &placed(joint);
  Quad rotation = quad(result->rotation);
  Quad position = quad(result->position);
  float scale = result->scale;
  while (depth > 0) {
    joint = path[--depth];
    position += rotated(rotation, quad(pose_.position(joint)) * scale);
    rotation = composed(rotation, quad(pose_.rotation(joint)));
    scale *= pose_.scale(joint).x;
    const std::size_t slot = static_cast<std::size_t>(joint) % slot_count;
    result = &(slots_[slot] = {as_rotation(rotation), as_vector(position), scale});
    slot_joints_[slot] = joint;
    filled_slots_ |= joint_bit(joint);
  }
  return *result;
}

/// A stretch shears what is below it, so the point has to be carried up through each parent until none is stretched.
Vec3 PoseEditor::stretched_position(int joint) const {
  int unsheared = joint;
  for (int above = skeleton_[joint].parent; above != no_joint; above = skeleton_[above].parent) {
    if (!is_uniform(pose_.scale(above))) unsheared = skeleton_[above].parent;
  }
  if (model_stretched_) unsheared = no_joint;
  Quad point{};
  for (; joint != unsheared; joint = skeleton_[joint].parent)
    point = quad(pose_.position(joint)) + rotated(quad(pose_.rotation(joint)), point * quad(pose_.scale(joint)));
  const Placed& outer = placed(unsheared);
  point = model_stretched_ ? point * quad(model_scale_) : point * outer.scale;
  return as_vector(quad(outer.position) + rotated(quad(outer.rotation), point));
}

void PoseEditor::forget_below(int joint) {
  static_assert(slot_count == joint_bit_count);
  filled_slots_ &= ~skeleton_.hierarchy().subtree_bits[joint];
  seen_revision_ = pose_.revision();
}

Transform PoseEditor::transform(int joint) const {
  if (stretched() && joint != no_joint) return {stretched_position(joint), placed(joint).rotation};
  const Placed& result = placed(joint);
  return {result.position, result.rotation};
}

Vec3 PoseEditor::position(int joint) const {
  return stretched() && joint != no_joint ? stretched_position(joint) : placed(joint).position;
}

Quat PoseEditor::rotation(int joint) const { return placed(joint).rotation; }

float PoseEditor::scale(int joint) const { return placed(joint).scale; }

float PoseEditor::distance(int from, int to) const {
  if (skeleton_[to].parent != from || from == no_joint || stretched())
    return glm::distance(position(from), position(to));
  return glm::length(pose_.position(to)) * std::abs(scale(skeleton_[from].parent) * pose_.scale(from).x);
}

void PoseEditor::set_local_rotation(int joint, const Quat& rotation) {
  placed(no_joint);  // To notice any change from elsewhere, before this one hides it.
  pose_.set_rotation(joint, rotation);
  forget_below(joint);
}

void PoseEditor::set_rotation(int joint, const Quat& rotation) {
  const Quad outer = quad(placed(skeleton_[joint].parent).rotation);
  Quad local = composed(inverse_rotation(outer), quad(rotation));
  local = std::abs(dot(local, local) - 1.0f) < 1e-4f ? renormalised(local) : quad(glm::normalize(as_rotation(local)));
  pose_.set_rotation(joint, as_rotation(local));
  const bool was_placed = remembers(joint);
  forget_below(joint);
  if (!was_placed) return;
  // Its position stands, and its children are likely to be next.
  slots_[static_cast<std::size_t>(joint) % slot_count].rotation = as_rotation(composed(outer, local));
  filled_slots_ |= joint_bit(joint);
}

void PoseEditor::move(int joint, const Vec3& offset) {
  const Placed& parent = placed(skeleton_[joint].parent);
  if (parent.scale == 0.0f) return;
  pose_.set_position(joint, pose_.position(joint) + glm::conjugate(parent.rotation) * offset / parent.scale);
  forget_below(joint);
}

}  // namespace gambol::anim
