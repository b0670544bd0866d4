#pragma once

#include <cstddef>
#include <vector>

namespace gambol::detail {

/// Each thread keeps the blocks that it frees, up to a limit, and hands them out again. A block may be given back on
/// any thread, and is aligned as one from `new` is.
void* take_block(std::size_t bytes);
void give_back_block(void* block, std::size_t bytes) noexcept;

template <class T>
struct RecyclingAllocator {
  using value_type = T;  // NOLINT(readability-identifier-naming): the standard's name.

  RecyclingAllocator() = default;
  template <class Other>
  // NOLINTNEXTLINE(google-explicit-constructor): containers convert it.
  RecyclingAllocator(const RecyclingAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) {
    static_assert(alignof(T) <= __STDCPP_DEFAULT_NEW_ALIGNMENT__, "keep an over-aligned type in a plain std::vector");
    return static_cast<T*>(take_block(sizeof(T[1]) * count));  // NOLINT(*-c-arrays)
  }
  void deallocate(T* items, std::size_t count) { give_back_block(items, sizeof(T[1]) * count); }  // NOLINT(*-c-arrays)
  bool operator==(const RecyclingAllocator&) const = default;
};

}  // namespace gambol::detail

namespace gambol::recycling {

/// A std::vector for what comes and goes on every tick, such as the fields of events. Its memory is used again, so that
/// a steady tick asks the heap for nothing.
template <class T>
using Vector = std::vector<T, detail::RecyclingAllocator<T>>;

}  // namespace gambol::recycling
