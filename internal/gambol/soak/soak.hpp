#pragma once

#include <functional>

#include "gambol/runtime/replay.hpp"

/// Playing a game at random for a long time, to find what goes wrong; see docs/soak.md.
namespace gambol::soak {

enum class FaultKind : std::uint8_t { Crash, Error, Nan, Fall, Stuck, Camera, Restore, Invariant };

inline std::span<const std::string_view> enum_names(FaultKind /*unused*/) {
  static constexpr auto names =
      std::to_array<std::string_view>({"crash", "error", "nan", "fall", "stuck", "camera", "restore", "invariant"});
  return names;
}

struct Fault {
  FaultKind kind = FaultKind::Crash;
  std::string subject;  ///< Two faults of one kind and subject are taken to be the same.
  Error error;          ///< It has a place only if a file is to blame.
  std::string room;
  Vec3 position{0.0f};
  std::int64_t tick = 0;

  bool is_like(const Fault& other) const { return kind == other.kind && subject == other.subject; }
  void visit_fields(FieldVisitor& visit);
};

struct Failure {
  Fault fault;
  int count = 1;  ///< Of the outings that met it.
  /// A short one that ends with the fault. Nothing after a crash too bad to leave one.
  std::optional<runtime::Replay> replay;
  std::int64_t replay_ticks = 0;
};

/// A room from above, with +Z up the picture: its level in grey, the bots' trails in orange, and each failure ringed in
/// red.
struct RoomMap {
  std::string room;
  int side_px = 0;
  std::vector<std::uint8_t> pixels;  ///< Red, green, blue and alpha, from the top row down.
};

struct SoakSettings {
  std::int64_t ticks = 36'000;
  std::uint64_t seed = 1;
  int processes = 0;  ///< Zero means one for each core. It changes no result.
  std::function<void(std::int64_t ticks_played)> progress;
};

struct SoakResult {
  std::int64_t ticks = 0;  ///< Fewer than were asked for only if it gave up on a game that fails at every turn.
  int outings = 0;
  std::vector<Failure> failures;
  std::vector<RoomMap> maps;
};

/// The bots play in copies of this process; see run_apart(). The error is for invariants that cannot be read.
Result<SoakResult> run_soak(const runtime::Game& game, const SoakSettings& settings);

}  // namespace gambol::soak
