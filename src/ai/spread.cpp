#include "spread.hpp"

#include <algorithm>
#include <vector>

#include "gambol/core/math.hpp"

namespace gambol::ai {

void spread_bearings(std::span<float> bearings_rad, float gap_rad) {
  const std::size_t count = bearings_rad.size();
  if (count < 2) return;
  gap_rad = std::min(gap_rad, 2 * pi / static_cast<float>(count));

  // Cut the circle where it is emptiest, and lay it out as a line.
  const auto unrolled = [&](std::size_t i) { return bearings_rad[i % count] + (i >= count ? 2 * pi : 0.0f); };
  std::size_t first = 1;
  for (std::size_t i = 2; i <= count; ++i) {
    if (unrolled(i) - unrolled(i - 1) > unrolled(first) - unrolled(first - 1)) first = i;
  }

  // With the gaps taken out they need only be in order, so pool those that are not, at their mean.
  struct Bunch {
    float mean_rad;
    std::size_t size;
  };
  thread_local std::vector<Bunch> bunches;  // Kept only for its capacity.
  bunches.clear();
  for (std::size_t i = 0; i < count; ++i) {
    Bunch bunch{unrolled(first + i) - gap_rad * static_cast<float>(i), 1};
    for (; !bunches.empty() && bunches.back().mean_rad > bunch.mean_rad; bunches.pop_back()) {
      bunch.size += bunches.back().size;
      const float share = static_cast<float>(bunches.back().size) / static_cast<float>(bunch.size);
      bunch.mean_rad = glm::mix(bunch.mean_rad, bunches.back().mean_rad, share);
    }
    bunches.push_back(bunch);
  }
  std::size_t i = 0;
  for (const Bunch& bunch : bunches) {
    for (const std::size_t end = i + bunch.size; i < end; ++i)
      bearings_rad[(first + i) % count] = bunch.mean_rad + gap_rad * static_cast<float>(i);
  }
}

}  // namespace gambol::ai
