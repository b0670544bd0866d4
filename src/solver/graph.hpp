#pragma once

#include <unordered_map>

#include "moves.hpp"

namespace gambol::solver {

/// A place in Graph::states.
using StateId = int;
inline constexpr StateId no_state = -1;

/// A move of one state, by its place among that state's.
struct Arc {
  StateId from = no_state;
  std::size_t option = 0;
};

struct Option {
  Move move;
  bool tried = false;
  StateId leads_to = no_state;
};

struct State {
  Facts facts;                ///< A win has none.
  std::uint64_t setting = 0;  ///< That of its facts.
  std::string snapshot;       ///< Packed. It is that of the first world to have these facts.
  Arc origin;                 ///< How that world came about.
  int depth = 0;
  std::vector<Option> options;
  std::vector<Arc> arrivals;
  bool is_goal = false;
  bool wins = false;             ///< Moves lead from it to a goal.
  bool wins_with_reset = false;  ///< They do if resets may be among them.
};

/// The states that have been found, and the moves between them.
class Graph {
 public:
  std::vector<State> states;

  StateId find(std::uint64_t key) const;
  StateId add(std::uint64_t key, State state);
  void connect(Arc arc, StateId to);
  void set_goal(StateId state);

  Option& option(Arc arc) { return states[arc.from].options[arc.option]; }
  const Option& option(Arc arc) const { return states[arc.from].options[arc.option]; }

  /// For each state, whether moves lead from it to one of `ends`.
  std::vector<bool> leading_to(std::vector<StateId> ends, bool with_resets) const;
  /// A state, and all that moves other than resets lead to.
  std::vector<StateId> closure(StateId state) const;
  /// The moves that made a state's snapshot, from the first state on.
  std::vector<Arc> history(StateId state) const;
  /// The fewest moves from a state to any of `ends`. None if there is no way.
  std::vector<Arc> shortest_way(StateId from, const std::vector<StateId>& ends, bool with_resets) const;

 private:
  bool is_reset(Arc arc) const { return option(arc).move.kind == Move::Kind::Reset; }
  void spread(StateId state, bool State::*flag);

  std::unordered_map<std::uint64_t, StateId> by_key_;
};

}  // namespace gambol::solver
