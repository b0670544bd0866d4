#include "gambol/anim/body/limb.hpp"

#include <algorithm>

#include "directions.hpp"

namespace gambol::anim {

void LimbGoal::visit_fields(FieldVisitor& visit) {
  visit("weight", weight, zero_to_one);
  visit("position", position, world_reach);
  visit("rotation", rotation);
  visit("rotation_weight", rotation_weight, zero_to_one);
  visit("pole", pole, body_reach);
  visit("grip", grip, zero_to_one);
  visit("pointing", pointing, zero_to_one);
}

void Limb::ease_over(float seconds) {
  from_ = now();
  progress_ = 0.0f;
  duration_s_ = seconds;
}

void Limb::advance(float dt_s) {
  if (settled()) return;
  progress_ = duration_s_ > 0.0f ? std::min(progress_ + dt_s / duration_s_, 1.0f) : 1.0f;
}

LimbGoal Limb::now() const { return settled() ? goal : mix(from_, goal, glm::smoothstep(0.0f, 1.0f, progress_)); }

LimbGoal mix(const LimbGoal& first, const LimbGoal& second, float share) {
  // An end with no weight has no place of its own.
  const LimbGoal& from = first.weight > 0.0f ? first : second;
  const LimbGoal& to = second.weight > 0.0f ? second : first;
  const auto unit_mix = [share](float a, float b) { return glm::clamp(glm::mix(a, b, share), 0.0f, 1.0f); };
  return {unit_mix(first.weight, second.weight),    glm::mix(from.position, to.position, share),
          nlerp(from.rotation, to.rotation, share), unit_mix(from.rotation_weight, to.rotation_weight),
          glm::mix(from.pole, to.pole, share),      unit_mix(from.grip, to.grip),
          unit_mix(from.pointing, to.pointing)};
}

void Limb::visit_fields(FieldVisitor& visit) {
  visit("goal", goal);
  visit("from", from_);
  visit("progress", progress_, zero_to_one);
  visit("duration_s", duration_s_, non_negative);
}

Quat hand_rotation(const Vec3& fingers, const Vec3& palm) {
  return facing_rotation(direction_or(fingers, z_axis), -palm);
}

}  // namespace gambol::anim
