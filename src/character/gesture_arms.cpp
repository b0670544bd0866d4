#include "gesture_arms.hpp"

#include "gambol/anim/pose_jobs.hpp"
#include "gambol/character/animator.hpp"
#include "gambol/character/sockets.hpp"
#include "touching.hpp"

namespace gambol::character {
namespace {

using anim::outward;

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
