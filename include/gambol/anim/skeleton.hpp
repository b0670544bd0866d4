#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/anim/pose.hpp"

namespace gambol::anim {

inline constexpr int no_joint = -1;

struct JointDef {
  std::string name;
  int parent = no_joint;
  ScaledTransform rest;  ///< Relative to the parent.
};

/// A tree of joints, or several. Constant, and shared by every character that uses it.
class Skeleton {
 public:
  /// Consecutive joints whose parents are all known by then, so that one vector can do them together.
  struct Batch {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  Skeleton() = default;
  /// Parents must come before their children. Breadth-first order is the fastest, as it fills the batches.
  explicit Skeleton(std::vector<JointDef> joints);

  std::size_t size() const { return joints_.size(); }
  const std::vector<JointDef>& joints() const { return joints_; }
  const JointDef& operator[](int joint) const { return joints_[static_cast<std::size_t>(joint)]; }
  const LocalPose& rest_pose() const { return rest_pose_; }

  /// The first joint of that name, or no_joint.
  int find(std::string_view name) const;
  /// Whether `joint` is `ancestor` or lies below it.
  bool is_within(int joint, int ancestor) const;

  std::span<const Batch> batches() const { return batches_; }
  /// Each column's parent column. Roots and padding point at the last column, where a pose keeps the identity.
  std::span<const std::int32_t> parent_columns() const { return parent_columns_; }

 private:
  std::vector<JointDef> joints_;
  LocalPose rest_pose_;
  std::vector<Batch> batches_;
  std::vector<std::int32_t> parent_columns_;
};

}  // namespace gambol::anim
