#include "gambol/character/mover.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/body.hpp"
#include "limb_actions.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using world::ActionContext;
using world::tick_s;

/// Takes hold of a side of a crate, and pushes or pulls it as the character is steered.
class Haul final : public world::Action {
 public:
  static constexpr std::string_view kind = "haul";
  struct Settings {
    std::string tag = "crate";
    float speed_mps = 0.9f;

    void visit_fields(FieldVisitor& visit) {
      visit("tag", tag);
      visit("speed_mps", speed_mps, {0.05, 10.0});
    }
  };
  explicit Haul(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const ActionContext& context) const override {
    const Mover* mover = context.world.get<Mover>(context.entity);
    if (mover == nullptr || !mover->grounded || mover->stance != Stance::Stand) return "it is not standing";
    const ProceduralBody* body = humanoid_body(context.world, context.entity);
    if (body != nullptr && body->brace) return "its hands are busy";
    return find_side(context) ? std::nullopt : std::optional<std::string>{"it is not facing anything to haul"};
  }

  void on_begin(ActionContext& context) override {
    const physics::Hit side = find_side(context).value();
    crate_ = side.owner;
    const Transform& crate = context.world.transform(crate_);
    const Vec3 center = context.world.get<world::Body>(crate_)->center.position;
    const Vec3 outward = direction_or(horizontal(side.normal), z_axis);
    const Vec3 middle = center + outward * glm::dot(side.position - center, outward);
    grip_ = crate.to_local(Transform{{middle.x, context.world.transform(context.entity).position.y, middle.z},
                                     yaw_rotation(yaw_of(-outward))});
    crate_height_m_ = 2 * (center.y - context.world.transform(context.entity).position.y);
  }

  void on_update(ActionContext& context) override {
    world::World& world = context.world;
    Mover* mover = world.get<Mover>(context.entity);
    const world::Body* crate = world.get<world::Body>(crate_);
    done_ = done_ || mover == nullptr || crate == nullptr || !crate->solid ||
            crate->def->motion != physics::Motion::Free || !mover->grounded;
    if (done_) return;
    ProceduralBody* body = humanoid_body(world, context.entity);
    const Transform grip = world.transform(crate_).to_world(grip_);
    const Vec3 inward = direction_or(horizontal(grip.rotation * z_axis), z_axis);
    const float standoff_m = std::max(mover->def->capsule.radius_m + 0.04f,
                                      body != nullptr ? 0.95f * body->def->rig->arms[0].length_m : 0.0f);
    const Vec3 gap = grip.position - inward * standoff_m - world.transform(context.entity).position;
    done_ = glm::length(gap) > 1.0f || std::abs(gap.y) > 0.35f || (grip.rotation * y_axis).y < 0.8f;
    if (done_) return;

    // The crate leads and the character keeps its place beside it. When either is blocked, the other stops.
    const float steering = glm::dot(mover->direction, inward);
    const float effort = std::abs(steering) > 0.3f ? glm::sign(steering) : 0.0f;
    const float wanted_mps =
        effort * settings_.speed_mps * (1.0f - glm::smoothstep(0.04f, 0.12f, glm::length(horizontal(gap))));
    const Vec3 crate_mps = horizontal(world.physics().motion(crate->ids[0]).velocity_mps);
    const Vec3 impulse_ns =
        clamp_length((inward * wanted_mps - crate_mps) * crate->def->mass_kg, mover->def->push_force_n * tick_s);
    if (effort != 0.0f)
      world.physics().apply_impulse(crate->ids[0], impulse_ns,
                                    crate->center.position - y_axis * (0.4f * crate_height_m_));
    const Vec3 own_mps = crate_mps + horizontal(gap) * 7.0f;
    mover->direction = glm::length(own_mps) > 0.06f
                           ? clamp_length(own_mps / std::max(mover->def->walk_speed_mps, 0.1f), 1.0f)
                           : Vec3{0.0f};
    mover->facing = inward;
    mover->sprint = mover->jump = false;
    if (body != nullptr) body->hold_on(holds(*body->def->rig, effort));
  }

  void on_end(ActionContext& context, actions::EndReason /*reason*/) override { on_suspend(context); }
  void on_suspend(ActionContext& context) override {
    done_ = true;
    if (Mover* mover = context.world.get<Mover>(context.entity)) mover->direction = Vec3{0.0f};
    if (ProceduralBody* body = humanoid_body(context.world, context.entity)) body->brace.reset();
  }
  bool is_done() const override { return done_; }

  void visit_state(FieldVisitor& visit) override {
    visit("crate", crate_);
    visit("grip", grip_, anim::world_reach);
    visit("crate_height_m", crate_height_m_, anim::body_reach);
    visit("done", done_);
  }

 private:
  std::optional<physics::Hit> find_side(const ActionContext& context) const {
    const physics::CapsuleSettings& capsule = context.world.get<Mover>(context.entity)->def->capsule;
    const Transform& own = context.world.transform(context.entity);
    const Vec3 from = own.position + y_axis * capsule.step_height_m;
    const auto hit = context.world.physics().cast_ray(from, from + own.rotation * z_axis * (capsule.radius_m + 0.6f),
                                                      physics::blocking_characters(context.entity));
    const world::Body* body = hit ? context.world.get<world::Body>(hit->owner) : nullptr;
    const bool usable = body != nullptr && body->def->motion == physics::Motion::Free &&
                        context.world.has_tag(hit->owner, settings_.tag) && std::abs(hit->normal.y) < 0.5f;
    return usable ? hit : std::nullopt;
  }

  /// It leans into a push, and sits back into a pull.
  Brace holds(const anim::Rig& rig, float effort) const {
    const float leg_m = rig.legs[0].length_m;
    const float height_m =
        glm::clamp(crate_height_m_ - 0.1f, 0.3f, rig.arms[0].shoulder.y - 0.3f * rig.arms[0].length_m);
    const float stoop =
        glm::clamp((rig.arms[0].shoulder.y - 0.55f * rig.arms[0].length_m - height_m) / (0.5f * leg_m), 0.0f, 1.0f);
    Brace brace{.thing = crate_,
                .posture = {Vec3{0.0f, -0.1f - 0.2f * stoop, 0.03f + 0.06f * effort} * leg_m,
                            0.3f + 0.1f * effort + 0.2f * stoop, 0.12f}};
    for (const anim::Side side : anim::both_sides) {
      const Transform hand = grip_.to_world(
          Transform{{1.2f * rig.arms[static_cast<std::size_t>(side)].shoulder.x, height_m - 0.04f, -0.025f},
                    anim::hand_rotation(y_axis, z_axis)});
      brace.hands[static_cast<std::size_t>(side)] = {1.0f,
                                                     hand.position,
                                                     glm::normalize(hand.rotation),
                                                     1.0f,
                                                     {0.7f * anim::outward(side), -1.0f, -0.5f},
                                                     effort < 0.0f ? 0.4f : 0.05f};
    }
    return brace;
  }

  const Settings& settings_;
  Entity crate_;
  Transform grip_;  // In the crate's space: at the foot of the side that is held, facing in.
  float crate_height_m_ = 0.0f;
  bool done_ = false;
};

}  // namespace

void register_haul(world::Registry& registry) { registry.add_action<Haul>(); }

}  // namespace gambol::character
