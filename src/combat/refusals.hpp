#pragma once

#include "parts.hpp"

namespace gambol::combat {

/// Why an ability cannot be used: for `action_refused` and `why_not`, and as the key of what the player is told.
struct Refusal {
  std::string_view reason;
  std::string_view text;
};

inline constexpr Refusal busy{"it is busy with another ability", ""};
inline constexpr Refusal not_ready{"it is not ready", "combat.not_ready"};
inline constexpr Refusal no_enemy{"no enemy is near", "combat.no_enemy"};
inline constexpr Refusal no_target{"it has no target", "combat.no_target"};
inline constexpr Refusal wrong_target{"it cannot be used on that target", "combat.wrong_target"};
inline constexpr Refusal too_far{"its target is too far", "combat.too_far"};
inline constexpr Refusal too_near{"its target is too near", "combat.too_near"};
inline constexpr Refusal lacks{"it lacks ", "combat.lacks"};  ///< The pool follows.

void tell_player_of_refusal(World& world, const world::Event& event);

}  // namespace gambol::combat
