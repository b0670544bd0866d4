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
  Quad left, top, ahead;
  Vec2 angles_rad{0.0f};

  Quad turn(float share) const {
    const Quat yaw = yaw_rotation(angles_rad.x * share);
    const Quat nod = axis_rotation(x_axis, -angles_rad.y * share);
    return (left * yaw.w - ahead * yaw.y) * nod.x + (top * yaw.y + quad(no_rotation) * yaw.w) * nod.w;
  }
};

/// Left and right meet behind the head and above it, so the turn fades out towards both.
Vec2 gaze_angles_rad(const Vec3& line, float max_angle_rad) {
  const float distance_m = glm::length(line);
  if (distance_m <= 1e-12f) return Vec2{0.0f};
  const float level_m = glm::length(horizontal(line));
  const float yaw_rad = yaw_of(line);
  const Vec2 wanted{yaw_rad * glm::smoothstep(0.0f, 0.3f, level_m / distance_m), exact::atan2(line.y, level_m)};
  const float fade_from_rad = std::clamp(max_angle_rad, to_radians(110.0f), to_radians(150.0f));
  const float interest = 1.0f - glm::smoothstep(fade_from_rad, pi, std::abs(yaw_rad));
  return clamp_length(wanted, std::max(max_angle_rad, 0.0f)) * Vec2{interest, 1.0f};
}

/// Where the gaze puts the last joint.
Quad head_after(std::span<const Transform> joints, std::span<const float> shares, float total, const Gaze& gaze) {
  Quad position = quad(joints[0].position);
  float so_far = 0.0f;
  for (std::size_t i = 0; i + 1 < joints.size(); ++i) {
    so_far += shares[i];
    position += rotated(gaze.turn(so_far / total), quad(joints[i + 1].position) - quad(joints[i].position));
  }
  return position;
}

}  // namespace

void look_at(std::span<Transform> joints, std::span<const float> shares, const LookGoal& goal) {
  assert(joints.size() == shares.size());
  const float total = std::accumulate(shares.begin(), shares.end(), 0.0f);
  if (goal.weight <= 0.0f || total <= 0.0f) return;
  const Quad facing = rotated(quad(joints.back().rotation), quad(goal.forward));
  const Quad ahead = length(facing) > 1e-12f ? normalised(facing) : quad(z_axis);
  const Quad top = direction_across(quad(goal.up), ahead);
  Gaze gaze{cross(top, ahead), top, ahead};
  const auto aim_from = [&](Quad head) {
    const Quad line = quad(goal.target) - head;
    gaze.angles_rad = gaze_angles_rad({dot(line, gaze.left), dot(line, top), dot(line, ahead)}, goal.max_angle_rad);
  };
  // Turning the spine moves the head, which changes the direction to the target.
  constexpr int corrections = 2;
  aim_from(quad(joints.back().position));
  for (int pass = 0; pass < corrections && joints.size() > 1; ++pass) aim_from(head_after(joints, shares, total, gaze));
  gaze.angles_rad *= std::min(goal.weight, 1.0f);

  Quad position = quad(joints[0].position);
  float so_far = 0.0f;
  for (std::size_t i = 0; i < joints.size(); ++i) {
    so_far += shares[i];
    const Quad turn = gaze.turn(so_far / total);
    const Quad bone = i + 1 < joints.size() ? quad(joints[i + 1].position) - quad(joints[i].position) : Quad{};
    joints[i] = {as_vector(position), as_rotation(renormalised(composed(turn, quad(joints[i].rotation))))};
    position += rotated(turn, bone);
  }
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
