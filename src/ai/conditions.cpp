#include "gambol/ai/conditions.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "gambol/ai/senses.hpp"
#include "gambol/world/world.hpp"

namespace gambol::ai {
namespace {

using world::World;

/// The number that a test compares with its limit. Nothing if it asks about a target, and there is none.
std::optional<double> take_reading(const Condition& test, World& world, Entity entity) {
  const Entity subject = test.of_target ? sensed_target(world, entity) : entity;
  if (!subject) return std::nullopt;
  const double value = test.fact->read(world, subject, test.argument);
  if (!test.percent) return value;
  // Multiplying first keeps 18 of 60 at exactly 30%.
  const double whole = test.fact->whole(world, subject, test.argument);
  return whole > 0.0 ? value * 100.0 / whole : 0.0;
}

bool passes(const Condition& test, double reading) {
  // As floats, which is what the world holds, so that a stat of 0.3 equals a limit of 0.3.
  const auto order = static_cast<float>(reading) <=> static_cast<float>(test.limit);
  switch (test.sign) {
    case Condition::Sign::Below: return std::is_lt(order);
    case Condition::Sign::AtMost: return std::is_lteq(order);
    case Condition::Sign::Above: return std::is_gt(order);
    case Condition::Sign::AtLeast: return std::is_gteq(order);
    case Condition::Sign::Equal: return std::is_eq(order);
    case Condition::Sign::Unequal: break;
  }
  return !std::is_eq(order);
}

std::string explain_test(const Condition& test, World& world, Entity entity) {
  const std::optional<double> reading = take_reading(test, world, entity);
  std::string text = reading && passes(test, *reading) ? test.text : "not " + test.text;
  if (!reading) return text + " (there is no target)";
  if (test.fact->kind == Fact::Kind::Flag) return text;
  if (std::isinf(*reading)) return text + " (there is none)";
  return fmt::format("{} (it is {:.4g}{})", text, *reading, test.percent ? "%" : "");
}

}  // namespace

bool Condition::holds(World& world, Entity entity) const {
  const auto part_holds = [&](const Condition& part) { return part.holds(world, entity); };
  switch (kind) {
    case Kind::Always: return true;
    case Kind::Never: return false;
    case Kind::Named:
    case Kind::All: return std::ranges::all_of(parts, part_holds);
    case Kind::Any: return std::ranges::any_of(parts, part_holds);
    case Kind::Not: return !part_holds(parts[0]);
    case Kind::Test: break;
  }
  const std::optional<double> reading = take_reading(*this, world, entity);
  return reading && passes(*this, *reading);
}

std::string Condition::explain(World& world, Entity entity) const {
  switch (kind) {
    case Kind::Always: return "always";
    case Kind::Never: return "never";
    case Kind::Test: return explain_test(*this, world, entity);
    case Kind::Not: return parts[0].explain(world, entity);
    case Kind::Named:
      return fmt::format("{}{}: {}", holds(world, entity) ? "" : "not ", text, parts[0].explain(world, entity));
    case Kind::All:
    case Kind::Any: break;
  }
  const bool outcome = holds(world, entity);
  recycling::Vector<std::string> reasons;
  for (const Condition& part : parts) {
    if (part.holds(world, entity) == outcome) reasons.push_back(part.explain(world, entity));
  }
  return fmt::format("{}", fmt::join(reasons, " and "));
}

}  // namespace gambol::ai
