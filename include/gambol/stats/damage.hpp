#pragma once

#include "gambol/stats/sheet.hpp"

namespace gambol::stats {

/// A blow, before anyone's stats have had their say.
struct Damage {
  /// What the host knows of this one blow, such as a hit zone or a fall-off with distance.
  struct Factor {
    float multiply = 1.0f;
    std::string cause;
  };

  float amount = 0.0f;
  std::string ability;  ///< Modifier::only sees it as one more tag.
  std::vector<std::string> tags;
  std::vector<Factor> factors;
};

/// The one way that damage is worked out: the amount, times the attacker's `damage_dealt`, the factors and the victim's
/// `damage_taken`, less the victim's `armor`, and never below nothing. `attacker` may be null.
Explanation explain_damage(const Damage& damage, const Sheet* attacker, const Sheet& victim);

/// Whether the victim takes none of any such blow, however large: its `damage_taken` is zero.
bool evades(const Damage& damage, const Sheet& victim);

/// Takes that from the victim's health. The result is not cut to what was left. Nothing if it is dead, has no health
/// or evades.
std::optional<Explanation> deal_damage(const Damage& damage, const Sheet* attacker, Sheet& victim);

}  // namespace gambol::stats
