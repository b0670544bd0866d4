#include "errand.hpp"
#include "gambol/character/grip.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/interact/mechanism.hpp"
#include "gambol/interact/switch.hpp"

/// The part of an errand that is for props with a `grip`, on which the hand is placed exactly.
namespace gambol::interact {
namespace {

using anim::Side;
using character::Grip;
using character::Hold;
using world::ActionContext;
using world::World;

constexpr float closing_s = 0.85f;
constexpr float twisting_s = 0.35f;
constexpr float releasing_s = 0.3f;
constexpr float held_door_pace = 0.4f;

/// Either brings a prop that it carries to a point, or takes hold of one that is there.
Hold hold_for(const World& world, Entity who, Side side, const Grip& grip, const Vec3& point) {
  // From the shoulder, and a little inward, so that the wrist is straight.
  const Vec3 shoulder =
      body_position(world, who) + world.transform(who).rotation * x_axis * (0.22f * anim::outward(side));
  const Vec3 fingers = horizontal(point - shoulder);
  if (character::holder_of(world, grip.entity) == who)
    return {.place = grip.hand_to_bring(point, yaw_of(fingers)), .curl = grip.def->curl};
  const Transform& placed = world.transform(grip.entity);
  const Vec3 center = character::holder_of(world, grip.entity) ? grip.def->offset_m : placed.to_local(point);
  return {.thing = grip.entity,
          .place = grip.def->hand_at(side, center, yaw_of(glm::conjugate(placed.rotation) * fingers)),
          .curl = grip.def->curl};
}

/// A hand comes to a prop from the side with its fingers open, and a prop comes to its place from above.
Hold short_of(const Hold& hold, Side side, float share) {
  if (hold.thing) return hold.opened(side, share);
  Hold lifted = hold;
  lifted.place.position.y += 0.06f * share;
  return lifted;
}

}  // namespace

bool Errand::take_hold(ActionContext& context) {
  const Entity prop = tool(context) ? tool(context) : target_;
  const Grip* grip = context.world.get<Grip>(prop);
  if (grip == nullptr) return false;
  hold_ = hold_for(context.world, context.entity, side_, *grip, point(context));
  if (const Entity other = partner(context))
    partners_hold_ = hold_for(context.world, other, partners_side_, *grip, point(context));
  // Two who stand an arm apart and both watch their hands would knock heads.
  const Entity holder = character::holder_of(context.world, prop);
  const bool is_passed =
      context.world.get<character::Mover>(target_) != nullptr || (holder && holder != context.entity);
  hold_->watched = !is_passed;
  if (partners_hold_) partners_hold_->watched = false;
  close_on(context);
  return true;
}

bool Errand::close_on(ActionContext& context) {
  const float away = stage_ == Stage::Reaching ? 1.0f - glm::smoothstep(0.35f, closing_s, stage_s_) : 1.0f;
  hand_.hold(context.world, context.entity, side_, short_of(*hold_, side_, away));
  if (partners_hold_)
    partners_hand_.hold(context.world, partner(context), partners_side_,
                        short_of(*partners_hold_, partners_side_, away));
  // A tick later, when the arm has been posed.
  return stage_s_ > closing_s + world::tick_s && hand_.has_arrived(context.world, context.entity) &&
         partners_hand_.has_arrived(context.world, partner(context));
}

float Errand::twist_time_s(const ActionContext& context) const {
  const Grip* grip = hold_ ? context.world.get<Grip>(hold_->thing) : nullptr;
  return grip != nullptr && grip->def->twist_deg != 0.0f ? twisting_s : 0.0f;
}

void Errand::twist(ActionContext& context, float share) {
  Grip* grip = hold_ ? context.world.get<Grip>(hold_->thing) : nullptr;
  if (grip == nullptr || grip->def->twist_deg == 0.0f) return;
  // The wrist turns the palm up, whichever hand it is and whichever side of the door.
  const float sense = -anim::outward(side_) * std::copysign(1.0f, (hold_->place.rotation * z_axis).z);
  grip->set_twist(context.world, sense * to_radians(grip->def->twist_deg) * glm::smoothstep(0.0f, 1.0f, share));
  const Quat turn = axis_rotation(z_axis, grip->twist_rad);
  Hold turned = *hold_;
  turned.watched = stage_ == Stage::Working;
  turned.place = Transform{grip->def->offset_m - turn * grip->def->offset_m, turn}.to_world(hold_->place);
  if (hand_.is_busy(context.world, context.entity)) hand_.hold(context.world, context.entity, side_, turned);
}

/// The one with the knob on its side, so that the body can go through the doorway.
std::optional<Side> Errand::door_hand(const ActionContext& context) const {
  const auto* door = context.world.get<Mechanism>(target_);
  if (door == nullptr || door->def->joint || context.world.get<Grip>(target_) == nullptr) return std::nullopt;
  const Vec3 hinge = context.world.transform(target_).to_world(door->def->pivot_m);
  const Side side = context.world.transform(context.entity).to_local(hinge).x > 0.0f ? Side::Right : Side::Left;
  return character::item_in(context.world, context.entity, character::hand_socket(side)) ? std::nullopt
                                                                                         : std::optional{side};
}

/// Walks with the door, which goes no faster than the arm allows. Returns whether there is more of that to come.
bool Errand::go_with_door(ActionContext& context) {
  World& world = context.world;
  auto* door = world.get<Mechanism>(target_);
  auto* mover = world.get<character::Mover>(context.entity);
  if (door == nullptr || door->def->joint || mover == nullptr ||
      door->progress == (is_on(world, target_) ? 1.0f : 0.0f))
    return false;
  const float stretch = hand_.stretch(world, context.entity);
  near_s_ = door->moving ? 0.0f : near_s_ + world::tick_s;
  if (near_s_ > 0.7f || stretch > 0.98f) return false;
  door->pace = held_door_pace * (1.0f - glm::smoothstep(0.88f, 0.95f, stretch));

  const float facing = hold_->place.position.z < 0.0f ? 1.0f : -1.0f;
  const Vec3 back{facing * anim::outward(side_) * 0.22f, 0.0f, facing * (mover->def->capsule.radius_m + 0.05f)};
  const Vec3 place = world.transform(target_).to_world(horizontal(hold_->place.position) - back);
  const Vec3 carried_mps =
      stage_s_ > 1.5f * world::tick_s ? (place - place_.value_or(place)) / world::tick_s : Vec3{0.0f};
  place_ = place;
  const Vec3 gap = place - world.transform(context.entity).position;
  mover->sprint = false;
  mover->direction =
      clamp_length(horizontal(carried_mps + gap * 4.0f) / std::max(mover->def->walk_speed_mps, 0.1f), 1.0f);
  mover->facing = world.transform(target_).rotation * z_axis * facing;
  twist(context, 1.0f - stage_s_ / (2 * twisting_s));
  return true;
}

/// Returns whether the hand is clear.
bool Errand::release(ActionContext& context) {
  const Entity prop = hold_->thing;
  if (prop && character::holder_of(context.world, prop) == context.entity) return true;
  if (Grip* grip = context.world.get<Grip>(prop)) grip->set_twist(context.world, grip->twist_rad * 0.7f);
  hold_->watched = false;
  hand_.hold(context.world, context.entity, side_, hold_->opened(side_, glm::smoothstep(0.0f, releasing_s, stage_s_)));
  return stage_s_ >= releasing_s || (tool(context) && !prop);
}

}  // namespace gambol::interact
