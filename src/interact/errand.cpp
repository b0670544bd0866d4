#include "errand.hpp"

#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/mechanism.hpp"
#include "gambol/interact/seat.hpp"
#include "gambol/route/steering.hpp"

namespace gambol::interact {
namespace {

using anim::Side;
using character::hand_socket;
using character::item_in;
using character::Mover;
using world::ActionContext;

/// No stage waits longer than this on an arm, so that an odd skeleton cannot make a game unwinnable.
constexpr float longest_reach_s = 2.0f;
constexpr float closed_grip = 0.6f;

std::optional<Side> hand_that_holds(const world::World& world, Entity holder, Entity item) {
  for (const Side side : anim::both_sides) {
    if (item && item_in(world, holder, hand_socket(side)) == item) return side;
  }
  return std::nullopt;
}

Vec3 position_of(const ActionContext& context) { return body_position(context.world, context.entity); }

}  // namespace

std::span<const std::string_view> enum_names(Errand::Stage /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"walking", "turning", "drawing", "reaching", "working", "lingering", "releasing", "stowing", "done"});
  return names;
}

std::optional<std::string> Errand::refusal(const ActionContext& context) const {
  const auto* mover = context.world.get<Mover>(context.entity);
  const auto* body = context.world.get<character::ProceduralBody>(context.entity);
  if ((mover != nullptr && mover->hanging) || (body != nullptr && body->brace)) return "its hands are busy";
  return std::nullopt;
}

void Errand::on_resume(ActionContext& /*context*/) {
  place_.reset();
  enter(worked_ ? Stage::Done : target_ || spot_ ? Stage::Walking : Stage::Turning);
}

void Errand::on_suspend(ActionContext& context) {
  hand_.let_go(context.world, context.entity);
  partners_hand_.let_go(context.world, partner(context));
  cancel_use(context.world, context.entity, target_);
  twist(context, 0.0f);
  if (Mover* mover = context.world.get<Mover>(context.entity); mover != nullptr && stage_ == Stage::Lingering)
    mover->direction = Vec3{0.0f};
  hold_.reset();
  partners_hold_.reset();
}

void Errand::on_update(ActionContext& context) {
  if (stage_ == Stage::Done) return;
  if (target_ && !context.world.alive(target_)) {
    failed_ = !worked_;
    return enter(Stage::Done);
  }
  // The stick is overruled, but is still looked at while it walks.
  const float elapsed_s = std::exchange(stage_s_, stage_s_ + world::tick_s);
  if (stage_ == Stage::Walking) return walk(context);
  if (Mover* mover = context.world.get<Mover>(context.entity); mover != nullptr && stage_ != Stage::Stowing) {
    mover->direction = Vec3{0.0f};
    mover->jump = false;
  }
  switch (stage_) {
    case Stage::Turning: return turn(context);
    case Stage::Drawing:
      if (!hand_.is_busy(context.world, context.entity) || elapsed_s > longest_reach_s) reach_out(context);
      return;
    case Stage::Reaching:
      hand_.move_to(context.world, context.entity, point(context));
      if ((hold_ ? close_on(context) : hand_.has_arrived(context.world, context.entity)) || elapsed_s > longest_reach_s)
        enter(Stage::Working);
      return;
    case Stage::Working: return do_work(context, elapsed_s);
    case Stage::Lingering: return linger(context);
    case Stage::Releasing:
      if (!hold_ || release(context)) put_away(context);
      return;
    default:
      if (!hand_.is_busy(context.world, context.entity) || elapsed_s > longest_reach_s) enter(Stage::Done);
  }
}

void Errand::do_work(ActionContext& context, float elapsed_s) {
  const float twist_s = twist_time_s(context);
  if (elapsed_s < twist_s) return twist(context, stage_s_ / twist_s);
  const Work result = work(context, elapsed_s - twist_s);
  if (result == Work::Going || stage_ != Stage::Working) return;
  worked_ = true;
  failed_ = result == Work::Refused;
  partners_hand_.let_go(context.world, partner(context));
  // A hand must not go on following a prop that now follows the hand.
  const bool took = hold_ && hold_->thing && character::holder_of(context.world, hold_->thing) == context.entity;
  took ? put_away(context) : enter(Stage::Lingering);
}

void Errand::enter(Stage stage) {
  stage_ = stage;
  stage_s_ = near_s_ = 0.0f;
}

void Errand::give_up(ActionContext& context, const Refusal& refusal) {
  announce_refusal(context.world, context.entity, target_, refusal);
  failed_ = true;
  enter(Stage::Done);
}

Vec3 Errand::point(const ActionContext& context) const {
  return spot_ ? *spot_ : grip_point(context.world, context.entity, target_);
}

Entity Errand::partner(const ActionContext& context) const {
  return context.world.get<Mover>(target_) != nullptr ? target_ : Entity{};
}

bool Errand::is_near_enough(const ActionContext& context) const {
  return is_on_working_side(context.world, target_, position_of(context)) &&
         can_touch_from(context.world, context.entity, position_of(context), point(context), target_);
}

