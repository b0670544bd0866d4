#include "gambol/anim/skeleton.hpp"

#include <algorithm>
#include <cassert>

namespace gambol::anim {

Skeleton::Skeleton(std::vector<JointDef> joints)
    : joints_(std::move(joints)),
      rest_pose_(joints_.size()),
      parent_columns_(rest_pose_.stride(), static_cast<std::int32_t>(rest_pose_.stride()) - 1) {
  for (std::uint32_t joint = 0; joint < joints_.size(); ++joint) {
    const int parent = joints_[joint].parent;
    assert(parent < static_cast<int>(joint));
    rest_pose_.set_joint(joint, joints_[joint].rest);
    if (parent != no_joint) parent_columns_[joint] = parent;

    const bool fits =
        !batches_.empty() && batches_.back().count < block_joints && parent < static_cast<int>(batches_.back().first);
    if (!fits) batches_.push_back({.first = joint});
    ++batches_.back().count;
  }
}

int Skeleton::find(std::string_view name) const {
  const auto match = std::ranges::find(joints_, name, &JointDef::name);
  return match == joints_.end() ? no_joint : static_cast<int>(match - joints_.begin());
}

bool Skeleton::is_within(int joint, int ancestor) const {
  while (joint > ancestor) joint = (*this)[joint].parent;
  return joint == ancestor;
}

}  // namespace gambol::anim
