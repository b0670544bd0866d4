#include <algorithm>

#include "gambol/character/grip.hpp"
#include "gambol/character/hand.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/interact/seat.hpp"
#include "gambol/route/steering.hpp"
#include "gambol/world/actions.hpp"
#include "parts.hpp"

/// Actions that bring a hand to a body: a glass to the lips, and hands to another's shoulders.
namespace gambol::interact {
namespace {

using anim::Side;
using character::Grip;
using character::Hold;
using character::Mover;
using world::ActionContext;

class Drink final : public world::Action {
 public:
  static constexpr std::string_view kind = "drink";
  struct Settings {
    float duration_s = 2.2f;
    void visit_fields(FieldVisitor& visit) { visit("duration_s", duration_s, {1.0, 60.0}); }
  };
  explicit Drink(const Settings& settings) : settings_(settings) {}

  void visit_state(FieldVisitor& visit) override {
    visit("side", side_);
    visit("hand", hand_);
    visit("elapsed_s", elapsed_s_, non_negative);
  }

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (!character::socket_transform(context.world, context.entity, "mouth")) return "it has no mouth";
    if (std::ranges::none_of(anim::both_sides, [&](Side side) { return cup(context, side) != nullptr; }))
      return "it has nothing to drink from";
    return std::nullopt;
  }

  void on_begin(ActionContext& context) override {
    side_ = cup(context, Side::Right) != nullptr ? Side::Right : Side::Left;
  }
  void on_update(ActionContext& context) override {
    const Grip* grip = cup(context, side_);
    const float before_s =
        std::exchange(elapsed_s_, grip != nullptr ? elapsed_s_ + world::tick_s : settings_.duration_s);
    if (grip == nullptr) return;
    const float share = elapsed_s_ / settings_.duration_s;
    const float tip = glm::smoothstep(0.2f, 0.55f, share) - glm::smoothstep(0.75f, 1.0f, share);
    // It pivots on the near side of its rim, which stays on the lip.
    const Transform level =
        grip->hand_to_bring({0.0f, -grip->def->rim_m, grip->def->radius_m}, -0.85f * anim::outward(side_));
    const Transform tipped = Transform{Vec3{0.0f}, axis_rotation(x_axis, -tip * to_radians(50.0f))}.to_world(level);
    hand_.hold(context.world, context.entity, side_, {context.entity, "mouth", tipped, grip->def->curl, false});
    tip_head(context, tip);
    if (before_s / settings_.duration_s < 0.65f && share >= 0.65f)
      context.world.emit({"drank", Value::table({{"entity", context.entity}, {"target", grip->entity}})});
  }
  void on_suspend(ActionContext& context) override { hand_.let_go(context.world, context.entity); }
  void on_end(ActionContext& context, world::EndReason /*reason*/) override { on_suspend(context); }
  bool is_done() const override { return elapsed_s_ >= settings_.duration_s; }

 private:
  static void tip_head(const ActionContext& context, float tip) {
    character::ProceduralBody* body = character::humanoid_body(context.world, context.entity);
    const Vec3 ahead = context.world.transform(context.entity).rotation * Vec3{0.0f, 0.6f * tip, 2.0f};
    if (body != nullptr) body->glance = character::focus_of(context.world, context.entity) + ahead;
  }

  static const Grip* cup(const ActionContext& context, Side side) {
    const Grip* grip =
        context.world.get<Grip>(character::item_in(context.world, context.entity, character::hand_socket(side)));
    return grip != nullptr && grip->def->upright && grip->def->rim_m > 0.0f ? grip : nullptr;
  }

  const Settings& settings_;
  Side side_ = Side::Right;
  character::Hand hand_;
  float elapsed_s_ = 0.0f;
};

/// Lays both hands on another's shoulders, from before or behind, and keeps its place as they shift.
class HoldShoulders final : public world::Action {
 public:
  static constexpr std::string_view kind = "hold_shoulders";
  struct Settings {
    float duration_s = 0.0f;  ///< With zero, until it is stopped or they walk off.
    void visit_fields(FieldVisitor& visit) { visit("duration_s", duration_s, non_negative); }
  };
  explicit HoldShoulders(const Settings& settings) : duration_s_(settings.duration_s) {}

  void visit_arguments(FieldVisitor& visit) override {
    visit("target", target_);
    visit("duration_s", duration_s_, non_negative);
  }
  void visit_state(FieldVisitor& visit) override {
    visit("behind", behind_);
    visit("left", hands_[0]);
    visit("right", hands_[1]);
    visit("reaching_s", reaching_s_, non_negative);
    visit("held_s", held_s_, non_negative);
    visit("leaving_s", leaving_s_, non_negative);
    visit("touched", touched_);
    visit("done", done_);
  }

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (character::humanoid_body(context.world, context.entity) == nullptr) return "it has no humanoid body";
    if (!choose(context)) return "there is nobody to touch";
    for (const Side side : anim::both_sides) {
      if (character::item_in(context.world, context.entity, character::hand_socket(side))) return "its hands are full";
    }
    return std::nullopt;
  }

  void on_begin(ActionContext& context) override {
    target_ = choose(context);
    behind_ = seat_of(context.world, target_) ||
              context.world.transform(target_).to_local(context.world.transform(context.entity).position).z < -0.3f;
  }

