#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/anim/pose.hpp"

namespace gambol::anim {

inline constexpr int no_joint = -1;

struct Hierarchy;

struct JointDef {
  std::string name;
  int parent = no_joint;
  ScaledTransform rest;  ///< Relative to the parent.
};

/// A tree of joints, or several. Constant, and shared by every character that uses it.
class Skeleton {
 public:
  Skeleton() = default;
  /// Parents must come before their children. Breadth-first order is the fastest.
  explicit Skeleton(std::vector<JointDef> joints);

  std::size_t size() const { return joints_.size(); }
  const std::vector<JointDef>& joints() const { return joints_; }
  const JointDef& operator[](int joint) const { return joints_[static_cast<std::size_t>(joint)]; }
  const LocalPose& rest_pose() const { return rest_pose_; }

  /// The first joint of that name, or no_joint.
  int find(std::string_view name) const;
  /// Whether `joint` is `ancestor` or lies below it.
  bool is_within(int joint, int ancestor) const;

  /// Internal: for the pose jobs. A skeleton with no joints may have none.
  const Hierarchy& hierarchy() const { return *hierarchy_; }

 private:
  std::vector<JointDef> joints_;
  LocalPose rest_pose_;
  std::shared_ptr<const Hierarchy> hierarchy_;
};

}  // namespace gambol::anim
