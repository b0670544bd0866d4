#pragma once

#include "gambol/actions/stack.hpp"
#include "gambol/anim/body/arms.hpp"
#include "gambol/anim/body/hips.hpp"
#include "gambol/anim/body/legs.hpp"
#include "gambol/world/component.hpp"
#include "gambol/world/game_def.hpp"

namespace gambol::character {

struct ProceduralBody;

/// What an animation action works on.
struct LimbContext {
  world::World& world;
  ProceduralBody& body;
  anim::Side side;  ///< Of the arm. It means nothing to the legs.
};
using LimbAction = actions::Action<LimbContext>;
using LimbStack = actions::Stack<LimbContext>;

/// Hands and feet on a thing, such as a ladder. The goals are in that entity's space.
struct Brace {
  Entity thing;
  std::array<anim::LimbGoal, 2> hands, feet;  ///< One with no weight leaves its limb alone.
  anim::Posture posture;

  void visit_fields(FieldVisitor& visit);
};

/// How far a body has sat down. Its feet stay where they are.
struct Seated {
  Vec3 hips_m{0.0f};  ///< From where its hips are when it stands to where they are on the seat.
  float share = 0.0f;

  Vec3 offset_m() const;
  anim::Posture posture() const;
  void visit_fields(FieldVisitor& visit);
};

struct ProceduralBodyDef {
  struct Eye {
    int joint = 0;
    Vec3 forward = z_axis;  ///< In its own space.
  };
  bool hips = true;  ///< Each part can be switched off, which leaves it to the clips.
  bool legs = true;
  bool arms = true;
  anim::StepSettings steps;
  anim::HipSettings trunk;
  float arm_swing = 1.0f;
  float eye_turn_deg = 6.0f;

  // Set by link().
  const anim::Rig* rig = nullptr;  ///< Null if the model is not a humanoid, and then it does nothing.
  std::vector<Eye> eyes;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// Plants a humanoid's feet, balances its hips and moves its arms, over its clips or in place of those that it lacks.
/// Three stacks of animation actions drive it: one for hips and legs, and one for each arm.
struct ProceduralBody : world::Component<ProceduralBodyDef> {
  static constexpr std::string_view name = "procedural_body";

  // Internal: passed between a tick's threaded and serial parts. They come first, so that those read little else.
  bool legs_have_acted = false;
  bool arms_have_acted = false;
  bool has_stepped = false;

  Entity look_at;  ///< It watches this, unless an action has it look elsewhere.

  LimbStack leg_stack;
  std::array<LimbStack, 2> arm_stacks;

  // What the actions ask for.
  anim::Posture posture;
  std::array<anim::Posture, 2> reach_postures;  ///< Added to it, to help each arm.
  std::optional<Vec3> glance;
  float arm_spread = 0.0f;
  std::optional<Brace> brace;
  Seated seated;

  anim::Hips hips;
  anim::Legs legs;
  anim::Arms arms;
  Vec3 gaze{0.0f};      ///< In character space.
  Vec3 eye_gaze{0.0f};  ///< Likewise, and not eased.
  float gaze_weight = 0.0f;
  Entity ground;
  Transform ground_was;

  anim::Locomotion motion;  ///< This tick's. It is not state.

  /// Call on each tick for as long as it should hold on, then reset `brace`.
  void hold_on(const Brace& holds);

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_attach(world::World& world);
  void on_teleport(world::World& world);
  void on_change(world::World& world) { on_attach(world); }
};

/// Whether a prefab has the component, and all that it needs to work. Its model must have been linked.
bool has_procedural_body(const world::Prefab& prefab);

/// Null unless the entity is here, has the component, and is a humanoid.
ProceduralBody* humanoid_body(world::World& world, Entity entity);

/// Where an entity's character space is: at its position, but for the easing of a step.
Transform character_space(const world::World& world, Entity entity);

/// The point of an entity to look or reach at: a humanoid's head, the middle of a model, or else its position.
Vec3 focus_of(const world::World& world, Entity entity);

}  // namespace gambol::character
