#include "planning.hpp"

#include <algorithm>

#include "gambol/world/world.hpp"
#include "rehearsal.hpp"
#include "survey.hpp"

namespace gambol::route {
namespace {

using character::Mover;
using world::World;

constexpr float short_cut_m = 3.0f;
/// No float lands exactly on another.
constexpr float least_within_m = 0.002f;

/// Whether someone standing at a place would touch the box round a piece.
bool touches(const nav::Piece& piece, const Vec3& soles, const physics::CapsuleSettings& capsule) {
  return std::ranges::any_of(std::array{capsule.lower_center_m(), capsule.upper_center_m()},
                             [&](float up_m) { return piece.is_near(soles + y_axis * up_m, capsule.radius_m); });
}

/// Places along a route, close enough together that nothing fits between them.
std::vector<Vec3> places_along(const nav::Route& route, float radius_m) {
  std::vector<Vec3> places{route.start};
  for (const Vec3& corner : route.corners) {
    const Vec3 from = places.back();
    const int count = 1 + static_cast<int>(std::min(glm::distance(from, corner) / radius_m, 1e4f));
    for (int i = 1; i <= count; ++i)
      places.push_back(glm::mix(from, corner, static_cast<float>(i) / static_cast<float>(count)));
  }
  return places;
}

/// The mover cannot feel a barrier, so a rehearsal does not show one.
bool crosses_barrier(World& world, const Mover& mover, const Vec3& from, const Vec3& to) {
  nav::Route line{.start = from};
  line.add(to);
  physics::CapsuleSettings slim = mover.def->capsule;
  slim.radius_m /= 2;
  return std::ranges::any_of(world.service<Survey>().level().pieces(), [&](const nav::Level::Placed& placed) {
    const nav::Piece& piece = placed.piece;
    return piece.kind == nav::Piece::Kind::Barrier && (piece.tag.empty() || world.has_tag(mover.entity, piece.tag)) &&
           std::ranges::any_of(places_along(line, slim.radius_m),
                               [&](const Vec3& place) { return touches(piece, place, slim); });
  });
}

nav::Request request_for(World& world, const Navigator& navigator, const Goal& goal) {
  nav::Request request{world.transform(navigator.entity).position, goal.position, goal.within_m};
  request.can_take = [&world, &navigator](const nav::Link& link) {
    const Mover& mover = *world.get<Mover>(navigator.entity);
    const NavigatorDef& def = *navigator.def;
    const bool is_willing = link.gait == nav::Gait::Walk || (link.gait >= nav::Gait::Jump ? def.jumps : def.crawls);
    return is_willing && can_follow(world, *mover.def, link, mover.def->capsule.radius_m) &&
           !crosses_barrier(world, mover, link.from, link.to);
  };
  return request;
}

/// How far a thing's solid parts reach from a point inside one of them, measured level. Zero from outside.
float reach_from_inside_m(World& world, Entity thing, const Vec3& point) {
  if (world.get<world::Body>(thing) == nullptr) return 0.0f;
  Survey& survey = world.service<Survey>();
  const auto pieces = survey.level().pieces();
  float reach_m = 0.0f;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const nav::Piece& piece = pieces[i].piece;
    if (survey.owner(i) != thing || piece.kind == nav::Piece::Kind::Barrier || !piece.is_near(point, 0.01f)) continue;
    for (int corner = 0; corner < 8; ++corner) {
      const Vec3 at = piece.transform.to_world(piece.geometry->bounds().corner(corner));
      reach_m = std::max(reach_m, glm::length(horizontal(at - point)));
    }
  }
  return reach_m;
}

}  // namespace

bool has_arrived(const World& world, const Mover& mover, const Goal& goal) {
  return nav::is_at(world.transform(mover.entity).position, goal.position, std::max(goal.within_m, least_within_m),
                    mover.height_m(), mover.def->capsule.step_height_m);
}

float touching_distance_m(World& world, const Mover& mover, Entity thing) {
  const Mover* other = world.get<Mover>(thing);
  const float reach_m = other != nullptr     ? other->def->capsule.radius_m
                        : world.alive(thing) ? reach_from_inside_m(world, thing, world.transform(thing).position)
                                             : 0.0f;
  return reach_m > 0.0f ? reach_m + mover.def->capsule.radius_m : 0.0f;
}

