#include "gambol/runtime/session.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "checkpoints.hpp"
#include "gambol/content/toml.hpp"
#include "gambol/core/text.hpp"
#include "rebind.hpp"

namespace gambol::runtime {
namespace {

Result<> check_owner(const Save& save, const world::GameDef& game) {
  if (save.game_id == game.id) return {};
  return fail({}, fmt::format("this is a save of '{}', not of '{}'", save.game_id, game.id),
              fmt::format("if the game has only been renamed, put id = {} in its game.toml",
                          content::toml_string(save.game_id)));
}

void add_tick(Replay::Part& part, const input::Commands& commands) {
  if (part.input.empty() || part.input.back().commands != commands) part.input.push_back({0, commands});
  ++part.input.back().ticks;
}

void add_check(Replay::Part& part, const Replay::Check& check) {
  if (part.checks.empty() || part.checks.back().tick != check.tick) part.checks.push_back(check);
}

}  // namespace

Session::Session(Game game, std::uint64_t seed, int threads)
    : game_(std::move(game)),
      seed_(seed),
      threads_(threads),
      world_(std::make_unique<world::World>(game_.def, seed, threads)) {}

Session::Session(Game game, const Save& save, std::unique_ptr<world::World> world, int threads)
    : game_(std::move(game)),
      seed_(save.seed),
      threads_(threads),
      world_(std::move(world)),
      checkpoint_(save.checkpoint) {}

Result<Session> Session::resume(Game game, const Save& save, int threads) {
  auto world =
      check_owner(save, *game.def).and_then([&] { return world::World::restore(game.def, save.snapshot, threads); });
  if (!world) return fail(world.error());
  return Session{std::move(game), save, std::move(*world), threads};
}

Result<Session> Session::opening(Game game, const Replay& replay, int threads) {
  if (const Result<> owned = check_owner(replay, game); !owned) return fail(owned.error());
  return resume(std::move(game), {.game_id = replay.game_id, .snapshot = replay.parts.front().snapshot}, threads);
}

void Session::step(const input::Commands& commands) {
  reached_checkpoint_ = false;
  if (world_->failure()) return;
  if (replay_) add_tick(replay_->parts.back(), commands);  // First, in case it crashes.
  world_->step(commands);
  reached_checkpoint_ = world_->outcome() == world::Outcome::Playing && !world_->failure() &&
                        std::ranges::count(world_->events(), checkpoint_event, &world::Event::type) > 0;
  if (reached_checkpoint_) checkpoint_ = take_snapshot();
  if (replay_ && world_->tick() % world::ticks_per_second == 0)
    add_check(replay_->parts.back(), Replay::Check::of(*world_));
}

void Session::note_sync() {
  ++counts_.syncs;
  if (replay_) replay_->parts.back().sync_ticks.push_back(world_->tick());
}

void Session::sync() {
  note_sync();
  world_->sync();
}

Value Session::take_snapshot() {
  note_sync();
  return world_->snapshot();
}

Save Session::save() {
  return {.game_id = game_.def->id,
          .seed = seed_,
          .snapshot = take_snapshot(),
          .checkpoint = checkpoint_,
          .summary = {world_->room().name, world_->tick() / world::ticks_per_second}};
}

Result<> Session::load(const Save& save) {
  return check_owner(save, *game_.def).and_then([&] { return go_to(save.snapshot); }).map([&] {
    seed_ = save.seed;
    checkpoint_ = save.checkpoint;
  });
}

Result<> Session::retry() {
  if (has_checkpoint()) return go_to(checkpoint_);
  restart();
  return {};
}

void Session::restart() {
  checkpoint_ = {};
  if (const auto begun = go_to(world::World{game_.def, seed_}.snapshot()); !begun) world_->fail(begun.error());
}

Result<> Session::go_to(const Value& snapshot) {
  const auto left_at = Replay::Check::of(*world_);
  return world_->load(snapshot, threads_).map([&] {
    reached_checkpoint_ = rewound_ = false;
    ++counts_.loads;
    if (!replay_) return;
    add_check(replay_->parts.back(), left_at);
    replay_->parts.push_back({snapshot});
  });
}

Result<> Session::rewind(Game game, const Save& save) {
  auto world = world::World::restore(game.def, save.snapshot, threads_);
  if (!world) return fail(world.error());
  const bool edited = game.file_hashes != game_.file_hashes;
  if (replay_ && !edited) {
    // Dragging along a timeline would otherwise leave a snapshot for each frame.
    if (rewound_ && world_->tick() - tick_of(replay_->parts.back().snapshot) < world::ticks_per_second) {
      replay_->parts.pop_back();
    } else {
      add_check(replay_->parts.back(), Replay::Check::of(*world_));
    }
    replay_->parts.push_back({save.snapshot});
  }
  world_ = std::move(*world);
  game_ = std::move(game);
  seed_ = save.seed;
  checkpoint_ = save.checkpoint;
  reached_checkpoint_ = false;
  rewound_ = true;
  if (replay_ && edited) begin_recording();
  return {};
}

void Session::begin_recording() {
  rewound_ = false;
  replay_ = {.game_id = game_.def->id,
             .release = std::string{release()},
             .file_hashes = game_.file_hashes,
             .controls = keys_of(game_.def->controls.bindings),
             .parts = {{world_->snapshot()}}};
}

Replay Session::replay() const {
  assert(replay_);
  Replay whole = *replay_;
  add_check(whole.parts.back(), Replay::Check::of(*world_));
  return whole;
}

}  // namespace gambol::runtime
