#pragma once

#include "gambol/solver/solver.hpp"
#include "graph.hpp"

namespace gambol::solver {

/// Builds the graph of a game's states by playing moves from their snapshots.
///
/// It makes first for a win, always in the newest room, and then goes back over what it passed by. Moves are played
/// in batches of a fixed size and their results taken in order, so the number of threads changes nothing.
class Search {
 public:
  struct Room {
    RoomFindings findings;

    std::vector<StateId> states;
  };

  Search(const Atlas& atlas, const Settings& settings);

  /// Fails as a script does.
  Result<> run();

  const Graph& graph() const { return graph_; }
  const std::vector<Room>& rooms() const { return rooms_; }
  /// If not, the goal is to get into the last of rooms().
  bool has_won() const { return has_won_; }
  bool has_solved(const std::string& room) const { return solved_.contains(room); }
  bool is_at_goal(const world::World& world) const;
  /// Whether it has a move that is still worth trying.
  bool is_open(StateId state) const;
  /// For each state, whether it is sure that no goal can be reached from it.
  std::vector<bool> lost_states(bool with_resets) const;
  runtime::Session resume(StateId state) const;

 private:
  struct Trial;

  Room& room_named(const std::string& name);
  std::int64_t budget_ticks(const std::string& room) const;
  bool is_worth_trying(const State& state, const Option& option) const;
  std::vector<Arc> choose_in(const Room& room, bool doubtful);
  bool is_in_vain(const State& state, const Move& move) const;
  std::vector<Arc> choose_escapes(bool resets) const;
  std::vector<Arc> choose();
  Result<> explore();

  void attempt(Trial& trial) const;
  bool is_way_out(const std::string& room) const;
  void take_in(Trial& trial);
  void admit(StateId state, bool wins, const std::string& last_room);
  Error explain_failure(const Trial& trial) const;

  const Atlas& atlas_;
  const Settings& settings_;
  Workers workers_;
  Graph graph_;
  std::vector<Room> rooms_;
  bool has_won_ = false;

  std::set<std::uint64_t> passed_;  // Marks of moves that have led out of their room.
  Names solved_;
  std::set<std::uint64_t> paid_;                  // The moves by which those rooms were.
  std::unordered_map<std::uint64_t, int> tries_;  // By context.
  std::set<std::uint64_t> in_vain_;               // Marks of moves that are not to be tried again.
};

}  // namespace gambol::solver
