#pragma once

#include <cstdint>

namespace gambol {

class FieldVisitor;

/// Seeded random numbers (SplitMix64) that are the same everywhere, which those of <random> are not.
/// Draw one number a statement: the order in which arguments are evaluated is unspecified.
class Random {
 public:
  /// Each `stream` of a seed is a sequence of its own.
  explicit Random(std::uint64_t seed = 0, std::uint64_t stream = 0);

  std::uint64_t bits();
  /// In [0, 1).
  double unit();
  float between(float low, float high);
  /// In [low, high], with no bias. Requires low <= high.
  std::int64_t integer(std::int64_t low, std::int64_t high);
  bool chance(double probability) { return unit() < probability; }

  void visit_fields(FieldVisitor& visit);

 private:
  std::uint64_t state_;
};

}  // namespace gambol
