#include "gambol/nav/mesh.hpp"

#include <algorithm>

#include "boxes.hpp"
#include "gambol/core/hash.hpp"
#include "search.hpp"

namespace gambol::nav {

struct Mesh::Parts {
  Parts(const Level& level, AgentSettings agent, TileCache& cache) : tiles(level, std::move(agent), cache) {}

  std::optional<Spot> locate_goal(const Request& request) {
    const AgentSettings& agent = tiles.agent;
    return tiles.locate(request.to, search.slack_m(), std::max(request.within_m, agent.height_m),
                        std::max(request.within_m, agent.step_height_m));
  }

  bool can_walk(const Spot& from, const Vec3& to) {
    const Vec3 gap = tiles.walk(tiles.nudged_in(from), to).position - to;
    return glm::length(horizontal(gap)) < tiles.grid.cell_m / 2 && std::abs(gap.y) < tiles.agent.step_height_m;
  }

  /// The search sees the ground only polygon by polygon, and leaves corners that no wall calls for.
  void cut_corners(recycling::Vector<Spot>& line) {
    const auto is_upright = [&](const Spot& spot) { return tiles.gait(spot.polygon) == Gait::Walk; };
    for (std::size_t i = 1; i + 1 < line.size();) {
      if (is_upright(line[i - 1]) && is_upright(line[i]) && can_walk(line[i - 1], line[i + 1].position)) {
        line.erase(line.begin() + static_cast<std::ptrdiff_t>(i));
      } else {
        ++i;
      }
    }
  }

  /// The mesh's outline cuts close to a wall's corner, where an agent would rub. This gives it room, if there is any.
  Vec3 swung_wide(const Vec3& before, const Spot& corner, const Vec3& after) {
    const Vec3 bend = direction_or(horizontal(corner.position - before), Vec3{0.0f}) +
                      direction_or(horizontal(corner.position - after), Vec3{0.0f});
    const Vec3 wide = corner.position + direction_or(bend, Vec3{0.0f}) * (1.4f * tiles.agent.radius_m);
    return glm::mix(corner.position, tiles.walk(tiles.nudged_in(corner), wide).position, 0.5f);
  }

  void add_stretch(Route& route, const Vec3& from, const Vec3& to, std::span<const dtPolyRef> corridor) {
    recycling::Vector<Spot> line = tiles.pull_tight(from, to, corridor);
    cut_corners(line);
    for (std::size_t i = 1; i < line.size(); ++i) {
      const bool is_end = i + 1 == line.size();
      route.add(is_end ? line[i].position : swung_wide(line[i - 1].position, line[i], line[i + 1].position),
                {tiles.gait(line[i - 1].polygon)});
    }
  }

  void add_steps(Route& route, const Search::Found& found) {
    recycling::Vector<dtPolyRef> corridor;
    Vec3 from = found.steps.front().entry.position;
    for (const Search::Step& step : found.steps) {
      if (step.link != nullptr) {
        add_stretch(route, from, step.exit, corridor);
        end_at(route, step.link->from, corridor.back());
        route.add(step.link->to, {step.link->gait, true});
        corridor.clear();
        from = step.entry.position;
      }
      corridor.push_back(step.entry.polygon);
    }
    add_stretch(route, from, found.end, corridor);
  }

  /// Goes on to a place that is on the mesh or just off it.
  void end_at(Route& route, const Vec3& place, dtPolyRef polygon) const {
    if (!route.corners.empty() && !route.legs.back().linked &&
        glm::length(horizontal(route.corners.back() - place)) < tiles.grid.cell_m / 2) {
      route.corners.back() = place;
    } else {
      route.add(place, {tiles.gait(polygon)});
    }
  }

  void add_way(Route& route, const Request& request, const Spot& start) {
    const std::optional<Spot> goal = locate_goal(request);
    if (goal && can_walk(start, goal->position)) {
      route.add(goal->position);
      route.complete = true;
      return end_at(route, request.to, goal->polygon);
    }
    const Search::Found found = search.run(request, start, goal, Search::Choice::Handiest);
    add_steps(route, found);
    route.complete = found.reaches_goal;
    if (route.complete) end_at(route, request.to, found.steps.back().entry.polygon);
  }

  /// For an agent that has stopped part of the way along a link. It leaves by the end that serves it better.
  Route route_from_link(const Request& request) {
    Route best{.start = request.from};
    for (const Link& link : tiles.level.links()) {
      Route route{.start = link.from};
      route.add(link.to, {link.gait, true});
      if (link.gait >= Gait::Jump || !tiles.applies(link.tag) || route.off_course_m(request.from) > search.slack_m() ||
          !holds(grown({glm::min(link.from, link.to), glm::max(link.from, link.to)}, tiles.agent.height_m / 2),
                 request.from) ||
          (request.can_take && !request.can_take({request.from, link.to, link.gait})))
        continue;
      if (const auto end = search.locate_agent(link.to)) add_way(route, request, *end);
      const auto rank = [&](const Route& any) {
        return std::tuple{any.corners.empty(), !any.complete, any.length_m(request.from)};
      };
      if (rank(route) < rank(best)) best = route;
    }
    return best;
  }

