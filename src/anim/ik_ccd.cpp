#include <algorithm>
#include <array>
#include <memory_resource>
#include <vector>

#include "directions.hpp"
#include "gambol/anim/ik.hpp"

namespace gambol::anim {
namespace {

/// Without a cap, the joints nearest the tip do all the work and curl into a hook.
constexpr float max_ccd_step_rad = 0.5f;

Quat capped_turn(const Quat& turn, float max_rad) {
  const Vec3 sine = Vec3{turn.x, turn.y, turn.z} * (turn.w < 0.0f ? -1.0f : 1.0f);
  if (2 * exact::atan2(glm::length(sine), std::abs(turn.w)) <= max_rad) return turn;
  return axis_rotation(direction_or(sine, y_axis), max_rad);
}

/// Turns a link in its own space, as far as its limit allows.
void turn_link(CcdLink& link, const Quat& turn) {
  link.local.rotation = glm::normalize(link.local.rotation * turn);
  const JointLimit& limit = link.limit;
  if (limit.kind == JointLimit::Kind::Free) return;
  const Quat from_rest = glm::conjugate(link.rest) * link.local.rotation;
  const float twist_rad = twist_about(limit.axis, from_rest);
  const Quat lean = capped_turn(from_rest * axis_rotation(limit.axis, -twist_rad), limit.lean_rad);
  // Past half a turn the angle wraps, and the nearer stop is not the one that a plain clamp would pick.
  const float middle_rad = (limit.min_rad + limit.max_rad) / 2;
  const float allowed_rad = glm::clamp(middle_rad + wrap_angle(twist_rad - middle_rad), limit.min_rad, limit.max_rad);
  link.local.rotation = glm::normalize(link.rest * lean * axis_rotation(limit.axis, allowed_rad));
}

/// The turn that points a link's line to the tip at the target. All three are in the link's own space.
Quat ccd_step(const JointLimit& limit, const Vec3& tip, const Vec3& target) {
  if (limit.kind == JointLimit::Kind::Hinge) {
    const float angle_rad = angle_about(limit.axis, tip, target);
    return axis_rotation(limit.axis, std::clamp(angle_rad, -max_ccd_step_rad, max_ccd_step_rad));
  }
  const Vec3 from = direction_or(tip, direction_or(target, y_axis));
  return capped_turn(shortest_turn(from, direction_or(target, from)), max_ccd_step_rad);
}

Vec3 tip_of_chain(std::span<const CcdLink> chain) {
  Vec3 tip{0.0f};
  for (std::size_t i = chain.size(); i-- > 0;) tip = chain[i].local.to_world(tip);
  return tip;
}

/// In a straight chain that points at a near target, no single joint can bring the tip closer. This buckles it.
void buckle_if_straight(std::span<CcdLink> chain, const Vec3& target) {
  float length_m = 0.0f;
  for (const CcdLink& link : chain.subspan(1)) length_m += glm::length(link.local.position);
  const float span_m = glm::distance(tip_of_chain(chain), chain[0].local.position);
  const float excess_m = span_m - glm::distance(target, chain[0].local.position);
  if (span_m < 0.9999f * length_m || excess_m <= 0.0f || length_m == 0.0f) return;
  const float angle_rad = 2 * std::sqrt(excess_m / length_m) / static_cast<float>(chain.size() - 1);
  for (std::size_t i = 1; i + 1 < chain.size(); ++i) {
    const JointLimit& limit = chain[i].limit;
    const Vec3 roomier_way = limit.max_rad >= -limit.min_rad ? limit.axis : -limit.axis;
    const Vec3 sideways = any_direction_across(direction_or(chain[i + 1].local.position, y_axis));
    turn_link(chain[i], axis_rotation(limit.kind == JointLimit::Kind::Hinge ? roomier_way : sideways, angle_rad));
  }
}

/// Turns each link once, from the tip to the root, carrying the tip and the target up from space to space.
void sweep_chain(std::span<CcdLink> chain, Vec3 target) {
  const std::span<CcdLink> turning = chain.first(chain.size() - 1);
  for (const CcdLink& link : turning) target = link.local.to_local(target);
  Vec3 tip = chain.back().local.position;
  for (std::size_t i = turning.size(); i-- > 0;) {
    CcdLink& link = turning[i];
    const Quat step = ccd_step(link.limit, tip, target);
    target = link.local.to_world(target);
    turn_link(link, step);
    tip = link.local.to_world(tip);
  }
}

}  // namespace

float solve_ccd(std::span<CcdLink> chain, const CcdGoal& goal) {
  const Vec3 aim = glm::mix(tip_of_chain(chain), goal.target, std::clamp(goal.weight, 0.0f, 1.0f));
  for (int sweep = 0; sweep < goal.max_sweeps && chain.size() > 1; ++sweep) {
    if (glm::distance(tip_of_chain(chain), aim) <= goal.tolerance_m) break;
    buckle_if_straight(chain, aim);
    sweep_chain(chain, aim);
  }
  return glm::distance(tip_of_chain(chain), goal.target);
}

float solve_ccd(PoseEditor& pose, std::span<const CcdJoint> chain, const CcdGoal& goal) {
  alignas(CcdLink) std::array<std::byte, 32 * sizeof(CcdLink)> room;
  std::pmr::monotonic_buffer_resource memory{room.data(), room.size()};  // Only a longer chain goes to the heap.
  std::pmr::vector<CcdLink> links{&memory};
  links.reserve(chain.size());
  Transform before;
  for (const auto& [joint, limit] : chain) {
    const Transform placed = pose.transform(joint);
    const Transform local = before.to_local(placed);
    const Quat to_rest = glm::conjugate(pose.local().rotation(joint)) * pose.skeleton()[joint].rest.rotation;
    links.push_back({local, limit, local.rotation * to_rest});
    before = placed;
  }
  const float miss_m = solve_ccd(links, goal);
  Quat rotation = no_rotation;
  for (std::size_t i = 0; i + 1 < chain.size(); ++i) {
    rotation *= links[i].local.rotation;
    pose.set_rotation(chain[i].joint, rotation);
  }
  return miss_m;
}

}  // namespace gambol::anim
