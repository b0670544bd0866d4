#pragma once

#include <memory>
#include <vector>

#include "gambol/core/files.hpp"
#include "gambol/world/model_asset.hpp"

/// Reading glTF, with no world. An error names the file, and the node where there is one.
namespace gambol::content {

struct GltfOptions {
  /// If set, buffers and images must lie in this folder, so that a downloaded game cannot read other files.
  Path confine_to;
  anim::ClipSettings clips;
  /// If set, receives each other file that the model refers to.
  std::vector<Path>* files_read = nullptr;
};

/// Loads a .gltf or .glb file, and checks every index and number in it.
Result<std::shared_ptr<const world::ModelAsset>> load_gltf(const Path& path, const GltfOptions& options = {});

}  // namespace gambol::content
