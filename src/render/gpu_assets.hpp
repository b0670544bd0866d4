#pragma once

#include <map>
#include <memory>

#include "gambol/world/model_asset.hpp"
#include "gl.hpp"

namespace gambol::render {

struct GpuMesh {
  gl::VertexArray layout;
  gl::Buffer vertices, indices;

  GpuMesh();
  void fill(std::span<const world::Vertex> vertex_data, std::span<const std::uint32_t> index_data, GLenum usage) const;
};

/// Meshes and textures on the GPU. Each is sent when first drawn, and shared by all that use it.
class GpuAssets {
 public:
  using Asset = std::shared_ptr<const world::ModelAsset>;

  const GpuMesh& mesh(const Asset& asset, const world::Primitive& primitive);
  /// The primitive with its morph targets applied. It lasts until the next call.
  const GpuMesh& morphed(const world::Primitive& primitive, std::span<const float> weights);
  void bind_texture(int unit, const Asset& asset, const world::Texture& texture);

  /// Frees those of models that nothing else holds any more.
  void forget_unused();

 private:
  struct Uploaded {
    std::map<const world::Primitive*, GpuMesh> meshes;
    std::map<std::size_t, gl::Texture> images;
  };

  std::map<Asset, Uploaded> uploaded_;
  GpuMesh scratch_;
};

}  // namespace gambol::render
