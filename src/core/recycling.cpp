#include "gambol/core/recycling.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <new>
#include <utility>

namespace gambol::detail {
namespace {

// Blocks come in steps of 16 bytes up to 256, and then double up to 4 KB.
constexpr std::size_t step_bytes = 16;
constexpr std::size_t stepped_shelves = 16;
constexpr std::size_t shelf_count = stepped_shelves + 4;
constexpr std::size_t most_bytes_on_shelf = std::size_t{256} << 10U;
/// An empty shelf is given this much at once, so that each new peak in demand is not another trip to the heap.
constexpr std::size_t restock_bytes = std::size_t{16} << 10U;

#ifdef __SANITIZE_ADDRESS__
constexpr bool keeps_blocks = false;  // A block that is used again hides a use after its release.
#elif defined(__has_feature)
constexpr bool keeps_blocks = !__has_feature(address_sanitizer);
#else
constexpr bool keeps_blocks = true;
#endif

struct FreeBlock {
  FreeBlock* next;
};

struct Shelf {
  FreeBlock* top = nullptr;
  std::size_t room_bytes = 0;  ///< None before the thread's first take_block(), and after its end.

  void put(void* block, std::size_t bytes) {
    top = new (block) FreeBlock{top};
    room_bytes -= bytes;
  }
};

// It has no destructor, since a static Value may be destroyed after the thread's own variables are.
thread_local constinit std::array<Shelf, shelf_count> shelves;  // NOLINT(*-non-const-global-variables)

struct ShelfKeeper {
  ShelfKeeper() { shelves.fill({nullptr, most_bytes_on_shelf}); }
  ShelfKeeper(const ShelfKeeper&) = delete;
  ShelfKeeper& operator=(const ShelfKeeper&) = delete;
  ~ShelfKeeper() {
    for (Shelf& shelf : shelves) {
      while (shelf.top != nullptr) ::operator delete(std::exchange(shelf.top, shelf.top->next));
      shelf.room_bytes = 0;
    }
  }
};

std::size_t shelf_for(std::size_t bytes) {
  const std::size_t steps = (std::max(bytes, step_bytes) - 1) / step_bytes;
  return steps < stepped_shelves ? steps : stepped_shelves - 1 + std::bit_width(steps / stepped_shelves);
}

std::size_t bytes_on(std::size_t shelf) {
  return shelf < stepped_shelves ? (shelf + 1) * step_bytes
                                 : stepped_shelves * step_bytes << (shelf + 1 - stepped_shelves);
}

void* restock(Shelf& shelf, std::size_t bytes) {
  thread_local const ShelfKeeper keeper;
  for (std::size_t left = std::min(restock_bytes, shelf.room_bytes); left >= bytes; left -= bytes)
    shelf.put(::operator new(bytes), bytes);
  return ::operator new(bytes);
}

}  // namespace

void* take_block(std::size_t bytes) {
  const std::size_t size = shelf_for(bytes);
  if (!keeps_blocks || size >= shelf_count) return ::operator new(bytes);
  Shelf& shelf = shelves[size];
  if (shelf.top == nullptr) return restock(shelf, bytes_on(size));
  shelf.room_bytes += bytes_on(size);
  return std::exchange(shelf.top, shelf.top->next);
}

void give_back_block(void* block, std::size_t bytes) noexcept {
  const std::size_t size = shelf_for(bytes);
  if (size >= shelf_count || shelves[size].room_bytes < bytes_on(size)) return ::operator delete(block);
  shelves[size].put(block, bytes_on(size));
}

}  // namespace gambol::detail
