#pragma once

#include <cstddef>
#include <vector>

/// Memory for small things that come and go on every tick, such as the fields of events. Each thread keeps the blocks
/// that it frees, up to a limit, and hands them out again, so that a steady tick asks the heap for nothing.
namespace gambol::recycling {

/// A block may be given back on any thread.
void* take(std::size_t bytes);
void give_back(void* block, std::size_t bytes) noexcept;

template <class T>
struct Allocator {
  using value_type = T;  // NOLINT(readability-identifier-naming): the standard's name.

  Allocator() = default;
  template <class Other>
  Allocator(const Allocator<Other>& /*other*/) {}  // NOLINT(google-explicit-constructor): containers convert it.

  T* allocate(std::size_t count) { return static_cast<T*>(take(sizeof(T[1]) * count)); }    // NOLINT(*-c-arrays)
  void deallocate(T* items, std::size_t count) { give_back(items, sizeof(T[1]) * count); }  // NOLINT(*-c-arrays)
  bool operator==(const Allocator&) const = default;
};

template <class T>
using Vector = std::vector<T, Allocator<T>>;

}  // namespace gambol::recycling