  Tiles tiles;
  Search search{tiles};
};

bool is_at(const Vec3& soles, const Vec3& goal, float within_m, float height_m, float step_height_m) {
  const Vec3 gap = goal - soles;
  return length_squared(horizontal(gap)) <= within_m * within_m && gap.y <= std::max(within_m, height_m) &&
         -gap.y <= std::max(within_m, step_height_m);
}

Mesh::Mesh(const Level& level, AgentSettings agent, TileCache& cache)
    : parts_(std::make_unique<Parts>(level, std::move(agent), cache)) {}

Mesh::~Mesh() = default;

const AgentSettings& Mesh::agent() const { return parts_->tiles.agent; }

bool Mesh::applies(const std::string& tag) const { return parts_->tiles.applies(tag); }

Route Mesh::find_route(const Request& request) {
  parts_->tiles.begin_question();
  const std::optional<Spot> start = parts_->search.locate_agent(request.from);
  const bool on_mesh = start && glm::length(horizontal(start->position - request.from)) <= parts_->search.slack_m();
  Route route = on_mesh ? Route{.start = request.from} : parts_->route_from_link(request);
  if (start && route.corners.empty()) {
    if (!on_mesh) route.add(start->position, {parts_->tiles.gait(start->polygon)});
    parts_->add_way(route, request, *start);
  }
  route.searched = parts_->tiles.touched();
  return route;
}

std::optional<Place> Mesh::nearest_reachable(const Request& request) {
  parts_->tiles.begin_question();
  const std::optional<Spot> start = parts_->search.locate_agent(request.from);
  if (!start) return std::nullopt;
  // The mesh floats a little above the ground.
  const float unsure_m = agent().step_height_m / 2;
  const std::optional<Spot> goal = parts_->locate_goal(request);
  // A search with nothing to find is the longest kind.
  if (const float reach_m = request.within_m;
      !goal && reach_m < parts_->tiles.grid.tile_m() &&
      !parts_->tiles.locate(request.to, reach_m, reach_m + unsure_m, reach_m + unsure_m))
    return std::nullopt;
  const Search::Found found = parts_->search.run(request, *start, goal, Search::Choice::Nearest);
  const Vec3& end = found.end;
  const Vec3 gap{end.x - request.to.x, std::max(std::abs(end.y - request.to.y) - unsure_m, 0.0f), end.z - request.to.z};
  if (glm::length(gap) > request.within_m) return std::nullopt;
  return Place{end, parts_->tiles.gait(found.steps.back().entry.polygon)};
}

bool Mesh::is_clear(const Vec3& from, const Vec3& to) {
  Tiles& tiles = parts_->tiles;
  tiles.begin_question();
  const std::optional<Spot> start = parts_->search.locate_agent(from);
  return start && glm::length(horizontal(tiles.walk(tiles.nudged_in(*start), to).position - to)) < tiles.grid.cell_m;
}

bool Mesh::leads_straight(const Vec3& from, const Vec3& to) {
  parts_->tiles.begin_question();
  const std::optional<Spot> start = parts_->search.locate_agent(from);
  return start && parts_->can_walk(*start, to);
}

float Mesh::room_m(const Vec3& place, float most_m) {
  parts_->tiles.begin_question();
  const std::optional<Spot> spot = parts_->search.locate_agent(place);
  if (!spot) return 0.0f;
  return std::max(parts_->tiles.room_m(*spot, most_m) - glm::length(horizontal(spot->position - place)), 0.0f);
}

std::uint64_t Mesh::signature(const Bounds& bounds) const {
  const Tiles& tiles = parts_->tiles;
  std::uint64_t sum = 0;  // So that the order of the pieces does not count.
  for (const Level::Placed& placed : tiles.level.pieces()) {
    if (placed.bounds.overlaps(bounds) && tiles.sees(placed.piece)) sum += placed.hash;
  }
  for (const Link& link : tiles.level.links()) {
    if (!tiles.applies(link.tag) || !(holds(bounds, link.from) || holds(bounds, link.to))) continue;
    Hasher hasher;
    hasher.add(link.from);
    hasher.add(link.to);
    hasher.add(link.gait);
    sum += hasher.result();
  }
  return sum;
}

}  // namespace gambol::nav
