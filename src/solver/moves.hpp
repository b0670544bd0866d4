#pragma once

#include "facts.hpp"

namespace gambol::solver {

/// One step of a solution. It begins and ends with the world at rest, and no control held.
struct Move {
  enum class Kind : std::uint8_t {
    Leave,
    Use,
    Walk,
    Send,
    SendToDo,
    Shoot,
    Call,
    Lead,
    Tilt,
    Steer,
    Ram,
    Cross,
    Bolt,
    PutDown,
    Wait,
    Talk,
    Reset
  };
  enum class Rank : std::uint8_t {
    Usual,       ///< Tried everywhere, so that it may find a way into a dead end.
    Spare,       ///< Tried only where no way to win is known yet.
    LastResort,  ///< Tried only when nothing else leads on, and afterwards only if it did.
    Escape,      ///< Tried only from what would otherwise be called a dead end.
  };
  enum class Gait : std::uint8_t { Run, Jump, Crouch, Crawl, Roll, RollAndDash };

  Kind kind = Kind::Wait;
  std::string text;  ///< In words. Two moves with the same are the same.
  Entity target;
  Vec3 to{0.0f};    ///< A place, or for a tilt the direction.
  Vec3 from{0.0f};  ///< Where the player stands to begin it, if that matters.
  Rank rank = Rank::Usual;
  Gait gait = Gait::Run;
  float seconds = 0.0f;
  bool must_have_effect = false;  ///< To get there is not worth a state.
  /// Of the facts that most likely decide what comes of it. Moves are tried first in contexts that are new.
  std::uint64_t context = 0;
};

/// All that looks possible now.
std::vector<Move> moves_in(const Atlas& atlas, world::World& world, const Facts& facts);

/// The one who hears the player's orders, or null.
Entity companion_of(const world::World& world);

enum class Ending : std::uint8_t {
  Done,
  Failed,
  Idle,   ///< It was done, and had no effect that it must have.
  Fatal,  ///< The player fell out of the level, was put back by a script, or lost.
};

/// Plays it by the controls, and waits for all to settle. The same move from the same snapshot plays the same way.
Ending play(const Atlas& atlas, runtime::Session& session, const Move& move);

}  // namespace gambol::solver
