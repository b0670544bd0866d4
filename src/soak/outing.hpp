#pragma once

#include "explorer.hpp"
#include "gambol/runtime/save.hpp"
#include "gambol/soak/soak.hpp"
#include "gambol/world/linker.hpp"

namespace gambol::soak {

/// All that the outings of one soak share.
struct Ground {
  const runtime::Game& game;
  world::LoadedFile invariants;
  int processes = 0;
  Footfall footfall;
};

/// One stretch of watched play, from a save.
struct Outing {
  runtime::Save start;
  std::uint64_t seed = 0;
  std::int64_t ticks = 0;
  /// One for each tick. With none, an Explorer plays.
  std::vector<input::Commands> input;
  /// It brings back a save from each of these, which must be sync points already.
  std::vector<std::int64_t> save_ticks;
};

/// Where the player was.
struct Track {
  std::string room;
  std::vector<Vec3> positions;

  void visit_fields(FieldVisitor& visit) {
    visit("room", room);
    visit("positions", positions);
  }
};

/// What an outing brings back. It ends at its first fault, or soon after the game does.
struct Journal {
  std::int64_t ticks = 0;
  std::vector<Track> tracks;
  std::vector<runtime::Save> saves;  ///< An Explorer's are from each room that it entered, and from where it ended.
  std::optional<Fault> fault;
  std::optional<runtime::Replay> replay;  ///< Only with a fault.

  void visit_fields(FieldVisitor& visit) {
    visit("ticks", ticks);
    visit("tracks", tracks);
    visit("saves", saves);
    visit("fault", fault);
    visit("replay", replay);
  }
};

/// Plays each in a process of its own.
std::vector<Journal> go_on(std::span<const Outing> outings, const Ground& ground);

/// The shortest and plainest outing that can be found to meet the same fault as this one, whose journal has a replay.
Journal shrink(Outing outing, Journal journal, const Ground& ground);

}  // namespace gambol::soak
