#pragma once

#include <cstddef>
#include <memory>

namespace gambol {

/// Threads to spread a loop over. Each index must write only its own output; then their number changes no result.
class Workers {
 public:
  /// Zero means one for each core. With one, everything runs on the calling thread.
  explicit Workers(int threads = 1);
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// Calls `job(i)` for each i below `count`, and returns when all are done.
  /// Up to `grain` calls stay together on a thread; pick it so that they take some tens of microseconds.
  template <class Job>
  void for_each(std::size_t count, std::size_t grain, const Job& job) {
    run(count, grain, &job, [](const void* context, std::size_t begin, std::size_t end) {
      for (std::size_t i = begin; i < end; ++i) (*static_cast<const Job*>(context))(i);
    });
  }

  /// How many of the threads have done some work so far.
  int threads_used() const;

 private:
  using Batch = void (*)(const void* context, std::size_t begin, std::size_t end);
  void run(std::size_t count, std::size_t grain, const void* context, Batch batch);

  struct Arena;
  std::unique_ptr<Arena> arena_;  // Null with one thread.
};

}  // namespace gambol
