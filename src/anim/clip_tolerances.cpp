#include "clip_tolerances.hpp"

#include <algorithm>
#include <cmath>

namespace gambol::anim {
namespace {

constexpr float human_size_m = 2.0f;
/// A chain has a dozen joints or so, but they are seldom all wrong at once, and in one direction.
constexpr float share_of_one_joint = 0.4f;
/// As a share of the skeleton's size: how far a joint is taken to carry its flesh, past the last joint below it.
constexpr float flesh_reach = 0.05f;
/// About the best that 16 bits can do.
constexpr float finest_rad = 1e-4f;

/// The most that a joint reaches in a clip. Lengths are in model space.
struct JointExtent {
  float offset = 0.0f;  ///< From its parent, in the parent's space.
  float scale = 0.0f;
  float outer_scale = 1.0f;  ///< Of all its ancestors.
  float reach_m = 0.0f;      ///< Along the bones below it.
  float rest_reach_m = 0.0f;
  int root = no_joint;
};

float largest_part(const Vec3& v) { return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)}); }

std::vector<JointExtent> measure_extents(const Skeleton& skeleton, const ClipCurves& clip) {
  std::vector<JointExtent> extents;
  extents.reserve(skeleton.size());
  for (const JointDef& joint : skeleton.joints())
    extents.push_back({glm::length(joint.rest.position), largest_part(joint.rest.scale)});
  for (const Curve& curve : clip.curves) {
    if (curve.property != Property::Position && curve.property != Property::Scale) continue;
    const bool spline = curve.interpolation == Interpolation::CubicSpline;
    JointExtent& extent = extents[curve.joint];
    for (std::size_t i = spline ? 3 : 0; i < curve.values.size(); i += spline ? 9 : 3) {
      const Vec3 value{curve.values[i], curve.values[i + 1], curve.values[i + 2]};
      if (curve.property == Property::Position) extent.offset = std::max(extent.offset, glm::length(value));
      if (curve.property == Property::Scale) extent.scale = std::max(extent.scale, largest_part(value));
    }
  }
  for (int joint = 0; joint < std::ssize(extents); ++joint) {
    const int parent = skeleton[joint].parent;
    extents[joint].root = parent == no_joint ? joint : extents[parent].root;
    if (parent != no_joint) extents[joint].outer_scale = extents[parent].outer_scale * extents[parent].scale;
  }
  for (int joint = static_cast<int>(extents.size()); joint-- > 0;) {
    if (skeleton[joint].parent == no_joint) continue;
    const JointExtent& own = extents[joint];
    JointExtent& parent = extents[skeleton[joint].parent];
    const float rest_offset = glm::length(skeleton[joint].rest.position);
    parent.reach_m = std::max(parent.reach_m, own.offset * own.outer_scale + own.reach_m);
    parent.rest_reach_m = std::max(parent.rest_reach_m, rest_offset * own.outer_scale + own.rest_reach_m);
  }
  return extents;
}

}  // namespace

std::vector<JointTolerances> share_tolerance(const Skeleton& skeleton, const ClipCurves& clip, float tolerance_m) {
  const std::vector<JointExtent> extents = measure_extents(skeleton, clip);
  std::vector<JointTolerances> tolerances;
  tolerances.reserve(extents.size());
  for (const JointExtent& joint : extents) {
    // A lone node, such as a door, shows nothing of its size.
    const float tree_m = extents[joint.root].rest_reach_m;
    const float size_m = tree_m > 0.0f ? std::min(tree_m, human_size_m) : human_size_m;
    const float reach_m = tree_m > 0.0f ? joint.reach_m + flesh_reach * tree_m : human_size_m;
    const float own_m = tolerance_m * share_of_one_joint * size_m / human_size_m;
    const float angle_rad = std::max(own_m / reach_m, finest_rad);
    tolerances.push_back({own_m / std::max(joint.outer_scale, 1e-6f), angle_rad, angle_rad * joint.scale});
  }
  return tolerances;
}

}  // namespace gambol::anim
