#include "gambol/anim/pose.hpp"

#include <algorithm>
#include <cmath>

namespace gambol::anim {

JointRows::JointRows(std::size_t joint_count, std::size_t row_count)
    : joint_count_(joint_count),
      stride_((joint_count + 2 * block_joints - 1) / block_joints * block_joints),
      floats_(stride_ * row_count) {}

bool is_uniform(const Vec3& scale) {
  return std::max(std::abs(scale.y - scale.x), std::abs(scale.z - scale.x)) <= 1e-4f * std::abs(scale.x);
}

LocalPose::LocalPose(std::size_t joint_count) : JointRows(joint_count, row_count) {
  for (std::size_t column = 0; column < stride(); ++column) set_joint(column, {});
}

void LocalPose::set_joint(std::size_t index, const ScaledTransform& transform) {
  const Vec3 imaginary{transform.rotation.x, transform.rotation.y, transform.rotation.z};
  for (int axis = 0; axis < 3; ++axis) {
    row(rotation_row + axis)[index] = imaginary[axis];
    row(position_row + axis)[index] = transform.position[axis];
    row(scale_row + axis)[index] = transform.scale[axis];
  }
  row(rotation_row + 3)[index] = transform.rotation.w;
  stretched_ = stretched_ || !is_uniform(transform.scale);
}

Quat ModelPose::rotation(std::size_t joint) const {
  return sheared_ ? ScaledTransform::from_matrix(matrix(joint)).rotation : rotation_at(joint);
}

Mat4 ModelPose::matrix(std::size_t joint) const {
  if (!sheared_) return ScaledTransform{position(joint), rotation_at(joint), Vec3{row(scale_row)[joint]}}.matrix();
  return {Vec4{vector_at(0, joint), 0.0f}, Vec4{vector_at(3, joint), 0.0f}, Vec4{vector_at(6, joint), 0.0f},
          Vec4{position(joint), 1.0f}};
}

}  // namespace gambol::anim
