#include "gambol/core/workers.hpp"

#include <algorithm>
#include <atomic>
#include <optional>
#include <vector>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#ifdef GAMBOL_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace gambol {
namespace {

// ThreadSanitizer cannot see into oneTBB, so it is told that what comes before the one call precedes the other.
#ifdef GAMBOL_THREAD_SANITIZER
void hand_over(void* baton) { __tsan_release(baton); }
void take_over(void* baton) { __tsan_acquire(baton); }
#else
void hand_over(void* /*baton*/) {}
void take_over(void* /*baton*/) {}
#endif

}  // namespace

struct Workers::Arena {
  explicit Arena(int threads) : tasks(threads), has_worked(static_cast<std::size_t>(threads)) {
    if (threads > tbb::info::default_concurrency()) {
      more_than_cores.emplace(tbb::global_control::max_allowed_parallelism, threads);
    }
  }

  std::optional<tbb::global_control> more_than_cores;
  tbb::task_arena tasks;
  std::vector<std::atomic<bool>> has_worked;
};

Workers::Workers(int threads) {
  if (threads == 0) threads = tbb::info::default_concurrency();
  if (threads > 1) arena_ = std::make_unique<Arena>(threads);
}

Workers::~Workers() = default;

void Workers::run(std::size_t count, std::size_t grain, const void* context, Batch batch) {
  if (!arena_ || count <= grain) return batch(context, 0, count);
  hand_over(&arena_->tasks);
  arena_->tasks.execute([&] {
    tbb::parallel_for(tbb::blocked_range<std::size_t>{0, count, grain}, [&](const auto& range) {
      const auto slot = static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
      arena_->has_worked[slot].store(true, std::memory_order_relaxed);
      take_over(&arena_->tasks);
      batch(context, range.begin(), range.end());
      hand_over(&arena_->has_worked);
    });
  });
  take_over(&arena_->has_worked);
}

int Workers::threads_used() const {
  if (!arena_) return 1;
  return std::max(1, static_cast<int>(std::count(arena_->has_worked.begin(), arena_->has_worked.end(), true)));
}

}  // namespace gambol
