#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "gambol/core/detail/prefetcher.hpp"
#include "gambol/core/workers.hpp"

/// A crowd does not fit in the cache, and a character that waits for one pointer after another spends more time waiting
/// than working. These change no result.
namespace gambol {

inline constexpr std::size_t cache_line_bytes = 64;

/// The address need not be valid.
inline void prefetch(const void* address) { __builtin_prefetch(address); }

template <class T>
void prefetch_all(std::span<T> items) {
  const auto bytes = std::as_bytes(items);
  for (std::size_t at = 0; at < bytes.size(); at += cache_line_bytes) prefetch(&bytes[at]);
}

struct detail::Prefetcher {
  template <class T, class... Hints>
  static void call(const T& object, const Hints&... hints) {
    object.prefetch(hints...);
  }
};

/// What an action stack or a graph will need on this tick, or a physics scene for a small box round a place.
template <class T, class... Hints>
void prefetch_for(const T& object, const Hints&... hints) {
  detail::Prefetcher::call(object, hints...);
}

inline constexpr std::size_t prefetched_run = 16;

/// Calls `job` with each item in order, a few at a time. `fetch` is first called with each of the few, in a loop so
/// short that the waits for all of their memory overlap.
template <class T, class Fetch, class Job>
void for_each_fetched(std::span<T> items, const Fetch& fetch, const Job& job) {
  for (std::size_t first = 0; first < items.size(); first += prefetched_run) {
    const std::span<T> run = items.subspan(first, std::min(prefetched_run, items.size() - first));
    for (const T& item : run) fetch(item);
    for (T& item : run) job(item);
  }
}

/// As above, on any thread.
template <class T, class Fetch, class Job>
void for_each_fetched(Workers& workers, std::span<T> items, const Fetch& fetch, const Job& job) {
  workers.for_each((items.size() + prefetched_run - 1) / prefetched_run, 1, [&](std::size_t run) {
    const std::span<T> rest = items.subspan(run * prefetched_run);
    for_each_fetched(rest.first(std::min(prefetched_run, rest.size())), fetch, job);
  });
}

}  // namespace gambol
