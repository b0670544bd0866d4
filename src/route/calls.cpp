#include <fmt/format.h>

#include "gambol/world/world.hpp"
#include "parts.hpp"
#include "planning.hpp"

namespace gambol::route {
namespace {

using world::Arguments;
using world::Call;

constexpr Range distances{0.0, world::level_extent.high};

Entity take_mover(const world::World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  if (world.get<character::Mover>(entity) == nullptr) {
    throw world::CallError{fmt::format("'{}' has no mover, so it cannot go anywhere", world.info(entity).name),
                           "let its prefab inherit \"character\""};
  }
  return entity;
}

/// A place, and then a table of options.
Goal take_goal(const world::World& world, Arguments& arguments) {
  struct Options {
    float within_m = Goal{}.within_m;
    bool sprint = false;

    void visit_fields(FieldVisitor& visit) {
      visit("within_m", within_m, distances);
      visit("sprint", sprint);
    }
  };
  Arguments ahead = arguments;
  const auto place = ahead.next_or("place", Value{});
  const Entity thing = place.as<std::string>() != nullptr ? world.find(*place.as<std::string>())
                       : place.as<Entity>() != nullptr    ? *place.as<Entity>()
                                                          : Entity{};
  const Vec3 position = arguments.place("place");
  const auto options = arguments.next_or("options", Options{});
  return {position, options.within_m, options.sprint, thing};
}

Value list_of(std::span<const Vec3> points) { return Value::List{points.begin(), points.end()}; }

Value call_find_route(world::World& world, Arguments& arguments) {
  const Entity entity = take_mover(world, arguments);
  const nav::Route route = route_for(world, entity, take_goal(world, arguments));
  Value gaits{Value::List{}};
  for (const nav::Leg& leg : route.legs) gaits.push(to_value(leg.gait));
  return Value::table({{"complete", route.complete},
                       {"length_m", double{route.length_m(world.transform(entity).position)}},
                       {"corners", list_of(route.corners)},
                       {"gaits", std::move(gaits)}});
}

Value call_steer_to(world::World& world, Arguments& arguments) {
  const Entity entity = take_mover(world, arguments);
  return to_value(steer_to(world, entity, take_goal(world, arguments)));
}

Value call_obstacle_before(world::World& world, Arguments& arguments) {
  const Entity entity = take_mover(world, arguments);
  const Entity obstacle = obstacle_before(world, entity, take_goal(world, arguments));
  return obstacle ? Value{obstacle} : Value{};
}

Value call_reachable_spot(world::World& world, Arguments& arguments) {
  const Entity entity = take_mover(world, arguments);
  const Vec3 point = arguments.place("place");
  const std::optional<Vec3> spot = reachable_spot(world, entity, point, arguments.next_or("radius_m", 2.0f, distances));
  return spot ? Value{*spot} : Value{};
}

Value call_route_ahead(world::World& world, Arguments& arguments) {
  return list_of(route_ahead(world, arguments.entity("entity")));
}

}  // namespace

void register_calls(world::Registry& registry) {
  registry.add_call({"find_route", Call::Effect::Looks, call_find_route});
  registry.add_call({"obstacle_before", Call::Effect::Looks, call_obstacle_before});
  registry.add_call({"reachable_spot", Call::Effect::Looks, call_reachable_spot});
  registry.add_call({"route_ahead", Call::Effect::Looks, call_route_ahead});
  registry.add_call({"steer_to", Call::Effect::Changes, call_steer_to});
}

}  // namespace gambol::route
