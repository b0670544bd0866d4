#include "gambol/runtime/profile.hpp"

#include <algorithm>
#include <chrono>

#include "gambol/world/step_watch.hpp"

namespace gambol::runtime {

void Profile::measure(world::World& world, const std::function<void()>& step) {
  using Clock = std::chrono::steady_clock;
  struct {
    Clock::time_point since;
    std::size_t row = 0;
  } lap;
  const auto time_part = [this, &lap](std::string_view part) {
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double, std::milli> taken = now - std::exchange(lap.since, now);
    if (part.empty()) {  // A tick begins.
      lap.row = 0;
      ++ticks_;
      return;
    }
    if (lap.row == rows_.size()) rows_.push_back({std::string{part}});
    Row& row = rows_[lap.row++];
    row.total_ms += taken.count();
    row.worst_ms = std::max(row.worst_ms, taken.count());
  };
  const world::detail::StepWatch watch{world, time_part};
  step();
}

std::vector<Profile::Row> Profile::rows() const {
  std::vector<Row> sorted = rows_;
  std::ranges::stable_sort(sorted, std::greater{}, &Row::total_ms);
  return sorted;
}

}  // namespace gambol::runtime