  void on_update(ActionContext& context) override {
    done_ = character::humanoid_body(context.world, target_) == nullptr;
    if (done_) return;
    if (reaching_s_ == 0.0f && !step_up(context)) return;
    reaching_s_ += world::tick_s;
    const bool pulls_away =
        context.entity == context.world.player() && glm::length(context.world.commands().move) > 0.5f;
    const bool walks_off = glm::length(context.world.get<Mover>(target_)->velocity_mps) > 0.5f;
    leaving_s_ = (pulls_away && touched_) || walks_off ? leaving_s_ + world::tick_s : 0.0f;
    keep_place(context);
    const bool touching = lay_hands(context);
    if (touching && !std::exchange(touched_, true)) tell(context, "shoulders_held");
    held_s_ += touched_ ? world::tick_s : 0.0f;
    const bool slipping = std::ranges::any_of(
        hands_, [&](const character::Hand& hand) { return hand.stretch(context.world, context.entity) > 0.97f; });
    done_ = leaving_s_ > 0.2f ||
            (touched_ ? slipping || (duration_s_ > 0.0f && held_s_ >= duration_s_) : reaching_s_ > 3.0f);
  }

  void on_suspend(ActionContext& context) override {
    for (character::Hand& hand : hands_) hand.let_go(context.world, context.entity);
    if (Mover* mover = context.world.get<Mover>(context.entity); mover != nullptr && reaching_s_ > 0.0f)
      mover->direction = Vec3{0.0f};
    if (touched_ && reaching_s_ > 0.0f) tell(context, "shoulders_released");
    reaching_s_ = 0.0f;
  }
  void on_resume(ActionContext& /*context*/) override { touched_ = false; }
  void on_end(ActionContext& context, world::EndReason /*reason*/) override { on_suspend(context); }
  bool is_done() const override { return done_; }
  bool has_failed() const override { return !touched_; }

 private:
  Entity choose(const ActionContext& context) const { return someone_for(context.world, context.entity, target_); }

  void tell(const ActionContext& context, const char* event) const {
    context.world.emit({event, Value::table({{"entity", context.entity}, {"target", target_}})});
  }

  /// Where their trunk is, which for a sitter is not where their entity is.
  Transform trunk(const ActionContext& context) const {
    const Transform& placed = context.world.transform(target_);
    return {placed.to_world(horizontal(character::humanoid_body(context.world, target_)->seated.offset_m())),
            placed.rotation};
  }

  Vec3 place(const ActionContext& context) const {
    const float own_m = context.world.get<Mover>(context.entity)->def->capsule.radius_m;
    const float theirs_m = context.world.get<Mover>(target_)->def->capsule.radius_m;
    const float arm_m = character::humanoid_body(context.world, context.entity)->def->rig->arms[0].length_m;
    const float apart_m = std::max(own_m + theirs_m + 0.02f, 0.95f * arm_m);
    return trunk(context).to_world(z_axis * (behind_ ? -apart_m : apart_m));
  }

  /// Returns whether it is there, and faces them.
  bool step_up(ActionContext& context) {
    const route::Progress progress =
        route::steer_to(context.world, context.entity, {.position = place(context), .within_m = 0.08f});
    const Transform& own = context.world.transform(context.entity);
    const float astray_m = glm::length(horizontal(place(context) - own.position));
    if (progress == route::Progress::Moving && astray_m > 0.12f) return false;
    done_ = astray_m > 0.2f;
    const Vec3 way = direction_or(horizontal(trunk(context).position - own.position), z_axis);
    context.world.get<Mover>(context.entity)->facing = way;
    return !done_ && glm::dot(way, own.rotation * z_axis) > 0.9f;
  }

  void keep_place(const ActionContext& context) const {
    Mover& mover = *context.world.get<Mover>(context.entity);
    const Vec3 own = context.world.transform(context.entity).position;
    const Vec3 gap = horizontal(place(context) - own);
    mover.sprint = false;
    mover.direction = clamp_length(gap * (6.0f * glm::smoothstep(0.02f, 0.06f, glm::length(gap))), 0.9f) /
                      std::max(mover.def->walk_speed_mps, 0.9f);
    mover.facing = horizontal(trunk(context).position - own);
    character::humanoid_body(context.world, context.entity)->glance = character::focus_of(context.world, target_);
  }

  /// The second hand follows the first a little, and each comes down from above. Returns whether both are on.
  bool lay_hands(const ActionContext& context) {
    const character::GripDef resting{.pitch_deg = -12.0f, .roll_deg = 72.0f};
    bool touching = true;
    for (const Side side : {Side::Right, Side::Left}) {
      const float own_s = reaching_s_ - (side == Side::Left ? 0.14f : 0.0f);
      const float above = 1.0f - glm::smoothstep(0.35f, 0.85f, own_s);
      const char* shoulder = (side == Side::Left) == behind_ ? "left_shoulder" : "right_shoulder";
      const Transform laid = resting.hand_at(side, y_axis * (0.06f * above), behind_ ? 0.0f : pi);
      character::Hand& hand = hands_[static_cast<std::size_t>(side)];
      if (own_s > 0.0f)
        hand.hold(context.world, context.entity, side, {target_, shoulder, laid, glm::mix(0.32f, 0.08f, above), false});
      touching = touching && above == 0.0f && hand.stretch(context.world, context.entity) < 0.93f;
    }
    return touching;
  }

  Entity target_;
  float duration_s_;
  bool behind_ = false;
  std::array<character::Hand, 2> hands_;
  float reaching_s_ = 0.0f;
  float held_s_ = 0.0f;
  float leaving_s_ = 0.0f;
  bool touched_ = false;
  bool done_ = false;
};

}  // namespace

void register_touch(world::Registry& registry) {
  registry.add_action<Drink>();
  registry.add_action<HoldShoulders>();
}

}  // namespace gambol::interact
