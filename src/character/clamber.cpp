#include "clamber.hpp"

#include "gambol/character/mover.hpp"
#include "gambol/world/world.hpp"

namespace gambol::character {

using glm::smoothstep;

Vec3 Clamber::position(float progress) const {
  return {start.x * (1.0f - smoothstep(0.0f, 0.4f, progress)), start.y * (1.0f - smoothstep(0.05f, 0.72f, progress)),
          glm::mix(start.z, end_z_m, smoothstep(0.42f, 1.0f, progress))};
}

Brace Clamber::holds(const anim::Rig& rig, float progress) const {
  const Vec3 soles = position(progress);
  const float leg_m = rig.legs[0].length_m;
  // It folds as far as it must for its hands to stay on the edge, and then stands up.
  // The posture is eased, so this looks a little ahead.
  const float too_high_m = position(progress + 0.08f).y + rig.arms[0].shoulder.y - 0.75f * rig.arms[0].length_m;
  const float fold = glm::clamp(too_high_m / (0.58f * leg_m), 0.0f, 1.3f) * (1.0f - smoothstep(0.68f, 1.0f, progress));
  Brace brace{.posture = {{0.0f, -0.42f * leg_m * fold, 0.0f}, 0.6f * fold, 0.35f * fold}};

  for (const anim::Side side : anim::both_sides) {
    const auto i = static_cast<std::size_t>(side);
    const anim::Rig::Leg& leg = rig.legs[i];
    brace.hands[i] = {1.0f - smoothstep(0.7f, 0.92f, progress),
                      {1.35f * rig.arms[i].shoulder.x, 0.025f, 0.02f},
                      no_rotation,
                      1.0f,
                      {anim::outward(side), 0.2f, -0.7f},
                      0.15f};
    // The right foot comes over first. Until then, each has its toes against the wall.
    const float lead = side == anim::Side::Right ? 0.2f : 0.0f;
    const float up = smoothstep(0.58f - lead, 0.82f - lead, progress);
    const float over = smoothstep(0.74f - lead, 0.98f - lead, progress);
    const float on_wall_m = std::min(soles.y + 1.5f * lead * leg_m * smoothstep(0.0f, 0.25f, progress), 0.0f);
    const Vec3 ankle{leg.ankle.x * 1.2f, leg.ankle.y + on_wall_m * (1.0f - up) + 0.06f * leg_m * exact::sin(pi * over),
                     glm::mix(-leg.toe_m - 0.02f, end_z_m + leg.ankle.z - lead * 0.6f * leg_m, over)};
    brace.feet[i] = {1.0f, ankle, no_rotation, 1.0f, {0.5f * anim::outward(side), 0.4f, 1.0f}};
  }
  return brace;
}

void Climbing::visit_state(FieldVisitor& visit) {
  visit("thing", thing_);
  visit("frame", frame_in_thing_, anim::world_reach);
  visit("teleports", teleports_);
  visit("done", done_);
}

std::optional<std::string> Climbing::cannot_climb(const world::ActionContext& context) {
  const Mover* mover = context.world.get<Mover>(context.entity);
  if (mover == nullptr) return "it has no mover";
  if (mover->hanging) return "it is climbing already";
  if (mover->stance != Stance::Stand) return "it is not standing";
  const ProceduralBody* body = humanoid_body(context.world, context.entity);
  if (body != nullptr && body->brace) return "its hands are busy";
  return std::nullopt;
}

void Climbing::take_hold(const world::ActionContext& context, Entity thing, const Transform& frame) {
  thing_ = thing;
  frame_in_thing_ = context.world.transform(thing).to_local(frame);
  teleports_ = count_teleports(context);
  context.world.get<Mover>(context.entity)->hanging = true;
}

bool Climbing::still_holding(const world::ActionContext& context) {
  done_ = done_ || !context.world.alive(thing_) || count_teleports(context) != teleports_ ||
          context.world.get<Mover>(context.entity) == nullptr;
  return !done_;
}

std::int64_t Climbing::count_teleports(const world::ActionContext& context) const {
  return context.world.info(context.entity).teleports + context.world.info(thing_).teleports;
}

bool Climbing::has_room(const world::ActionContext& context, const Vec3& from, const Vec3& to) const {
  const physics::CapsuleSettings& capsule = context.world.get<Mover>(context.entity)->def->capsule;
  const Transform along = frame(context);
  const auto is_clear = [&](float height_m) {
    const auto hit = context.world.physics().cast_sphere(
        along.to_world(from + y_axis * height_m), along.to_world(to + y_axis * height_m), 0.75f * capsule.radius_m,
        physics::blocking_characters(context.entity));
    return !hit || hit->owner == thing_;
  };
  return is_clear(capsule.upper_center_m()) && is_clear(capsule.lower_center_m());
}

Transform Climbing::frame(const world::ActionContext& context) const {
  return context.world.transform(thing_).to_world(frame_in_thing_);
}

void Climbing::hang(const world::ActionContext& context, const Vec3& position,
                    const std::function<Brace(const anim::Rig&)>& holds) {
  constexpr float fastest_mps = 6.0f;  // Of getting into place from where it took hold.
  const Transform along = frame(context);
  const Transform& now = context.world.transform(context.entity);
  const float turn_rad = wrap_angle(yaw_of(along.rotation) - yaw_of(now.rotation));
  context.world.set_transform(context.entity,
                              {move_towards(now.position, along.to_world(position), fastest_mps * world::tick_s),
                               yaw_rotation(yaw_of(now.rotation) + 0.22f * turn_rad)});

  ProceduralBody* body = humanoid_body(context.world, context.entity);
  if (body == nullptr) return;
  Brace brace = holds(*body->def->rig);
  brace.thing = thing_;
  for (auto* limbs : {&brace.hands, &brace.feet}) {
    for (anim::LimbGoal& goal : *limbs) {
      goal.position = frame_in_thing_.to_world(goal.position);
      goal.rotation = glm::normalize(frame_in_thing_.rotation * goal.rotation);
    }
  }
  body->hold_on(brace);
}

void Climbing::let_go(const world::ActionContext& context) {
  if (Mover* mover = context.world.get<Mover>(context.entity); mover != nullptr && mover->hanging) {
    mover->hanging = false;
    mover->grounded = mover->velocity_mps.y == 0.0f;  // It steps off onto any ground that is there, with no fall.
  }
  if (ProceduralBody* body = humanoid_body(context.world, context.entity)) body->brace.reset();
}

}  // namespace gambol::character
