#include <cmath>

#include "clamber.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::character {
namespace {

using world::ActionContext;
using world::tick_s;

/// It stands on its entity's position, is climbed from its -Z side, and ends level with a floor on its +Z side.
struct LadderDef {
  float height_m = 0.0f;  ///< Zero takes the model's.
  int rungs = 0;          ///< The last is at the very top. Zero makes them about 30 cm apart.

  float spacing_m() const { return height_m / static_cast<float>(rungs); }

  void visit_fields(FieldVisitor& visit) {
    visit("height_m", height_m, {0.0, 1000.0});
    visit("rungs", rungs, {0, 5000});
  }
  void link(world::Linker& linker) {
    const world::ModelDef* model = linker.prefab().def<world::Model>();
    if (height_m == 0.0f && model != nullptr) height_m = std::min(model->bounds.size().y, 1000.0f);
    if (height_m < 0.5f)
      return linker.incomplete("a ladder must be at least 0.5 m high",
                               "set ladder.height_m, or give it a taller model");
    if (rungs == 0) rungs = model != nullptr && model->steps > 0 ? model->steps : world::usual_rungs(height_m);
  }
};

struct Ladder : world::Component<LadderDef> {
  static constexpr std::string_view name = "ladder";
};

/// Hands and feet on the rungs, with the soles at a height. Opposite limbs move together.
Brace rung_holds(const anim::Rig& rig, const LadderDef& ladder, float height_m) {
  const float spacing_m = ladder.spacing_m();
  const float leg_m = rig.legs[0].length_m;
  const float rungs_a_step = leg_m > 1.8f * spacing_m ? 2.0f : 1.0f;  // Short legs bring both feet to each rung.
  const float cycles = height_m / (rungs_a_step * spacing_m);
  const auto on_rung = [&](bool second, float rungs_up) {
    const float swing = glm::smoothstep(0.0f, 0.5f, glm::fract(cycles) - (second ? 0.5f : 0.0f));
    const float rung = (std::floor(cycles) + swing) * rungs_a_step + (second ? rungs_a_step - 1.0f : 0.0f) + rungs_up;
    return Vec3{0.0f, std::min(rung * spacing_m, ladder.height_m) - ladder.height_m,
                -0.09f * leg_m * exact::sin(pi * swing)};
  };
  const float sag_m = 0.1f * leg_m + (2.0f - rungs_a_step) * spacing_m / 2;
  const float hand_rungs = std::round((rig.arms[0].shoulder.y - sag_m - 0.1f * rig.arms[0].length_m) / spacing_m);
  const float standoff_m = std::max(0.62f * rig.arms[0].length_m, 0.14f * rig.height_m);
  Brace brace{.posture = {{0.0f, -sag_m, 0.33f - standoff_m}, 0.05f}};
  for (const anim::Side side : anim::both_sides) {
    const auto i = static_cast<std::size_t>(side);
    const bool left = side == anim::Side::Left;
    brace.feet[i] = {1.0f,
                     on_rung(!left, 0.0f) + Vec3{rig.legs[i].hip.x, rig.legs[i].ankle.y, -rig.legs[i].ball_m},
                     no_rotation,
                     1.0f,
                     {0.5f * anim::outward(side), 0.3f, 1.0f}};
    brace.hands[i] = {
        1.0f,
        on_rung(left, hand_rungs) + Vec3{0.17f * anim::outward(side), -0.5f * rig.arms[i].palm_m, -rig.arms[i].palm_m},
        anim::hand_rotation({0.0f, 0.8f, 1.0f}, -y_axis),
        1.0f,
        {0.6f * anim::outward(side), -1.0f, -0.3f},
        0.8f};
  }
  return brace;
}

Brace mix_holds(Brace from, const Brace& to, float share) {
  for (std::size_t i = 0; i < 2; ++i) {
    from.hands[i] = anim::mix(from.hands[i], to.hands[i], share);
    from.feet[i] = anim::mix(from.feet[i], to.feet[i], share);
  }
  from.posture = {glm::mix(from.posture.offset_m, to.posture.offset_m, share),
                  glm::mix(from.posture.tilt_rad, to.posture.tilt_rad, share), to.posture.bend_rad * share};
  return from;
}

/// Steering at the ladder goes up, away from it goes down, and a jump lets go.
class Climb final : public Climbing {
 public:
  static constexpr std::string_view kind = "climb";
  struct Settings {
    float speed_mps = 1.2f;
    void visit_fields(FieldVisitor& visit) { visit("speed_mps", speed_mps, {0.05, 5.0}); }
  };
  explicit Climb(const Settings& settings) : settings_(settings) {}

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (auto reason = cannot_climb(context)) return reason;
    return find_ladder(context) ? std::nullopt : std::optional<std::string>{"it is not walking into a ladder"};
  }

  void on_begin(ActionContext& context) override {
    ladder_ = find_ladder(context);
    const LadderDef& ladder = *context.world.get<Ladder>(ladder_)->def;
    const Transform& foot = context.world.transform(ladder_);
    take_hold(context, ladder_, {foot.to_world(y_axis * ladder.height_m), foot.rotation});
    const Vec3 local = foot.to_local(context.world.transform(context.entity).position);
    over_top_ = local.z > 0.0f ? 1.0f : 0.0f;
    heading_ = local.z > 0.0f ? -1.0f : 1.0f;
    height_m_ = glm::clamp(local.y, 0.0f, last_rung_m(context, ladder));
  }

