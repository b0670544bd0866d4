#include "touching.hpp"

#include <algorithm>

#include "gambol/character/sockets.hpp"

namespace gambol::character {
namespace {

using anim::outward;
using anim::Side;

bool is_held_by(const world::World& world, Entity holder, Entity item) {
  return std::ranges::any_of(anim::both_sides,
                             [&](Side side) { return item_in(world, holder, hand_socket(side)) == item; });
}

/// The hand lies flat, as on a wall or the floor, and not through it.
Quat flat_hand(const Vec3& reach, float height_m, Side side) {
  const Vec3 ahead = direction_or(horizontal(reach), z_axis);
  const float lowered_rad = 0.85f * pi * glm::smoothstep(0.15f, 0.85f, -direction_or(reach, z_axis).y);
  const Quat on_wall =
      anim::hand_rotation(axis_rotation(ahead, -outward(side) * lowered_rad) * y_axis + ahead * 0.2f, ahead);
  return nlerp(anim::hand_rotation(ahead, -y_axis), on_wall, glm::smoothstep(0.12f, 0.3f, height_m));
}

}  // namespace

void Touching::on_update(LimbContext& context) {
  const auto target = attend(context);
  // It must not chase what it has just picked up.
  if (!target || (touched_ && mark.target && is_held_by(context.world, context.body.entity, mark.target))) {
    duration_s = 0.0f;
    return;
  }
  const Vec3 shoulder = shoulder_of(context.world, context.body, context.side);
  const Quat rotation = flat_hand(*target - shoulder, target->y, context.side);
  const Vec3 wrist = lent_grip ? *target - rotation * (Vec3{0.0f, -0.4f, 1.35f} * arm(context).palm_m) : *target;
  const Vec3 reach = wrist - shoulder;
  const float shortfall = glm::length(reach) / arm(context).length_m - 0.94f;
  const bool squatting = elapsed_s() < 0.35f && reach.y < -0.8f * arm(context).length_m;
  if (!squatting) strain_ = std::min(strain_ + glm::clamp(shortfall * 12.0f, 0.0f, 2.5f) * world::tick_s, 1.0f);
  lean_towards(context, wrist);

  const Vec3 elbow{0.7f * outward(context.side), -1.0f, -0.4f};
  limb(context).goal = {1.0f, wrist, rotation, 1.0f, elbow, lent_grip.value_or(0.12f)};
  // An arm with no elbow can only point, and that has to do.
  const bool arrived = limb(context).settled() && (shortfall < 0.05f || !context.body.def->rig->has_elbows());
  if (!arrived || std::exchange(touched_, true) || lent_grip) return;
  duration_s = elapsed_s() + 0.25f;
  context.world.emit(
      {"touched",
       Value::table({{"entity", context.body.entity}, {"target", mark.target}, {"hand", to_value(context.side)}})});
}

void Touching::visit_fields(FieldVisitor& visit) {
  TimedArmAction::visit_fields(visit);
  visit("lent_grip", lent_grip, zero_to_one);
  visit("strain", strain_, zero_to_one);
  visit("touched", touched_);
}

void Touching::lean_towards(const LimbContext& context, const Vec3& target) const {
  const anim::Rig& rig = *context.body.def->rig;
  const float below = glm::clamp(
      (arm(context).shoulder.y - 0.6f * arm(context).length_m - target.y) / (0.8f * rig.legs[0].length_m), 0.0f, 1.1f);
  const float not_above =
      1.0f - glm::smoothstep(0.0f, 0.7f * arm(context).length_m, target.y - arm(context).shoulder.y);
  const Vec3 towards = direction_or(horizontal(target), z_axis);
  anim::Posture help = anim::Posture::crouch(rig, below * glm::smoothstep(0.0f, 0.35f, elapsed_s()));
  // What is close may be on a wall, so it squats upright, and leans only if it must.
  help.tilt_rad *= 0.35f;
  help.bend_rad *= 0.35f;
  help.offset_m.y *= 1.15f;
  help += {towards * (0.14f * rig.legs[0].length_m * strain_), (0.4f + 0.3f * below) * strain_ * towards.z * not_above,
           (0.3f + 0.2f * below) * strain_ * towards.z * not_above,
           -outward(context.side) * (0.12f + 0.45f * strain_) * towards.z};
  context.body.reach_postures[index(context)] = help;
}

}  // namespace gambol::character
