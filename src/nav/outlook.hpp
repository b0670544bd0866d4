#pragma once

#include "gambol/nav/crowd.hpp"

namespace gambol::nav {

/// The swerves that a walker chooses from: straight on at four paces, then to the right, then to the left.
struct SwerveChoices {
  static constexpr std::size_t count = 32;
  static constexpr std::array<std::size_t, 4> side_starts{0, 4, 18, count};

  std::array<float, count> kept, leftward;
  std::array<float, count> bother;  ///< How much it would mind each if it were alone, and not yet moving.
};
const SwerveChoices& swerve_choices();

/// A walker and the nearest few others. Its vectors are level: x and z.
struct Outlook {
  static constexpr std::size_t most_neighbours = 6;
  struct Neighbour {
    Vec2 offset;
    Vec2 velocity_mps;
    float apart_m;  ///< How far apart their middles should stay.
  };

  Vec2 wanted_mps;
  Vec2 velocity_mps;
  float way_left_m;
  float caution;
  std::span<const Neighbour> neighbours;
};

/// How much it would mind each choice. False, with the costs unfinished, if it would meet nobody by going straight on.
bool weigh_choices(const Outlook& outlook, std::array<float, SwerveChoices::count>& costs);

}  // namespace gambol::nav