  void on_update(ActionContext& context) override {
    const Ladder* ladder = context.world.get<Ladder>(ladder_);
    if (!still_holding(context) || ladder == nullptr) return finish();
    Mover& mover = *context.world.get<Mover>(context.entity);
    const float radius_m = mover.def->capsule.radius_m;
    const float last_m = last_rung_m(context, *ladder->def);
    const Clamber top{{0.0f, last_m - ladder->def->height_m, -radius_m - 0.03f}, radius_m};
    const Vec3 inward = frame(context).rotation * z_axis;

    if (over_top_ > 0.0f ||
        (height_m_ == last_m && glm::dot(mover.direction, inward) > 0.3f && has_room_on_top(context, top))) {
      if (over_top_ == 0.0f) heading_ = 1.0f;
      over_top_ = glm::clamp(over_top_ + heading_ * tick_s / top.duration_s(), 0.0f, 1.0f);
    } else if (mover.jump) {
      mover.jump = false;
      mover.velocity_mps = y_axis * 2.5f - inward * 3.0f;
      return finish();
    } else {
      const float was_m = height_m_;
      climb_rungs(glm::dot(mover.direction, inward), ladder->def->spacing_m(), last_m);
      const Vec3 soles{0.0f, was_m - ladder->def->height_m, top.start.z};
      if (height_m_ < was_m && meets_floor(context, soles)) return finish();
      if (height_m_ != was_m && !has_room(context, soles, soles + y_axis * (heading_ * 0.1f))) height_m_ = was_m;
    }
    hang(context,
         over_top_ > 0.0f ? top.position(over_top_) : Vec3{0.0f, height_m_ - ladder->def->height_m, top.start.z},
         [&](const anim::Rig& rig) {
           return mix_holds(rung_holds(rig, *ladder->def, height_m_), top.holds(rig, over_top_),
                            glm::smoothstep(0.0f, 0.3f, over_top_));
         });
    if (over_top_ == 1.0f || (over_top_ == 0.0f && height_m_ == 0.0f && heading_ < 0.0f)) finish();
  }

  void visit_state(FieldVisitor& visit) override {
    Climbing::visit_state(visit);
    visit("ladder", ladder_);
    visit("height_m", height_m_, {0.0, 1000.0});
    visit("over_top", over_top_, zero_to_one);
    visit("heading", heading_, {-1.0, 1.0});
  }

 private:
  /// Where the soles are when the hands run out of rungs.
  static float last_rung_m(const ActionContext& context, const LadderDef& ladder) {
    const float hands_m = 0.62f * context.world.get<Mover>(context.entity)->def->capsule.height_m;
    return std::max(std::round((ladder.height_m - hands_m) / ladder.spacing_m()), 0.0f) * ladder.spacing_m();
  }

  /// A ladder may be sunk into the ground, or have something at its foot.
  bool meets_floor(const ActionContext& context, const Vec3& soles) const {
    const Vec3 at = frame(context).to_world(soles);
    const auto hit = context.world.physics().cast_ray(at + y_axis * 0.3f, at - y_axis * 0.03f,
                                                      physics::blocking_characters(context.entity));
    return hit && hit->owner != ladder_;
  }

  bool has_room_on_top(const ActionContext& context, const Clamber& top) const {
    const Vec3 level_with_top{0.0f, 0.0f, top.start.z};
    return has_room(context, top.start, level_with_top) && has_room(context, level_with_top, top.position(1.0f));
  }

  /// One that it is steering into from below, or over from the top.
  static Entity find_ladder(const ActionContext& context) {
    const Mover& mover = *context.world.get<Mover>(context.entity);
    const float near_m = mover.def->capsule.radius_m + 0.15f;
    for (const Ladder& ladder : context.world.all<Ladder>()) {
      if (!context.world.alive(ladder.entity)) continue;
      const Transform& foot = context.world.transform(ladder.entity);
      const Vec3 local = foot.to_local(context.world.transform(context.entity).position);
      const float inward = glm::dot(direction_or(mover.direction, Vec3{0.0f}), foot.rotation * z_axis);
      if (std::abs(local.x) > near_m || std::abs(local.z) > near_m) continue;
      const bool from_below = local.z < 0.0f && inward > 0.6f && local.y > -0.3f &&
                              local.y < ladder.def->height_m - 0.4f &&
                              glm::dot(mover.velocity_mps, foot.rotation * z_axis) > -0.5f;
      const bool from_top =
          local.z > 0.0f && inward < -0.6f && mover.grounded && std::abs(local.y - ladder.def->height_m) < 0.3f;
      if (from_below || from_top) return ladder.entity;
    }
    return {};
  }

  /// Left alone, it goes on to the next rung, so that no limb stays in the air.
  void climb_rungs(float steering, float spacing_m, float last_m) {
    const bool steered = std::abs(steering) > 0.3f;
    if (steered) heading_ = glm::sign(steering);
    const float rung =
        heading_ > 0.0f ? std::ceil(height_m_ / spacing_m - 0.01f) : std::floor(height_m_ / spacing_m + 0.01f);
    const float goal_m = steered ? height_m_ + heading_ : rung * spacing_m;
    height_m_ = glm::clamp(move_towards(height_m_, goal_m, settings_.speed_mps * tick_s), 0.0f, last_m);
  }

  const Settings& settings_;
  Entity ladder_;
  float height_m_ = 0.0f;
  float over_top_ = 0.0f;  // Progress over the edge.
  float heading_ = 1.0f;   // Up, or -1 for down.
};

}  // namespace

void register_ladders(world::Registry& registry) {
  registry.add_component<Ladder>();
  registry.add_action<Climb>();
}

}  // namespace gambol::character
