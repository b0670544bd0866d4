#pragma once

#include "gambol/character/procedural_body.hpp"
#include "gambol/world/world.hpp"

/// The animation actions that drive a procedural body.
namespace gambol::character {

// Each makes those of its own file, for loading, and gives null for any other name.
std::unique_ptr<LimbAction> make_movement_action(std::string_view name);
std::unique_ptr<LimbAction> make_idle_arm_action(std::string_view name);
std::unique_ptr<LimbAction> make_gesture_action(std::string_view name);
std::unique_ptr<LimbAction> make_hand_holding_action(std::string_view name);
/// Any of them.
std::unique_ptr<LimbAction> make_limb_action(std::string_view name);

/// What lies at the bottom of each stack, and what hold_on() pushes.
inline constexpr std::string_view default_movement = "movement";
inline constexpr std::string_view default_arm = "swing";
inline constexpr std::string_view braced_legs = "brace_legs";
inline constexpr std::string_view braced_arm = "brace_arm";

/// The first of these kinds that has the name.
template <class... Kinds>
std::unique_ptr<LimbAction> make_one_of(std::string_view name) {
  std::unique_ptr<LimbAction> made;
  ((made == nullptr && name == Kinds::kind ? void(made = std::make_unique<Kinds>()) : void()), ...);
  return made;
}

/// The base of an action on an arm's stack. The arm eases over to it whenever it begins or resumes.
class ArmAction : public LimbAction {
 public:
  void on_begin(LimbContext& context) override { on_resume(context); }
  void on_resume(LimbContext& context) override { limb(context).ease_over(ease_s()); }

 protected:
  virtual float ease_s() const { return 0.3f; }

  static std::size_t index(const LimbContext& context) { return static_cast<std::size_t>(context.side); }
  static anim::Limb& limb(const LimbContext& context) { return context.body.arms.limbs[index(context)]; }
  static const anim::Rig::Arm& arm(const LimbContext& context) { return context.body.def->rig->arms[index(context)]; }
};

/// A body's pose as it is so far on this tick. When arms act, all but they have been posed.
anim::PoseEditor pose_of(world::World& world, const ProceduralBody& body);
/// Poses it from its state, and moves no time on. If it `stands_anew`, its feet are first planted where it now is.
void pose_at_once(world::World& world, ProceduralBody& body, bool stands_anew);

/// In character space.
inline Vec3 shoulder_of(world::World& world, const ProceduralBody& body, anim::Side side) {
  return pose_of(world, body).position(body.def->rig->arms[static_cast<std::size_t>(side)].chain.root);
}

/// Whether the level stands between a humanoid and a point, from both its shoulders and its hips. `owner` does not.
bool is_behind_wall(const world::World& world, const ProceduralBody& body, const Vec3& point, Entity owner);

/// The nearest entity within a distance that passes a test, or null.
template <class Test>
Entity nearest_to(const world::World& world, Entity seeker, float within_m, const Test& passes) {
  Entity nearest;
  for (const Entity entity : world.entities()) {
    const float distance_m = glm::distance(world.transform(entity).position, world.transform(seeker).position);
    if (entity == seeker || distance_m >= within_m || !passes(entity)) continue;
    nearest = entity;
    within_m = distance_m;
  }
  return nearest;
}

}  // namespace gambol::character
