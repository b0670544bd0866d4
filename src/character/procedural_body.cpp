#include "gambol/character/procedural_body.hpp"

#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"
#include "limb_actions.hpp"

namespace gambol::character {
namespace {

using world::World;

/// The head's own joints with "eye" in their names, but for lids and brows.
std::vector<ProceduralBodyDef::Eye> find_eyes(const anim::Skeleton& skeleton, const anim::Rig& rig) {
  anim::LocalPose standing = rig.standing;
  const anim::PoseEditor pose{skeleton, standing, rig.model};
  std::vector<ProceduralBodyDef::Eye> eyes;
  for (int joint = 0; joint < static_cast<int>(skeleton.size()); ++joint) {
    const std::vector<std::string> words = name_words(skeleton[joint].name);
    const auto has = [&](const char* word) { return std::ranges::count(words, word) > 0; };
    if (skeleton[joint].parent == rig.roles[anim::Role::Head] && has("eye") && !has("lid") && !has("brow"))
      eyes.push_back({joint, glm::conjugate(pose.rotation(joint)) * z_axis});
  }
  return eyes;
}

}  // namespace

std::unique_ptr<LimbAction> make_limb_action(std::string_view name) {
  for (const auto make : {make_movement_action, make_idle_arm_action, make_gesture_action, make_hand_holding_action}) {
    if (auto action = make(name)) return action;
  }
  return nullptr;
}

anim::PoseEditor pose_of(World& world, const ProceduralBody& body) {
  Animator& animator = *world.get<Animator>(body.entity);
  return {animator.def->asset->skeleton, animator.local_pose, body.def->rig->model};
}

bool is_behind_wall(const World& world, const ProceduralBody& body, const Vec3& point, Entity owner) {
  constexpr float sunk_m = 0.06f;  // A button may be set into its wall.
  const auto blocked_at = [&](float height_m) {
    const Vec3 from = world.transform(body.entity).position + y_axis * height_m;
    const auto hit =
        world.physics().cast_ray(from, move_towards(point, from, sunk_m), physics::blocking_characters(body.entity));
    return hit && hit->owner != owner && world.get<Mover>(hit->owner) == nullptr;
  };
  return blocked_at(body.def->rig->arms[0].shoulder.y) && blocked_at(body.def->rig->hips.y);
}

bool has_procedural_body(const world::Prefab& prefab) {
  const world::ModelDef* model = prefab.def<world::Model>();
  return model != nullptr && model->rig && anim::is_uniform(model->scale) && prefab.def<ProceduralBody>() != nullptr &&
         prefab.def<Animator>() != nullptr && prefab.def<Mover>() != nullptr;
}

ProceduralBody* humanoid_body(World& world, Entity entity) {
  ProceduralBody* body = world.get<ProceduralBody>(entity);
  return body != nullptr && body->def->rig != nullptr ? body : nullptr;
}

Transform character_space(const World& world, Entity entity) {
  const auto* model = world.get<world::Model>(entity);
  return {world.transform(entity).position + y_axis * (model != nullptr ? model->lift_m : 0.0f),
          world.transform(entity).rotation};
}

Vec3 focus_of(const World& world, Entity entity) {
  const auto* model = world.get<world::Model>(entity);
  if (model == nullptr) return world.transform(entity).position;
  const auto* body = world.get<ProceduralBody>(entity);
  const Vec3 sunk_m = body != nullptr ? body->seated.offset_m() : Vec3{0.0f};
  return character_space(world, entity)
      .to_world(model->def->rig ? y_axis * (0.9f * model->def->rig->height_m) + sunk_m : model->def->bounds.center());
}

Vec3 Seated::offset_m() const {
  // The hips go back before they go down, and leave the seat upward.
  const float back = glm::smoothstep(0.0f, 0.85f, share);
  return hips_m * Vec3{back, glm::smoothstep(0.08f, 1.0f, share), back};
}

anim::Posture Seated::posture() const {
  if (share == 0.0f) return {};
  const float bow = exact::sin(pi * glm::smoothstep(0.0f, 1.0f, share));  // Keeps its weight over its feet.
  return {offset_m(), 0.55f * bow - 0.04f * share, 0.22f * bow + 0.1f * share};
}

void Seated::visit_fields(FieldVisitor& visit) {
  visit("hips_m", hips_m, anim::body_reach);
  visit("share", share, zero_to_one);
}

void Brace::visit_fields(FieldVisitor& visit) {
  visit("thing", thing);
  visit("left_hand", hands[0]);
  visit("right_hand", hands[1]);
  visit("left_foot", feet[0]);
  visit("right_foot", feet[1]);
  visit("posture", posture);
}

void ProceduralBodyDef::visit_fields(FieldVisitor& visit) {
  visit("hips", hips);
  visit("legs", legs);
  visit("arms", arms);
  steps.visit_fields(visit);
  trunk.visit_fields(visit);
  visit("arm_swing", arm_swing, {0.0, 2.0});
  visit("eye_turn_deg", eye_turn_deg, {0.0, 60.0});
}

void ProceduralBodyDef::link(world::Linker& linker) {
  const world::ModelDef* model = linker.prefab().def<world::Model>();
  if (model != nullptr && model->rig && !anim::is_uniform(model->scale))
    linker.warning("", "the model's scale differs between axes, so its feet and hands cannot be placed",
                   "give model.scale one number");
  // It is then idle and not wrong, so that a prefab can drop the mover or the animator of the stock character.
  if (!has_procedural_body(linker.prefab())) return;
  rig = &*model->rig;
  eyes = find_eyes(model->asset->skeleton, *rig);
  if (!rig->has_knees() || !rig->has_elbows()) {
    const char* lack = rig->has_knees() ? "elbows" : "knees";
    linker.diagnostics().warning(
        {{model->asset->file},
         fmt::format("this character has no {}, so those limbs only point at where they should reach",
                     rig->has_knees() || rig->has_elbows() ? lack : "knees or elbows"),
         "if it does have them, name them under [model.roles]"});
  }
}

void ProceduralBody::hold_on(const Brace& holds) {
  if (!brace) {
    leg_stack.push(make_limb_action(braced_legs));
    for (LimbStack& stack : arm_stacks) stack.push(make_limb_action(braced_arm));
  }
  brace = holds;
}

void ProceduralBody::visit_fields(FieldVisitor& visit) {
  const auto visit_stack = [&](std::string_view field, LimbStack& stack) {
    FieldList fields{[&](FieldVisitor& inner) { stack.visit_fields(inner, make_limb_action); }};
    visit(field, fields);
  };
  visit("look_at", look_at);
  visit_stack("leg_stack", leg_stack);
  visit_stack("left_arm_stack", arm_stacks[0]);
  visit_stack("right_arm_stack", arm_stacks[1]);
  visit("posture", posture);
  visit("left_reach_posture", reach_postures[0]);
  visit("right_reach_posture", reach_postures[1]);
  visit("glance", glance, anim::world_reach);
  visit("arm_spread", arm_spread, zero_to_one);
  visit("brace", brace);
  visit("seated", seated);
  visit("eye_gaze", eye_gaze);
  visit("trunk_state", hips);
  visit("leg_state", legs);
  visit("arm_state", arms);
  visit("gaze", gaze);
  visit("gaze_weight", gaze_weight, zero_to_one);
  visit("ground", ground);
  visit("ground_was", ground_was, anim::world_reach);
}

void ProceduralBody::on_spawn(World& world) {
  if (def->rig == nullptr) return;
  // Each at its own moment, or a crowd would breathe in unison.
  hips.breath = Random{static_cast<std::uint64_t>(world.info(entity).serial)}.between(0.0f, 0.99f);
  leg_stack.push(make_limb_action(default_movement));
  for (LimbStack& stack : arm_stacks) stack.push(make_limb_action(default_arm));
  pose_at_once(world, *this, true);
}

void ProceduralBody::on_attach(World& world) {
  if (def->rig != nullptr) pose_at_once(world, *this, false);
}

void ProceduralBody::on_teleport(World& world) {
  if (def->rig == nullptr) return;
  hips = {.posture = hips.posture, .breath = hips.breath};
  arms.swing = arms.spread = gaze_weight = 0.0f;
  legs.steps.rhythm = {};
  pose_at_once(world, *this, true);
}

}  // namespace gambol::character
