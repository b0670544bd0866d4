#include <algorithm>

#include "arm_gesture.hpp"
#include "gambol/anim/pose_jobs.hpp"
#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/sockets.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using anim::outward;
using anim::Side;
using world::ActionContext;
using world::tick_s;

std::string_view hand_socket(Side side) { return side == Side::Left ? "left_hand" : "right_hand"; }

bool is_held_by(const world::World& world, Entity holder, Entity item) {
  return std::ranges::any_of(anim::both_sides,
                             [&](Side side) { return item_in(world, holder, hand_socket(side)) == item; });
}

/// An entity, or a position in the world.
struct Mark {
  Entity target;
  std::optional<Vec3> position;

  std::optional<Vec3> locate(const world::World& world) const {
    return !position && world.alive(target) ? focus_of(world, target) : position;
  }
  void visit_fields(FieldVisitor& visit) {
    visit("target", target);
    visit("position", position, world::level_extent);
  }
};

/// The base of an arm's action that lasts for a time.
class TimedArmAction : public ArmAction {
 public:
  bool is_done() const override { return elapsed_s_ >= duration_s; }
  void visit_fields(FieldVisitor& visit) override {
    visit("mark", mark);
    visit("duration_s", duration_s, non_negative);
    visit("elapsed_s", elapsed_s_, non_negative);
  }

  Mark mark;
  float duration_s = 1.0f;

 protected:
  /// Counts the tick, and looks at the mark. Returns it in character space.
  std::optional<Vec3> attend(const LimbContext& context) {
    elapsed_s_ += tick_s;
    const auto point = mark.locate(context.world);
    if (point) context.body.glance = point;
    return point ? std::optional{context.body.motion.placement.to_local(*point)} : std::nullopt;
  }
  float elapsed_s() const { return elapsed_s_; }

 private:
  float elapsed_s_ = 0.0f;
};

class Waving final : public TimedArmAction {
 public:
  static constexpr std::string_view kind = "wave";
  std::string_view name() const override { return kind; }

  void on_update(LimbContext& context) override {
    attend(context);
    const float out = outward(context.side);
    const float sweep = exact::sin(2 * pi * 2.3f * elapsed_s());
    const float lagging = exact::sin(2 * pi * 2.3f * elapsed_s() - 0.9f);  // The hand trails the forearm.
    const Vec3 reach{out * (0.52f + 0.17f * sweep), 0.5f - 0.05f * sweep, 0.3f};
    limb(context).goal = {1.0f,
                          shoulder_of(context.world, context.body, context.side) + reach * arm(context).length_m,
                          anim::hand_rotation({out * (0.1f + 0.45f * lagging), 1.0f, 0.0f}, z_axis),
                          1.0f,
                          {out, -1.0f, 0.0f}};
    context.body.reach_postures[index(context)] = {.bend_rad = -0.05f, .twist_rad = -0.1f * out};
  }
};

class Pointing final : public TimedArmAction {
 public:
  static constexpr std::string_view kind = "point";
  std::string_view name() const override { return kind; }

  void on_update(LimbContext& context) override {
    const Vec3 shoulder = shoulder_of(context.world, context.body, context.side);
    const Vec3 direction = direction_or(attend(context).value_or(shoulder + z_axis) - shoulder, z_axis);
    const float out = outward(context.side);
    limb(context).goal = {1.0f,
                          shoulder + direction * (0.97f * arm(context).length_m),
                          anim::hand_rotation(direction, {-0.6f * out, -1.0f, 0.0f}),
                          1.0f,
                          {0.6f * out, -1.0f, -0.2f},
                          1.0f,
                          1.0f};
    context.body.reach_postures[index(context)] = {.twist_rad =
                                                       glm::clamp(0.3f * yaw_of(direction), -0.5f, 0.5f) - 0.15f * out};
  }
};

/// Lays a hand on the mark. The body crouches and leans for as long as the arm falls short.
class Touching final : public TimedArmAction {
 public:
  static constexpr std::string_view kind = "touch";
  std::string_view name() const override { return kind; }

  void on_update(LimbContext& context) override {
    const auto target = attend(context);
    // It must not chase what it has just picked up.
    if (!target || (touched_ && mark.target && is_held_by(context.world, context.body.entity, mark.target))) {
      duration_s = 0.0f;
      return;
    }
    const Vec3 reach = *target - shoulder_of(context.world, context.body, context.side);
    const float shortfall = glm::length(reach) / arm(context).length_m - 0.94f;
    const bool squatting = elapsed_s() < 0.35f && reach.y < -0.8f * arm(context).length_m;
    if (!squatting) strain_ = std::min(strain_ + glm::clamp(shortfall * 12.0f, 0.0f, 2.5f) * tick_s, 1.0f);
    lean_towards(context, *target);

    const Vec3 direction = direction_or(reach, z_axis);
    const Vec3 fingers = direction + glm::cross(direction, direction_or(glm::cross(y_axis, direction), x_axis));
    limb(context).goal = {
        1.0f, *target, anim::hand_rotation(fingers, direction), 1.0f, {0.7f * outward(context.side), -1.0f, -0.4f},
        0.12f};
    // An arm with no elbow can only point, and that has to do.
    const bool arrived = limb(context).settled() && (shortfall < 0.05f || !context.body.def->rig->has_elbows());
    if (!arrived || std::exchange(touched_, true)) return;
    duration_s = elapsed_s() + 0.25f;
    context.world.emit(
        {"touched",
         Value::table({{"entity", context.body.entity}, {"target", mark.target}, {"hand", to_value(context.side)}})});
  }

