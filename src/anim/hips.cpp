#include "gambol/anim/body/hips.hpp"

#include <algorithm>

#include "gambol/anim/ik.hpp"

namespace gambol::anim {
namespace {

constexpr float breath_s = 3.6f;
constexpr float max_lean_rad = 0.3f;
constexpr float unseen_lean_rad = 0.004f;  // It moves the head 3 mm, and is not worth posing.

Quat pitch(float angle_rad) { return axis_rotation(x_axis, angle_rad); }
Quat roll(float towards_left_rad) { return axis_rotation(z_axis, -towards_left_rad); }

/// Shares a turn between those of the roles that the rig has.
void spread_turn(const Rig& rig, std::initializer_list<Role> roles, const Quat& turn, PoseEditor& pose) {
  const auto usable = [&](Role role) {
    return rig.roles[role] != no_joint && rig.roles[role] != rig.roles[Role::Hips];
  };
  const auto count = static_cast<float>(std::ranges::count_if(roles, usable));
  if (count == 0.0f) return;
  const Quat share = nlerp(no_rotation, turn, 1.0f / count);
  for (const Role role : roles) {
    if (usable(role)) pose.turn(rig.roles[role], share);
  }
}

/// About the point between the thighs, since some rigs keep their hips joint on the ground.
void turn_pelvis(const Rig& rig, const Quat& turn, const Vec3& offset_m, PoseEditor& pose) {
  const int hips = rig.roles[Role::Hips];
  const Vec3 lever =
      pose.position(hips) - (pose.position(rig.legs[0].chain.root) + pose.position(rig.legs[1].chain.root)) / 2.0f;
  pose.turn(hips, turn);
  pose.move(hips, offset_m + turn * lever - lever);
}

/// Stops a fading value from sinking into denormals, which are slow.
float settle(float value) { return std::abs(value) < 1e-5f ? 0.0f : value; }
Vec3 settle(const Vec3& value) { return {settle(value.x), settle(value.y), settle(value.z)}; }

}  // namespace

Posture Posture::crouch(const Rig& rig, float depth) {
  return {Vec3{0.0f, -0.5f, -0.14f} * (rig.legs[0].length_m * depth), 0.42f * depth, 0.3f * depth};
}

Posture& Posture::operator+=(const Posture& other) {
  return *this = {offset_m + other.offset_m, tilt_rad + other.tilt_rad, bend_rad + other.bend_rad,
                  twist_rad + other.twist_rad};
}

void Posture::visit_fields(FieldVisitor& visit) {
  visit("offset_m", offset_m, body_reach);
  visit("tilt_rad", tilt_rad, body_reach);
  visit("bend_rad", bend_rad, body_reach);
  visit("twist_rad", twist_rad, body_reach);
}

void Hips::visit_fields(FieldVisitor& visit) {
  visit("posture", posture);
  visit("lean_rad", lean_rad, {-pi, pi});
  visit("drop_m", drop_m, body_reach);
  visit("last_velocity_mps", last_velocity_mps, world_reach);
  visit("last_height_m", last_height_m, world_reach);
  visit("climb_mps", climb_mps, body_reach);
  visit("breath", breath, zero_to_one);
}

void advance_hips(const HipSettings& settings, const Locomotion& motion, const Posture& wanted, float dt_s,
                  Hips& hips) {
  const float share = approach_share(0.045f, dt_s);
  const auto follow = [share](auto& value, const auto& target) { value = settle(glm::mix(value, target, share)); };
  follow(hips.posture.offset_m, wanted.offset_m);
  follow(hips.posture.tilt_rad, wanted.tilt_rad);
  follow(hips.posture.bend_rad, wanted.bend_rad);
  follow(hips.posture.twist_rad, wanted.twist_rad);

  // Into whatever changes the velocity: forward to set off, back to stop, and inward round a bend.
  // A climb takes effort in the same way.
  const Vec3 uphill =
      direction_or(horizontal(motion.velocity_mps), Vec3{0.0f}) * glm::clamp(hips.climb_mps, 0.0f, 1.0f);
  const Vec3 acceleration_mps2 = horizontal(motion.velocity_mps - hips.last_velocity_mps) / dt_s + uphill * 9.0f;
  const Vec3 lean_rad =
      motion.grounded
          ? clamp_length(glm::conjugate(motion.placement.rotation) * acceleration_mps2 * 0.022f, max_lean_rad) *
                settings.lean
          : Vec3{0.0f};
  hips.lean_rad = glm::mix(hips.lean_rad, lean_rad, approach_share(0.11f, dt_s));
  if (std::max(length_squared(hips.lean_rad), length_squared(lean_rad)) < unseen_lean_rad * unseen_lean_rad)
    hips.lean_rad = Vec3{0.0f};
  hips.last_velocity_mps = motion.velocity_mps;
  hips.breath = glm::fract(hips.breath + dt_s / breath_s);
}

void pose_gait(const Rig& rig, const HipSettings& settings, const Rhythm& rhythm, const Hips& hips, PoseEditor& pose) {
  const float leg_m = rig.legs[0].length_m;
  const float walk = rhythm.effort * (1.0f - rhythm.run);
  const float left_ahead = exact::cos(2 * pi * rhythm.phase) * rhythm.effort;
  const float on_left = exact::sin(2 * pi * rhythm.phase) * rhythm.effort * settings.sway;
  const float breath = exact::sin(2 * pi * hips.breath);
  // A walk is highest over the planted foot. A run is lowest there, and highest in flight.
  const float walk_bob = -0.05f - 0.026f * settings.bounce * exact::cos(4 * pi * (rhythm.phase - 0.03f));
  const float run_bob = -0.075f - 0.045f * settings.bounce * exact::cos(4 * pi * (rhythm.phase - 0.11f));
  const float idle = 1.0f - rhythm.effort;
  const Vec3 offset{on_left * glm::mix(0.022f, 0.008f, rhythm.run),
                    walk * walk_bob + rhythm.run * run_bob + idle * (0.002f * breath - 0.014f), 0.0f};

  const float yaw_rad = -left_ahead * glm::mix(0.11f, 0.15f, rhythm.run);
  const float forward_rad = 0.05f * walk + 0.17f * rhythm.run;
  turn_pelvis(rig, yaw_rotation(yaw_rad) * pitch(forward_rad) * roll(-0.05f * on_left), offset * leg_m, pose);
  // The shoulders turn against the hips, and the head against them both.
  spread_turn(rig, {Role::Spine, Role::Chest},
              yaw_rotation(-2.0f * yaw_rad) * pitch(0.08f * rhythm.run - 0.012f * breath) * roll(0.065f * on_left),
              pose);
  spread_turn(rig, {Role::Neck, Role::Head},
              yaw_rotation(yaw_rad) * pitch(0.01f * breath - 0.7f * forward_rad - 0.08f * rhythm.run), pose);
}

void pose_trunk(const Rig& rig, const Hips& hips, PoseEditor& pose) {
  const Posture& posture = hips.posture;
  const Vec3& lean = hips.lean_rad;
  if (posture == Posture{} && lean == Vec3{0.0f}) return;
  turn_pelvis(rig, pitch(posture.tilt_rad + 0.6f * lean.z) * roll(0.7f * lean.x),
              posture.offset_m + lean * (0.25f * rig.legs[0].length_m), pose);
  spread_turn(rig, {Role::Spine, Role::Chest},
              yaw_rotation(posture.twist_rad) * pitch(posture.bend_rad + 0.4f * lean.z) * roll(0.3f * lean.x), pose);
  spread_turn(rig, {Role::Neck, Role::Head},
              pitch(-0.7f * (posture.tilt_rad + posture.bend_rad + lean.z)) * roll(-0.6f * lean.x) *
                  yaw_rotation(-0.7f * posture.twist_rad),
              pose);
}

void let_arms_hang(const Rig& rig, const Hips& hips, PoseEditor& pose) {
  const float stoop_rad = hips.posture.tilt_rad + hips.posture.bend_rad;
  if (stoop_rad == 0.0f) return;
  for (const Rig::Arm& arm : rig.arms) pose.turn(arm.chain.root, pitch(-1.15f * stoop_rad));
}

void advance_drop(const Rig& rig, const Locomotion& motion, float needed_m, const Descent& coming, float dt_s,
                  Hips& hips) {
  const float leg_m = rig.legs[0].length_m;
  // The hips keep near a steady climb while the character jolts up or down beneath them.
  const float last_height_m =
      motion.carried.to_world(Vec3{motion.placement.position.x, hips.last_height_m, motion.placement.position.z}).y;
  const float rise_m = motion.grounded ? glm::clamp(motion.placement.position.y - last_height_m, -leg_m, leg_m) : 0.0f;
  hips.climb_mps = settle(glm::mix(hips.climb_mps, rise_m / dt_s, approach_share(0.12f, dt_s)));
  if (motion.grounded)
    hips.drop_m = glm::clamp(hips.drop_m + rise_m - 0.65f * std::max(hips.climb_mps, 0.0f) * dt_s, -0.3f * leg_m,
                             std::max(hips.drop_m, 0.25f * leg_m));
  hips.last_height_m = motion.placement.position.y;
  if (coming.drop_m > std::max(hips.drop_m, 0.0f)) {
    hips.drop_m = glm::mix(hips.drop_m, coming.drop_m, dt_s / (coming.within_s + dt_s));
  } else {
    // Rising from far down, as on stairs, takes longer.
    const float half_life_s = glm::mix(0.045f, 0.08f, glm::smoothstep(0.04f, 0.2f, hips.drop_m / leg_m));
    hips.drop_m =
        settle(glm::mix(hips.drop_m, std::max({needed_m, coming.drop_m, 0.0f}), approach_share(half_life_s, dt_s)));
  }
  hips.drop_m = std::min(std::max(hips.drop_m, needed_m), 1.2f * leg_m);
}

void pose_gaze(const Rig& rig, const Vec3& target, float weight, PoseEditor& pose) {
  if (weight == 0.0f) return;
  std::array<LookJoint, 3> joints{};
  std::size_t count = 0;
  for (const auto& [role, share] : {std::pair{Role::Chest, 0.2f}, {Role::Neck, 0.3f}, {Role::Head, 0.5f}}) {
    if (rig.roles[role] != no_joint && rig.roles[role] != rig.roles[Role::Hips])
      joints[count++] = {rig.roles[role], share};
  }
  look_at(pose, std::span{joints}.first(count),
          {.target = target, .forward = rig.head_forward, .max_angle_rad = to_radians(75.0f), .weight = weight});
}

}  // namespace gambol::anim
