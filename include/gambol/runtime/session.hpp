#pragma once

#include "gambol/runtime/replay.hpp"
#include "gambol/runtime/save.hpp"

namespace gambol::runtime {

/// A game being played: its world, its last checkpoint, and the recording of it.
/// The world keeps its address, and the recording goes on, through every load, retry and restart.
class Session {
 public:
  /// Internal: how often something other than a step has touched the world.
  struct Counts {
    std::int64_t syncs = 0;
    std::int64_t loads = 0;  ///< With retries and restarts.
  };

  Session(Game game, std::uint64_t seed, int threads = 1);
  /// The error has no location.
  static Result<Session> resume(Game game, const Save& save, int threads = 1);

  /// At the start of a replay, for a Timeline to play. The error has no location.
  static Result<Session> opening(Game game, const Replay& replay, int threads = 1);

  /// After a tick with a `checkpoint` event it keeps a snapshot, unless the game is over.
  void step(const input::Commands& commands);
  /// Whether the last step did so.
  bool reached_checkpoint() const { return reached_checkpoint_; }
  bool has_checkpoint() const { return !checkpoint_.is_null(); }
  const Value& checkpoint() const { return checkpoint_; }

  /// A sync point, which the recording keeps.
  Save save();
  /// The same, with no save.
  void sync();
  /// Brings the save's checkpoint too. After an error, which has no location, nothing has changed.
  Result<> load(const Save& save);
  /// Goes back to the last checkpoint, or with none to the start. It fails as load() does.
  Result<> retry();
  /// Begins a new game with the same seed.
  void restart();
  /// As load(), but into any version of the game, and with a new World at a new address. If the files differ, the
  /// recording begins again, since they could not play what came before.
  Result<> rewind(Game game, const Save& save);

  /// From now on, only the functions above may change the world.
  void begin_recording();
  /// All since begin_recording().
  Replay replay() const;
  /// The same without a last hash, so that it can be had after a crash in the middle of a step.
  const Replay& unchecked_replay() const { return replay_.value(); }

  const Game& game() const { return game_; }
  std::uint64_t seed() const { return seed_; }
  const Counts& counts() const { return counts_; }
  world::World& world() { return *world_; }
  const world::World& world() const { return *world_; }

 private:
  Session(Game game, const Save& save, std::unique_ptr<world::World> world, int threads);

  void note_sync();
  Value take_snapshot();
  Result<> go_to(const Value& snapshot);

  Game game_;
  std::uint64_t seed_;
  int threads_;
  std::unique_ptr<world::World> world_;
  Value checkpoint_;
  bool reached_checkpoint_ = false;
  Counts counts_;
  std::optional<Replay> replay_;
  bool rewound_ = false;  // The recording's last part began with a rewind.
};

}  // namespace gambol::runtime
