#include <algorithm>
#include <cmath>

#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "limb_actions.hpp"

namespace gambol::character {
namespace {

using anim::LimbGoal;
using anim::Posture;

const Mover& mover_of(const LimbContext& context) { return *context.world.get<Mover>(context.body.entity); }

void ease_feet(const LimbContext& context, float seconds) {
  for (anim::Limb& limb : context.body.legs.limbs) {
    limb.ease_over(seconds);
    limb.goal.weight = 0.0f;
  }
}

/// As much of a crouch as the clips do not show already.
Posture stance_posture(const LimbContext& context) {
  if (mover_of(context).stance == Stance::Stand) return {};
  const anim::Graph& graph = context.world.get<Animator>(context.body.entity)->graph;
  return Posture::crouch(*context.body.def->rig, 0.72f * (1.0f - graph.tag_weight("crouch") * graph.clip_weight()));
}

/// A brace's goal, moved into character space.
LimbGoal braced_goal(const LimbContext& context, LimbGoal goal) {
  const Transform thing =
      context.body.brace->thing == context.body.entity
          ? Transform{}
          : context.body.motion.placement.to_local(context.world.transform(context.body.brace->thing));
  goal.position = thing.to_world(goal.position);
  goal.rotation = glm::normalize(thing.rotation * goal.rotation);
  return goal;
}

bool is_braced(const LimbContext& context) {
  return context.body.brace && context.world.alive(context.body.brace->thing);
}

/// Dips before the jump, tucks in the air, and takes the landing in the knees.
class Jump final : public LimbAction {
 public:
  static constexpr std::string_view kind = "jump";
  std::string_view name() const override { return kind; }

  void on_update(LimbContext& context) override {
    const Mover& mover = mover_of(context);
    if (mover.grounded == in_air_) {
      in_air_ = !mover.grounded;
      ease_feet(context, in_air_ ? 0.18f : 0.05f);
      landed_s_ = 0.0f;
    }
    float depth = 0.0f;
    if (in_air_) {
      fall_mps_ = -mover.velocity_mps.y;
      tuck(context);
    } else if (mover.windup_ticks > 0) {
      depth = 0.6f;
    } else {
      landed_s_ += world::tick_s;
      depth = glm::clamp(fall_mps_ / 14.0f, 0.0f, 0.9f) * (1.0f - glm::smoothstep(0.08f, recovery_s, landed_s_));
    }
    context.body.posture = stance_posture(context) += Posture::crouch(*context.body.def->rig, depth);
    context.body.arm_spread = in_air_ ? glm::clamp(0.5f + 0.07f * fall_mps_, 0.25f, 1.0f) : 0.0f;
  }

  void on_suspend(LimbContext& context) override {
    context.body.arm_spread = fall_mps_ = 0.0f;
    in_air_ = false;
  }
  bool is_done() const override { return landed_s_ >= recovery_s || (landed_s_ > 0.0f && fall_mps_ <= 0.0f); }

  void visit_fields(FieldVisitor& visit) override {
    visit("in_air", in_air_);
    visit("fall_mps", fall_mps_);
    visit("landed_s", landed_s_, non_negative);
  }

 private:
  static constexpr float recovery_s = 0.3f;

  /// One knee leads. The legs fold at the top of the arc, and reach for the ground on the way down.
  void tuck(const LimbContext& context) const {
    const anim::Rig& rig = *context.body.def->rig;
    const float unclipped = 1.0f - context.world.get<Animator>(context.body.entity)->graph.clip_weight();
    const float fold = 1.0f - 0.75f * glm::smoothstep(0.0f, 6.0f, std::abs(fall_mps_));
    const std::size_t leading = context.body.legs.steps.rhythm.phase < 0.5f ? 1 : 0;
    for (std::size_t i = 0; i < 2; ++i) {
      const Vec3 offset = i == leading ? Vec3{0.0f, 0.42f * fold, 0.16f} : Vec3{0.0f, 0.1f + 0.24f * fold, -0.24f};
      context.body.legs.limbs[i].goal = {.weight = glm::clamp(unclipped, 0.0f, 1.0f),
                                         .position = rig.legs[i].ankle + offset * rig.legs[i].length_m,
                                         .rotation = axis_rotation(x_axis, i == leading ? 0.3f : 0.8f),
                                         .rotation_weight = 1.0f,
                                         .pole = z_axis};
    }
  }

