#pragma once

#include "atlas.hpp"

namespace gambol::solver {

/// What tells one state of a puzzle from another. Worlds that agree in all of it are taken to be the same.
struct Facts {
  std::string room;
  std::vector<std::string> on;        ///< Switches of the room's wiring.
  std::vector<std::string> shut;      ///< Gates, doors and lifts that are off.
  std::vector<std::string> loose;     ///< Items that nobody carries.
  std::vector<std::string> fittings;  ///< All else that stays in the room: what is broken, spent or gone.
  std::vector<std::string> crates;    ///< The cells of all that tilts.
  std::vector<std::string> luggage;   ///< What goes from room to room: items, abilities and the game's own state.
  std::vector<std::string> places;    ///< Where the player and the companions are.
  NameMap<std::uint64_t> behind;      ///< How the rooms were left that can be gone back to.
  int progress = 0;                   ///< Grows with what looks like an achievement. It only orders the search.

  std::uint64_t key() const;
  /// Of all but where anyone or any crate is.
  std::uint64_t setting() const;
};

/// `before` are those from which the last move set out.
Facts facts_of(const Atlas& atlas, world::World& world, const Facts& before);

/// The plate that something is on, or the lift or crate that a character is. Null if there is none.
Entity post_of(const world::World& world, Entity entity);

}  // namespace gambol::solver
