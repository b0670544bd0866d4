#pragma once

#include "gambol/runtime/replay.hpp"
#include "gambol/runtime/save.hpp"

namespace gambol::runtime {

/// A game being played: its world, and the recording of it.
class Session {
 public:
  Session(Game game, std::uint64_t seed, int threads = 1);
  /// The error has no location.
  static Result<Session> resume(Game game, const Save& save, int threads = 1);

  void step(const input::Commands& commands);
  /// A sync point, which the recording keeps.
  Save save();

  /// From now on, only step() may change the world.
  void begin_recording();
  /// All since begin_recording().
  Replay replay() const;

  const Game& game() const { return game_; }
  std::uint64_t seed() const { return seed_; }
  world::World& world() { return *world_; }
  const world::World& world() const { return *world_; }

 private:
  Session(Game game, std::uint64_t seed, std::unique_ptr<world::World> world)
      : game_(std::move(game)), seed_(seed), world_(std::move(world)) {}

  Game game_;
  std::uint64_t seed_;
  std::unique_ptr<world::World> world_;
  bool recording_ = false;
  Replay replay_;
};

}  // namespace gambol::runtime
