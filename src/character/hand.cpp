#include "gambol/character/hand.hpp"

#include "gambol/character/sockets.hpp"
#include "holding.hpp"
#include "touching.hpp"

namespace gambol::character {
namespace {

using anim::Side;
using world::World;

LimbStack* arm_stack(World& world, Entity entity, Side side) {
  ProceduralBody* body = humanoid_body(world, entity);
  return body != nullptr ? &body->arm_stacks[static_cast<std::size_t>(side)] : nullptr;
}

template <class Kind>
Kind* find_on_arm(World& world, Entity entity, Side side, std::int64_t id) {
  const LimbStack* stack = arm_stack(world, entity, side);
  return stack != nullptr ? dynamic_cast<Kind*>(stack->find(id)) : nullptr;
}

}  // namespace

void Hand::reach_for(World& world, Entity entity, Side side, const Vec3& point, float grip) {
  let_go(world, entity);
  side_ = side;
  auto touching = std::make_unique<Touching>();
  touching->mark.position = point;
  touching->lent_grip = grip;
  if (LimbStack* stack = arm_stack(world, entity, side)) id_ = stack->push(std::move(touching));
}

void Hand::move_to(World& world, Entity entity, const Vec3& point) const {
  if (auto* touching = find_on_arm<Touching>(world, entity, side_, id_)) touching->mark.position = point;
}

void Hand::hold(World& world, Entity entity, Side side, const Hold& hold) {
  if (side != side_ || find_on_arm<Holding>(world, entity, side_, id_) == nullptr) {
    let_go(world, entity);
    side_ = side;
    if (LimbStack* stack = arm_stack(world, entity, side)) id_ = stack->push(std::make_unique<Holding>());
  }
  if (auto* holding = find_on_arm<Holding>(world, entity, side_, id_)) holding->hold = hold;
}

float Hand::stretch(World& world, Entity entity) const {
  const auto* holding = find_on_arm<Holding>(world, entity, side_, id_);
  return holding != nullptr ? holding->stretch : 0.0f;
}

bool Hand::has_arrived(World& world, Entity entity) const {
  if (const auto* holding = find_on_arm<Holding>(world, entity, side_, id_)) return holding->in_contact;
  const auto* touching = find_on_arm<Touching>(world, entity, side_, id_);
  return touching == nullptr || touching->has_touched();
}

void Hand::go_to_socket(World& world, Entity entity, Side side, const std::string& socket) {
  let_go(world, entity);
  side_ = side;
  if (LimbStack* stack = arm_stack(world, entity, side)) id_ = stack->push(make_holstering_arm(socket));
}

bool Hand::is_busy(World& world, Entity entity) const {
  const LimbStack* stack = arm_stack(world, entity, side_);
  return stack != nullptr && stack->holds(id_);
}

void Hand::let_go(World& world, Entity entity) {
  const std::int64_t id = std::exchange(id_, 0);
  ProceduralBody* body = humanoid_body(world, entity);
  if (body == nullptr) return;
  LimbContext arm{world, *body, side_};
  arm_stack(world, entity, side_)->remove(arm, id);
}

void Hand::visit_fields(FieldVisitor& visit) {
  visit("side", side_);
  visit("id", id_);
}

Side better_hand(World& world, Entity entity, const std::optional<Vec3>& point) {
  const auto freedom = [&](Side side) {
    const LimbStack* stack = arm_stack(world, entity, side);
    const bool idle = stack == nullptr || stack->empty() || stack->top()->name() == default_arm;
    return (item_in(world, entity, hand_socket(side)) ? 0 : 2) + (idle ? 1 : 0);
  };
  if (freedom(Side::Left) != freedom(Side::Right))
    return freedom(Side::Left) > freedom(Side::Right) ? Side::Left : Side::Right;
  return point && yaw_of(world.transform(entity).to_local(*point)) > 0.25f ? Side::Left : Side::Right;
}

bool is_within_reach(const anim::Rig& rig, const Vec3& point) {
  const anim::Rig::Arm& arm = rig.arms[0];
  const float above_m = std::max(point.y - arm.shoulder.y, 0.0f);
  const float lean_m =
      0.6f * (arm.shoulder.y - rig.hips.y) * (1.0f - glm::smoothstep(0.0f, 0.7f * arm.length_m, above_m)) +
      0.15f * rig.legs[0].length_m;
  return point.y > -0.05f &&
         glm::length(Vec2{std::max(glm::length(horizontal(point)) - lean_m, 0.0f), above_m}) < 0.95f * arm.length_m;
}

}  // namespace gambol::character
