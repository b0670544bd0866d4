#pragma once

#include <iterator>
#include <string>

#include "gambol/core/random.hpp"
#include "gambol/core/value.hpp"

namespace gambol::fuzz {

/// One of some things, of which there must be at least one.
template <class Items>
const auto& pick(const Items& items, Random& random) {
  return *std::next(std::begin(items), random.integer(0, std::ssize(items) - 1));
}

/// Zero, a bound, or something tiny or huge.
double awkward_number(Random& random);

/// Flips, overwrites, cuts out or repeats a few bytes.
std::string scramble_bytes(std::string bytes, Random& random);

/// Names and entities to put in the place of others.
struct Spares {
  Value::List texts{"", "%s \"<\xFF"};
  Value::List entities{Entity{}, Entity{0, 99}, Entity{4'000'000'000, 1}};

  void add_all_in(const Value& value);
};

/// Changes one thing inside `value`, mostly to another of its type. A rare field is as likely as one that every entity
/// has.
void scramble(Value& value, const Spares& spares, Random& random);
/// With the spares that are in `value` itself.
void scramble(Value& value, Random& random);

/// The path of everything in it, with no indices and no keys that are data.
std::vector<std::string> shapes_in(const Value& value);

/// An input as bytes, and back. What is not one gives null.
std::string encode(const Value& value);
Value decode(const std::string& bytes);

}  // namespace gambol::fuzz
