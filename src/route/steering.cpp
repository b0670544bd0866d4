#include <algorithm>
#include <cmath>

#include "gambol/world/world.hpp"
#include "pace.hpp"
#include "parts.hpp"
#include "planning.hpp"
#include "rehearsal.hpp"
#include "survey.hpp"

namespace gambol::route {
namespace {

using character::Mover;
using character::Stance;
using nav::Gait;
using world::tick_s;
using world::World;

constexpr float corner_slack_m = 0.06f;
constexpr float arrival_margin_m = 0.05f;  // It aims this far inside, so that it does not come to rest on the line.
constexpr float braking_share = 0.8f;
constexpr float catching_up_per_s = 1.5f;
constexpr float stroll_mps = 0.35f;
constexpr float headway_m = 0.15f;
constexpr std::int64_t retry_ticks = 30;

/// The movers with no navigator that have been steered on this tick.
struct Beelines final : world::Service {
  static constexpr std::string_view name = "beelines";

  std::vector<Entity> steered;

  explicit Beelines(World& /*world*/) {}
  void visit_fields(FieldVisitor& visit) override { visit("steered", steered); }
};

void halt(Mover& mover) {
  mover.direction = Vec3{0.0f};
  mover.sprint = false;
}

float top_speed_mps(const Mover& mover, bool sprints) {
  const character::MoverDef& def = *mover.def;
  const std::array speeds_mps{sprints ? def.sprint_speed_mps : def.walk_speed_mps,
                              std::min(def.crouch_speed_mps, def.walk_speed_mps),
                              std::min(def.crawl_speed_mps, def.walk_speed_mps)};
  return speeds_mps[static_cast<std::size_t>(std::max(mover.stance, mover.wanted_stance))] * mover.speed_scale;
}

void drive(Mover& mover, const Vec3& velocity_mps) {
  mover.sprint = glm::length(velocity_mps) > top_speed_mps(mover, false) + 0.01f;
  mover.direction = clamp_length(velocity_mps / std::max(top_speed_mps(mover, mover.sprint), 1e-3f), 1.0f);
}

/// The speed from which it stops just inside the goal, allowing for that of a thing which is getting away.
float approach_speed_mps(const World& world, const Mover& mover, const Goal& goal, Pace pace, float way_m) {
  const Mover* thing = world.get<Mover>(goal.thing);
  const Vec3 away = direction_or(horizontal(goal.position - world.transform(mover.entity).position), Vec3{0.0f});
  const float fleeing_mps = thing != nullptr ? std::max(glm::dot(thing->velocity_mps, away), 0.0f) : 0.0f;
  const float left_m = std::max(way_m - std::max(goal.within_m - arrival_margin_m, 0.0f), 0.0f);
  const float braking_mps = std::sqrt(2 * braking_share * mover.def->acceleration_mps2 * left_m);
  const float closing_mps = std::min(braking_mps, left_m / tick_s);
  if (pace == Pace::Full) return fleeing_mps + closing_mps;
  // It matches the thing's speed a little short of arriving, or it would stop and start at its heels.
  const float at_heel_mps = fleeing_mps > stroll_mps ? fleeing_mps - stroll_mps : stroll_mps;
  return std::min(fleeing_mps + closing_mps, at_heel_mps + catching_up_per_s * left_m);
}

Progress make_beeline(World& world, Mover& mover, const Goal& goal, Pace pace) {
  world.service<Beelines>().steered.push_back(mover.entity);
  halt(mover);
  if (has_arrived(world, mover, goal)) return Progress::Arrived;
  const Vec3 gap = horizontal(goal.position - world.transform(mover.entity).position);
  drive(mover,
        direction_or(gap, Vec3{0.0f}) * std::min(top_speed_mps(mover, goal.sprint),
                                                 approach_speed_mps(world, mover, goal, pace, glm::length(gap))));
  return Progress::Moving;
}

bool level_has_changed(World& world, Navigator& navigator) {
  Journey& journey = *navigator.journey;
  Survey& survey = world.service<Survey>();
  const nav::Mesh& mesh = survey.mesh_for(navigator);
  const std::pair checked{&mesh, survey.level().revision()};
  if (journey.signature_checked == checked) return false;
  if (mesh.signature(journey.route.searched) != journey.signature) return true;
  journey.signature_checked = checked;
  return false;
}

bool goal_has_moved(const Journey& journey, const Vec3& position) {
  const Goal& was = *journey.planned_for;
  const float moved_m = glm::distance(was.position, journey.goal.position);
  if (journey.goal.within_m < was.within_m) return true;
  // Until then its last corner moves with the goal.
  if (journey.route.complete) return moved_m > std::max(0.1f, 0.1f * journey.route.length_m(position));
  // A search that fails is the dearest kind, and a whole pack may be chasing the same thing.
  const bool is_same_chase = was.thing && was.thing == journey.goal.thing && moved_m < 3.0f;
  return (moved_m > 0.05f || journey.goal.within_m != was.within_m) &&
         (!is_same_chase || journey.route_ticks >= retry_ticks);
}

/// One that has only swerved can mostly head straight for the same corner, which spares a search.
bool rejoins_route(World& world, Navigator& navigator, const Vec3& position) {
  nav::Route& route = navigator.journey->route;
  if (navigator.journey->swerve == nav::no_swerve || route.corners.empty() || route.legs.front() != nav::Leg{} ||
      !route.searched.holds({position, position}) ||
      !world.service<Survey>().mesh_for(navigator).leads_straight(position, route.corners.front()))
    return false;
  route.start = position;
  return true;
}

void keep_route_true(World& world, Navigator& navigator, const Mover& mover) {
  Journey& journey = *navigator.journey;
  nav::Route& route = journey.route;
  const Vec3& position = world.transform(mover.entity).position;
  const bool is_chasing = journey.planned_for && goal_has_moved(journey, position);
  if (journey.planned_for) {
    const bool has_corners = !route.corners.empty();
    const bool is_stalled = journey.stalled_ticks >= retry_ticks && journey.route_ticks >= retry_ticks;
    const bool is_committed = !mover.grounded || (has_corners && route.legs.front().linked);
    const float off_course_m =
        has_corners ? route.off_course_m(position) : glm::length(horizontal(position - route.start));
    const bool has_strayed = off_course_m > 1.5f * mover.def->capsule.radius_m;
    const bool is_stale =
        is_stalled || (!is_committed && (is_chasing || level_has_changed(world, navigator) ||
                                         (has_strayed && !rejoins_route(world, navigator, position))));
    if (!is_stale) {
      if (route.complete && has_corners && !is_committed) route.corners.back() = journey.goal.position;
      return;
    }
  }
  // A rehearsal costs more than a search, and is there to spare a game the mesh, not for a chase.
  route = plan_route(world, navigator, journey.goal, !is_chasing || mover.entity == world.player());
  journey.planned_for = journey.goal;
  journey.signature = world.service<Survey>().mesh_for(navigator).signature(route.searched);
  journey.signature_checked = {};
  journey.route_ticks = 0;
  journey.room_m.reset();
}

void pass_corners(nav::Route& route, const Mover& mover, const Vec3& position) {
  const float slack_m = corner_slack_m + glm::length(horizontal(mover.velocity_mps)) * tick_s;
  while (route.corners.size() > (route.complete ? 1U : 0U) && route.legs.front().gait != Gait::Jump &&
         route.left_of_leg_m(position) <= slack_m) {
    // A link was rehearsed from its very start, so a step to one side of that is not near enough.
    const bool begins_link = route.legs.size() > 1 && route.legs[1].linked;
    if (begins_link && glm::length(horizontal(route.corners.front() - position)) > 2 * slack_m) return;
    route.pass_corner();
  }
}

void fly_on(const World& world, Mover& mover, const nav::Route& route) {
  const Vec3 level_mps = leap_velocity_mps(*mover.def, world.transform(mover.entity).position, mover.velocity_mps.y,
                                           route.corners.front());
  mover.velocity_mps = level_mps + y_axis * mover.velocity_mps.y;
  drive(mover, level_mps);
}

void stoop_for_route(Journey& journey, Mover& mover, const Vec3& position) {
  const nav::Route& route = journey.route;
  Stance stance = stance_for(route.legs.front().gait);
  if (route.legs.size() > 1 && route.left_of_leg_m(position) < mover.def->capsule.radius_m)
    stance = std::max(stance, stance_for(route.legs[1].gait));
  if (stance <= mover.wanted_stance) return;
  if (!journey.own_stance) journey.own_stance = mover.wanted_stance;
  mover.wanted_stance = stance;
}

void follow_route(World& world, Navigator& navigator, Mover& mover, Pace pace) {
  Journey& journey = *navigator.journey;
  nav::Route& route = journey.route;
  const Vec3 position = world.transform(mover.entity).position;
  pass_corners(route, mover, position);
  if (route.corners.empty()) return;
  stoop_for_route(journey, mover, position);
  const Vec3 ahead = direction_or(horizontal(route.corners.front() - position), Vec3{0.0f});
  const nav::Leg leg = route.legs.front();
  if (leg.gait == Gait::Jump) {
    mover.facing = ahead;
    mover.jump = mover.windup_ticks == 0;
    journey.wanted_mps = ahead * mover.def->walk_speed_mps;
    return;
  }
  float speed_mps = top_speed_mps(mover, journey.goal.sprint && !leg.linked);
  if (!route.complete || route.corners.size() > 1)
    speed_mps = std::min(speed_mps, route.safe_speed_mps(position, braking_share * mover.def->acceleration_mps2));
  if (route.complete) {
    speed_mps = std::min(speed_mps, approach_speed_mps(world, mover, journey.goal, pace, route.length_m(position)));
  } else {
    speed_mps = std::min(speed_mps, route.length_m(position) / tick_s);
  }
  journey.wanted_mps = ahead * speed_mps;
  drive(mover, leg == nav::Leg{} ? avoiding_others(world, navigator, journey.wanted_mps) : journey.wanted_mps);
}

Progress navigate(World& world, Navigator& navigator, Mover& mover, Pace pace) {
  Journey& journey = *navigator.journey;
  if (journey.leaping) return Progress::Moving;
  halt(mover);
  journey.wanted_mps = Vec3{0.0f};
  if (has_arrived(world, mover, journey.goal)) {
    journey = Journey{.goal = journey.goal, .steered = true, .own_stance = journey.own_stance};
    return Progress::Arrived;
  }
  keep_route_true(world, navigator, mover);
  follow_route(world, navigator, mover, pace);
  // From the air there may be no route yet, which says nothing about the goal.
  if (!journey.route.complete)
    return mover.grounded || !journey.route.corners.empty() ? Progress::Unreachable : Progress::Moving;
  return journey.stalled_ticks >= world::to_ticks(navigator.def->stuck_s) ? Progress::Stuck : Progress::Moving;
}

/// A leap goes on to its end, steered or not.
void fly_leapers(World& world) {
  for (const Navigator& navigator : world.all<Navigator>()) {
    if (navigator.journey && navigator.journey->leaping && !navigator.journey->route.corners.empty())
      fly_on(world, *world.get<Mover>(navigator.entity), navigator.journey->route);
  }
}

void note_flight(Journey& journey, Mover& mover) {
  const bool in_air = !mover.grounded && !mover.hanging;
  const bool on_leap = !journey.route.legs.empty() && journey.route.legs.front().gait >= Gait::Jump;
  if (journey.leaping && !in_air) mover.velocity_mps = clamp_length(mover.velocity_mps, mover.def->walk_speed_mps);
  const bool has_landed = std::exchange(journey.leaping, in_air && on_leap) && !in_air;
  if (has_landed || (in_air && journey.route.corners.empty())) journey.planned_for.reset();
}

/// To shuffle from side to side, or round someone who stands on the goal, is no headway.
void note_headway(Journey& journey, const Mover& mover, const Vec3& position, float stuck_s) {
  ++journey.route_ticks;
  ++journey.stalled_ticks;
  const Vec3 moved = position - journey.headway_at.value_or(position);
  const float enough_m = glm::clamp(top_speed_mps(mover, false) * std::min(stuck_s, 1.0f) / 4, 1e-3f, headway_m);
  const bool has_gained = glm::dot(moved, direction_or(journey.wanted_mps, Vec3{0.0f})) >= enough_m;
  const bool is_thrown_far = glm::length(moved) > 6 * mover.def->capsule.radius_m;
  if (journey.headway_at && !has_gained && !is_thrown_far && !journey.route.corners.empty()) return;
  journey.headway_at = position;
  journey.stalled_ticks = 0;
}

/// Takes back what steering asked of each mover, so that it stops unless it is steered again.
void settle_up(World& world) {
  std::vector<Entity>& beelines = world.service<Beelines>().steered;
  for (const Entity entity : beelines) {
    if (Mover* mover = world.get<Mover>(entity)) halt(*mover);
  }
  beelines.clear();
  for (Navigator& navigator : world.all<Navigator>()) {
    if (!navigator.journey) continue;
    Journey& journey = *navigator.journey;
    Mover& mover = *world.get<Mover>(navigator.entity);
    const bool steered = std::exchange(journey.steered, false);
    if (steered || journey.leaping) halt(mover);
    mover.wanted_stance = std::exchange(journey.own_stance, std::nullopt).value_or(mover.wanted_stance);
    journey.swerves.fill(nav::no_swerve);
    note_flight(journey, mover);
    note_headway(journey, mover, world.transform(navigator.entity).position, navigator.def->stuck_s);
    if (std::exchange(journey.announces, false) && !journey.leaping && has_arrived(world, mover, journey.goal)) {
      journey.progress = Progress::Arrived;
      announce_arrival(world, navigator.entity, journey.goal);
    }
    if (!steered && !journey.leaping) navigator.journey.reset();
  }
}

}  // namespace

Progress steer(World& world, Entity entity, const Goal& goal, Pace pace) {
  Mover* mover = world.get<Mover>(entity);
  Navigator* navigator = world.get<Navigator>(entity);
  if (mover == nullptr) return Progress::Unreachable;
  if (navigator == nullptr) return make_beeline(world, *mover, goal, pace);
  Journey& journey = navigator->journey ? *navigator->journey : navigator->journey.emplace();
  journey.goal = goal;
  journey.steered = true;
  const Progress progress = navigate(world, *navigator, *mover, pace);
  return journey.progress = progress;
}

Progress steer_to(World& world, Entity entity, const Goal& goal) { return steer(world, entity, goal, Pace::Full); }

std::span<const Vec3> route_ahead(const World& world, Entity entity) {
  const Navigator* navigator = world.get<Navigator>(entity);
  if (navigator == nullptr || !navigator->journey) return {};
  return navigator->journey->route.corners;
}

void announce_arrival(World& world, Entity entity, const Goal& goal) {
  Value fields = Value::table({{"entity", entity}});
  if (world.alive(goal.thing)) fields.set("target", goal.thing);
  world.emit({"arrived", std::move(fields)});
}

void register_steering(world::Registry& registry) {
  registry.add_component<Navigator>();
  registry.add_service<Beelines>();
  registry.add_system(world::Phase::Input, "leaps", fly_leapers);
  registry.add_system(world::Phase::Physics, "steering", settle_up);
}

}  // namespace gambol::route
