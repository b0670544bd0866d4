#include "gambol/runtime/session.hpp"

#include <fmt/format.h>

#include "gambol/content/toml.hpp"
#include "gambol/core/text.hpp"

namespace gambol::runtime {

Session::Session(Game game, std::uint64_t seed, int threads)
    : game_(std::move(game)), seed_(seed), world_(std::make_unique<world::World>(game_.def, seed, threads)) {}

Result<Session> Session::resume(Game game, const Save& save, int threads) {
  if (save.game_id != game.def->id) {
    return fail({}, fmt::format("this is a save of '{}', not of '{}'", save.game_id, game.def->id),
                fmt::format("if the game has only been renamed, put id = {} in its game.toml",
                            content::toml_string(save.game_id)));
  }
  auto world = world::World::restore(game.def, save.snapshot, threads);
  if (!world) return fail(world.error());
  return Session{std::move(game), save.seed, std::move(*world)};
}

void Session::step(const input::Commands& commands) {
  if (world_->failure()) return;
  world_->step(commands);
  if (!recording_) return;
  if (replay_.input.empty() || replay_.input.back().commands != commands) replay_.input.push_back({0, commands});
  ++replay_.input.back().ticks;
  if (world_->tick() % world::ticks_per_second == 0) replay_.checks.push_back({world_->tick(), world_->hash()});
}

Save Session::save() {
  if (recording_) replay_.sync_ticks.push_back(world_->tick());
  return {game_.def->id, seed_, world_->snapshot()};
}

void Session::begin_recording() {
  recording_ = true;
  replay_ = {.game_id = game_.def->id,
             .content_hash = game_.content_hash,
             .controls = keys_of(game_.def->controls.bindings),
             .snapshot = world_->snapshot()};
}

Replay Session::replay() const {
  assert(recording_);
  Replay whole = replay_;
  if (whole.checks.empty() || whole.checks.back().tick != world_->tick())
    whole.checks.push_back({world_->tick(), world_->hash()});
  return whole;
}

}  // namespace gambol::runtime
