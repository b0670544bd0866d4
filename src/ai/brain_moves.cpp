#include <algorithm>
#include <tuple>

#include "gambol/ai/brain.hpp"
#include "gambol/ai/senses.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/combat/abilities.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/route/steering.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"
#include "spread.hpp"

namespace gambol::ai {
namespace {

using world::World;

constexpr float stop_within_m = 0.5f;
constexpr float post_within_m = 0.25f;
constexpr float flight_m = 6.0f;
constexpr float wander_slack_m = 2.0f;
constexpr int most_wander_draws = 6;
/// Chasers fan out from this far beyond the distance that they keep.
constexpr float fan_out_m = 8.0f;
/// The furthest round its target that one aims at a time, so that it circles the target and does not cut through it.
constexpr float widest_swing_rad = to_radians(40.0f);

void head_for(World& world, Brain& brain, route::Goal goal) {
  goal.sprint = brain.current().sprint;
  const route::Progress progress = route::steer_to(world, brain.entity, goal);
  brain.arrived = progress == route::Progress::Arrived;
  brain.stuck = progress == route::Progress::Stuck || progress == route::Progress::Unreachable;
}

void face_towards(World& world, Entity entity, const Vec3& place) {
  world.get<character::Mover>(entity)->facing =
      direction_or(horizontal(place - world.transform(entity).position), Vec3{0.0f});
}

Vec3 next_patrol_goal(World& world, const Brain& brain) {
  const BrainDef& def = *brain.def;
  const Vec3 home = world.info(brain.entity).home.position;
  if (!def.patrol.empty()) {
    const Entity stop = world.find(def.patrol[brain.next_stop % def.patrol.size()]);
    return stop ? world.transform(stop).position : home;
  }
  // To settle at once for the nearest spot to one that is out of bounds would gather wanderers along the walls.
  Vec3 spot = home;
  for (int draw = 0; draw < most_wander_draws; ++draw) {
    const Quat turn = yaw_rotation(world.random().between(-pi, pi));
    spot = home + turn * z_axis * (def.wander_m * std::sqrt(world.random().between(0.0f, 1.0f)));
    if (const auto near = route::reachable_spot(world, brain.entity, spot, wander_slack_m)) return *near;
  }
  return route::reachable_spot(world, brain.entity, spot, std::max(def.wander_m, wander_slack_m)).value_or(home);
}

void walk_patrol(World& world, Brain& brain) {
  if (!brain.goal) brain.goal = next_patrol_goal(world, brain);
  head_for(world, brain, {*brain.goal, stop_within_m});
  if (!brain.arrived && !brain.stuck) return;
  brain.goal.reset();
  if (const auto stops = std::ssize(brain.def->patrol); stops > 0)
    brain.next_stop = (brain.next_stop % stops + 1) % stops;
}

bool is_flanking(const Brain& brain) { return brain.current().move == Move::Flank; }

/// The least and the most that it keeps from its target.
Vec2 distances_kept_m(const Brain& brain) {
  return is_flanking(brain) ? Vec2{0.7f, 1.0f} * brain.def->stalk_m : brain.def->distance_m;
}

/// Takes its post at a bearing from its target, within the distances that it keeps.
void take_post(World& world, Brain& brain, Entity target, float bearing_rad) {
  const Vec3 middle = world.transform(target).position;
  const Vec3 away = horizontal(world.transform(brain.entity).position - middle);
  const float distance_m = glm::length(away);
  const float kept_m = std::clamp(distance_m, distances_kept_m(brain).x, distances_kept_m(brain).y);
  const float swing_rad = std::clamp(wrap_angle(bearing_rad - yaw_of(away)), -widest_swing_rad, widest_swing_rad);
  const Vec3 post = middle + yaw_rotation(yaw_of(away) + swing_rad) * z_axis * kept_m;
  // One that has settled puts up with a little before it shuffles again.
  const float slack_m = post_within_m * (brain.arrived ? 2.0f : 1.0f);
  const Vec3 here = world.transform(brain.entity).position;
  if (glm::length(horizontal(post - here)) <= slack_m && glm::abs(middle.y - here.y) <= kept_m) {
    brain.arrived = true;
    brain.stuck = false;
  } else {
    head_for(world, brain, {.position = post, .within_m = post_within_m / 2, .thing = target});
  }
  if (glm::length(horizontal(post - here)) < 1.0f) face_towards(world, brain.entity, middle);
}

/// Frozen, under orders, or in an ability that moves it or roots it to the spot.
bool is_occupied(const World& world, Entity entity) {
  if (combat::is_stopped(world, entity, combat::Stop::Movement) || has_orders(world, entity)) return true;
  if (!combat::is_using_ability(world, entity)) return false;
  const auto* ability = combat::ability_of(*world.info(entity).prefab, world.get<combat::Fighter>(entity)->ability);
  return ability == nullptr || ability->dash || ability->move_share == 0.0f;
}

/// One that is near enough to its target to make room for the others who are.
struct Chaser {
  Entity target;
  bool stands_off;  ///< Those who do have a ring of their own, and so do those who flank.
  bool flanks;
  float bearing_rad;
  Brain* brain;

