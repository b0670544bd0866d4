#include <algorithm>

#include "gambol/anim/pose_jobs.hpp"
#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/core/prefetch.hpp"
#include "gambol/world/model.hpp"
#include "limb_actions.hpp"
#include "parts.hpp"
#include "scene_terrain.hpp"

/// The two systems of the procedural body: one plans its steps before the animator runs, and one poses it afterwards.
namespace gambol::character {
namespace {

using anim::both_sides;
using anim::Side;
using world::tick_s;
using world::World;

/// Runs a job for each humanoid, on any thread; see for_each_fetched().
template <class Fetch, class Job>
void for_each_humanoid(World& world, const Fetch& fetch, const Job& job) {
  for_each_fetched(world.workers(), world.all<ProceduralBody>(), fetch, [&](ProceduralBody& body) {
    if (body.def->rig != nullptr) job(world, body);
  });
}

/// The action at the bottom of a stack changes nothing but its own body, so it can run on any thread.
bool is_at_rest(const LimbStack& stack) { return stack.size() == 1; }
bool is_arm_at_rest(const LimbStack& stack) { return is_at_rest(stack) && stack.top()->name() == default_arm; }

SceneTerrain terrain_for(const World& world, const ProceduralBody& body) {
  return {world.physics(), body.entity, body.motion};
}

void observe_motion(const World& world, ProceduralBody& body) {
  const Mover& mover = *world.get<Mover>(body.entity);
  body.motion = {
      character_space(world, body.entity), mover.velocity_mps, mover.grounded, {}, mover.def->walk_speed_mps};
  if (mover.ground == body.ground && world.alive(body.ground) && world.transform(body.ground) != body.ground_was) {
    body.motion.carried = world.transform(body.ground).to_world(body.ground_was.to_local(Transform{}));
    body.motion.carried.rotation = glm::normalize(body.motion.carried.rotation);
  }
}

void note_footing(const World& world, ProceduralBody& body) {
  body.ground = world.get<Mover>(body.entity)->ground;
  body.ground_was = world.alive(body.ground) ? world.transform(body.ground) : Transform{};
}

/// The graph's pose, with a gait of our own wherever the model has no clip.
void pose_from_graph(World& world, const ProceduralBody& body) {
  const ProceduralBodyDef& def = *body.def;
  Animator& animator = *world.get<Animator>(body.entity);
  thread_local anim::LocalPose stand_in;  // Kept only for its capacity.
  const bool stands_in = animator.graph.clip_weight() < 0.999f;
  if (stands_in) {
    stand_in = def.rig->standing;
    anim::PoseEditor pose{animator.def->asset->skeleton, stand_in, def.rig->model};
    if (def.hips) anim::pose_gait(*def.rig, def.trunk, body.legs.steps.rhythm, body.hips, pose);
    if (def.arms) anim::pose_swing(*def.rig, body.legs.steps.rhythm, body.arms, def.arm_swing, pose);
  }
  animator.graph.write_pose(animator.local_pose, stands_in ? &stand_in : &def.rig->standing);
}

void ease_gaze(const World& world, ProceduralBody& body) {
  std::optional<Vec3> target = body.glance;
  if (!target && world.alive(body.look_at) && body.look_at != body.entity) target = focus_of(world, body.look_at);
  if (target)
    body.gaze = glm::mix(body.gaze, body.motion.placement.to_local(*target),
                         body.gaze_weight > 0.0f ? approach_share(0.08f, tick_s) : 1.0f);
  if (target) body.eye_gaze = body.motion.placement.to_local(*target);
  body.gaze_weight = move_towards(body.gaze_weight, target ? 1.0f : 0.0f, tick_s / 0.3f);
}

bool has_feet_braced(const ProceduralBody& body) { return body.brace && body.brace->feet[0].weight > 0.0f; }

void report_footsteps(World& world, const ProceduralBody& body) {
  for (const Side side : both_sides) {
    const anim::Steps::Foot& foot = body.legs.steps.feet[static_cast<std::size_t>(side)];
    if (!foot.just_landed || !body.motion.grounded || has_feet_braced(body)) continue;
    if (!world.get<world::Model>(body.entity)->visible) return;  // Something else stands in for it, such as a ball.
    world.emit({"footstep", Value::table({{"entity", body.entity},
                                          {"foot", to_value(side)},
                                          {"position", foot.sole.position},
                                          {"ground", body.ground},
                                          {"speed_mps", body.motion.speed_mps()}})});
  }
}

void run_leg_action(World& world, ProceduralBody& body) {
  observe_motion(world, body);
  note_footing(world, body);
  LimbContext context{world, body, Side::Left};
  if (body.leg_stack.empty()) body.leg_stack.push(make_limb_action(default_movement));
  body.leg_stack.update(context);
}

void plan_bodies(World& world) {
  for (ProceduralBody& body : world.all<ProceduralBody>()) {
    body.legs_have_acted = body.def->rig != nullptr && !is_at_rest(body.leg_stack);
    if (body.legs_have_acted) run_leg_action(world, body);
  }
  const auto fetch = [&](const ProceduralBody& body) {
    prefetch_all(std::span{&body, 1});
    prefetch_for(body.leg_stack);
    prefetch_for(world.physics(), world.transform(body.entity).position);
  };
  for_each_humanoid(world, fetch, [](World& shared, ProceduralBody& body) {
    if (!body.legs_have_acted) run_leg_action(shared, body);
    const ProceduralBodyDef& def = *body.def;
    anim::Locomotion on_foot = body.motion;
    if (has_feet_braced(body)) on_foot.velocity_mps = Vec3{0.0f};
    anim::StepSettings steps = def.steps;
    if (shared.get<Mover>(body.entity)->stance == Stance::Crouch)
      steps.stride *= 0.75f;  // Or the back knee would hit the ground.
    anim::advance_steps(*def.rig, steps, on_foot, terrain_for(shared, body), tick_s, body.legs.steps);
    anim::Posture posture = body.posture;
    posture += body.seated.posture();
    for (const anim::Posture& help : body.reach_postures) posture += help;
    anim::advance_hips(def.trunk, body.motion, posture, tick_s, body.hips);
    anim::advance_arms(body.legs.steps.rhythm, body.arm_spread, tick_s, body.arms);
    ease_gaze(shared, body);
    if (def.legs) shared.get<Animator>(body.entity)->stride_phase = body.legs.steps.rhythm.phase;
  });
}

/// The weight of planned steps against the clips' own feet.
float wanted_stepping(const World& world, const ProceduralBody& body) {
  if (has_feet_braced(body)) return 0.0f;
  const anim::Graph& graph = world.get<Animator>(body.entity)->graph;
  // A state in the air counts, since it is still fading out when the feet have landed. Stiff legs do best as animated.
  const float invited = body.def->rig->has_knees() ? graph.tag_weight("steps") + graph.tag_weight("air") : 0.0f;
  const float weight = std::max(invited, 1.0f - graph.clip_weight());
  return weight > 0.999f ? 1.0f : weight;
}

/// They get there before the head does.
void pose_eyes(const ProceduralBody& body, anim::PoseEditor& pose) {
  if (body.gaze_weight == 0.0f) return;
  for (const ProceduralBodyDef::Eye& eye : body.def->eyes) {
    const std::array joints{anim::LookJoint{eye.joint, 1.0f}};
    anim::look_at(pose, joints,
                  {.target = body.eye_gaze,
                   .forward = eye.forward,
                   .max_angle_rad = to_radians(body.def->eye_turn_deg),
                   .weight = std::min(3 * body.gaze_weight, 1.0f)});
  }
}

/// All but the arms. Unless it `advances`, the result follows from the state alone, as loading needs.
void pose_trunk_and_legs(World& world, ProceduralBody& body, bool advances) {
  const ProceduralBodyDef& def = *body.def;
  const anim::Rig& rig = *def.rig;
  anim::PoseEditor pose = pose_of(world, body);
  if (advances) {
    anim::advance_legs(rig, body.motion, terrain_for(world, body), pose, wanted_stepping(world, body), tick_s,
                       body.legs);
  }
  const auto feet = anim::place_feet(rig, body.legs, body.motion.placement, pose);
  if (def.hips) {
    anim::pose_trunk(rig, body.hips, pose);
    if (def.arms) anim::let_arms_hang(rig, body.hips, pose);
    if (advances && def.legs)
      anim::advance_drop(rig, body.motion, anim::drop_to_reach_m(rig, feet, pose),
                         anim::coming_descent(rig, body.motion, body.legs, pose), tick_s, body.hips);
    pose.move(rig.roles[anim::Role::Hips], y_axis * -body.hips.drop_m);
  }
  if (def.legs) anim::pose_legs(rig, feet, pose);
  anim::pose_gaze(rig, body.gaze, glm::smoothstep(0.0f, 1.0f, body.gaze_weight), pose);
  pose_eyes(body, pose);
}

void pose_arms(World& world, const ProceduralBody& body) {
  anim::PoseEditor pose = pose_of(world, body);
  for (const Side side : both_sides) {
    const anim::Limb& limb = body.arms.limbs[static_cast<std::size_t>(side)];
    if (body.def->arms && limb.has_weight()) anim::pose_reach(*body.def->rig, side, limb.now(), pose);
  }
  anim::local_to_model(pose.skeleton(), pose.local(), world.get<Animator>(body.entity)->pose);
}

void run_arm_actions(World& world, ProceduralBody& body) {
  body.glance.reset();
  body.reach_postures = {};
  for (const Side side : both_sides) {
    LimbStack& stack = body.arm_stacks[static_cast<std::size_t>(side)];
    LimbContext context{world, body, side};
    if (stack.empty()) stack.push(make_limb_action(default_arm));
    stack.update(context);
  }
}

/// Busy arms act between two threaded passes, so that they know where every shoulder has ended up.
void pose_bodies(World& world) {
  const auto fetch = [&](const ProceduralBody& body) {
    prefetch_all(std::span{&body, 1});
    for (const LimbStack& stack : body.arm_stacks) prefetch_for(stack);
    if (body.def->rig != nullptr) prefetch_for(world.get<Animator>(body.entity)->graph);
  };
  for_each_humanoid(world, fetch, [](World& shared, ProceduralBody& body) {
    const Animator* own = shared.get<Animator>(body.entity);
    prefetch_all(own->pose.rows());
    pose_from_graph(shared, body);
    if (own != &shared.all<Animator>().back()) prefetch_all((own + 1)->local_pose.rows());
    pose_trunk_and_legs(shared, body, true);
    body.has_stepped = std::ranges::any_of(body.legs.steps.feet, &anim::Steps::Foot::just_landed);
    body.arms_have_acted = std::ranges::all_of(body.arm_stacks, is_arm_at_rest);
    if (!body.arms_have_acted) return;
    run_arm_actions(shared, body);
    pose_arms(shared, body);
  });

  recycling::Vector<const ProceduralBody*> busy;
  for (ProceduralBody& body : world.all<ProceduralBody>()) {
    if (body.has_stepped) report_footsteps(world, body);
    if (body.def->rig == nullptr || body.arms_have_acted) continue;
    run_arm_actions(world, body);
    busy.push_back(&body);
  }
  world.workers().for_each(busy.size(), 16, [&](std::size_t i) { pose_arms(world, *busy[i]); });
}

}  // namespace

void pose_at_once(World& world, ProceduralBody& body, bool stands_anew) {
  observe_motion(world, body);
  pose_from_graph(world, body);
  if (stands_anew) {
    body.legs = anim::stand_legs(*body.def->rig, body.motion, terrain_for(world, body), pose_of(world, body));
    body.hips.last_height_m = body.motion.placement.position.y;
    note_footing(world, body);
  }
  pose_trunk_and_legs(world, body, false);
  pose_arms(world, body);
}

void register_step_planning(world::Registry& registry) {
  registry.add_system(world::Phase::Animation, "step_planning", plan_bodies);
}

void register_procedural_body(world::Registry& registry) {
  registry.add_component<ProceduralBody>();
  registry.add_system(world::Phase::Ik, "procedural_bodies", pose_bodies);
}

}  // namespace gambol::character