  bool in_air_ = false;
  float fall_mps_ = 0.0f;
  float landed_s_ = 0.0f;
};

/// On hands and knees, opposite limbs together.
Brace crawling_holds(const anim::Rig& rig, Entity self, float travelled, float effort) {
  const float leg_m = rig.legs[0].length_m;
  const float arm_m = rig.arms[0].length_m;
  const float trunk_m = rig.arms[0].shoulder.y - rig.legs[0].hip.y;
  const float hips_m = 0.53f * leg_m + 0.02f * rig.height_m;
  const float rise = glm::clamp((0.88f * arm_m + 0.02f * rig.height_m - hips_m) / trunk_m, -0.2f, 0.7f);
  // The head stays within the capsule and the legs trail, so that it does not crawl face first into walls.
  const float shoulders_z_m = 0.05f * trunk_m;
  const float hips_z_m = shoulders_z_m - trunk_m * std::sqrt(1.0f - rise * rise);
  Brace holds{self, {}, {}, {{0.0f, hips_m - rig.legs[0].hip.y, hips_z_m}, exact::acos(rise)}};

  // How far a limb is ahead of its middle, and off the ground. It is down for 60% of the way.
  const auto creep = [&](float offset) {
    const float phase = glm::fract(travelled + offset);
    const float swing = std::max(phase - 0.6f, 0.0f) / 0.4f;
    return Vec3{0.0f, exact::sin(pi * swing) * 0.07f * effort,
                0.75f * (glm::smoothstep(0.0f, 1.0f, swing) - phase + 0.3f)} *
           leg_m;
  };
  for (const anim::Side side : anim::both_sides) {
    const auto i = static_cast<std::size_t>(side);
    const float offset = side == anim::Side::Left ? 0.0f : 0.5f;
    holds.hands[i] = {1.0f,
                      Vec3{rig.arms[i].shoulder.x, 0.02f * rig.height_m, shoulders_z_m + 0.05f * arm_m} + creep(offset),
                      no_rotation,
                      1.0f,
                      {0.4f * anim::outward(side), 0.0f, -1.0f}};
    holds.feet[i] = {
        1.0f,
        Vec3{rig.legs[i].hip.x, 0.55f * rig.legs[i].toe_m + 0.03f, hips_z_m - 0.46f * leg_m} + creep(offset + 0.5f),
        axis_rotation(x_axis, 2.45f),
        1.0f,
        {0.0f, -1.0f, 0.5f}};
  }
  return holds;
}

/// Standing, walking, running, crouching and crawling: whatever the mover is doing on the ground.
class Movement final : public LimbAction {
 public:
  static constexpr std::string_view kind = default_movement;
  std::string_view name() const override { return kind; }

  void on_update(LimbContext& context) override {
    const Mover& mover = mover_of(context);
    context.body.posture = stance_posture(context);
    if (mover.stance == Stance::Crawl) {
      context.body.hold_on(crawling_holds(*context.body.def->rig, context.body.entity, 0.0f, 0.0f));
    } else if (!mover.grounded || mover.windup_ticks > 0) {
      context.body.leg_stack.push(std::make_unique<Jump>());
    }
  }
  bool is_done() const override { return false; }
};

class BraceLegs final : public LimbAction {
 public:
  static constexpr std::string_view kind = braced_legs;
  std::string_view name() const override { return kind; }

  void on_begin(LimbContext& context) override { ease_feet(context, 0.22f); }
  void on_update(LimbContext& context) override {
    ProceduralBody& body = context.body;
    if (is_braced(context) && body.brace->thing == body.entity) crawl(context);
    done_ = !is_braced(context);
    if (done_) return body.brace.reset();
    body.posture = body.brace->posture;
    for (std::size_t i = 0; i < 2; ++i) body.legs.limbs[i].goal = braced_goal(context, body.brace->feet[i]);
  }
  void on_end(LimbContext& context, actions::EndReason /*reason*/) override { ease_feet(context, 0.2f); }
  bool is_done() const override { return done_; }
  void visit_fields(FieldVisitor& visit) override { visit("cycles", cycles_, zero_to_one); }

 private:
  void crawl(const LimbContext& context) {
    ProceduralBody& body = context.body;
    if (mover_of(context).stance != Stance::Crawl) return body.brace.reset();
    const anim::Rig& rig = *body.def->rig;
    const float ahead_mps = glm::dot(body.motion.velocity_mps, body.motion.placement.rotation * z_axis);
    cycles_ = glm::fract(cycles_ + ahead_mps * world::tick_s / (0.75f * rig.legs[0].length_m));
    body.brace = crawling_holds(rig, body.entity, cycles_, std::min(3 * body.motion.speed_mps(), 1.0f));
  }

  float cycles_ = 0.0f;
  bool done_ = false;
};

class BraceArm final : public ArmAction {
 public:
  static constexpr std::string_view kind = braced_arm;
  std::string_view name() const override { return kind; }

  void on_update(LimbContext& context) override {
    done_ = !is_braced(context);
    if (!done_) limb(context).goal = braced_goal(context, context.body.brace->hands[index(context)]);
  }
  bool is_done() const override { return done_; }

 private:
  float ease_s() const override { return 0.14f; }

  bool done_ = false;
};

}  // namespace

std::unique_ptr<LimbAction> make_movement_action(std::string_view name) {
  return make_one_of<Movement, Jump, BraceLegs, BraceArm>(name);
}

}  // namespace gambol::character