nav::Route plan_route(World& world, const Navigator& navigator, const Goal& goal, bool tries_short_cut) {
  const Mover& mover = *world.get<Mover>(navigator.entity);
  nav::Request request = request_for(world, navigator, goal);
  const Vec3 stop = move_towards(goal.position, request.from, goal.within_m);
  if (tries_short_cut && glm::distance(request.from, stop) < short_cut_m &&
      can_follow(world, *mover.def, {request.from, goal.position, nav::Gait::Walk},
                 std::max(goal.within_m, least_within_m)) &&
      !crosses_barrier(world, mover, request.from, stop)) {
    nav::Route line{.complete = true, .start = request.from};
    line.add(goal.position);
    line.searched = {glm::min(request.from, stop) - mover.def->capsule.height_m,
                     glm::max(request.from, stop) + mover.def->capsule.height_m};
    return line;
  }
  // A crate has no floor inside it, so to be beside it must do.
  if (const float reach_m = reach_from_inside_m(world, goal.thing, goal.position);
      reach_m > 0.0f && reach_m < short_cut_m)
    request.within_m = std::max(request.within_m, reach_m + 1.5f * mover.def->capsule.radius_m);
  return world.service<Survey>().mesh_for(navigator).find_route(request);
}

nav::Route route_for(World& world, Entity entity, const Goal& goal) {
  const Mover* mover = world.get<Mover>(entity);
  if (mover == nullptr) return {};
  nav::Route line{.complete = true, .start = world.transform(entity).position};
  if (has_arrived(world, *mover, goal)) return line;
  if (const Navigator* navigator = world.get<Navigator>(entity)) return plan_route(world, *navigator, goal);
  line.add(goal.position);
  return line;
}

std::optional<float> route_length_m(World& world, Entity entity, const Goal& goal) {
  const nav::Route route = route_for(world, entity, goal);
  if (!route.complete) return std::nullopt;
  return std::max(route.length_m(world.transform(entity).position) - goal.within_m, 0.0f);
}

Entity obstacle_before(World& world, Entity entity, const Goal& goal) {
  const Navigator* navigator = world.get<Navigator>(entity);
  if (navigator == nullptr || route_for(world, entity, goal).complete) return {};
  Survey& survey = world.service<Survey>();
  nav::Request request = request_for(world, *navigator, goal);
  const nav::Route ideal = survey.mesh_for(*navigator, false).find_route(request);
  if (!ideal.complete) return {};

  const physics::CapsuleSettings& capsule = world.get<Mover>(entity)->def->capsule;
  nav::Mesh& mesh = survey.mesh_for(*navigator);
  const auto pieces = survey.level().pieces();
  const auto obstacle_at = [&](const Vec3& place) {
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const nav::Piece& piece = pieces[i].piece;
      if (piece.kind != nav::Piece::Kind::Scenery && mesh.applies(piece.tag) && touches(piece, place, capsule))
        return survey.owner(i);
    }
    return Entity{};
  };
  // One that it can get round, such as a crate on an open floor, is not to blame.
  Entity suspect;
  for (const Vec3& place : places_along(ideal, capsule.radius_m)) {
    const Entity here = obstacle_at(place);
    if (!suspect) suspect = here;
    if (here || !suspect) continue;
    if (!route_for(world, entity, {place}).complete) break;
    suspect = {};
  }
  return suspect;
}

std::optional<Vec3> reachable_spot(World& world, Entity entity, const Vec3& point, float radius_m) {
  if (world.get<Mover>(entity) == nullptr) return std::nullopt;
  const NavigatorDef on_foot{.crawls = false, .jumps = false};
  const Navigator stand_in{{entity, &on_foot}};
  const Navigator* navigator = world.get<Navigator>(entity) != nullptr ? world.get<Navigator>(entity) : &stand_in;
  const std::optional<nav::Place> place =
      world.service<Survey>().mesh_for(*navigator).nearest_reachable(request_for(world, *navigator, {point, radius_m}));
  if (!place) return std::nullopt;
  return settled(world, *world.get<Mover>(entity)->def, *place);
}

}  // namespace gambol::route
