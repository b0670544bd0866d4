#include "watch.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/archive.hpp"
#include "gambol/core/confinement.hpp"
#include "gambol/route/navigator.hpp"
#include "gambol/runtime/state.hpp"

namespace gambol::soak {
namespace {

using character::Mover;
using world::ticks_per_second;

constexpr std::int64_t patience_ticks = 10 * ticks_per_second;
constexpr std::int64_t longest_in_wall_ticks = 15;  // A blend may cut a corner for less.
constexpr std::int64_t save_every_ticks = 10 * ticks_per_second;
constexpr std::int64_t twin_life_ticks = 70;  // Past a sync point.

bool is_finite(const Vec3& vector) {
  return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

/// The path to the first number in it that is not finite.
std::optional<std::string> find_nan(const Value& value) {
  if (const auto number = value.number()) return std::isfinite(*number) ? std::nullopt : std::optional{std::string{}};
  if (const auto* vector = value.as<Vec3>()) return is_finite(*vector) ? std::nullopt : std::optional{std::string{}};
  for (const auto& [key, member] : value.members()) {
    if (const auto path = find_nan(member)) return "." + key + *path;
  }
  for (const Value& item : value.items()) {
    const auto* name = item["name"].as<std::string>();
    if (const auto path = find_nan(item)) return name != nullptr ? "." + *name + *path : *path;
  }
  return std::nullopt;
}

std::string last_key(const std::string& path) { return path.substr(path.rfind('.') + 1); }
std::string place_in_file(const Error& error) { return fmt::format("{}:{}", error.where.file, error.where.line); }

}  // namespace

Result<world::LoadedFile> read_invariants(const Path& game_folder) {
  const Path path = game_folder / "playtests" / "soak" / "invariants.lua";
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return world::LoadedFile{};
  if (const Result<> inside = require_inside(path, game_folder); !inside) return fail(inside.error());
  return read_text(path).and_then([&](const std::string& text) {
    world::LoadedFile source{path.string(), text};
    return script::Playtest::check(source).map([&] { return source; });
  });
}

Watch::Watch(runtime::Session& session, const world::LoadedFile& invariants, std::uint64_t seed)
    : session_(session), world_(session.world()), seed_(seed) {
  if (invariants.bytes.empty()) return;
  world::LoadedFile on_each_tick = invariants;  // Its lines keep their numbers.
  on_each_tick.bytes = "local function check() " + invariants.bytes + "\nend while true do check() wait_ticks(1) end";
  invariants_.emplace(std::move(on_each_tick), world_, script::Playtest::SetUp::Forbidden);
  invariants_->add_function("allow_falls", [this] {
    falls_allowed_ = true;
    return Result<>{};
  });
}

std::optional<Fault> Watch::after_tick(const input::Commands& commands) {
  if (twin_) twin_->step(commands);
  for (const auto check : {&Watch::check_failure, &Watch::check_numbers, &Watch::check_invariants, &Watch::check_falls,
                           &Watch::check_agents, &Watch::check_player, &Watch::check_camera, &Watch::check_restore}) {
    if (auto found = (this->*check)()) return found;
  }
  return std::nullopt;
}

Fault Watch::fault(FaultKind kind, std::string subject, Error error, Entity who) const {
  const Vec3 position = world_.alive(who) ? world_.transform(who).position : Vec3{0.0f};
  return {kind,
          std::move(subject),
          std::move(error),
          world_.room().name,
          is_finite(position) ? position : Vec3{0.0f},
          world_.tick()};
}

std::optional<Fault> Watch::check_failure() {
  const auto& failure = world_.failure();
  if (!failure) return std::nullopt;
  return fault(FaultKind::Error, place_in_file(*failure), *failure, world_.player());
}

std::optional<Fault> Watch::check_numbers() {
  if (world_.tick() % ticks_per_second != 0) return std::nullopt;  // A snapshot on any other tick would change the run.
  const auto path = find_nan(world_.snapshot());
  if (!path) return std::nullopt;
  return fault(FaultKind::Nan, last_key(*path),
               {{}, fmt::format("{} is not a number", path->substr(1)), "look for a division by zero"},
               world_.player());
}

std::optional<Fault> Watch::check_invariants() {
  falls_allowed_ = false;
  if (!invariants_) return std::nullopt;
  const auto held = invariants_->next();
  if (held) return std::nullopt;
  return fault(FaultKind::Invariant, place_in_file(held.error()), held.error(), world_.player());
}

std::optional<Fault> Watch::check_falls() {
  for (const world::Event& event : world_.events()) {
    const Entity* who = event.fields["entity"].as<Entity>();
    if (falls_allowed_ || event.type != "fell" || who == nullptr || world_.get<Mover>(*who) == nullptr) continue;
    // One that was falling as the watch began could not show where it went wrong. If it falls again, that is its home.
    if (footing_.emplace(*who, world_.transform(*who).position).second) continue;
    Fault found = fault(FaultKind::Fall, world_.room().name,
                        {{},
                         fmt::format("'{}' fell out of the level", world_.info(*who).name),
                         "close the gap, or call allow_falls() in playtests/soak/invariants.lua"},
                        *who);
    found.position = footing_[*who];
    return found;
  }
  for (const Mover& mover : world_.all<Mover>()) {
    if (mover.grounded) footing_[mover.entity] = world_.transform(mover.entity).position;
  }
  return std::nullopt;
}

std::optional<Fault> Watch::check_agents() {
  for (const route::Navigator& navigator : world_.all<route::Navigator>()) {
    const Vec3 position = world_.transform(navigator.entity).position;
    const auto is_in_its_way = [&](const Mover& other) {
      return other.entity != navigator.entity &&
             glm::distance(world_.transform(other.entity).position, position) < 1.5f;
    };
    const bool stuck = navigator.journey && navigator.journey->progress == route::Progress::Stuck &&
                       std::ranges::none_of(world_.all<Mover>(), is_in_its_way);
    std::int64_t& ticks = stuck_ticks_[navigator.entity];
    ticks = stuck ? ticks + 1 : 0;
    if (ticks < patience_ticks) continue;
    const world::EntityInfo& info = world_.info(navigator.entity);
    return fault(
        FaultKind::Stuck, world_.room().name + "/" + info.prefab->name,
        {{}, fmt::format("'{}' is stuck on a route that seems open", info.name), "look for a snag in the level there"},
        navigator.entity);
  }
  return std::nullopt;
}

std::optional<Fault> Watch::check_player() {
  const Mover* mover = world_.get<Mover>(world_.player());
  if (mover == nullptr) return std::nullopt;
  const Vec3 position = world_.transform(mover->entity).position;
  if (mover->grounded || mover->hanging || glm::distance(position, hung_at_) > 0.2f) {
    hung_at_ = position;
    hung_ticks_ = 0;
  }
  if (++hung_ticks_ < patience_ticks) return std::nullopt;
  return fault(FaultKind::Stuck, world_.room().name,
               {{}, "the player is wedged, with nothing to stand on", "fill the crack"}, mover->entity);
}

std::optional<Fault> Watch::check_camera() {
  const auto walls =
      world_.physics().overlap_sphere(world_.view().eye(), 0.02f, {physics::layer_bit(physics::Layer::Camera)});
  walled_ticks_ = walls.empty() || world_.fade() == 1.0f ? 0 : walled_ticks_ + 1;
  if (walled_ticks_ < longest_in_wall_ticks) return std::nullopt;
  const std::string& wall = world_.info(walls.front()).name;
  return fault(FaultKind::Camera, world_.room().name + "/" + wall,
               {{}, fmt::format("the camera is inside '{}'", wall), "move the camera, or let that not block it"},
               world_.player());
}

std::optional<Fault> Watch::check_restore() {
  if (twin_) return compare_twin();
  Random when{seed_, static_cast<std::uint64_t>(world_.tick() / save_every_ticks)};
  return world_.tick() % save_every_ticks == when.integer(0, save_every_ticks - 1) ? restore_twin() : std::nullopt;
}

std::optional<Fault> Watch::restore_twin() {
  constexpr ArchiveFormat format{"save"};
  runtime::Save read;
  auto twin = unpack_archive(format, pack_archive(format, to_value(session_.save())), {})
                  .and_then([&](const Value& stored) { return from_value(stored, read); })
                  .and_then([&] { return runtime::Session::resume(session_.game(), read); });
  if (!twin)
    return fault(FaultKind::Restore, "refused",
                 {{}, "a save does not load: " + twin.error().cause, "keep that field within its range"},
                 world_.player());
  twin_.emplace(std::move(*twin));
  twin_ticks_ = 0;
  return compare_twin();
}

std::optional<Fault> Watch::compare_twin() {
  const std::int64_t age_ticks = twin_ticks_++;
  if (age_ticks % 5 != 0) return std::nullopt;
  if (twin_->world().hash() == world_.hash()) {
    if (age_ticks >= twin_life_ticks) twin_.reset();
    return std::nullopt;
  }
  const std::string path = runtime::differences(world_, twin_->world()).front().path;
  return fault(FaultKind::Restore, last_key(path),
               {{},
                fmt::format("{} ticks after a save, the game that loaded it differs in {}", age_ticks, path),
                "look for state that no field list names"},
               world_.player());
}

}  // namespace gambol::soak
