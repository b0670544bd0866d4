// Each works in doubles, to about 1e-9, and leaves any odd argument to the longer function of the same name.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "gambol/core/exact.hpp"
#include "series.hpp"

namespace gambol::exact {
namespace {

constexpr unsigned fraction_bits = 52;
constexpr std::int64_t exponent_bias = 1023;

int nearest_whole(double x) { return static_cast<int>(x + std::copysign(0.5, x)); }

double short_atan2(double y, double x) {
  static constexpr auto terms = odd_reciprocals<10>();
  constexpr double right_angle = std::numbers::pi / 2;
  const double least = std::min(std::abs(x), std::abs(y));
  const double most = std::max(std::abs(x), std::abs(y));
  if (most == 0.0 || !std::isfinite(x + y)) return atan2(y, x);
  // From the nearer of an axis and a diagonal, which keeps the tangent under 0.42.
  const double diagonal = least > (std::numbers::sqrt2 - 1.0) * most ? 1.0 : 0.0;
  const double tangent = (least - diagonal * most) / (most + diagonal * least);
  double angle = diagonal * (right_angle / 2) + tangent * polynomial(terms, -tangent * tangent);
  if (std::abs(y) > std::abs(x)) angle = right_angle - angle;
  return std::copysign(x < 0.0 ? 2 * right_angle - angle : angle, y);
}

double short_exp(double x) {
  static constexpr auto terms = factorial_series<10>(0, 1, 1.0);
  if (std::abs(x) < 0.4) return polynomial(terms, x);
  if (!(std::abs(x) < 700.0)) return exp(x);
  const int doublings = nearest_whole(x * std::numbers::log2e);
  const auto scale = std::bit_cast<double>((doublings + exponent_bias) << fraction_bits);
  return polynomial(terms, x - doublings * std::numbers::ln2) * scale;
}

double short_log(float x) {
  static constexpr auto terms = odd_reciprocals<6>();
  if (x <= 0.0f || !std::isfinite(x)) return log(double{x});
  const auto bits = std::bit_cast<std::int64_t>(double{x});
  const std::int64_t doublings = (bits - std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2)) >> fraction_bits;
  const auto fraction = std::bit_cast<double>(bits - (doublings << fraction_bits));  // From 0.71 to 1.41.
  const double ratio = (fraction - 1.0) / (fraction + 1.0);
  return 2.0 * ratio * polynomial(terms, ratio * ratio) + static_cast<double>(doublings) * std::numbers::ln2;
}

double other_side(double x) { return std::sqrt((1.0 - x) * (1.0 + x)); }

}  // namespace

SineAndCosine sin_cos(float angle_rad) {
  static constexpr auto sine_terms = factorial_series<6>(1, 2, -1.0);
  static constexpr auto cosine_terms = factorial_series<6>(0, 2, -1.0);
  const double angle = angle_rad;
  const auto near_zero = [](double x) {
    return SineAndCosine{static_cast<float>(x * polynomial(sine_terms, x * x)),
                         static_cast<float>(polynomial(cosine_terms, x * x))};
  };
  if (std::abs(angle) < std::numbers::pi / 4) return near_zero(angle);
  if (!(std::abs(angle) < 1e4)) return {static_cast<float>(sin(angle)), static_cast<float>(cos(angle))};
  const int quarters = nearest_whole(angle * (2 * std::numbers::inv_pi));
  const auto [sine, cosine] = near_zero(angle - quarters * (std::numbers::pi / 2));
  const std::array by_quarter{sine, cosine, -sine, -cosine};
  return {by_quarter[quarters & 3], by_quarter[(quarters + 1) & 3]};
}

float sin(float angle_rad) { return sin_cos(angle_rad).sine; }
float cos(float angle_rad) { return sin_cos(angle_rad).cosine; }
float tan(float angle_rad) { return static_cast<float>(tan(double{angle_rad})); }
float asin(float x) { return static_cast<float>(short_atan2(x, other_side(x))); }
float acos(float x) { return static_cast<float>(short_atan2(other_side(x), x)); }
float atan2(float y, float x) { return static_cast<float>(short_atan2(y, x)); }
float exp(float x) { return static_cast<float>(short_exp(x)); }
float log(float x) { return static_cast<float>(short_log(x)); }

float pow(float base, float exponent) {
  const bool is_plain = base > 0.0f && exponent != std::floor(exponent);
  return static_cast<float>(is_plain ? short_exp(exponent * short_log(base)) : pow(double{base}, double{exponent}));
}

}  // namespace gambol::exact
