#pragma once

#include <vector>

#include "gambol/anim/clip.hpp"

namespace gambol::anim {

/// Internal: how one joint of a clip travels over the ground and turns about +Y, in metres at any armature's scale.
class RootTrack {
 public:
  /// How far it has come since the clip's start.
  struct Key {
    Vec3 shift_m{0.0f};
    float yaw_rad = 0.0f;
  };

  /// `to_upright` takes model space to metres, with +Y up and +Z ahead. Unless it `turns`, its yaw is always zero.
  RootTrack(const Skeleton& skeleton, const Clip& clip, int joint, const Mat4& to_upright, bool turns);

  Key at(float time_s) const;
  /// Where a character must be at `to_s`, seen from where it is at `from_s`, for the joint to stay put on it.
  Transform step(float from_s, float to_s) const;

 private:
  std::vector<float> times_s_;
  std::vector<Key> keys_;
  Vec3 start_m_{0.0f};
};

/// Internal: the joint nearest the top of the tree that ends `clip` away from where it began, or turned. Else no_joint.
int find_travelling_joint(const Skeleton& skeleton, const Clip& clip, const Mat4& to_upright);

}  // namespace gambol::anim
