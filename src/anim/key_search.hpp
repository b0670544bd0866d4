#pragma once

#include <algorithm>
#include <span>

namespace gambol::anim {

struct KeyPair {
  std::size_t before = 0;
  std::size_t after = 0;
  float share = 0.0f;  ///< Of the way from one to the other.
};

/// The keys on each side of a time. Where two keys share that very time, the later one wins.
/// It keeps no cursor, so seeking and rewinding cost nothing extra.
inline KeyPair find_keys(std::span<const float> times_s, float time_s) {
  const auto after = static_cast<std::size_t>(std::ranges::upper_bound(times_s, time_s) - times_s.begin());
  if (after == 0) return {};
  const std::size_t before = after - 1;
  if (after == times_s.size()) return {before, before};
  return {before, after, (time_s - times_s[before]) / (times_s[after] - times_s[before])};
}

}  // namespace gambol::anim
