#include <algorithm>
#include <cmath>

#include "arm_gesture.hpp"
#include "gambol/character/mover.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using anim::Side;
using world::ActionContext;
using world::World;

constexpr float wrist_gap_m = 0.012f;
constexpr float usable_arm = 0.975f;

Side other(Side side) { return side == Side::Left ? Side::Right : Side::Left; }

/// All that a hand can reach, in world space.
struct ArmReach {
  Vec3 shoulder;
  float radius_m;

  static ArmReach of(World& world, const ProceduralBody& body, Side side) {
    return {character_space(world, body.entity).to_world(shoulder_of(world, body, side)),
            usable_arm * body.def->rig->arms[static_cast<std::size_t>(side)].length_m};
  }
  bool holds(const Vec3& point) const { return glm::distance(point, shoulder) <= radius_m; }
  float slack_m(const ArmReach& partner) const {
    return radius_m + partner.radius_m - glm::distance(shoulder, partner.shoulder);
  }
};

/// Between the two, as low as both can reach. It is the same whichever is named first.
Vec3 meeting_point(const ArmReach& a, const ArmReach& b) {
  const Vec3 on_line = (a.shoulder * b.radius_m + b.shoulder * a.radius_m) / (a.radius_m + b.radius_m);
  Vec3 relaxed = (a.shoulder + b.shoulder) / 2.0f;
  const float across_m = glm::length(horizontal(a.shoulder - b.shoulder)) / 2;
  const auto lowest = [&](const ArmReach& arm) {
    return arm.shoulder.y - std::sqrt(std::max(0.94f * arm.radius_m * arm.radius_m - across_m * across_m, 0.0f));
  };
  relaxed.y = std::max(lowest(a), lowest(b));
  // The point on the line is in reach of both if any is, so this searches from there.
  float share = 0.0f;
  for (int halving = 1; halving <= 10; ++halving) {
    const float tried = share + 1.0f / static_cast<float>(1U << static_cast<unsigned>(halving));
    if (const Vec3 point = glm::mix(on_line, relaxed, tried); a.holds(point) && b.holds(point)) share = tried;
  }
  return glm::mix(on_line, relaxed, share);
}

/// Between two who walk side by side, with room for their arms and some slack left.
float easy_spacing_m(const anim::Rig& a, const anim::Rig& b) {
  const float arms_m = a.arms[0].length_m + b.arms[0].length_m;
  const float rise_m = a.arms[0].shoulder.y - b.arms[0].shoulder.y;
  return a.arms[0].shoulder.x + b.arms[0].shoulder.x +
         0.38f * std::sqrt(std::max(arms_m * arms_m - rise_m * rise_m, 0.0f));
}

/// One of a pair. It ends when the partner's arm has anything else to do.
class HoldingHand final : public ArmAction {
 public:
  static constexpr std::string_view kind = "hold_hand";
  std::string_view name() const override { return kind; }

  void on_update(LimbContext& context) override {
    ProceduralBody* with = humanoid_body(context.world, partner);
    const LimbAction* theirs =
        with != nullptr ? with->arm_stacks[static_cast<std::size_t>(other(context.side))].top() : nullptr;
    done_ = theirs == nullptr || theirs->name() != kind;
    if (done_) return;
    const ArmReach own = ArmReach::of(context.world, context.body, context.side);
    const ArmReach partners = ArmReach::of(context.world, *with, other(context.side));
    done_ = own.slack_m(partners) < 0.0f;  // They have been pulled apart.
    if (done_) return;

    const Transform& space = context.body.motion.placement;
    const Vec3 meeting = meeting_point(own, partners);
    const Vec3 towards = direction_or(horizontal(partners.shoulder - own.shoulder), x_axis);
    const Vec3 fingers = direction_or(meeting - own.shoulder, -y_axis) +
                         direction_or(meeting - partners.shoulder, -y_axis) - y_axis * 0.4f;
    const Quat clasp = anim::hand_rotation(fingers + direction_or(meeting - own.shoulder, -y_axis), towards);
    limb(context).goal = {1.0f,
                          space.to_local(meeting - towards * (wrist_gap_m / 2)),
                          glm::normalize(glm::conjugate(space.rotation) * clasp),
                          1.0f,
                          {0.2f * anim::outward(context.side), -0.4f, -1.0f},
                          0.6f};
  }
  bool is_done() const override { return done_; }
  void visit_fields(FieldVisitor& visit) override { visit("partner", partner); }

  Entity partner;

