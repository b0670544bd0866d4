#pragma once

#include <array>
#include <cstddef>

namespace gambol::exact {

/// The coefficients sign^k / (first + step * k)!, which make the Taylor series of sin, cos and exp.
template <std::size_t Count>
constexpr std::array<double, Count> factorial_series(int first, int step, double sign) {
  std::array<double, Count> terms{1.0};
  int order = first;
  for (std::size_t k = 1; k < Count; ++k) {
    terms[k] = terms[k - 1] * sign;
    for (int i = 0; i < step; ++i) terms[k] /= ++order;
  }
  return terms;
}

/// The coefficients 1 / (2k + 1), which make the series of atan and atanh.
template <std::size_t Count>
constexpr std::array<double, Count> odd_reciprocals() {
  std::array<double, Count> terms{};
  for (std::size_t k = 0; k < Count; ++k) terms[k] = 1.0 / static_cast<double>(2 * k + 1);
  return terms;
}

/// Sums the even terms and the odd ones apart, so that each waits for half as many others.
template <std::size_t Count>
double polynomial(const std::array<double, Count>& terms, double x) {
  static_assert(Count % 2 == 0);
  double even = terms[Count - 2];
  double odd = terms[Count - 1];
#pragma GCC unroll 8
  for (std::size_t k = Count - 2; k > 0; k -= 2) {
    even = even * (x * x) + terms[k - 2];
    odd = odd * (x * x) + terms[k - 1];
  }
  return even + odd * x;
}

}  // namespace gambol::exact
