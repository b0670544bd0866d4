#include "explorer.hpp"

#include <algorithm>

#include "gambol/character/mover.hpp"
#include "gambol/interact/interactable.hpp"
#include "gambol/route/routes.hpp"
#include "gambol/runtime/bots.hpp"
#include "gambol/world/zones.hpp"

namespace gambol::soak {
namespace {

constexpr float square_m = 2.0f;
constexpr std::int64_t replan_ticks = 30;

}  // namespace

Footfall::Square Footfall::square(const std::string& room, const Vec3& position) {
  return {room, static_cast<int>(std::floor(position.x / square_m)),
          static_cast<int>(std::floor(position.z / square_m))};
}

int Footfall::at(const std::string& room, const Vec3& position) const {
  const auto found = counts_.find(square(room, position));
  return found != counts_.end() ? found->second : 0;
}

input::Commands Explorer::next(world::World& world) {
  const input::ControlsDef& controls = world.game().controls;
  input::Commands commands = runtime::bot_commands(runtime::Bot::Monkey, controls, seed_, world.tick() + 1);
  if (!world.alive(world.player())) return commands;
  const Vec3 position = world.transform(world.player()).position;
  if (world.tick() % replan_ticks == 0) footfall_.add(world.room().name, position);
  if (--whim_ticks_ <= 0) take_whim(world);

  input::ControlBits held = commands.held;
  if (goal_) {
    if (world.alive(thing_)) goal_ = world.transform(thing_).position;
    const bool near = glm::length(horizontal(*goal_ - position)) < 1.2f;
    if (near) whim_ticks_ = std::min<std::int64_t>(whim_ticks_, world::ticks_per_second);
    held &= fidgets_;
    if (near && whim_ticks_ % 20 == 0) held |= controls.bit("interact");
    commands.move = world.view().world_to_stick(way_to_goal(world));
  }
  commands.hold(held, std::exchange(held_, held));
  return commands;
}

void Explorer::take_whim(const world::World& world) {
  const std::int64_t whim = random_.integer(0, 9);
  whim_ticks_ = random_.integer(2, 8) * world::ticks_per_second;
  thing_ = whim < 4 ? pick_thing(world) : Entity{};
  goal_ = whim < 8 ? std::optional{pick_place(world)} : std::nullopt;
  follows_route_ = random_.chance(0.6);
  fidgets_ = random_.bits();
  fidgets_ &= random_.bits() & ~world.game().controls.bits("move");
  route_ = {};
}

/// Mostly one that does something, and the nearer of two.
Entity Explorer::pick_thing(const world::World& world) {
  const bool any = random_.chance(0.2);
  std::vector<Entity> things;
  for (const Entity entity : world.entities()) {
    const bool lively = world.get<interact::Interactable>(entity) != nullptr ||
                        world.get<character::Mover>(entity) != nullptr ||
                        world.get<world::Trigger>(entity) != nullptr || world.get<world::Doorway>(entity) != nullptr;
    if (entity != world.player() && (any || lively)) things.push_back(entity);
  }
  if (things.empty()) return {};
  const auto draw = [&] { return things[static_cast<std::size_t>(random_.integer(0, std::ssize(things) - 1))]; };
  return std::ranges::min({draw(), draw()}, {}, [&](Entity thing) {
    return glm::distance(world.transform(thing).position, world.transform(world.player()).position);
  });
}

/// The least trodden of a few.
Vec3 Explorer::pick_place(const world::World& world) {
  const auto draw = [&] {
    const Vec3 way = yaw_rotation(random_.between(-pi, pi)) * z_axis;
    return world.transform(world.player()).position + way * random_.between(3.0f, 14.0f);
  };
  return std::ranges::min({draw(), draw(), draw()}, {},
                          [&](const Vec3& place) { return footfall_.at(world.room().name, place); });
}

Vec3 Explorer::way_to_goal(world::World& world) {
  const Vec3 position = world.transform(world.player()).position;
  if (follows_route_ && whim_ticks_ % replan_ticks == 0)
    route_ = route::route_for(world, world.player(), {.position = *goal_, .within_m = 0.5f, .thing = thing_});
  while (!route_.corners.empty() && glm::length(horizontal(route_.corners.front() - position)) < 0.3f)
    route_.pass_corner();
  return direction_or(horizontal((route_.corners.empty() ? *goal_ : route_.corners.front()) - position), Vec3{0.0f});
}

}  // namespace gambol::soak
