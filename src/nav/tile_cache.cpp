#include "gambol/nav/tile_cache.hpp"

#include <algorithm>
#include <vector>

#include "gambol/core/archive.hpp"
#include "gambol/core/files.hpp"

namespace gambol::nav {
namespace {

constexpr ArchiveFormat cache_format{"tiles", 1};
constexpr std::size_t max_cache_bytes = std::size_t{32} << 20U;
constexpr std::size_t entry_overhead_bytes = 100;

}  // namespace

TileCache::~TileCache() {
  if (file_.empty() || baked_ == 0) return;
  try {
    read_file();  // Another run may have added to it meanwhile.
    Value tiles{Value::List{}};
    for (auto& [key, entry] : entries_)
      tiles.push(Value::table({{"key", static_cast<std::int64_t>(key)}, {"tile", std::move(entry.tile)}}));
    [[maybe_unused]] const Result<> written = write_bytes(file_, pack_archive(cache_format, tiles));
  } catch (const std::exception&) {
    // The next run bakes them again.
  }
}

void TileCache::keep_in(const std::filesystem::path& file) {
  const std::lock_guard lock{mutex_};
  file_ = file;
  read_file();
}

std::string TileCache::fetch(std::uint64_t key, const std::function<std::string()>& bake) {
  const std::lock_guard lock{mutex_};
  auto found = entries_.find(key);
  if (found == entries_.end()) {
    trim();
    found = entries_.emplace(key, Entry{bake()}).first;
    bytes_ += found->second.tile.size() + entry_overhead_bytes;
    ++baked_;
  }
  found->second.last_use = ++uses_;
  return found->second.tile;
}

std::size_t TileCache::baked() const {
  const std::lock_guard lock{mutex_};
  return baked_;
}

void TileCache::read_file() {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file_, ignored)) return;
  const Result<Value> tiles =
      read_bytes(file_).and_then([](const std::string& bytes) { return unpack_archive(cache_format, bytes, {}); });
  if (!tiles) return;
  for (const Value& item : tiles->items()) {
    const auto* key = item["key"].as<std::int64_t>();
    const auto* tile = item["tile"].as<std::string>();
    if (key != nullptr && tile != nullptr && entries_.try_emplace(*key, Entry{*tile}).second)
      bytes_ += tile->size() + entry_overhead_bytes;
  }
  trim();
}

/// When it is full, drops the half that has gone unused for longest.
void TileCache::trim() {
  if (bytes_ <= max_cache_bytes) return;
  std::vector<std::pair<std::uint64_t, std::uint64_t>> by_use;
  by_use.reserve(entries_.size());
  for (const auto& [key, entry] : entries_) by_use.emplace_back(entry.last_use, key);
  std::ranges::sort(by_use);
  for (auto oldest = by_use.begin(); bytes_ > max_cache_bytes / 2; ++oldest)
    bytes_ -= entries_.extract(oldest->second).mapped().tile.size() + entry_overhead_bytes;
}

}  // namespace gambol::nav
