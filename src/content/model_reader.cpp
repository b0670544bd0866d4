#include "model_reader.hpp"

#include <algorithm>

#include "gambol/core/confinement.hpp"

namespace gambol::content {
namespace {

/// A larger file may be a source that the game never uses, and nobody should wait for that.
constexpr std::uintmax_t largest_guess_bytes = 8'000'000;
constexpr std::size_t most_readers = 4;

}  // namespace

ModelReader::ModelReader(const std::vector<Path>& likely, const Path& folder) {
  std::vector<std::shared_future<Model>> queue;
  for (const Path& path : likely) {
    std::error_code ignored;
    if (std::filesystem::file_size(path, ignored) > largest_guess_bytes || !is_inside(path, folder)) continue;
    const auto load = [path, folder] { return load_gltf(path, {.confine_to = folder, .clips = {.trim_start = true}}); };
    queue.push_back(models_[path] = std::async(std::launch::deferred, load));
  }
  const std::size_t spare_cores = std::max(std::thread::hardware_concurrency(), 1U) - 1;
  while (readers_.size() < std::min({spare_cores, most_readers, queue.size()})) {
    readers_.emplace_back([this, queue](const std::stop_token& stop) {
      for (std::size_t done = begun_++; done < queue.size() && !stop.stop_requested(); done = begun_++)
        queue[queue.size() - 1 - done].wait();
    });
  }
}

std::optional<ModelReader::Model> ModelReader::find(const Path& path) const {
  const auto found = models_.find(path);
  return found != models_.end() ? std::optional{found->second.get()} : std::nullopt;
}

}  // namespace gambol::content
