#include "gambol/character/grip.hpp"

#include "gambol/anim/body/arms.hpp"
#include "gambol/character/animator.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::character {

Transform GripDef::hand_at(anim::Side side, const Vec3& center, float fingers_yaw_rad) const {
  constexpr float fist_radius_m = 0.015f;  // A socket lies this far off the palm already.
  const float out = anim::outward(side);
  const Quat rotation = yaw_rotation(yaw_deg ? to_radians(*yaw_deg) : fingers_yaw_rad) *
                        axis_rotation(x_axis, to_radians(pitch_deg)) *
                        axis_rotation(z_axis, out * to_radians(roll_deg));
  return {center + rotation * x_axis * (out * std::max(radius_m - fist_radius_m, 0.0f)), rotation};
}

void GripDef::visit_fields(FieldVisitor& visit) {
  constexpr Range angle{-360.0, 360.0};
  visit("offset_m", offset_m, world::level_extent);
  visit("radius_m", radius_m, zero_to_one);
  visit("yaw_deg", yaw_deg, angle);
  visit("pitch_deg", pitch_deg, {-85.0, 85.0});
  visit("roll_deg", roll_deg, angle);
  visit("curl", curl, zero_to_one);
  visit("upright", upright);
  visit("rim_m", rim_m, zero_to_one);
  visit("twist_deg", twist_deg, {-90.0, 90.0});
  visit("node", node);
}

void GripDef::link(world::Linker& linker) {
  const world::ModelDef* model = linker.prefab().def<world::Model>();
  if (node.empty() || model == nullptr || !model->asset) return;
  const Result<int> found = find_joint(*model->asset, node);
  if (!found) return linker.error("node", found.error().cause, found.error().fix);
  joint = *found;
}

Transform Grip::hand_to_bring(const Vec3& point, float fingers_yaw_rad) const {
  const Quat upright = yaw_rotation(fingers_yaw_rad - yaw_of(held.rotation * z_axis));
  return Transform{point - upright * def->offset_m, upright}.to_world(held);
}

void Grip::set_twist(world::World& world, float angle_rad) {
  twist_rad = angle_rad;
  if (!def->joint) return;
  const Quat turn = axis_rotation(z_axis, twist_rad);
  world.get<world::Model>(entity)->moved = {*def->joint, {def->offset_m - turn * def->offset_m, turn}};
}

void Grip::visit_fields(FieldVisitor& visit) {
  visit("held", held, world::level_extent);
  visit("twist_rad", twist_rad, {-pi, pi});
}

}  // namespace gambol::character
