#include "gesture_arms.hpp"

#include <algorithm>

#include "gambol/anim/pose_jobs.hpp"
#include "gambol/character/animator.hpp"
#include "gambol/character/sockets.hpp"

namespace gambol::character {
namespace {

using anim::outward;
using anim::Side;
using world::tick_s;

bool is_held_by(const world::World& world, Entity holder, Entity item) {
  return std::ranges::any_of(anim::both_sides,
                             [&](Side side) { return item_in(world, holder, hand_socket(side)) == item; });
}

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

    limb(context).goal = {
        1.0f, *target, flat_hand(reach, target->y, context.side), 1.0f, {0.7f * outward(context.side), -1.0f, -0.4f},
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

  /// The wrist goes to the mark, so the hand lies flat, as on a wall or the floor, and not through it.
  static Quat flat_hand(const Vec3& reach, float height_m, Side side) {
    const Vec3 ahead = direction_or(horizontal(reach), z_axis);
    const float lowered_rad = 0.85f * pi * glm::smoothstep(0.15f, 0.85f, -direction_or(reach, z_axis).y);
    const Quat on_wall =
        anim::hand_rotation(axis_rotation(ahead, -outward(side) * lowered_rad) * y_axis + ahead * 0.2f, ahead);
    return nlerp(anim::hand_rotation(ahead, -y_axis), on_wall, glm::smoothstep(0.12f, 0.3f, height_m));
  }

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

}  // namespace

std::unique_ptr<LimbAction> make_gesture_action(std::string_view name) {
  return make_one_of<Waving, Pointing, Touching, Holstering>(name);
}

std::unique_ptr<LimbAction> make_aimed_arm(std::string_view kind, const Mark& mark, float duration_s) {
  auto action = make_one_of<Waving, Pointing, Touching>(kind);
  auto& timed = static_cast<TimedArmAction&>(*action);
  timed.mark = mark;
  timed.duration_s = duration_s;
  return action;
}

std::unique_ptr<LimbAction> make_holstering_arm(const std::string& socket) {
  auto action = std::make_unique<Holstering>();
  action->socket = socket;
  return action;
}

}  // namespace gambol::character