  void visit_fields(FieldVisitor& visit) override {
    TimedArmAction::visit_fields(visit);
    visit("strain", strain_, zero_to_one);
    visit("touched", touched_);
  }

 private:
  float ease_s() const override { return 0.42f; }

  void lean_towards(const LimbContext& context, const Vec3& target) const {
    const anim::Rig& rig = *context.body.def->rig;
    const float below =
        glm::clamp((arm(context).shoulder.y - 0.6f * arm(context).length_m - target.y) / (0.8f * rig.legs[0].length_m),
                   0.0f, 1.1f);
    const float not_above =
        1.0f - glm::smoothstep(0.0f, 0.7f * arm(context).length_m, target.y - arm(context).shoulder.y);
    const Vec3 towards = direction_or(horizontal(target), z_axis);
    anim::Posture help = anim::Posture::crouch(rig, below * glm::smoothstep(0.0f, 0.35f, elapsed_s()));
    // What is close may be on a wall, so it squats upright, and leans only if it must.
    help.tilt_rad *= 0.35f;
    help.bend_rad *= 0.35f;
    help.offset_m.y *= 1.15f;
    help +=
        {towards * (0.14f * rig.legs[0].length_m * strain_), (0.4f + 0.3f * below) * strain_ * towards.z * not_above,
         (0.3f + 0.2f * below) * strain_ * towards.z * not_above,
         -outward(context.side) * (0.12f + 0.45f * strain_) * towards.z};
    context.body.reach_postures[index(context)] = help;
  }

  float strain_ = 0.0f;
  bool touched_ = false;
};

/// Takes the hand to a socket on the body, and there puts away what it holds or takes what it finds.
class Holstering final : public ArmAction {
 public:
  static constexpr std::string_view kind = "holster";
  std::string_view name() const override { return kind; }

  void on_update(LimbContext& context) override {
    world::World& world = context.world;
    const Entity self = context.body.entity;
    anim::PoseEditor pose = pose_of(world, context.body);
    anim::local_to_model(pose.skeleton(), pose.local(),
                         world.get<Animator>(self)->pose);  // Sockets are read from that.
    const auto in_hand = socket_transform(world, self, hand_socket(context.side));
    const auto on_body = socket_transform(world, self, socket);
    done_ = !in_hand || !on_body || limb(context).settled();
    if (!in_hand || !on_body) return;

    // Where the hand must be for the two sockets to meet, so that the item does not jump as it changes between them.
    const Transform& space = context.body.motion.placement;

    const Transform hand =
        space.to_local(*on_body).to_world(space.to_local(*in_hand).to_local(pose.transform(arm(context).last_joint())));
    limb(context).goal = {1.0f,
                          hand.position,
                          glm::normalize(hand.rotation * glm::conjugate(arm(context).hand_frame)),
                          1.0f,
                          {outward(context.side), 0.0f, -0.8f},
                          0.75f};
    if (done_) swap_item(context);
  }
  bool is_done() const override { return done_; }
  void visit_fields(FieldVisitor& visit) override { visit("socket", socket); }

  std::string socket;

 private:
  float ease_s() const override { return 0.4f; }

  void swap_item(const LimbContext& context) const {
    const Entity self = context.body.entity;
    const Entity held = item_in(context.world, self, hand_socket(context.side));
    const Entity stowed = item_in(context.world, self, socket);
    if (static_cast<bool>(held) == static_cast<bool>(stowed)) return;
    if (!attach(context.world, held ? held : stowed, self, held ? socket : hand_socket(context.side))) return;
    context.world.emit(
        {held ? "holstered" : "drawn", Value::table({{"entity", self}, {"target", held ? held : stowed}})});
  }

  bool done_ = false;
};

// The actions of a character, which play the ones above.

/// The base of those that are aimed at something.
class AimedGesture : public ArmGesture {
 public:
  void visit_arguments(FieldVisitor& visit) override {
    mark_.visit_fields(visit);
    visit("hand", hand_);
  }

  /// A character that is standing turns to what is too far round.
  void on_update(ActionContext& context) override {
    ArmGesture::on_update(context);
    const auto point = mark_.locate(context.world);
    Mover* mover = context.world.get<Mover>(context.entity);
    if (!point || mover == nullptr || mover->direction != Vec3{0.0f}) return;
    const Transform& transform = context.world.transform(context.entity);
    const float yaw_rad = yaw_of(transform.to_local(*point));
    const float excess_rad = yaw_rad - glm::clamp(yaw_rad, -widest_rad, widest_rad);
    if (excess_rad != 0.0f) mover->facing = transform.rotation * yaw_rotation(0.5f * excess_rad) * z_axis;
  }

