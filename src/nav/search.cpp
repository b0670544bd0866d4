#include "search.hpp"

#include <algorithm>
#include <cmath>

#include "boxes.hpp"

namespace gambol::nav {
namespace {

/// Most searches are over before the flood is worth its cost.
constexpr int expansions_before_flood = 24;
/// How far out of its way an agent looks for the nearest place to a goal that it cannot reach.
constexpr float hopeless_detour_m = 25.0f;
constexpr float link_cost_m = 1.0f;

/// What a metre costs, by Gait.
constexpr std::array gait_costs{1.0f, 2.0f, 4.0f, 1.5f, 1.0f};

float cost_of(Gait gait, const Vec3& from, const Vec3& to) {
  return glm::distance(from, to) * gait_costs[static_cast<std::size_t>(gait)];
}

/// The point of a portal through which the way between two others is shortest.
Vec3 best_crossing(const Portal& portal, const Vec3& from, const Vec3& to) {
  const Vec3 run = horizontal(portal.right - portal.left);
  const Vec3 across{run.z, 0.0f, -run.x};
  const float before = std::abs(glm::dot(from - portal.left, across));
  const float after = std::abs(glm::dot(to - portal.left, across));
  const Vec3 crossing = glm::mix(from, to, before / std::max(before + after, 1e-12f));
  const float share = glm::dot(crossing - portal.left, run) / std::max(length_squared(run), 1e-12f);
  return glm::mix(portal.left, portal.right, glm::clamp(share, 0.0f, 1.0f));
}

}  // namespace

std::optional<Spot> Search::locate_agent(const Vec3& soles) const {
  const AgentSettings& agent = tiles_.agent;
  if (const auto near = tiles_.locate(soles, slack_m(), agent.step_height_m, agent.step_height_m)) return near;
  return tiles_.locate(soles, 3 * slack_m(), agent.height_m, agent.step_height_m);
}

Search::Found Search::run(const Request& request, const Spot& start, const std::optional<Spot>& goal, Choice choice) {
  request_ = &request;
  nodes_.assign(1, Node{{start}});
  node_of_.clear();
  node_of_.emplace(start.polygon, 0);
  open_.assign(1, {0.0f, 0});
  flood_front_.assign(goal ? 1 : 0, goal ? goal->polygon : 0);
  flooded_.clear();
  flooded_.insert(flood_front_.begin(), flood_front_.end());
  flood_has_met_ = false;

  float hopeless_cost = 1.5f * glm::distance(start.position, request.to) + hopeless_detour_m;
  for (int expansions = 0; !open_.empty() && !tiles_.is_exhausted();) {
    std::ranges::pop_heap(open_, std::greater{});
    const auto [estimate, index] = open_.back();
    open_.pop_back();
    if (std::exchange(nodes_[index].closed, true)) continue;
    if (goal && nodes_[index].step.entry.polygon == goal->polygon) return found_at(index, goal->position, true);
    if (++expansions > expansions_before_flood && !flood_from_goal() && estimate > hopeless_cost) break;
    if (choice == Choice::Handiest && may_be_at_goal(index) && is_at_goal(nearest_in(index))) hopeless_cost = 0.0f;
    expand(index);
  }
  return nearest_found(choice);
}

void Search::offer(std::size_t parent, const Step& step, float cost) {
  const Node node{
      .step = step,
      .parent = parent,
      .cost = nodes_[parent].cost + cost,
      .estimate = nodes_[parent].cost + cost + glm::distance(step.entry.position, request_->to),
      .no_way_back = nodes_[parent].no_way_back || (step.link != nullptr && step.link->gait >= Gait::Jump &&
                                                    step.link->to.y < step.link->from.y - tiles_.agent.step_height_m)};
  const auto [place, is_new] = node_of_.try_emplace(step.entry.polygon, nodes_.size());
  if (is_new) {
    nodes_.push_back(node);
  } else if (Node& known = nodes_[place->second]; !known.closed && node.estimate < known.estimate) {
    known = node;
  } else {
    return;
  }
  open_.emplace_back(node.estimate, place->second);
  std::ranges::push_heap(open_, std::greater{});
}

void Search::expand(std::size_t index) {
  const Spot here = nodes_[index].step.entry;
  const Gait gait = tiles_.gait(here.polygon);
  tiles_.list_portals(here.polygon, portals_);
  for (const Portal& portal : portals_) {
    const Vec3 crossing = best_crossing(portal, here.position, request_->to);
    offer(index, {{portal.polygon, crossing}}, cost_of(gait, here.position, crossing));
  }
  for (const Link& link : tiles_.level.links()) {
    const std::optional<Spot> exit = tiles_.applies(link.tag) ? end_in(here.polygon, link.from) : std::nullopt;
    const std::optional<Spot> entry = exit ? locate_agent(link.to) : std::nullopt;
    if (!entry || (request_->can_take && !request_->can_take(link))) continue;
    offer(index, {*entry, &link, exit->position},
          cost_of(gait, here.position, link.from) + cost_of(link.gait, link.from, entry->position) + link_cost_m);
  }
}

std::optional<Spot> Search::end_in(dtPolyRef polygon, const Vec3& end) const {
  if (!holds(tiles_.touched(), end)) return std::nullopt;
  if (glm::length(horizontal(tiles_.closest_point(polygon, end) - end)) > 3 * slack_m()) return std::nullopt;
  const std::optional<Spot> spot = locate_agent(end);
  return spot && spot->polygon == polygon ? spot : std::nullopt;
}

bool Search::flood_from_goal() {
  if (flood_has_met_ || flooded_.empty()) return flood_has_met_;
  if (flood_front_.empty()) return false;
  const dtPolyRef polygon = flood_front_.front();
  flood_front_.erase(flood_front_.begin());
  flood_has_met_ = node_of_.contains(polygon);
  const auto spread = [&](dtPolyRef next) {
    if (flooded_.insert(next).second) flood_front_.push_back(next);
  };
  tiles_.list_portals(polygon, portals_);
  for (const Portal& portal : portals_) spread(portal.polygon);
  for (const Link& link : tiles_.level.links()) {
    if (!tiles_.applies(link.tag) || !end_in(polygon, link.to)) continue;
    const std::optional<Spot> source = locate_agent(link.from);
    if (source && (!request_->can_take || request_->can_take(link))) spread(source->polygon);
  }
  return true;
}

bool Search::is_at_goal(const Spot& spot) const {
  const AgentSettings& agent = tiles_.agent;
  const std::array heights_m{agent.height_m, agent.crouch_height_m, agent.crawl_height_m};
  const float height_m = heights_m[static_cast<std::size_t>(tiles_.gait(spot.polygon))];
  return is_at(spot.position, request_->to, request_->within_m, height_m, agent.step_height_m) ||
         is_at(spot.position, request_->to, slack_m(), agent.step_height_m, agent.step_height_m);
}

bool Search::may_be_at_goal(std::size_t index) const {
  // No polygon is wider than its tile.
  const float reach_m = 1.5f * tiles_.grid.tile_m() + std::max(request_->within_m, slack_m());
  return length_squared(horizontal(nodes_[index].step.entry.position - request_->to)) <= reach_m * reach_m;
}

Spot Search::nearest_in(std::size_t index) const {
  const dtPolyRef polygon = nodes_[index].step.entry.polygon;
  return {polygon, tiles_.closest_point(polygon, request_->to)};
}

/// Only to reach the goal does it jump down to where there may be no way back.
Search::Found Search::nearest_found(Choice choice) const {
  std::tuple best{true, std::numeric_limits<float>::max(), std::size_t{0}};
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const Spot nearest = nearest_in(i);
    const bool falls_short = !is_at_goal(nearest);
    const float cost = nodes_[i].cost + glm::distance(nodes_[i].step.entry.position, nearest.position);
    // At the least, the cost settles a near tie, as between the two sides of a rock.
    const float cost_weight = choice == Choice::Handiest ? (falls_short ? 0.02f : 0.5f) : 0.001f;
    const float score = glm::distance(nearest.position, request_->to) + cost_weight * cost;
    if (!falls_short || !nodes_[i].no_way_back) best = std::min(best, {falls_short, score, i});
  }
  const auto [falls_short, score, index] = best;
  return found_at(index, nearest_in(index).position, !falls_short);
}

Search::Found Search::found_at(std::size_t index, const Vec3& end, bool reaches_goal) const {
  Found found{{nodes_[index].step}, end, reaches_goal};
  while (index != 0) found.steps.push_back(nodes_[index = nodes_[index].parent].step);
  std::ranges::reverse(found.steps);
  return found;
}

}  // namespace gambol::nav
