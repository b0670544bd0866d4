#pragma once

#include <map>

#include "gambol/runtime/session.hpp"
#include "gambol/script/playtest.hpp"
#include "gambol/soak/soak.hpp"

namespace gambol::soak {

/// What a game says must always be so. Its text is empty if the game has no such file.
Result<world::LoadedFile> read_invariants(const Path& game_folder);

/// Looks a session over after each tick. Now and then it saves it, and plays a copy on from that save beside it.
class Watch {
 public:
  /// The seed chooses the ticks on which it saves.
  Watch(runtime::Session& session, const world::LoadedFile& invariants, std::uint64_t seed);

  /// `commands` are those that the session has just been given.
  std::optional<Fault> after_tick(const input::Commands& commands);

  /// With the room, the tick, and the place of `who` filled in.
  Fault fault(FaultKind kind, std::string subject, Error error, Entity who) const;

 private:
  std::optional<Fault> check_failure();
  std::optional<Fault> check_numbers();
  std::optional<Fault> check_invariants();
  std::optional<Fault> check_falls();
  std::optional<Fault> check_agents();
  std::optional<Fault> check_player();
  std::optional<Fault> check_camera();
  std::optional<Fault> check_restore();
  std::optional<Fault> restore_twin();
  std::optional<Fault> compare_twin();

  runtime::Session& session_;
  world::World& world_;
  std::uint64_t seed_;
  std::optional<script::Playtest> invariants_;
  bool falls_allowed_ = false;

  std::map<Entity, Vec3> footing_;  // Where each mover last stood.
  std::map<Entity, std::int64_t> stuck_ticks_;
  Vec3 hung_at_{0.0f};
  std::int64_t hung_ticks_ = 0;
  std::int64_t walled_ticks_ = 0;
  std::optional<runtime::Session> twin_;
  std::int64_t twin_ticks_ = 0;
};

}  // namespace gambol::soak
