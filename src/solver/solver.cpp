#include "gambol/solver/solver.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/mover.hpp"
#include "gambol/core/text.hpp"
#include "search.hpp"

/// Turns the graph of a search into steps, replays and dead ends.
namespace gambol::solver {
namespace {

std::string listing(std::span<const std::string> names) {
  if (names.size() == 1) return names.front();
  return fmt::format("{} and {}", fmt::join(names.first(names.size() - 1), ", "), names.back());
}

/// With the wiring that it has turned on, other than what it names itself.
std::string step_text(const Move& move, const Facts& before, const Facts& after) {
  std::vector<std::string> lit;
  if (before.room == after.room) std::ranges::set_difference(after.on, before.on, std::back_inserter(lit));
  std::erase_if(lit, [&](const std::string& name) { return move.text.ends_with(" " + name); });
  return lit.empty() ? move.text : fmt::format("{}, which turns on {}", move.text, listing(lit));
}

class Reporter {
 public:
  Reporter(const Atlas& atlas, const Search& search) : atlas_(atlas), search_(search), graph_(search.graph()) {}

  Result<Findings> run() {
    Findings findings{.complete = true};
    for (const Search::Room& room : search_.rooms()) {
      RoomFindings& own = findings.rooms.emplace_back(room.findings);
      own.solved = search_.has_solved(own.name);
      own.states = static_cast<int>(std::ranges::count_if(room.states, [](StateId state) { return state != 0; }));
      own.complete = std::ranges::none_of(room.states, [&](StateId state) { return search_.is_open(state); });
      findings.complete = findings.complete && own.complete;
    }
    if (search_.has_won() || findings.complete) findings.solvable = search_.has_won();

    std::vector<StateId> goals;
    for (StateId state = 0; state < std::ssize(graph_.states); ++state) {
      if (graph_.states[state].is_goal) goals.push_back(state);
    }
    record_shortest(graph_.history(goals.front()), goals, findings.steps, findings.replay);
    add_dead_ends(findings);
    if (!strayed_) return findings;
    return fail({atlas_.game().folder.string()}, "the game plays differently after it is saved and loaded",
                "look for state that a snapshot does not hold; see docs/soak.md");
  }

 private:
  /// Plays moves in turn. Returns whether each led where the graph has it.
  bool record(std::span<const Arc> arcs, std::vector<Step>& steps, runtime::Replay& replay) const {
    runtime::Session session = search_.resume(arcs.empty() ? 0 : arcs.front().from);
    session.begin_recording();
    steps.clear();
    for (const Arc arc : arcs) {
      const Move& move = graph_.option(arc).move;
      const Facts& before = graph_.states[arc.from].facts;
      const Facts& after = graph_.states[graph_.option(arc).leads_to].facts;
      if (play(atlas_, session, move) != Ending::Done) return false;
      if (after.room.empty() ? !search_.is_at_goal(session.world())
                             : facts_of(atlas_, session.world(), before).key() != after.key())
        return false;
      if (!move.text.empty()) steps.push_back({before.room, step_text(move, before, after), session.world().tick()});
      session.save();  // The search took a snapshot here, which is a sync point.
    }
    replay = session.replay();
    return true;
  }

  /// States that were merged are only alike, so a short cut through them is played before it is believed. The moves of
  /// `history` have been played from these very snapshots, and can only go the same way.
  void record_shortest(const std::vector<Arc>& history, const std::vector<StateId>& ends, std::vector<Step>& steps,
                       runtime::Replay& replay) {
    std::vector<Arc> short_cut;
    if (!history.empty()) short_cut = graph_.shortest_way(history.front().from, ends, false);
    if (!short_cut.empty() && short_cut.size() < history.size() && record(short_cut, steps, replay)) return;
    if (!record(history, steps, replay)) strayed_ = true;
  }

  /// What stays as it is in all the states of a trap.
  std::vector<std::string> losses_in(const std::vector<StateId>& trap) const {
    const Facts& first = graph_.states[trap.front()].facts;
    const auto stays = [&](std::vector<std::string> Facts::*list, const std::string& name) {
      return std::ranges::all_of(trap, [&](StateId state) {
        const Facts& facts = graph_.states[state].facts;
        return facts.room != first.room || std::ranges::count(facts.*list, name) > 0;
      });
    };
    std::vector<std::string> losses;
    for (const std::string& item : first.loose) {
      if (stays(&Facts::loose, item)) losses.push_back(item + " is never picked up");
    }
    for (const std::string& gate : first.shut) {
      if (stays(&Facts::shut, gate)) losses.push_back(gate + " never comes on");
    }
    return losses;
  }

