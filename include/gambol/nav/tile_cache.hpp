#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <string>

namespace gambol::nav {

/// Baked tiles, each under a hash of all that it was baked from, so that none is ever out of date.
/// Any number of meshes may share one, on any threads.
class TileCache {
 public:
  TileCache() = default;
  /// Writes its file, if it has one and has baked anything.
  ~TileCache();
  TileCache(const TileCache&) = delete;
  TileCache& operator=(const TileCache&) = delete;

  /// Takes the tiles that an earlier run left in a file, and leaves its own there when it is destroyed.
  /// A file that is missing, damaged or unwritable costs only time.
  void keep_in(const std::filesystem::path& file);

  /// The tile with this key, baked now if need be.
  std::string fetch(std::uint64_t key, const std::function<std::string()>& bake);
  /// How many it has had to bake.
  std::size_t baked() const;

 private:
  struct Entry {
    std::string tile;
    std::uint64_t last_use = 0;
  };

  void read_file();
  void trim();

  mutable std::mutex mutex_;
  std::map<std::uint64_t, Entry> entries_;
  std::size_t bytes_ = 0;
  std::uint64_t uses_ = 0;
  std::size_t baked_ = 0;
  std::filesystem::path file_;
};

}  // namespace gambol::nav
