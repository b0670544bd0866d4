#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gambol/core/math.hpp"

namespace gambol::anim {

/// Poses and clips are laid out in blocks of this many joints, whatever the width of the CPU's vectors.
inline constexpr std::size_t block_joints = 8;

/// Internal: one coordinate of each joint in a block.
struct alignas(block_joints * sizeof(float)) JointRow : std::array<float, block_joints> {};

/// A pose as rows, block after block, so that a vector holds several joints.
class JointRows {
 public:
  // Internal: the rows of a block that is rotation, position and one scale.
  static constexpr std::size_t rotation_row = 0;  ///< x, y, z and w
  static constexpr std::size_t position_row = 4;  ///< x, y and z
  static constexpr std::size_t scale_row = 7;
  static constexpr std::size_t block_rows = 8;

  std::size_t joint_count() const { return joint_count_; }
  std::size_t block_count() const { return (joint_count_ + block_joints - 1) / block_joints; }
  /// joint_count(), and the spare columns that fill the last block.
  std::size_t column_count() const { return block_count() * block_joints; }

  // Internal: for the pose jobs.
  std::span<const JointRow> rows() const { return rows_; }
  std::span<JointRow> edit_rows() {
    ++revision_.count;
    return rows_;
  }
  /// Moves on whenever this pose may have changed, by assignment too.
  std::uint32_t revision() const { return revision_.count; }

 protected:
  JointRows() = default;
  /// Every joint starts at the identity.
  explicit JointRows(std::size_t joint_count);

  /// Whether there are more than block_rows for each block.
  bool has_extra_rows() const { return rows_.size() > block_count() * block_rows; }
  /// New rows are zero. Memory is kept, so only the first growth allocates.
  void set_extra_rows(std::size_t per_block) {
    const std::size_t count = block_count() * (block_rows + per_block);
    if (count != rows_.size()) resize(count);
  }

  static std::size_t first_row_of(std::size_t joint) { return joint / block_joints * block_rows; }
  float number_at(std::size_t row, std::size_t joint) const { return rows_[row][joint % block_joints]; }
  Vec3 vector_at(std::size_t row, std::size_t joint) const {
    return {number_at(row, joint), number_at(row + 1, joint), number_at(row + 2, joint)};
  }
  Quat rotation_at(std::size_t joint) const {
    const std::size_t row = first_row_of(joint) + rotation_row;
    return {number_at(row + 3, joint), vector_at(row, joint)};
  }

 private:
  struct Revision {
    Revision() = default;
    Revision(const Revision&) = default;
    Revision& operator=(const Revision& /*other*/) noexcept {
      ++count;
      return *this;
    }
    std::uint32_t count = 0;
  };

  void resize(std::size_t row_count);

  std::vector<JointRow> rows_;
  std::uint32_t joint_count_ = 0;
  Revision revision_;
};

/// Whether a scale is the same on all axes, but for an exporter's rounding.
bool is_uniform(const Vec3& scale);

/// Each joint relative to its parent, in 32 bytes.
///
/// The layout is internal. The scale in a block is that along x. After all the blocks, a stretched pose has two more
/// rows for each: how much greater the scales along y and z are. So a pose that lacks them blends as if they were zero.
class LocalPose : public JointRows {
 public:
  static constexpr std::size_t stretch_rows = 2;  ///< Internal.

  LocalPose() = default;
  /// Every joint starts at the identity.
  explicit LocalPose(std::size_t joint_count) : JointRows(joint_count) {}

  Quat rotation(std::size_t joint) const { return rotation_at(joint); }
  Vec3 position(std::size_t joint) const { return vector_at(first_row_of(joint) + position_row, joint); }
  Vec3 scale(std::size_t joint) const {
    const float x = number_at(first_row_of(joint) + scale_row, joint);
    if (!stretched()) return Vec3{x};
    const std::size_t row = stretch_row(joint / block_joints);
    return {x, x + number_at(row, joint), x + number_at(row + 1, joint)};
  }
  ScaledTransform joint(std::size_t index) const { return {position(index), rotation(index), scale(index)}; }

  void set_rotation(std::size_t joint, const Quat& rotation) {
    set_vector(first_row_of(joint) + rotation_row, joint, {rotation.x, rotation.y, rotation.z});
    edit_rows()[first_row_of(joint) + rotation_row + 3][joint % block_joints] = rotation.w;
  }
  void set_position(std::size_t joint, const Vec3& position) {
    set_vector(first_row_of(joint) + position_row, joint, position);
  }
  void set_joint(std::size_t index, const ScaledTransform& transform);

  /// Whether some joint may have a scale that differs between axes.
  bool stretched() const { return has_extra_rows(); }

  // Internal.
  void set_stretched(bool stretched) { set_extra_rows(stretched ? stretch_rows : 0); }
  std::size_t stretch_row(std::size_t block) const { return block_count() * block_rows + block * stretch_rows; }

 private:
  void set_vector(std::size_t row, std::size_t joint, const Vec3& value) {
    const std::span<JointRow> all = edit_rows();
    all[row][joint % block_joints] = value.x;
    all[row + 1][joint % block_joints] = value.y;
    all[row + 2][joint % block_joints] = value.z;
  }
};

/// Each joint relative to the model, in 32 bytes.
///
/// It holds rotation, position and one scale for each joint. A stretched parent shears its children, which those
/// cannot express, so then each block holds the four columns of a matrix, three rows each.
class ModelPose : public JointRows {
 public:
  static constexpr std::size_t matrix_rows = 12;  ///< Internal.

  ModelPose() = default;
  explicit ModelPose(std::size_t joint_count) : JointRows(joint_count) {}

  Vec3 position(std::size_t joint) const {
    return sheared() ? matrix_column(joint, 3) : vector_at(first_row_of(joint) + position_row, joint);
  }
  Quat rotation(std::size_t joint) const;
  Mat4 matrix(std::size_t joint) const;

  bool sheared() const { return has_extra_rows(); }
  /// Internal: after a change, the rows mean nothing until they are written.
  void set_sheared(bool sheared) { set_extra_rows(sheared ? matrix_rows - block_rows : 0); }

 private:
  Vec3 matrix_column(std::size_t joint, std::size_t column) const {
    return vector_at(joint / block_joints * matrix_rows + 3 * column, joint);
  }
};

}  // namespace gambol::anim