void Errand::walk(ActionContext& context) {
  world::World& world = context.world;
  const Mover* mover = world.get<Mover>(context.entity);
  const bool stays = seat_of(world, context.entity) || character::holder_of(world, target_);
  if (mover == nullptr || (stays && is_near_enough(context))) return enter(Stage::Turning);
  const Vec3 target_now = spot_ ? *spot_ : world.transform(target_).position;
  if (!place_ || glm::distance(target_now, target_was_) > 0.15f) {
    place_ = spot_ ? place_to_reach(world, context.entity, *spot_) : place_to_use(world, context.entity, target_);
    target_was_ = target_now;
  }
  if (!place_) {
    if (is_near_enough(context)) return enter(Stage::Turning);
    return give_up(context, {Refusal::Cause::OutOfReach, {"interact.out_of_reach"}});
  }
  // The player often still holds the stick that brought them here, so only a pull away calls it off.
  const Vec3 towards = direction_or(horizontal(point(context) - position_of(context)), Vec3{0.0f});
  if (context.entity == world.player() && stage_s_ > 0.25f && glm::dot(mover->direction, towards) < -0.3f) {
    failed_ = true;
    return enter(Stage::Done);
  }

  const route::Progress progress =
      route::steer_to(world, context.entity, {.position = *place_, .within_m = 0.04f, .thing = target_});
  const bool stopped = progress == route::Progress::Unreachable || progress == route::Progress::Stuck;
  const bool near = is_near_enough(context);
  near_s_ = near ? near_s_ + world::tick_s : 0.0f;
  if (progress == route::Progress::Arrived || (near && (stopped || near_s_ > 0.5f))) return enter(Stage::Turning);
  if (stopped) give_up(context, {Refusal::Cause::Unreachable, {"interact.unreachable"}});
}

void Errand::turn(ActionContext& context) {
  Mover* mover = context.world.get<Mover>(context.entity);
  if (mover != nullptr && (target_ || spot_) && !seat_of(context.world, context.entity)) {
    const Vec3 way = horizontal(point(context) - position_of(context));
    mover->facing = way;
    const float gap_rad = wrap_angle(yaw_of(way) - yaw_of(context.world.transform(context.entity).rotation));
    if (Mover* other = context.world.get<Mover>(partner(context));
        other != nullptr && target_ != context.world.player())
      other->facing = -way;
    if ((std::abs(gap_rad) > 0.1f || !mover->grounded || (partner(context) && stage_s_ < 0.2f)) && stage_s_ < 1.0f)
      return;
  }
  ready_a_hand(context);
}

/// Draws the tool from its holster, or puts something away if it needs an empty hand and has none.
void Errand::ready_a_hand(ActionContext& context) {
  world::World& world = context.world;
  const Entity self = context.entity;
  const Entity needed = tool(context);
  side_ = hand_that_holds(world, self, needed)
              .value_or(door_hand(context).value_or(character::better_hand(world, self, point(context))));
  const bool full = static_cast<bool>(item_in(world, self, hand_socket(side_)));
  std::optional<std::string> holster;

  for (const std::string_view socket : holsters) {
    if (needed && !full && item_in(world, self, socket) == needed) holster = socket;
  }
  if (full && world.get<Item>(target_) != nullptr) holster = free_holster(world, self);
  if (!holster) return reach_out(context);
  hand_.go_to_socket(world, self, side_, *holster);
  enter(Stage::Drawing);
}

void Errand::reach_out(ActionContext& context) {
  world::World& world = context.world;
  const auto* mechanism = world.get<Mechanism>(target_);
  const bool presses = mechanism != nullptr && mechanism->def->turn_deg == 0.0f && !tool(context);
  const Vec3 spot = point(context);
  const Entity other = partner(context);
  if (other)
    partners_side_ = hand_that_holds(world, other, tool(context)).value_or(character::better_hand(world, other, spot));
  if (!take_hold(context)) {
    hand_.reach_for(world, context.entity, side_, spot, presses ? 0.1f : closed_grip);
    partners_hand_.reach_for(world, other, partners_side_, spot, closed_grip);
  }
  enter(Stage::Reaching);
}

/// The hand stays on a handle for as long as that moves and it can.
void Errand::linger(ActionContext& context) {
  if (hold_) return go_with_door(context) ? void() : enter(Stage::Releasing);
  world::World& world = context.world;
  const auto* mechanism = world.get<Mechanism>(target_);
  if (mechanism != nullptr) hand_.move_to(world, context.entity, point(context));
  const bool follows = mechanism != nullptr && mechanism->moving && stage_s_ < 1.0f;
  const bool slips = mechanism != nullptr && !mechanism->def->joint && !is_near_enough(context);
  if (!slips && (follows || stage_s_ < (failed_ ? 0.35f : 0.12f))) return;
  put_away(context);
}

void Errand::put_away(ActionContext& context) {
  world::World& world = context.world;
  on_suspend(context);
  const auto* taken = world.get<Item>(target_);
  const auto holster = free_holster(world, context.entity);
  if (taken == nullptr || !taken->def->holstered || !holster ||
      item_in(world, context.entity, hand_socket(side_)) != target_)
    return enter(Stage::Done);
  hand_.go_to_socket(world, context.entity, side_, *holster);
  enter(Stage::Stowing);
}

void Errand::visit_state(FieldVisitor& visit) {
  visit("stage", stage_);
  visit("stage_s", stage_s_, non_negative);
  visit("place", place_, world::level_extent);
  visit("target_was", target_was_, world::level_extent);
  visit("near_s", near_s_, non_negative);
  visit("side", side_);
  visit("spot", spot_, world::level_extent);
  visit("partners_side", partners_side_);
  visit("hold", hold_);
  visit("partners_hold", partners_hold_);
  visit("hand", hand_);
  visit("partners_hand", partners_hand_);
  visit("worked", worked_);
  visit("failed", failed_);
}

}  // namespace gambol::interact
