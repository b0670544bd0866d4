#include "gambol/core/recycling.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <new>
#include <utility>

namespace gambol::recycling {
namespace {

constexpr std::size_t smallest_block = 32;
constexpr std::size_t shelf_count = 8;  // Each is for blocks of twice the size, up to 4 KB.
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
  std::size_t room_bytes = 0;  ///< None before the thread's first take(), and after its end.

  void put(void* block, std::size_t bytes) {
    top = new (block) FreeBlock{top};
    room_bytes -= bytes;
  }
};

// It has no destructor, since a static Value may be destroyed after the thread's own variables are.
thread_local constinit std::array<Shelf, shelf_count> shelves;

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

std::size_t shelf_for(std::size_t bytes) { return std::bit_width((std::max(bytes, smallest_block) - 1) / smallest_block); }

void* restock(Shelf& shelf, std::size_t bytes) {
  thread_local const ShelfKeeper keeper;
  for (std::size_t left = std::min(restock_bytes, shelf.room_bytes); left >= bytes; left -= bytes)
    shelf.put(::operator new(bytes), bytes);
  return ::operator new(bytes);
}

}  // namespace

void* take(std::size_t bytes) {
  const std::size_t size = shelf_for(bytes);
  if (!keeps_blocks || size >= shelf_count) return ::operator new(bytes);
  Shelf& shelf = shelves[size];
  if (shelf.top == nullptr) return restock(shelf, smallest_block << size);
  shelf.room_bytes += smallest_block << size;
  return std::exchange(shelf.top, shelf.top->next);
}

void give_back(void* block, std::size_t bytes) noexcept {
  const std::size_t size = shelf_for(bytes);
  if (size >= shelf_count || shelves[size].room_bytes < smallest_block << size) return ::operator delete(block);
  shelves[size].put(block, smallest_block << size);
}

}  // namespace gambol::recycling