  auto ring() const { return std::tuple{target, stands_off, flanks}; }
};

void chase(World& world, Brain& brain, const Senses& senses, std::vector<Chaser>& chasers) {
  const Vec2 kept_m = distances_kept_m(brain);
  const bool stands_off = kept_m.x < kept_m.y;
  const Vec3 away = world.transform(brain.entity).position - senses.position;
  // One that stands off does so to shoot, so it closes in until it has a clear view.
  const bool has_found = senses.sees || (brain.current().tracks && !stands_off);
  const bool is_near = has_found && glm::length(away) < kept_m.y + fan_out_m;
  // One that senses through a wall must go round it, or its post would be on the wrong side, or in the wall.
  if (is_near && (stands_off || !combat::is_walled_off(world, brain.entity, senses.target))) {
    chasers.push_back({senses.target, stands_off, is_flanking(brain), yaw_of(away), &brain});
  } else if (!is_occupied(world, brain.entity)) {
    head_for(world, brain, {.position = senses.position, .within_m = stop_within_m, .thing = senses.target});
  }
}

void surround(World& world, std::span<const Chaser> ring) {
  thread_local std::vector<float> bearings_rad;  // Kept only for its capacity.
  bearings_rad.clear();
  float gap_deg = 0.0f;
  for (const Chaser& chaser : ring) {
    bearings_rad.push_back(chaser.bearing_rad);
    gap_deg = std::max(gap_deg, chaser.brain->def->spread_deg);
  }
  spread_bearings(bearings_rad, to_radians(gap_deg));
  for (std::size_t i = 0; i < ring.size(); ++i) {
    Brain& brain = *ring[i].brain;
    if (!is_occupied(world, brain.entity)) take_post(world, brain, ring[i].target, bearings_rad[i]);
  }
}

/// Half go to each side of their target, those who are furthest to a side taking that one, and line up backward there.
void outflank(World& world, std::span<Chaser> ring) {
  const float ahead_rad = yaw_of(world.transform(ring.front().target).rotation);
  const auto aside_rad = [&](const Chaser& chaser) { return wrap_angle(chaser.bearing_rad - ahead_rad); };
  std::ranges::stable_sort(ring, {}, aside_rad);
  // An odd one keeps to the side that it is on.
  const std::size_t count = ring.size();
  const std::size_t on_right = count / 2 + (count % 2 == 1 && aside_rad(ring[count / 2]) < 0.0f ? 1 : 0);
  for (std::size_t i = 0; i < count; ++i) {
    Brain& brain = *ring[i].brain;
    const bool right = i < on_right;
    const auto rank = static_cast<float>(right ? on_right - 1 - i : i - on_right);
    const auto in_line = static_cast<float>(right ? on_right : count - on_right);
    const float gap_deg = std::min(brain.def->spread_deg, (180.0f - brain.def->flank_deg) / in_line);
    const float round_rad = to_radians(brain.def->flank_deg + rank * gap_deg);
    if (!is_occupied(world, brain.entity))
      take_post(world, brain, ring[i].target, ahead_rad + (right ? -round_rad : round_rad));
  }
}

void steer_brain(World& world, Brain& brain, std::vector<Chaser>& chasers) {
  const Move move = brain.current().move;
  const auto* senses = world.get<Senses>(brain.entity);
  const bool aware = findable_target(world, brain.entity) && senses->memory_ticks > 0;
  if ((move == Move::Chase || move == Move::Flank) && aware) return chase(world, brain, *senses, chasers);
  if (is_occupied(world, brain.entity)) return;
  if (move == Move::Patrol) return walk_patrol(world, brain);
  if (!aware) return;
  if (move == Move::Face) return face_towards(world, brain.entity, senses->position);
  const Vec3 here = world.transform(brain.entity).position;
  head_for(world, brain, {here + direction_or(horizontal(here - senses->position), z_axis) * flight_m, stop_within_m});
}

}  // namespace

void steer_brains(World& world) {
  thread_local std::vector<Chaser> chasers;  // Kept only for its capacity.
  chasers.clear();
  for (Brain& brain : world.all<Brain>()) {
    if (world.alive(brain.entity) && brain.enabled && brain.current().move != Move::Stand)
      steer_brain(world, brain, chasers);
  }
  std::ranges::sort(chasers, {}, [](const Chaser& chaser) {
    return std::tuple{chaser.ring(), chaser.bearing_rad, chaser.brain->entity};
  });
  for (auto first = chasers.begin(); first != chasers.end();) {
    const auto last =
        std::find_if(first, chasers.end(), [&](const Chaser& next) { return next.ring() != first->ring(); });
    first->flanks ? outflank(world, {first, last}) : surround(world, {first, last});
    first = last;
  }
}

}  // namespace gambol::ai
