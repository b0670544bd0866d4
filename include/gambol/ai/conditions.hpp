#pragma once

#include <string>
#include <vector>

#include "gambol/world/linker.hpp"

namespace gambol::ai {

/// A word that a condition can test. A mechanic offers its own with Registry::add_extension.
struct Fact {
  enum class Kind : std::uint8_t { Flag, Number };
  /// The name in brackets after a fact, as in `has(frozen)`.
  struct Argument {
    std::string name;
    Location where;
    bool of_target = false;  ///< It is asked of the target, whose prefab is not known.
  };
  /// `subject` is alive: the brain's own entity, or its target after `target.`.
  using Reader = double (*)(world::World& world, Entity subject, const std::string& argument);

  std::string_view name;
  Kind kind = Kind::Flag;
  Reader read = nullptr;
  Reader whole = nullptr;  ///< What counts as 100%. With none, it cannot be compared with a percentage.
  /// Reports a bad argument. With none, the fact takes no argument.
  void (*check)(world::Linker& linker, const Argument& argument) = nullptr;
};

/// Internal: a test such as `sees and (distance_m <= 20 or health < 30%)`; see docs/enemies.md.
struct Condition {
  enum class Kind : std::uint8_t { Always, Never, All, Any, Not, Named, Test };
  enum class Sign : std::uint8_t { Below, AtMost, Above, AtLeast, Equal, Unequal };

  Kind kind = Kind::Always;
  std::string text;  ///< Of a test, or the name of a named one.
  std::vector<Condition> parts;

  // Of a test. A flag is one that is unequal to zero.
  const Fact* fact = nullptr;
  std::string argument;
  bool of_target = false;  ///< With no target, the test fails.
  Sign sign = Sign::Unequal;
  double limit = 0.0;
  bool percent = false;

  bool holds(world::World& world, Entity entity) const;
  /// The parts that decide it now, with their numbers: "enrages: health <= 30% (it is 25%)".
  std::string explain(world::World& world, Entity entity) const;

  /// Reads text, true or false. `named` holds the conditions that it may use by name. A fault is reported at the line
  /// that has it, and gives one that never holds.
  static Condition link(const Value& source, const NameMap<Value>& named, world::Linker& linker);
};

}  // namespace gambol::ai
