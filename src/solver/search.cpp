#include "search.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/archive.hpp"

namespace gambol::solver {
namespace {

constexpr std::size_t batch_size = 6;
constexpr int patience = 4;  // Multiplies the budget of a room that is not yet solved.
constexpr ArchiveFormat state_format{"state"};
constexpr std::uint64_t start_key = 0;
constexpr std::uint64_t goal_key = 1;

// These name a move anywhere in its room; in one setting; and there with everyone in the same place.
std::uint64_t mark_of(const State& state, const Move& move) {
  return hash_bytes(move.text, hash_bytes(state.facts.room));
}
std::uint64_t mark_in_setting(const State& state, const Move& move) { return hash_bytes(move.text, state.setting); }

std::uint64_t mark_in_place(const State& state, const Move& move) {
  std::uint64_t mark = mark_in_setting(state, move);
  for (const std::string& place : state.facts.places) mark = hash_bytes(place, mark);
  return mark;
}

/// While it looks for a win, each achievement makes every move worth another try.
std::uint64_t context_of(const State& state, const Move& move) {
  return move.context + static_cast<std::uint64_t>(state.wins ? 0 : 1 + state.facts.progress);
}

}  // namespace

struct Search::Trial {
  Arc arc;
  Ending ending = Ending::Failed;
  std::int64_t ticks = 0;
  std::optional<Error> failure;
  std::uint64_t key = 0;
  State reached;  ///< With only its facts, if it is known already.
};

Search::Search(const Atlas& atlas, const Settings& settings)
    : atlas_(atlas), settings_(settings), workers_(settings.threads) {}

Result<> Search::run() {
  const bool alone = !settings_.room.empty();
  runtime::Session session = atlas_.begin_in(alone ? settings_.room : atlas_.game().def->start_room, alone);
  if (session.world().failure()) return fail(*session.world().failure());
  // The first move only waits for the game to hand over the controls.
  graph_.add(start_key, {.facts = {.room = session.world().room().name},
                         .snapshot = pack_archive(state_format, session.save().snapshot),
                         .options = {{Move{}}}});
  room_named(session.world().room().name).states.push_back(0);
  if (auto explored = explore(); !explored || has_won_) return explored;
  // The rooms before the one that it cannot leave may still have dead ends of their own.
  for (const StateId state : rooms_.back().states) graph_.set_goal(state);
  return {};
}

Result<> Search::explore() {
  for (std::vector<Arc> arcs = choose(); !arcs.empty(); arcs = choose()) {
    std::vector<Trial> trials(arcs.size());
    for (std::size_t i = 0; i < arcs.size(); ++i) trials[i].arc = arcs[i];
    workers_.for_each(trials.size(), 1, [&](std::size_t i) { attempt(trials[i]); });
    for (Trial& trial : trials) {
      if (trial.failure) return fail(explain_failure(trial));
      take_in(trial);
    }
    const RoomFindings& room = room_named(graph_.states[arcs.front().from].facts.room).findings;
    if (settings_.progress) settings_.progress(room.name, room.ticks, budget_ticks(room.name));
  }
  return {};
}

std::int64_t Search::budget_ticks(const std::string& room) const {
  return std::llround(settings_.minutes * 60 * world::ticks_per_second) * (has_solved(room) ? 1 : patience);
}

Search::Room& Search::room_named(const std::string& name) {
  const auto known = std::ranges::find_if(rooms_, [&](const Room& room) { return room.findings.name == name; });
  return known != rooms_.end() ? *known : rooms_.emplace_back(Room{.findings = {.name = name}});
}

bool Search::is_worth_trying(const State& state, const Option& option) const {
  const Move& move = option.move;
  if (option.tried || move.rank == Move::Rank::Escape) return false;
  if (has_won_ && state.wins && (move.rank != Move::Rank::Usual || passed_.contains(mark_in_setting(state, move))))
    return false;
  if (has_won_ && move.rank == Move::Rank::LastResort && !paid_.contains(mark_of(state, move))) return false;
  return !is_in_vain(state, move);
}

bool Search::is_in_vain(const State& state, const Move& move) const {
  return in_vain_.contains(mark_of(state, move)) || in_vain_.contains(mark_in_setting(state, move)) ||
         in_vain_.contains(mark_in_place(state, move));
}

bool Search::is_open(StateId state) const {
  const State& own = graph_.states[state];
  return std::ranges::any_of(own.options, [&](const Option& option) { return is_worth_trying(own, option); });
}

std::vector<bool> Search::lost_states(bool with_resets) const {
  std::vector<StateId> hopes;
  for (StateId state = 0; state < std::ssize(graph_.states); ++state) {
    if (graph_.states[state].is_goal || is_open(state)) hopes.push_back(state);
  }
  std::vector<bool> lost = graph_.leading_to(std::move(hopes), with_resets);
  lost.flip();
  return lost;
}

/// Where a win is sought: the moves that have been tried least in their context, from the states that have got furthest
/// by the fewest moves. Once there is one, states in doubt go newest first, so that each trap is seen to its end.
std::vector<Arc> Search::choose_in(const Room& room, bool doubtful) {
  struct Candidate {
    bool is_last_resort;
    int age;
    int tries;
    int lag;
    bool stays;
    int depth;
    StateId state;
    std::size_t option;

    auto operator<=>(const Candidate&) const = default;
  };
  const bool dives = doubtful && has_won_;
  std::vector<Candidate> candidates;
  for (const StateId id : room.states) {
    const State& state = graph_.states[id];
    if (state.wins == doubtful) continue;
    const auto is_usual = [&](const Option& option) {
      return option.move.rank == Move::Rank::Usual && is_worth_trying(state, option);
    };
    const bool defers = dives && std::ranges::any_of(state.options, is_usual);
    for (std::size_t i = 0; i < state.options.size(); ++i) {
      const Move& move = state.options[i].move;
      if (!is_worth_trying(state, state.options[i]) || (defers && move.rank != Move::Rank::Usual)) continue;
      candidates.push_back({.is_last_resort = move.rank == Move::Rank::LastResort,
                            .age = dives ? -id : 0,
                            .tries = tries_[context_of(state, move)] + static_cast<int>(move.rank == Move::Rank::Spare),
                            .lag = doubtful ? -state.facts.progress : 0,
                            .stays = move.kind != Move::Kind::Leave,
                            .depth = state.depth,
                            .state = id,
                            .option = i});
    }
  }
  std::ranges::sort(candidates);

  std::vector<Arc> arcs;
  std::set<std::uint64_t> contexts;
  for (const Candidate& next : candidates) {
    const Candidate& first = candidates.front();
    // To make up a batch with long shots wastes more time than its threads save.
    const bool is_long_shot = !has_won_ && arcs.size() >= 2 && (next.tries != first.tries || next.lag != first.lag);
    if (arcs.size() == batch_size || is_long_shot || next.is_last_resort != first.is_last_resort) break;
    const Arc arc{next.state, next.option};
    if (contexts.insert(graph_.option(arc).move.context).second) arcs.push_back(arc);
  }
  return arcs;
}

/// The newest first, since a state that leads to one with a way out needs no trial of its own.
std::vector<Arc> Search::choose_escapes(bool resets) const {
  const std::vector<bool> lost = lost_states(resets);
  std::vector<Arc> arcs;
  for (StateId id = static_cast<StateId>(graph_.states.size()) - 1; id >= 0; --id) {
    const State& state = graph_.states[id];
    for (std::size_t i = 0; i < state.options.size() && lost[id]; ++i) {
      const Move& move = state.options[i].move;
      if (move.rank != Move::Rank::Escape || (move.kind == Move::Kind::Reset) != resets) continue;
      if (!state.options[i].tried && !is_in_vain(state, move)) arcs.push_back({id, i});
      if (arcs.size() == batch_size) return arcs;
    }
  }
  return arcs;
}

std::vector<Arc> Search::choose() {
  if (has_won_ && settings_.quick) return {};
  for (std::size_t newest = rooms_.size(); newest-- > 0;) {
    const Room& room = rooms_[newest];
    if (room.findings.ticks >= budget_ticks(room.findings.name)) continue;
    for (const bool doubtful : {true, false}) {
      if (std::vector<Arc> arcs = choose_in(room, doubtful); !arcs.empty()) return arcs;
    }
  }
  std::vector<Arc> arcs = choose_escapes(false);
  return arcs.empty() ? choose_escapes(true) : arcs;
}

runtime::Session Search::resume(StateId state) const {
  const runtime::Save save{.game_id = atlas_.game().def->id,
                           .seed = settings_.seed,
                           .snapshot = unpack_archive(state_format, graph_.states[state].snapshot, {}).value()};
  return runtime::Session::resume(atlas_.game(), save).value();
}

/// For a room that is searched alone. To go back is to leave it only if no doorway leads on.
bool Search::is_way_out(const std::string& room) const {
  const NameMap<int> from_start = atlas_.rooms_from(atlas_.game().def->start_room);
  const auto leads_on = [&](const std::string& other) {
    return !from_start.contains(settings_.room) || !from_start.contains(other) ||
           from_start.at(other) >= from_start.at(settings_.room);
  };
  return leads_on(room) || std::ranges::none_of(atlas_.rooms_from(settings_.room), [&](const auto& other) {
           return other.second == 1 && leads_on(other.first);
         });
}

bool Search::is_at_goal(const world::World& world) const {
  return world.outcome() == world::Outcome::Won ||
         (!settings_.room.empty() && world.room().name != settings_.room && is_way_out(world.room().name));
}

void Search::attempt(Trial& trial) const {
  const State& from = graph_.states[trial.arc.from];
  const Move& move = graph_.option(trial.arc).move;
  runtime::Session session = resume(trial.arc.from);
  world::World& world = session.world();
  const std::int64_t first_tick = world.tick();
  trial.ending = play(atlas_, session, move);
  trial.ticks = world.tick() - first_tick;
  trial.failure = world.failure();
  if (trial.ending != Ending::Done) return;

  if (is_at_goal(world)) {
    trial.key = goal_key;
  } else if (!settings_.room.empty() && world.room().name != settings_.room) {
    trial.ending = Ending::Failed;
  } else {
    trial.reached.facts = facts_of(atlas_, world, from.facts);
    trial.reached.setting = trial.reached.facts.setting();
    trial.key = trial.reached.facts.key();
    if (move.must_have_effect && trial.reached.setting == from.setting) trial.ending = Ending::Idle;
    if (trial.ending != Ending::Done || graph_.find(trial.key) != no_state) return;
    trial.reached.snapshot = pack_archive(state_format, session.save().snapshot);
    for (Move& next : moves_in(atlas_, world, trial.reached.facts)) trial.reached.options.push_back({std::move(next)});
  }
}

void Search::take_in(Trial& trial) {
  const State& from = graph_.states[trial.arc.from];
  Option& option = graph_.option(trial.arc);
  const std::string room = from.facts.room;
  option.tried = true;
  ++tries_[context_of(from, option.move)];
  room_named(room).findings.ticks += trial.ticks;
  ++room_named(room).findings.moves;
  if (trial.ending == Ending::Fatal && option.move.kind == Move::Kind::Cross)
    in_vain_.insert(mark_of(from, option.move));
  if (trial.ending == Ending::Idle) in_vain_.insert(mark_in_setting(from, option.move));
  if (trial.ending == Ending::Failed &&
      (option.move.rank != Move::Rank::Usual || option.move.kind == Move::Kind::Cross))
    in_vain_.insert(mark_in_place(from, option.move));
  if (trial.ending != Ending::Done) return;

  if (trial.reached.facts.room != room) passed_.insert(mark_in_setting(from, option.move));
  StateId to = graph_.find(trial.key);
  if (to == no_state) {
    trial.reached.origin = trial.arc;
    trial.reached.depth = from.depth + 1;
    to = graph_.add(trial.key, std::move(trial.reached));
    admit(to, trial.key == goal_key, room);
  }
  graph_.connect(trial.arc, to);
}

void Search::admit(StateId state, bool wins, const std::string& last_room) {
  const std::size_t known_rooms = rooms_.size();
  if (wins) {
    has_won_ = true;
    graph_.set_goal(state);
  } else {
    room_named(graph_.states[state].facts.room).states.push_back(state);
  }
  if (!wins && rooms_.size() == known_rooms) return;
  solved_.insert(last_room);
  for (const Arc arc : graph_.history(state)) paid_.insert(mark_of(graph_.states[arc.from], graph_.option(arc).move));
}

Error Search::explain_failure(const Trial& trial) const {
  Error error = *trial.failure;
  const std::string& text = graph_.option(trial.arc).move.text;
  if (!text.empty()) error.cause += fmt::format(" (in {}, at \"{}\")", graph_.states[trial.arc.from].facts.room, text);
  return error;
}

}  // namespace gambol::solver
