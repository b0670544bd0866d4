#pragma once

#include <memory>
#include <vector>

#include "gambol/runtime/game.hpp"
#include "gambol/world/world.hpp"

namespace gambol::runtime {

/// A run, as the snapshots that it set out from and all that came into it from outside.
/// Internal: its parts, and the types that they are made of, follow the file format.
struct Replay {
  /// Ticks in a row with the same commands.
  struct Stretch {
    std::int64_t ticks = 0;
    input::Commands commands;

    void visit_fields(FieldVisitor& visit);
  };
  /// How the world was after a tick.
  struct Check {
    std::int64_t tick = 0;
    std::uint64_t hash = 0;
    Vec3 player_position{0.0f};  ///< This can still agree after an edit, or a new release, has changed every hash.

    static Check of(const world::World& world);
    void visit_fields(FieldVisitor& visit);
  };

  /// The run from one snapshot on, until the next load, retry or rewind.
  struct Part {
    Value snapshot;
    std::vector<Stretch> input;
    std::vector<std::int64_t> sync_ticks;  ///< Those after which the game was saved.
    std::vector<Check> checks;

    void visit_fields(FieldVisitor& visit);
  };

  std::string game_id;
  /// Where to look for the game, best first: bundled names, and paths from the replay's own folder.
  std::vector<std::string> game_places;
  std::string release;                 ///< Of the Gambol that recorded it, such as "0.1.0".
  NameMap<std::uint64_t> file_hashes;  ///< The game's, at the time.
  std::vector<std::string> controls;   ///< What each bit of the commands means.
  std::vector<Part> parts;             ///< At least one.

  void visit_fields(FieldVisitor& visit);
};

/// `game_folder` sets Replay::game_places.
Result<> write_replay(const Path& path, Replay replay, const Path& game_folder);
Result<Replay> read_replay(const Path& path);
/// The folder of the game that the replay at `path` was made in.
Result<Path> find_game_of(const Replay& replay, const Path& path);

/// Whether it was made in that game, however that has been edited since. The error has no location.
Result<> check_owner(const Replay& replay, const Game& game);

/// The files that the game has gained, lost or had edited since the recording, sorted.
std::vector<std::string> changed_files(const Replay& replay, const Game& game);

/// Plays a replay again, and compares its hashes on the way.
class ReplayRun {
 public:
  /// The error has no location.
  static Result<ReplayRun> begin(const Game& game, Replay replay, int threads = 1);

  bool done() const { return part_is_over() && part_ + 1 == replay_.parts.size(); }
  /// Plays one tick, after any load that came before it.
  void step();

  world::World& world() { return *world_; }
  const world::World& world() const { return *world_; }
  /// The highest that it reaches. A load can take it back, so only done() says that it has ended.
  std::int64_t last_tick() const { return last_tick_; }
  /// The first checked tick whose hash differs from the recorded one.
  std::optional<std::int64_t> diverged_at() const { return diverged_at_; }
  /// The first checked tick on which the player is over a centimetre from the recorded place.
  std::optional<std::int64_t> strayed_at() const { return strayed_at_; }

 private:
  ReplayRun(Replay replay, std::unique_ptr<world::World> world, int threads);
  bool part_is_over() const { return stretch_ == replay_.parts[part_].input.size() || world_->failure(); }
  void begin_next_part();
  void follow_recording();

  Replay replay_;
  std::unique_ptr<world::World> world_;
  int threads_;
  std::size_t part_ = 0;
  std::size_t stretch_ = 0;
  std::int64_t ticks_into_stretch_ = 0;
  std::int64_t last_tick_ = 0;
  std::optional<std::int64_t> diverged_at_, strayed_at_;
};

}  // namespace gambol::runtime
