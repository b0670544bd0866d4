#pragma once

#include <limits>
#include <map>
#include <set>

#include "gambol/runtime/session.hpp"

namespace gambol::runtime {

/// An event, or what a world::Witness saw, in words.
struct LogEntry {
  std::string type;
  std::string details;  ///< Its fields, but for the reason.
  std::string reason;   ///< Its field `explanation` or `reason`, if it has either.
  std::vector<Entity> entities;
};

/// Lets a session go to any moment that it has been through. It keeps the input, and a packed snapshot for each second,
/// so a seek is one restore and less than a second of ticks. Keeping them does not change the run.
///
/// Step the session only through this. It may be saved, loaded, retried and restarted as usual.
/// seek() and reload() give the session another World, so hold no reference to that across them.
class Timeline {
 public:
  /// Counts ticks and loads from the start. Unlike a world's tick, it never comes twice.
  using Moment = std::int64_t;

  static constexpr std::size_t default_budget_bytes = std::size_t{100} << 20U;
  /// Over its budget it forgets what is older than this, and only then keeps fewer snapshots, which slows seeking.
  static constexpr Moment assured_moments = 10 * 60 * world::ticks_per_second;

  /// The session must outlive it.
  explicit Timeline(Session& session, std::size_t budget_bytes = default_budget_bytes);
  /// With all of a replay ahead of it. The session must come from Session::opening().
  Timeline(Session& session, const Replay& replay, std::size_t budget_bytes = default_budget_bytes);

  /// Plays on from here, and forgets whatever lay ahead.
  void step(const input::Commands& commands);
  /// Goes to the next moment by the input that was recorded. False if there is none, or the world has failed.
  bool step_again();
  /// Goes as near to a moment as first(), last(), a failure of the world and `most_ticks` of work allow.
  /// It fails, and stays, only if an edit has made that moment unreadable. The error has no location.
  Result<> seek(Moment moment, std::int64_t most_ticks = std::numeric_limits<std::int64_t>::max());
  /// Carries this moment over into an edited game; if the world has failed, the one before. From then on every tick
  /// runs by the new files, wherever it is on the timeline. It fails as seek() does.
  Result<> reload(Game game);
  /// Takes in any save or load since the last call. Each function above begins with this.
  void follow_session();

  Moment first() const { return keyframes_.begin()->first; }
  Moment now() const { return now_; }
  Moment last() const { return last_; }
  std::int64_t tick_at(Moment moment) const;
  /// The moments that a load, a retry or a restart led to.
  std::vector<Moment> loads() const;
  const std::set<Moment>& edits() const { return edits_; }
  /// What happened on the way to each moment.
  const std::map<Moment, std::vector<LogEntry>>& log() const { return log_; }
  /// As ReplayRun::diverged_at(), for the ticks that have been played. Nothing is checked after an edit.
  std::optional<std::int64_t> diverged_at() const { return diverged_at_; }
  /// About how much memory it holds.
  std::size_t size_bytes() const;

  Session& session() { return session_; }
  const Session& session() const { return session_; }

 private:
  struct Keyframe {
    std::string snapshot;
    std::shared_ptr<const std::string> checkpoint;  ///< Null if there was none.
    std::uint64_t seed = 0;
    std::int64_t tick = 0;
    std::uint64_t hash = 0;
    bool loaded = false;  ///< It does not follow from the moment before.

    Result<Save> unpack(const std::string& game_id) const;
  };

  void run(const input::Commands& commands);
  void write_log();
  void erase_log(Moment after, Moment until);
  void keep_keyframe(bool loaded);
  void pack_checkpoint();
  /// Makes the timeline agree with a session that has just been given a keyframe.
  void arrive(Moment moment, const Keyframe& keyframe);
  /// What came of the input ahead is no longer known.
  void forget_results_ahead();
  void forget_all_ahead();
  void keep_to_budget();
  void forget_before(Moment moment);
  bool drop_a_keyframe();

  Session& session_;
  std::size_t budget_bytes_;
  Moment now_ = 0;
  Moment last_ = 0;
  std::map<Moment, Keyframe> keyframes_;     // Never empty.
  std::map<Moment, input::Commands> input_;  // Each led to its moment, and to those that follow until the next.
  std::set<Moment> syncs_, edits_;
  std::map<Moment, std::uint64_t> checks_;
  std::map<Moment, std::vector<LogEntry>> log_;
  std::size_t log_bytes_ = 0;
  std::shared_ptr<const std::string> checkpoint_;
  Session::Counts seen_;
  std::optional<std::int64_t> diverged_at_;
};

}  // namespace gambol::runtime
