#include "gambol/anim/pose.hpp"

#include <algorithm>
#include <cmath>

namespace gambol::anim {

JointRows::JointRows(std::size_t joint_count) : joint_count_(static_cast<std::uint32_t>(joint_count)) {
  resize(block_count() * block_rows);
  for (std::size_t first = 0; first < rows_.size(); first += block_rows) {
    rows_[first + rotation_row + 3].fill(1.0f);
    rows_[first + scale_row].fill(1.0f);
  }
}

void JointRows::resize(std::size_t row_count) {
  ++revision_.count;
  rows_.reserve(row_count);  // Or it would double.
  rows_.resize(row_count);
}

bool is_uniform(const Vec3& scale) {
  return std::max(std::abs(scale.y - scale.x), std::abs(scale.z - scale.x)) <= 1e-4f * std::abs(scale.x);
}

void LocalPose::set_joint(std::size_t index, const ScaledTransform& transform) {
  const Vec3& scale = transform.scale;
  const std::size_t column = index % block_joints;
  set_rotation(index, transform.rotation);
  set_position(index, transform.position);
  edit_rows()[first_row_of(index) + scale_row][column] = scale.x;
  if (!stretched() && is_uniform(scale)) return;
  set_stretched(true);
  edit_rows()[stretch_row(index / block_joints)][column] = scale.y - scale.x;
  edit_rows()[stretch_row(index / block_joints) + 1][column] = scale.z - scale.x;
}

Quat ModelPose::rotation(std::size_t joint) const {
  return sheared() ? ScaledTransform::from_matrix(matrix(joint)).rotation : rotation_at(joint);
}

Mat4 ModelPose::matrix(std::size_t joint) const {
  if (sheared()) {
    return {Vec4{matrix_column(joint, 0), 0.0f}, Vec4{matrix_column(joint, 1), 0.0f},
            Vec4{matrix_column(joint, 2), 0.0f}, Vec4{matrix_column(joint, 3), 1.0f}};
  }
  const float scale = number_at(first_row_of(joint) + scale_row, joint);
  return ScaledTransform{position(joint), rotation_at(joint), Vec3{scale}}.matrix();
}

}  // namespace gambol::anim
