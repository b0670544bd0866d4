#include "gambol/core/random.hpp"

#include <bit>
#include <cassert>

#include "gambol/core/fields.hpp"

namespace gambol {
namespace {

std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31U);
}

}  // namespace

Random::Random(std::uint64_t seed, std::uint64_t stream) : state_(scramble(scramble(seed + 1) + stream)) {}

std::uint64_t Random::bits() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

double Random::unit() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

float Random::between(float low, float high) { return low + (high - low) * static_cast<float>(unit()); }

std::int64_t Random::integer(std::int64_t low, std::int64_t high) {
  assert(low <= high);
  const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
  if (span == 0) return low;
  const std::uint64_t mask = ~std::uint64_t{0} >> std::countl_zero(span);
  std::uint64_t offset = bits() & mask;
  while (offset > span) offset = bits() & mask;
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + offset);
}

void Random::visit_fields(FieldVisitor& visit) { visit("state", state_); }

}  // namespace gambol
