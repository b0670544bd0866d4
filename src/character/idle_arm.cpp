#include "gambol/character/grip.hpp"
#include "gambol/character/sockets.hpp"
#include "holding.hpp"

namespace gambol::character {
namespace {

/// Leaves the arm to its clip, or to the swing that stands in for one; or carries a prop; or rests on the lap.
class IdleArm final : public ArmAction {
 public:
  static constexpr std::string_view kind = default_arm;
  std::string_view name() const override { return kind; }

  void on_update(LimbContext& context) override {
    const Grip* grip = context.world.get<Grip>(item_in(context.world, context.body.entity, hand_socket(context.side)));
    const bool carries = grip != nullptr && grip->def->upright;
    if (carries != std::exchange(carries_, carries)) limb(context).ease_over(ease_s());
    if (carries) return carry(context, *grip);
    limb(context).goal.weight = 0.0f;
    if (context.body.seated.share > 0.0f) rest_on_lap(context);
  }
  bool is_done() const override { return false; }
  void visit_fields(FieldVisitor& visit) override { visit("carries", carries_); }

 private:
  float ease_s() const override { return carries_ ? 0.55f : 0.35f; }

  static void carry(const LimbContext& context, const Grip& grip) {
    const float out = anim::outward(context.side);
    const Vec3 point = shoulder_of(context.world, context.body, context.side) +
                       Vec3{-0.1f * out, -0.45f, 0.62f} * arm(context).length_m;
    limb(context).goal = goal_for_socket(context, grip.hand_to_bring(point, -0.35f * out), grip.def->curl);
  }

  static void rest_on_lap(const LimbContext& context) {
    const anim::Rig::Leg& leg = context.body.def->rig->legs[index(context)];
    const float out = anim::outward(context.side);
    const Vec3 thigh = leg.hip + context.body.hips.posture.offset_m + Vec3{0.05f * out, 0.12f, 0.2f} * leg.length_m;
    limb(context).goal = {glm::smoothstep(0.2f, 0.9f, context.body.seated.share),
                          thigh,
                          anim::hand_rotation({-0.3f * out, -0.15f, 1.0f}, -y_axis),
                          1.0f,
                          {0.6f * out, -0.3f, -1.0f},
                          0.25f};
  }

  bool carries_ = false;
};

}  // namespace

std::unique_ptr<LimbAction> make_idle_arm_action(std::string_view name) { return make_one_of<IdleArm, Holding>(name); }

}  // namespace gambol::character
