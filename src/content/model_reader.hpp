#pragma once

#include <future>
#include <map>
#include <thread>

#include "gambol/content/gltf.hpp"

namespace gambol::content {

/// Loads models on other threads, before they are asked for. It changes nothing but how long that takes.
class ModelReader {
 public:
  using Model = Result<std::shared_ptr<const world::ModelAsset>>;

  /// Starts on the last of `likely`, which must all lie in `folder`. Whatever they refer to is confined there.
  ModelReader(const std::vector<Path>& likely, const Path& folder);

  /// As load_gltf() with its usual clips, or nothing if the file was not among the likely.
  std::optional<Model> find(const Path& path) const;

 private:
  std::map<Path, std::shared_future<Model>> models_;  // Deferred, so whichever thread first wants one loads it.
  std::atomic<std::size_t> begun_ = 0;
  std::vector<std::jthread> readers_;
};

}  // namespace gambol::content
