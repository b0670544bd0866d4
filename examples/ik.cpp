// Inverse kinematics on plain transforms, as another engine would use it. It needs only gambol::anim.
#include "gambol/anim/ik.hpp"

#include <cstdio>
#include <cstdlib>
#include <vector>

using namespace gambol;

namespace {

/// A hand wipes a circle on a window.
float wipe_window() {
  anim::TwoBoneLimb arm{
      .root = {{0.2f, 1.4f, 0.0f}}, .middle = {{0.2f, 1.1f, 0.0f}}, .tip = {{0.2f, 0.85f, 0.0f}}, .rest_bend = -z_axis};
  anim::TwoBoneResult last;
  for (int tick = 0; tick < 60; ++tick) {
    const Quat around = axis_rotation(z_axis, 2 * pi * static_cast<float>(tick) / 60);
    const Vec3 cloth = Vec3{0.2f, 1.4f, 0.4f} + around * Vec3{0.15f, 0.0f, 0.0f};
    last = anim::solve_two_bone(arm, {.target = cloth, .pole = -y_axis, .last_bend = last.bend});
  }
  return last.miss_m;
}

/// A tail of eight links, none of which bends by more than 40 degrees, curls round to touch something.
float curl_tail() {
  const anim::JointLimit stiff = anim::JointLimit::cone(z_axis, to_radians(40.0f));
  std::vector<anim::CcdLink> tail(8, {.local = {{0.0f, 0.0f, 0.1f}}, .limit = stiff});
  return anim::solve_ccd(tail, {.target = {0.3f, 0.2f, 0.4f}});
}

/// A chest and a head turn to a bird. Gives the distance by which the line of sight misses it.
float watch_bird() {
  const Vec3 bird{2.0f, 2.5f, 2.0f};
  std::vector<Transform> joints{{{0.0f, 1.2f, 0.0f}}, {{0.0f, 1.6f, 0.0f}}};
  anim::look_at(joints, std::vector{0.3f, 0.7f}, {.target = bird});
  return glm::length(Vec2{joints.back().to_local(bird)});
}

}  // namespace

int main() {
  const Vec3 misses_m{wipe_window(), curl_tail(), watch_bird()};
  std::printf("The hand misses by %.4f m, the tail by %.4f m and the gaze by %.4f m.\n", misses_m.x, misses_m.y,
              misses_m.z);
  return glm::length(misses_m) < 0.01f ? EXIT_SUCCESS : EXIT_FAILURE;
}
