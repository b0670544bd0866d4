#include <algorithm>
#include <array>
#include <cassert>
#include <numeric>

#include "directions.hpp"
#include "gambol/anim/ik.hpp"

namespace gambol::anim {
namespace {

/// A turn to the left and then a nod upward, from the way that the head faces now.
struct Gaze {
  Quat frame;  ///< Its +Z is the head's forward.
  Vec2 angles_rad{0.0f};

  Quat turn(float share) const {
    return frame * yaw_rotation(angles_rad.x * share) * axis_rotation(x_axis, -angles_rad.y * share) *
           glm::conjugate(frame);
  }
};

/// Left and right meet behind the head and above it, so the turn fades out towards both.
Vec2 gaze_angles_rad(const Vec3& direction, float max_angle_rad) {
  const float level = glm::length(horizontal(direction));
  const float yaw_rad = yaw_of(direction);
  const Vec2 wanted{yaw_rad * glm::smoothstep(0.0f, 0.3f, level), exact::atan2(direction.y, level)};
  const float fade_from_rad = std::clamp(max_angle_rad, to_radians(110.0f), to_radians(150.0f));
  const float interest = 1.0f - glm::smoothstep(fade_from_rad, pi, std::abs(yaw_rad));
  return clamp_length(wanted, std::max(max_angle_rad, 0.0f)) * Vec2{interest, 1.0f};
}

/// Calls `place` with each joint's index, and where the gaze puts it.
template <class Place>
void follow_gaze(std::span<const Transform> joints, std::span<const float> shares, const Gaze& gaze,
                 const Place& place) {
  const float total = std::accumulate(shares.begin(), shares.end(), 0.0f);
  float so_far = 0.0f;
  Vec3 position = joints[0].position;
  for (std::size_t i = 0; i < joints.size(); ++i) {
    so_far += shares[i];
    const Quat turn = gaze.turn(so_far / total);
    const Vec3 bone = i + 1 < joints.size() ? joints[i + 1].position - joints[i].position : Vec3{0.0f};
    place(i, Transform{position, glm::normalize(turn * joints[i].rotation)});
    position += turn * bone;
  }
}

}  // namespace

void look_at(std::span<Transform> joints, std::span<const float> shares, const LookGoal& goal) {
  assert(joints.size() == shares.size());
  if (goal.weight <= 0.0f || std::accumulate(shares.begin(), shares.end(), 0.0f) <= 0.0f) return;
  Gaze gaze{facing_rotation(direction_or(joints.back().rotation * goal.forward, z_axis), goal.up)};
  const auto aim_from = [&](const Vec3& head) {
    const Vec3 direction = direction_or(glm::conjugate(gaze.frame) * (goal.target - head), z_axis);
    gaze.angles_rad = gaze_angles_rad(direction, goal.max_angle_rad);
  };
  // Turning the spine moves the head, which changes the direction to the target.
  constexpr int corrections = 2;
  Vec3 head = joints.back().position;
  aim_from(head);
  for (int pass = 0; pass < corrections && joints.size() > 1; ++pass) {
    follow_gaze(joints, shares, gaze, [&](std::size_t /*index*/, const Transform& moved) { head = moved.position; });
    aim_from(head);
  }
  gaze.angles_rad *= std::min(goal.weight, 1.0f);
  follow_gaze(joints, shares, gaze, [&](std::size_t index, const Transform& moved) { joints[index] = moved; });
}

void look_at(PoseEditor& pose, std::span<const LookJoint> joints, const LookGoal& goal) {
  assert(joints.size() <= max_look_joints);
  if (goal.weight <= 0.0f) return;
  std::array<Transform, max_look_joints> placed;
  std::array<float, max_look_joints> shares{};
  for (std::size_t i = 0; i < joints.size(); ++i) {
    placed[i] = pose.transform(joints[i].joint);
    shares[i] = joints[i].share;
  }
  look_at(std::span{placed}.first(joints.size()), std::span{shares}.first(joints.size()), goal);
  for (std::size_t i = 0; i < joints.size(); ++i) pose.set_rotation(joints[i].joint, placed[i].rotation);
}

}  // namespace gambol::anim