 private:
  bool done_ = false;
};

/// Calls another character to its side, takes their hand, and leads them.
class HoldHands final : public ArmGesture {
 public:
  static constexpr std::string_view kind = "hold_hands";
  struct Settings {
    float range_m = 3.0f;
    bool leads = true;  ///< Steers the partner to keep beside it. The player is never steered.

    void visit_fields(FieldVisitor& visit) {
      visit("range_m", range_m, positive);
      visit("leads", leads);
    }
  };
  explicit HoldHands(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (auto reason = ArmGesture::refusal(context)) return reason;
    const Entity partner = choose(context);
    if (partner == context.entity || humanoid_body(context.world, partner) == nullptr)
      return "there is nobody to hold hands with";
    if (glm::distance(context.world.transform(partner).position, context.world.transform(context.entity).position) >
        settings_.range_m)
      return "they are too far away";
    if (is_behind_wall(context.world, *humanoid_body(context.world, context.entity), focus_of(context.world, partner),
                       partner))
      return "something is in the way";
    return std::nullopt;
  }

  void on_begin(ActionContext& context) override {
    target_ = choose(context);
    const bool on_left =
        context.world.transform(context.entity).to_local(context.world.transform(target_).position).x > 0.0f;
    hand_ = hand_.value_or(on_left ? Side::Left : Side::Right);
    context.world.emit({"hand_offered", Value::table({{"entity", context.entity}, {"target", target_}})});
  }

  void on_update(ActionContext& context) override {
    ProceduralBody* own = humanoid_body(context.world, context.entity);
    ProceduralBody* partner = humanoid_body(context.world, target_);
    waited_s_ += joined_ ? 0.0f : world::tick_s;
    lost_ = own == nullptr || partner == nullptr || waited_s_ > patience_s;
    if (lost_) return;
    const float slack_m =
        ArmReach::of(context.world, *own, hand()).slack_m(ArmReach::of(context.world, *partner, other(hand())));
    if (joined_ && steers(context)) wait_for_partner(context, slack_m);
    const float astray_m = steers(context) ? lead(context) : 0.0f;
    if (joined_) return ArmGesture::on_update(context);
    if (astray_m > 0.2f || slack_m < 0.04f) return;
    joined_ = true;
    play(context, hand(), holding(target_));
    partner->arm_stacks[static_cast<std::size_t>(other(hand()))].push(holding(context.entity));
    context.world.emit({"hands_joined", Value::table({{"entity", context.entity}, {"target", target_}})});
  }

  void on_end(ActionContext& context, actions::EndReason reason) override {
    if (steers(context)) {
      Mover& follower = *context.world.get<Mover>(target_);
      follower.direction = Vec3{0.0f};
      follower.sprint = false;
    }
    if (!joined_) return;
    ArmGesture::on_end(context, reason);
    context.world.emit({"hands_parted", Value::table({{"entity", context.entity}, {"target", target_}})});
  }

  bool is_done() const override { return lost_ || (joined_ && ArmGesture::is_done()); }
  bool has_failed() const override { return !joined_; }

  void visit_arguments(FieldVisitor& visit) override {
    visit("target", target_);
    visit("hand", hand_);
  }
  void visit_state(FieldVisitor& visit) override {
    ArmGesture::visit_state(visit);
    visit("joined", joined_);
    visit("lost", lost_);
    visit("waited_s", waited_s_, non_negative);
    visit("tugged_s", tugged_s_, non_negative);
  }

 private:
  static constexpr float patience_s = 6.0f;

  static std::unique_ptr<LimbAction> holding(Entity partner) {
    auto action = std::make_unique<HoldingHand>();
    action->partner = partner;
    return action;
  }

  Side hand() const { return hand_.value_or(Side::Right); }
  bool steers(const ActionContext& context) const {
    return settings_.leads && target_ != context.world.player() && humanoid_body(context.world, target_) != nullptr;
  }
  Entity choose(const ActionContext& context) const {
    return target_ ? target_ : nearest_to(context.world, context.entity, settings_.range_m, [&](Entity entity) {
      return humanoid_body(context.world, entity) != nullptr;
    });
  }

