#pragma once

#include <map>
#include <memory>

#include "gambol/world/model_asset.hpp"
#include "gl.hpp"

namespace gambol::render {

struct GpuMesh {
  explicit GpuMesh(const world::Primitive& primitive);

  gl::VertexArray layout;
  gl::Buffer vertices, indices;
  gl::BufferTexture morphs;  ///< For each target, for each vertex: the offsets of its position and its normal.
  GLenum mode;
  int vertex_count;
  int index_count;
  bool faceted;  ///< It has no normals of its own.
};

/// A texture, and how to sample it.
struct Binding {
  GLuint texture = 0;
  world::Texture::Wrap wrap_u = world::Texture::Wrap::Repeat;
  world::Texture::Wrap wrap_v = world::Texture::Wrap::Repeat;
  bool pixelated = false;

  auto operator<=>(const Binding&) const = default;
};

/// Meshes and textures on the GPU. Each is sent when first drawn, and only once however many files or blocks have one
/// that is the same.
class GpuAssets {
 public:
  /// What keeps a primitive, or the bytes of an image, alive and unchanged.
  using Owner = std::shared_ptr<const void>;

  const GpuMesh& mesh(const Owner& owner, const world::Primitive& primitive);
  /// As coarsened(), but made only once. It has the same owner.
  const world::Primitive& coarse(const Owner& owner, const world::Primitive& primitive, float error);
  /// `file` is a PNG or a JPEG.
  GLuint texture(const Owner& owner, const std::string& file);
  /// `fine` filters between mipmaps, and along slopes.
  void bind(int unit, Binding binding, bool fine);

  /// Frees those whose owners nothing else holds any more.
  void forget_unused();
  int mesh_count() const { return static_cast<int>(meshes_.size()); }
  int texture_count() const { return static_cast<int>(textures_.size()); }

 private:
  struct Held {
    std::map<const world::Primitive*, std::shared_ptr<GpuMesh>> meshes;
    std::map<const std::string*, std::shared_ptr<gl::Texture>> textures;
    std::map<std::pair<const world::Primitive*, float>, world::Primitive> coarse;
  };

  std::map<Owner, Held> held_;
  std::map<std::uint64_t, std::shared_ptr<GpuMesh>> meshes_;  // These two are by the hash of their content.
  std::map<std::uint64_t, std::shared_ptr<gl::Texture>> textures_;
  std::map<std::pair<Binding, bool>, gl::Sampler> samplers_;
};

}  // namespace gambol::render
