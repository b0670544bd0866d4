#include "gambol/runtime/replay.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/archive.hpp"
#include "gambol/core/text.hpp"
#include "rebind.hpp"

namespace gambol::runtime {
namespace {

namespace fs = std::filesystem;

constexpr ArchiveFormat replay_format{"replay", 1};
constexpr float stray_m = 0.01f;

}  // namespace

input::Commands rebind(input::Commands commands, std::span<const std::string> names,
                       const input::ControlsDef& controls) {
  for (input::ControlBits* bits : {&commands.held, &commands.pressed, &commands.released}) {
    const input::ControlBits recorded = std::exchange(*bits, 0);
    for (std::size_t i = 0; i < std::min(names.size(), input::ControlsDef::max_controls); ++i) {
      if ((recorded >> i & 1U) != 0) *bits |= controls.bit(names[i]);
    }
  }
  return commands;
}

std::int64_t tick_of(const Value& snapshot) {
  return static_cast<std::int64_t>(std::clamp(snapshot["tick"].number().value_or(0.0), 0.0, 1e15));
}

void Replay::Stretch::visit_fields(FieldVisitor& visit) {
  visit("ticks", ticks, {1.0, 1e10});
  commands.visit_fields(visit);
}

Replay::Check Replay::Check::of(const world::World& world) {
  return {world.tick(), world.hash(), world.transform(world.player()).position};
}

void Replay::Check::visit_fields(FieldVisitor& visit) {
  visit("tick", tick);
  visit("hash", hash);
  visit("player_position", player_position);
}

void Replay::Part::visit_fields(FieldVisitor& visit) {
  visit("snapshot", snapshot);
  visit("input", input);
  visit("sync_ticks", sync_ticks);
  visit("checks", checks);
}

void Replay::visit_fields(FieldVisitor& visit) {
  visit("game_id", game_id);
  visit("game_places", game_places);
  visit("release", release);
  visit("file_hashes", file_hashes);
  visit("controls", controls);
  visit("parts", parts);
}

Result<> write_replay(const Path& path, Replay replay, const Path& game_folder) {
  std::error_code ignored;
  const Path game = fs::weakly_canonical(fs::absolute(game_folder, ignored), ignored);
  if (fs::equivalent(game.parent_path(), content_root() / "games", ignored)) {
    replay.game_places = {game.filename().string()};
  } else {
    // The first still holds when the two move together, and the second when the replay moves alone.
    replay.game_places = {"./" + fs::relative(game, fs::absolute(path, ignored).parent_path(), ignored).string(),
                          game.string()};
  }
  return pack_readable_archive(replay_format, to_value(replay), path.string()).and_then([&](const std::string& bytes) {
    return write_bytes(path, bytes);
  });
}

Result<Replay> read_replay(const Path& path) {
  const auto content = read_bytes(path).and_then(
      [&](const std::string& bytes) { return unpack_archive(replay_format, bytes, path.string()); });
  if (!content) return fail(content.error());
  Replay replay;
  const Result<> read =
      from_value(*content, replay, {.unknown_keys = UnknownKeys::Ignore, .fallback = {path.string()}});
  if (read && replay.parts.empty()) return fail({path.string()}, "this replay holds no play", "record it again");
  return read.map([&] { return std::move(replay); });
}

Result<Path> find_game_of(const Replay& replay, const Path& path) {
  for (const std::string& place : replay.game_places) {
    const bool bundled = place.find('/') == std::string::npos;
    if (auto found = find_game(((bundled ? content_root() / "games" : path.parent_path()) / place).string()))
      return found;
  }
  return fail({path.string()},
              fmt::format("its game, '{}', is no longer at {}", replay.game_id, fmt::join(replay.game_places, " or ")),
              "say where it is with --game");
}

Result<> check_owner(const Replay& replay, const Game& game) {
  if (replay.game_id == game.def->id) return {};
  return fail({}, fmt::format("this is a replay of '{}', not of '{}'", replay.game_id, game.def->id),
              "name its game with --game");
}

std::vector<std::string> changed_files(const Replay& replay, const Game& game) {
  NameMap<std::uint64_t> changed;
  std::ranges::set_symmetric_difference(replay.file_hashes, game.file_hashes, std::inserter(changed, changed.end()));
  return keys_of(changed);
}

Result<ReplayRun> ReplayRun::begin(const Game& game, Replay replay, int threads) {
  if (const Result<> owned = check_owner(replay, game); !owned) return fail(owned.error());
  assert(!replay.parts.empty());
  auto world = world::World::restore(game.def, replay.parts.front().snapshot, threads);
  if (!world) return fail(world.error());
  return ReplayRun{std::move(replay), std::move(*world), threads};
}

ReplayRun::ReplayRun(Replay replay, std::unique_ptr<world::World> world, int threads)
    : replay_(std::move(replay)), world_(std::move(world)), threads_(threads) {
  for (Replay::Part& part : replay_.parts) {
    std::int64_t tick = tick_of(part.snapshot);
    for (auto& [ticks, commands] : part.input) {
      tick += ticks;
      commands = rebind(commands, replay_.controls, world_->game().controls);
    }
    last_tick_ = std::max(last_tick_, tick);
    std::ranges::sort(part.sync_ticks);
    std::ranges::sort(part.checks, {}, &Replay::Check::tick);
  }
  follow_recording();
}

void ReplayRun::step() {
  assert(!done());
  while (part_is_over()) {
    if (done()) return;
    begin_next_part();
  }
  const Replay::Stretch& stretch = replay_.parts[part_].input[stretch_];
  world_->step(stretch.commands);
  if (++ticks_into_stretch_ == stretch.ticks) {
    ++stretch_;
    ticks_into_stretch_ = 0;
  }
  follow_recording();
}

void ReplayRun::begin_next_part() {
  stretch_ = 0;
  ticks_into_stretch_ = 0;
  const Result<> loaded = world_->load(replay_.parts[++part_].snapshot, threads_);
  if (loaded) return follow_recording();
  world_->fail(loaded.error());
  part_ = replay_.parts.size() - 1;
}

void ReplayRun::follow_recording() {
  const Replay::Part& part = replay_.parts[part_];
  const std::int64_t tick = world_->tick();
  if (std::ranges::binary_search(part.sync_ticks, tick)) world_->sync();
  const auto check = std::ranges::lower_bound(part.checks, tick, {}, &Replay::Check::tick);
  if (check == part.checks.end() || check->tick != tick) return;
  if (!diverged_at_ && check->hash != world_->hash()) diverged_at_ = tick;
  const Vec3& position = world_->transform(world_->player()).position;
  if (!strayed_at_ && glm::distance(position, check->player_position) > stray_m) strayed_at_ = tick;
}

}  // namespace gambol::runtime