  /// At a walk the leader turns gently, and slows while their arms are at full stretch. To keep pulling parts them.
  void wait_for_partner(const ActionContext& context, float slack_m) {
    constexpr float longest_tug_s = 1.5f;
    constexpr float widest_turn_rad = 0.22f;  // A mover closes about a third of this in a tick.
    Mover& leader = *context.world.get<Mover>(context.entity);
    const float ease = glm::smoothstep(0.02f, 0.1f, slack_m);
    tugged_s_ = ease < 0.3f && leader.direction != Vec3{0.0f} ? tugged_s_ + world::tick_s : 0.0f;
    if (leader.sprint || leader.direction == Vec3{0.0f} || tugged_s_ > longest_tug_s) return;
    const Transform& own = context.world.transform(context.entity);
    const float turn_rad = wrap_angle(yaw_of(leader.direction) - yaw_of(own.rotation));
    leader.facing =
        own.rotation * yaw_rotation(glm::clamp(turn_rad, -widest_turn_rad, widest_turn_rad) * ease) * z_axis;
    leader.direction *= ease * (1.0f - glm::smoothstep(0.6f, 1.8f, std::abs(turn_rad)));
  }

  /// In a doorway or on a ledge, the partner falls in behind. `beside` is relative to the leader.
  static Vec3 place_with_room(const ActionContext& context, const Mover& follower, const Vec3& beside) {
    const Transform& own = context.world.transform(context.entity);
    const physics::CapsuleSettings& capsule = follower.def->capsule;
    const Vec3 knee = y_axis * (capsule.step_height_m + 0.1f);
    const auto meets_level = [&](const Vec3& from, const Vec3& to) {
      const auto hit = context.world.physics().cast_ray(from, to, physics::blocking_characters(follower.entity));
      return hit && context.world.get<Mover>(hit->owner) == nullptr;
    };
    const auto has_room = [&](const Vec3& offset) {
      const Vec3 edge = own.to_world(offset + x_axis * std::copysign(capsule.radius_m, beside.x)) + knee;
      const Vec3 ahead = own.rotation * z_axis * (0.9f - offset.z);
      const Vec3 middle = own.to_world(offset) + knee;
      const Vec3 line = own.to_world(z_axis * offset.z) + knee;
      return !meets_level(line, edge) && !meets_level(edge, edge + ahead) && !meets_level(middle, middle + ahead) &&
             meets_level(middle + ahead * 0.5f, middle + ahead * 0.5f - knee * 3.0f);
    };
    Vec3 offset = beside;
    for (const float back_deg : {35.0f, 60.0f, 88.0f}) {
      if (has_room(offset)) break;
      offset = yaw_rotation(std::copysign(to_radians(back_deg), beside.x)) * beside;
    }
    return own.to_world(offset);
  }

  /// Returns how far the partner is from their place.
  float lead(const ActionContext& context) const {
    const Mover& leader = *context.world.get<Mover>(context.entity);
    Mover& follower = *context.world.get<Mover>(target_);
    const Transform& own = context.world.transform(context.entity);
    const float beside_m = std::max(leader.def->capsule.radius_m + follower.def->capsule.radius_m + 0.02f,
                                    easy_spacing_m(*humanoid_body(context.world, context.entity)->def->rig,
                                                   *humanoid_body(context.world, target_)->def->rig));
    // A clip can stand a body well off its entity.
    const float ahead_m = shoulder_of(context.world, *humanoid_body(context.world, context.entity), hand()).z -
                          shoulder_of(context.world, *humanoid_body(context.world, target_), other(hand())).z;
    const Vec3 gap = horizontal(place_with_room(context, follower, {anim::outward(hand()) * beside_m, 0.0f, ahead_m}) -
                                context.world.transform(target_).position);
    // They will hurry a little, but a sprint leaves them behind.
    const Vec3 wanted_mps =
        clamp_length(horizontal(leader.velocity_mps) + gap * 6.0f, 1.7f * leader.def->walk_speed_mps);
    follower.sprint = true;
    follower.direction = glm::length(wanted_mps) > 0.1f
                             ? clamp_length(wanted_mps / std::max(follower.def->sprint_speed_mps, 0.1f), 1.0f)
                             : Vec3{0.0f};
    if (glm::length(gap) < 0.5f) follower.facing = own.rotation * z_axis;
    return glm::length(gap);
  }

  const Settings& settings_;
  Entity target_;
  std::optional<Side> hand_;
  bool joined_ = false;
  bool lost_ = false;
  float waited_s_ = 0.0f;
  float tugged_s_ = 0.0f;
};

}  // namespace

std::unique_ptr<LimbAction> make_hand_holding_action(std::string_view name) { return make_one_of<HoldingHand>(name); }

void register_hand_holding(world::Registry& registry) { registry.add_action<HoldHands>(); }

}  // namespace gambol::character