  DeadEnd describe(const std::vector<StateId>& trap) {
    DeadEnd dead_end{.room = graph_.states[trap.front()].facts.room,
                     .losses = losses_in(trap),
                     .states = static_cast<int>(trap.size())};
    std::vector<Arc> arcs = graph_.history(trap.front());
    // If it was the doorway that did it, the steps are those of the room before.
    const std::string& room = graph_.states[arcs.back().from].facts.room;
    const auto elsewhere =
        std::find_if(arcs.rbegin(), arcs.rend(), [&](Arc arc) { return graph_.states[arc.from].facts.room != room; });
    arcs.erase(arcs.begin(), elsewhere.base());
    record_shortest(arcs, trap, dead_end.steps, dead_end.replay);
    return dead_end;
  }

  /// One for each trap, by the first way that was found into it.
  std::vector<DeadEnd> traps_among(const std::vector<bool>& lost) {
    std::vector<StateId> brinks;
    for (StateId state = 1; state < std::ssize(graph_.states); ++state) {
      if (lost[state] && !lost[graph_.states[state].origin.from]) brinks.push_back(state);
    }
    std::ranges::stable_sort(brinks, {}, [&](StateId state) { return graph_.states[state].depth; });
    std::vector<DeadEnd> traps;
    std::vector<bool> told(lost.size(), false);
    for (const StateId brink : brinks) {
      const std::vector<StateId> trap = graph_.closure(brink);
      if (std::ranges::none_of(trap, [&](StateId state) { return told[state]; })) traps.push_back(describe(trap));
      for (const StateId state : trap) told[state] = true;
    }
    return traps;
  }

  void add_dead_ends(Findings& findings) {
    if (findings.solvable == false) {
      const std::vector<StateId>& last_room = search_.rooms().back().states;
      const auto first = std::ranges::find_if(last_room, [](StateId state) { return state != 0; });
      if (first != last_room.end()) findings.dead_ends.push_back(describe(graph_.closure(*first)));
    }
    std::ranges::move(traps_among(search_.lost_states(true)), std::back_inserter(findings.dead_ends));

    std::vector<bool> stuck = search_.lost_states(false);
    for (std::size_t i = 0; i < stuck.size(); ++i) stuck[i] = stuck[i] && graph_.states[i].wins_with_reset;
    findings.reset_only = traps_among(stuck);
  }

  const Atlas& atlas_;
  const Search& search_;
  const Graph& graph_;
  bool strayed_ = false;
};

}  // namespace

Result<Findings> solve(const runtime::Game& game, const Settings& settings) {
  const Location where{game.folder.string()};
  if (!settings.room.empty() && !game.def->rooms.contains(settings.room)) {
    return fail(where, fmt::format("no room named '{}'", settings.room),
                suggest_name(settings.room, keys_of(game.def->rooms), "name a file of levels/"));
  }
  if (game.def->player->def<character::Mover>() == nullptr)
    return fail(where, "the player cannot walk, so there is nothing to search", "give its prefab a [mover]");

  const Atlas atlas{game, settings.seed};
  Search search{atlas, settings};
  if (const auto searched = search.run(); !searched) return fail(searched.error());
  Result<Findings> findings = Reporter{atlas, search}.run();
  if (!findings || !settings.room.empty()) return findings;

  const NameMap<int> doorways = atlas.rooms_from(game.def->start_room);
  for (const auto& [name, room] : game.def->rooms) {
    if (std::ranges::count(findings->rooms, name, &RoomFindings::name) == 0) findings->unreached_rooms.push_back(name);
  }
  std::ranges::stable_sort(findings->unreached_rooms, {}, [&](const std::string& name) {
    return doorways.contains(name) ? doorways.at(name) : std::numeric_limits<int>::max();
  });
  return findings;
}

std::span<const std::string_view> not_modelled() {
  static constexpr auto things = std::to_array<std::string_view>(
      {"fights and spells", "the player's own flashlight", "feats of timing", "pushing and hauling",
       "tilts that are cut short", "standing in a crate's way", "a game's own actions"});
  return things;
}

}  // namespace gambol::solver
