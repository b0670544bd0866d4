#pragma once

#include <initializer_list>

#include "gambol/anim/humanoid.hpp"

namespace gambol::anim {

/// Two chains of joints that mirror each other, from a shared parent outward.
struct LimbPair {
  std::array<std::vector<int>, 2> chains;
  float score = 0.0f;  ///< How much it looks like a pair of arms or legs.
};

/// The joints that move some of the mesh, as a tree with lengths and weights.
class BodyTree {
 public:
  BodyTree(const Skeleton& skeleton, const Figure& figure);

  const Skeleton& skeleton() const { return skeleton_; }
  Vec3 position(int joint) const { return Vec3{figure_.neutral[joint][3]}; }
  Vec3 flesh_center(int joint) const { return transform_point(figure_.neutral[joint], figure_.flesh[joint].center); }
  float own_area(int joint) const { return figure_.flesh[joint].area; }
  /// Of the joint and all below it.
  float area(int joint) const { return area_[joint]; }
  const std::vector<int>& children(int joint) const { return children_[joint]; }

  /// Whether the joint's name has one of these as a word, or as two words run together.
  bool named(int joint, std::initializer_list<std::string_view> words) const;
  /// From a joint to the end of its longest branch.
  std::vector<int> chain(int joint) const;
  /// Best first.
  std::vector<LimbPair> limb_pairs() const;

 private:
  bool mirrored(int a, int b) const;
  float limb_score(const std::vector<int>& chain) const;

  const Skeleton& skeleton_;
  const Figure& figure_;
  std::vector<std::vector<int>> children_;
  std::vector<float> area_;
  std::vector<float> reach_;
};

}  // namespace gambol::anim