 protected:
  template <class Kind>
  void play_for(const ActionContext& context, float duration_s) {
    auto action = std::make_unique<Kind>();
    action->mark = mark_;
    action->duration_s = duration_s;
    play(context, hand_.value_or(better_hand(context)), std::move(action));
  }

  Mark mark_;

 private:
  static constexpr float widest_rad = 0.7f;

  /// One that is free, and else the nearer.
  Side better_hand(const ActionContext& context) const {
    const auto is_free = [&](Side side) {
      const LimbAction* top =
          humanoid_body(context.world, context.entity)->arm_stacks[static_cast<std::size_t>(side)].top();
      return !item_in(context.world, context.entity, hand_socket(side)) &&
             (top == nullptr || top->name() == default_arm);
    };
    if (is_free(Side::Left) != is_free(Side::Right)) return is_free(Side::Left) ? Side::Left : Side::Right;
    const auto point = mark_.locate(context.world);
    return point && yaw_of(context.world.transform(context.entity).to_local(*point)) > 0.25f ? Side::Left : Side::Right;
  }

  std::optional<Side> hand_;
};

template <class Kind>
class TimedGesture final : public AimedGesture {
 public:
  static constexpr std::string_view kind = Kind::kind;
  struct Settings {
    float duration_s = 1.6f;
    void visit_fields(FieldVisitor& visit) { visit("duration_s", duration_s, positive); }
  };
  explicit TimedGesture(const Settings& settings) : settings_(settings) {}

  void on_begin(ActionContext& context) override { play_for<Kind>(context, settings_.duration_s); }

 private:
  const Settings& settings_;
};

class Interact final : public AimedGesture {
 public:
  static constexpr std::string_view kind = "interact";
  struct Settings {
    std::string tag = "touchable";  ///< With no target, it picks the nearest thing with this tag.
    void visit_fields(FieldVisitor& visit) { visit("tag", tag); }
  };
  explicit Interact(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (auto reason = ArmGesture::refusal(context)) return reason;
    const auto point = choose(context).locate(context.world);
    if (!point) return "there is nothing to touch";
    if (!in_reach(context, *point)) return "it is out of reach";
    return std::nullopt;
  }

  void on_begin(ActionContext& context) override {
    mark_ = choose(context);
    play_for<Touching>(context, 1.5f);
  }
  void on_update(ActionContext& context) override {
    if (Mover* mover = context.world.get<Mover>(context.entity)) mover->direction = Vec3{0.0f};
    AimedGesture::on_update(context);
  }

 private:
  static bool in_reach(const ActionContext& context, const Vec3& point) {
    const anim::Rig& rig = *humanoid_body(context.world, context.entity)->def->rig;
    const anim::Rig::Arm& arm = rig.arms[0];
    const Vec3 local = character_space(context.world, context.entity).to_local(point);
    const float above_m = std::max(local.y - arm.shoulder.y, 0.0f);
    const float lean_m =
        0.6f * (arm.shoulder.y - rig.hips.y) * (1.0f - glm::smoothstep(0.0f, 0.7f * arm.length_m, above_m)) +
        0.15f * rig.legs[0].length_m;
    return local.y > -0.05f &&
           glm::length(Vec2{std::max(glm::length(horizontal(local)) - lean_m, 0.0f), above_m}) < 0.95f * arm.length_m;
  }

  Mark choose(const ActionContext& context) const {
    if (mark_.target || mark_.position) return mark_;
    return {nearest_to(context.world, context.entity, 3.0f,
                       [&](Entity entity) { return context.world.has_tag(entity, settings_.tag); })};
  }

  const Settings& settings_;
};

class Holster final : public ArmGesture {
 public:
  static constexpr std::string_view kind = Holstering::kind;
  struct Settings {
    Side hand = Side::Right;
    std::string socket = "hip";
    void visit_fields(FieldVisitor& visit) {
      visit("hand", hand);
      visit("socket", socket);
    }
  };
  explicit Holster(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (auto reason = ArmGesture::refusal(context)) return reason;
    if (!socket_transform(context.world, context.entity, settings_.socket))
      return "it has no socket named '" + settings_.socket + "'";
    const bool held = static_cast<bool>(item_in(context.world, context.entity, hand_socket(settings_.hand)));
    if (held == static_cast<bool>(item_in(context.world, context.entity, settings_.socket)))
      return held ? "the holster is full" : "it has nothing to put away or draw";
    return std::nullopt;
  }

  void on_begin(ActionContext& context) override {
    auto action = std::make_unique<Holstering>();
    action->socket = settings_.socket;
    play(context, settings_.hand, std::move(action));
  }

 private:
  const Settings& settings_;
};

}  // namespace

std::unique_ptr<LimbAction> make_gesture_action(std::string_view name) {
  return make_one_of<Waving, Pointing, Touching, Holstering>(name);
}

void register_gestures(world::Registry& registry) {
  registry.add_action<TimedGesture<Waving>>();
  registry.add_action<TimedGesture<Pointing>>();
  registry.add_action<Interact>();
  registry.add_action<Holster>();
}

}  // namespace gambol::character
