#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "gambol/core/math.hpp"

namespace gambol::anim {

/// Poses and clips are laid out in blocks of this many joints, whatever the width of the CPU's vectors.
inline constexpr std::size_t block_joints = 8;

/// One row of floats for each coordinate, with a column for each joint, so that a vector holds several joints.
class JointRows {
 public:
  // The rows of a pose that is rotation, position and scale.
  static constexpr std::size_t rotation_row = 0;  ///< x, y, z and w
  static constexpr std::size_t position_row = 4;  ///< x, y and z
  static constexpr std::size_t scale_row = 7;     ///< x, y and z

  std::size_t joint_count() const { return joint_count_; }
  /// The distance between rows. It leaves room for a whole vector to start at the last joint.
  std::size_t stride() const { return stride_; }
  float* row(std::size_t index) { return floats_.data() + index * stride_; }
  const float* row(std::size_t index) const { return floats_.data() + index * stride_; }

 protected:
  JointRows() = default;
  JointRows(std::size_t joint_count, std::size_t row_count);

  Vec3 vector_at(std::size_t first_row, std::size_t joint) const {
    return {row(first_row)[joint], row(first_row + 1)[joint], row(first_row + 2)[joint]};
  }
  Quat rotation_at(std::size_t joint) const { return {row(rotation_row + 3)[joint], vector_at(rotation_row, joint)}; }

 private:
  std::size_t joint_count_ = 0;
  std::size_t stride_ = 0;
  std::vector<float> floats_;
};

/// Whether a scale is the same on all axes, but for an exporter's rounding.
bool is_uniform(const Vec3& scale);

/// Each joint relative to its parent.
class LocalPose : public JointRows {
 public:
  static constexpr std::size_t row_count = 10;

  LocalPose() = default;
  /// Every joint starts at the identity.
  explicit LocalPose(std::size_t joint_count);

  ScaledTransform joint(std::size_t index) const {
    return {vector_at(position_row, index), rotation_at(index), vector_at(scale_row, index)};
  }
  void set_joint(std::size_t index, const ScaledTransform& transform);

  /// Whether some joint may have a scale that differs between axes.
  bool stretched() const { return stretched_; }
  void set_stretched(bool stretched) { stretched_ = stretched; }

 private:
  bool stretched_ = false;
};

/// Each joint relative to the model.
///
/// It holds rotation, position and one scale for each joint. A stretched parent shears its children, which those
/// cannot express, so then it holds the four columns of a matrix, three rows each.
class ModelPose : public JointRows {
 public:
  ModelPose() = default;
  explicit ModelPose(std::size_t joint_count) : JointRows(joint_count, matrix_rows) {}

  Vec3 position(std::size_t joint) const { return vector_at(sheared_ ? matrix_rows - 3 : position_row, joint); }
  Quat rotation(std::size_t joint) const;
  Mat4 matrix(std::size_t joint) const;

  bool sheared() const { return sheared_; }
  void set_sheared(bool sheared) { sheared_ = sheared; }
  std::size_t rows_in_use() const { return sheared_ ? matrix_rows : scale_row + 1; }

 private:
  static constexpr std::size_t matrix_rows = 12;
  bool sheared_ = false;
};

}  // namespace gambol::anim
