#include "gambol/anim/pose_editor.hpp"

namespace gambol::anim {

ScaledTransform PoseEditor::placed(int joint) const {
  ScaledTransform result;
  const auto put_under = [&](const ScaledTransform& outer) {
    result = {outer.position + outer.rotation * (result.position * outer.scale), outer.rotation * result.rotation,
              result.scale * outer.scale.x};
  };
  for (; joint != no_joint; joint = skeleton_[joint].parent) put_under(pose_.joint(joint));
  put_under(model_);
  return result;
}

Transform PoseEditor::transform(int joint) const {
  const ScaledTransform result = placed(joint);
  return {result.position, result.rotation};
}

void PoseEditor::set_rotation(int joint, const Quat& rotation) {
  ScaledTransform local = pose_.joint(joint);
  local.rotation = glm::normalize(glm::conjugate(placed(skeleton_[joint].parent).rotation) * rotation);
  pose_.set_joint(joint, local);
}

void PoseEditor::move(int joint, const Vec3& offset) {
  const ScaledTransform parent = placed(skeleton_[joint].parent);
  if (parent.scale.x == 0.0f) return;
  ScaledTransform local = pose_.joint(joint);
  local.position += glm::conjugate(parent.rotation) * offset / parent.scale.x;
  pose_.set_joint(joint, local);
}

}  // namespace gambol::anim
