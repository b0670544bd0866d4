#include "graph.hpp"

#include <algorithm>
#include <deque>

namespace gambol::solver {

StateId Graph::find(std::uint64_t key) const {
  const auto found = by_key_.find(key);
  return found != by_key_.end() ? found->second : no_state;
}

StateId Graph::add(std::uint64_t key, State state) {
  states.push_back(std::move(state));
  return by_key_[key] = static_cast<StateId>(states.size()) - 1;
}

void Graph::connect(Arc arc, StateId to) {
  option(arc).leads_to = to;
  states[to].arrivals.push_back(arc);
  if (states[to].wins && !is_reset(arc)) spread(arc.from, &State::wins);
  if (states[to].wins_with_reset) spread(arc.from, &State::wins_with_reset);
}

void Graph::set_goal(StateId state) {
  states[state].is_goal = true;
  spread(state, &State::wins);
  spread(state, &State::wins_with_reset);
}

void Graph::spread(StateId state, bool State::*flag) {
  for (std::deque<StateId> queue{state}; !queue.empty(); queue.pop_front()) {
    if (std::exchange(states[queue.front()].*flag, true)) continue;
    for (const Arc arc : states[queue.front()].arrivals) {
      if (flag != &State::wins || !is_reset(arc)) queue.push_back(arc.from);
    }
  }
}

std::vector<bool> Graph::leading_to(std::vector<StateId> ends, bool with_resets) const {
  std::vector<bool> leads(states.size(), false);
  while (!ends.empty()) {
    const StateId state = ends.back();
    ends.pop_back();
    if (leads[state]) continue;
    leads[state] = true;
    for (const Arc arc : states[state].arrivals) {
      if (with_resets || !is_reset(arc)) ends.push_back(arc.from);
    }
  }
  return leads;
}

std::vector<StateId> Graph::closure(StateId state) const {
  std::vector<StateId> found{state};
  std::vector<bool> seen(states.size(), false);
  seen[state] = true;
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Option& one : states[found[i]].options) {
      if (one.leads_to == no_state || one.move.kind == Move::Kind::Reset || seen[one.leads_to]) continue;
      seen[one.leads_to] = true;
      found.push_back(one.leads_to);
    }
  }
  return found;
}

std::vector<Arc> Graph::history(StateId state) const {
  std::vector<Arc> arcs;
  for (Arc arc = states[state].origin; arc.from != no_state; arc = states[arc.from].origin) arcs.push_back(arc);
  std::ranges::reverse(arcs);
  return arcs;
}

std::vector<Arc> Graph::shortest_way(StateId from, const std::vector<StateId>& ends, bool with_resets) const {
  // Backwards from the ends, each state learns its next move.
  std::vector<Arc> next(states.size());
  std::vector<bool> seen(states.size(), false);
  for (const StateId end : ends) seen[end] = true;
  for (std::deque<StateId> queue{ends.begin(), ends.end()}; !queue.empty(); queue.pop_front()) {
    for (const Arc arc : states[queue.front()].arrivals) {
      if (seen[arc.from] || (!with_resets && is_reset(arc))) continue;
      seen[arc.from] = true;
      next[arc.from] = arc;
      queue.push_back(arc.from);
    }
  }
  std::vector<Arc> arcs;
  for (Arc arc = next[from]; arc.from != no_state; arc = next[option(arc).leads_to]) arcs.push_back(arc);
  return arcs;
}

}  // namespace gambol::solver
