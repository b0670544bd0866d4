#include <algorithm>

#include "gambol/core/prefetch.hpp"
#include "gambol/world/world.hpp"
#include "pace.hpp"
#include "parts.hpp"
#include "survey.hpp"

namespace gambol::route {
namespace {

/// Each tick closes this share of the gap to the best swerve, so that a character does not twitch.
constexpr float swerve_ease = 0.3f;
constexpr float wall_foresight_s = 0.2f;
constexpr float look_round_for_m = 3.0f;
constexpr float look_round_every_m = 0.4f;
/// After waiting this long it minds others half as much.
constexpr float patience_ticks = 20.0f;
/// If all pushed on and on, a crush would lock solid. So each tries pushing and stepping aside by turns.
constexpr std::int64_t shortest_try_ticks = 35;

/// Holds no state: it is here to keep its capacity.
struct Traffic final : world::Service {
  static constexpr std::string_view name = "traffic";

  std::vector<nav::Walker> walkers;
  nav::Crowd crowd;

  explicit Traffic(world::World& /*world*/) {}
  void visit_fields(FieldVisitor& /*visit*/) override {}
};

bool is_under_way(const Navigator& navigator) {
  return navigator.def->avoids && navigator.journey && navigator.journey->wanted_mps != Vec3{0.0f};
}

/// Steering will want the legs soon after.
void fetch_route(const Navigator& navigator) {
  if (!navigator.journey) return;
  prefetch(navigator.journey->route.corners.data());
  prefetch(navigator.journey->route.legs.data());
}

/// Works from what each wanted on the last tick, so that it can run on every thread before anyone is steered.
void weigh_swerves(world::World& world) {
  const std::span<Navigator> navigators = world.all<Navigator>();
  if (std::ranges::none_of(navigators, is_under_way)) return;
  const std::span<const character::Mover> movers = world.all<character::Mover>();
  Traffic& traffic = world.service<Traffic>();
  traffic.walkers.clear();
  for (const character::Mover& mover : movers) {
    traffic.walkers.push_back({world.transform(mover.entity).position, mover.velocity_mps,
                               mover.form().capsule.radius_m, mover.height_m(), mover.solid});
  }
  traffic.crowd.place(traffic.walkers);

  const auto walker_of = [&](Entity entity) {
    const character::Mover* mover = world.get<character::Mover>(entity);
    return mover != nullptr ? static_cast<std::size_t>(mover - movers.data()) : movers.size();
  };
  for_each_fetched(world.workers(), navigators, fetch_route, [&](Navigator& navigator) {
    if (!is_under_way(navigator)) return;
    Journey& journey = *navigator.journey;
    const std::size_t walker = walker_of(navigator.entity);
    const std::int64_t try_ticks = shortest_try_ticks + world.info(navigator.entity).serial % 5 * 5;
    const float waited = static_cast<float>(journey.stalled_ticks % try_ticks) / patience_ticks;
    journey.swerves = traffic.crowd.swerves(
        {.walker = walker,
         .wanted_mps = journey.wanted_mps,
         .way_left_m = std::max(journey.route.length_m(traffic.walkers[walker].position) - journey.goal.within_m, 0.0f),
         .ignored = walker_of(journey.goal.thing),
         .caution = 1.0f / (1.0f + waited * waited)});
  });
}

/// In the open, one look round for walls serves for many ticks.
bool is_clear(world::World& world, Navigator& navigator, const Vec3& from, const Vec3& to) {
  Journey& journey = *navigator.journey;
  const auto is_in_room = [&](const Vec3& place) {
    return journey.room_m && length_squared(horizontal(place - journey.room_at)) < *journey.room_m * *journey.room_m;
  };
  if (is_in_room(from) && is_in_room(to)) return true;
  nav::Mesh& mesh = world.service<Survey>().mesh_for(navigator);
  if (!journey.room_m || glm::distance(from, journey.room_at) > look_round_every_m) {
    journey.room_at = from;
    journey.room_m = mesh.room_m(from, look_round_for_m);
  }
  return (is_in_room(from) && is_in_room(to)) || mesh.is_clear(from, to);
}

}  // namespace

Vec3 avoiding_others(world::World& world, Navigator& navigator, const Vec3& wanted_mps) {
  Journey& journey = *navigator.journey;
  const Vec3& position = world.transform(navigator.entity).position;
  const auto has_room = [&](const nav::Swerve& swerve) {
    if (swerve.y == 0.0f) return true;
    const Vec3 velocity_mps = nav::swerved(wanted_mps, swerve);
    const float radius_m = world.get<character::Mover>(navigator.entity)->def->capsule.radius_m;
    return is_clear(world, navigator, position,
                    position + velocity_mps * wall_foresight_s + direction_or(velocity_mps, Vec3{0.0f}) * radius_m);
  };
  // One of the three is straight on.
  const nav::Swerve best = *std::ranges::find_if(journey.swerves, has_room);
  journey.swerve = glm::distance(journey.swerve, best) < 0.01f ? best : glm::mix(journey.swerve, best, swerve_ease);
  return nav::swerved(wanted_mps, journey.swerve);
}

void register_avoidance(world::Registry& registry) {
  registry.add_service<Traffic>();
  registry.add_system(world::Phase::Input, "avoidance", weigh_swerves);
}

}  // namespace gambol::route
