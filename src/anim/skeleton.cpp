#include "gambol/anim/skeleton.hpp"

#include <algorithm>
#include <cassert>

#include "hierarchy.hpp"

namespace gambol::anim {

Skeleton::Skeleton(std::vector<JointDef> joints) : joints_(std::move(joints)), rest_pose_(joints_.size()) {
  for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
    assert(joints_[joint].parent < static_cast<int>(joint));
    rest_pose_.set_joint(joint, joints_[joint].rest);
  }
  hierarchy_ = std::make_shared<const Hierarchy>(plan_hierarchy(joints_));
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
