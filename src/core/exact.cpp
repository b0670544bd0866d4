#include "gambol/core/exact.hpp"

#include <cfenv>
#include <cmath>
#include <limits>
#include <numbers>

#include "series.hpp"

namespace gambol::exact {
namespace {

constexpr double half_turn = std::numbers::pi;
constexpr double quarter_turn = std::numbers::pi / 2;
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr auto arctangent_terms = odd_reciprocals<12>();

/// sin(angle + extra_quarters * pi/2).
double shifted_sine(double angle, int extra_quarters) {
  static constexpr auto sine_terms = factorial_series<10>(1, 2, -1.0);
  static constexpr auto cosine_terms = factorial_series<10>(0, 2, -1.0);
  if (!std::isfinite(angle)) return not_a_number;
  if (std::abs(angle) > 1e6) angle = std::fmod(angle, 2 * half_turn);
  // The head of pi/2 has few enough bits that its product with `quarters` is exact.
  constexpr double head = 1.5707963267341256;
  constexpr double tail = 6.077100506506192e-11;
  const double quarters = std::floor(angle / quarter_turn + 0.5);
  const double x = (angle - quarters * head) - quarters * tail;
  const int quadrant = (static_cast<int>(quarters) + extra_quarters) & 3;
  const double size = quadrant % 2 == 0 ? x * polynomial(sine_terms, x * x) : polynomial(cosine_terms, x * x);
  return quadrant < 2 ? size : -size;
}

/// For x in [0, 1]. Halving the angle twice brings x under 0.2, where the series converges quickly.
double small_arctangent(double x) {
  for (int halving = 0; halving < 2; ++halving) x /= 1.0 + std::sqrt(1.0 + x * x);
  return 4.0 * x * polynomial(arctangent_terms, -x * x);
}

double whole_power(double base, unsigned exponent) {
  double result = 1.0;
  for (; exponent != 0; exponent /= 2) {
    if (exponent % 2 == 1) result *= base;
    base *= base;
  }
  return result;
}

}  // namespace

double sin(double angle_rad) { return shifted_sine(angle_rad, 0); }
double cos(double angle_rad) { return shifted_sine(angle_rad, 1); }
double tan(double angle_rad) { return sin(angle_rad) / cos(angle_rad); }
double asin(double x) { return atan2(x, std::sqrt((1.0 - x) * (1.0 + x))); }
double acos(double x) { return atan2(std::sqrt((1.0 - x) * (1.0 + x)), x); }

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return not_a_number;
  const double across = std::abs(x);
  const double up = std::abs(y);
  double angle = 0.0;
  if (up > across) {
    angle = quarter_turn - small_arctangent(across / up);
  } else if (up > 0.0) {
    angle = up == across ? quarter_turn / 2 : small_arctangent(up / across);
  }
  return std::copysign(x < 0.0 ? half_turn - angle : angle, y);
}

double exp(double x) {
  static constexpr auto terms = factorial_series<16>(0, 1, 1.0);
  if (std::isnan(x)) return x;
  if (std::abs(x) > 750.0) return x > 0.0 ? infinity : 0.0;
  const double doublings = std::floor(x / std::numbers::ln2 + 0.5);
  return std::ldexp(polynomial(terms, x - doublings * std::numbers::ln2), static_cast<int>(doublings));
}

double log(double x) {
  if (x == 0.0) return -infinity;
  if (x < 0.0) return not_a_number;
  if (!std::isfinite(x)) return x;
  int doublings = 0;
  double fraction = std::frexp(x, &doublings);
  if (fraction < std::numbers::sqrt2 / 2) {
    fraction *= 2.0;
    --doublings;
  }
  const double ratio = (fraction - 1.0) / (fraction + 1.0);
  return 2.0 * ratio * polynomial(arctangent_terms, ratio * ratio) + doublings * std::numbers::ln2;
}

double pow(double base, double exponent) {
  const bool whole = exponent == std::floor(exponent);
  // By multiplication, so that pow(2, 10) is 1024 to the last bit.
  if (whole && std::abs(exponent) <= 1024.0) {
    const double size = whole_power(base, static_cast<unsigned>(std::abs(exponent)));
    return exponent < 0.0 ? 1.0 / size : size;
  }
  if (base < 0.0 && whole) return (std::fmod(exponent, 2.0) == 0.0 ? 1.0 : -1.0) * exp(exponent * log(-base));
  return exp(exponent * log(base));
}

bool float_mode_is_standard() {
  const volatile float smallest_normal = std::numeric_limits<float>::min();
  const volatile float denormal = smallest_normal / 2;
  return std::fegetround() == FE_TONEAREST && denormal * 2 == smallest_normal;
}

}  // namespace gambol::exact
