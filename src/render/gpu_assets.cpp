#include "gpu_assets.hpp"

#include <cstddef>

#include "gambol/render/image.hpp"

namespace gambol::render {
namespace {

using world::Vertex;

GLint wrap_mode(world::Texture::Wrap wrap) {
  constexpr std::array modes{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  return modes[static_cast<std::size_t>(wrap)];
}

}  // namespace

GpuMesh::GpuMesh() {
  glBindVertexArray(layout.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertices.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.id());
  GLuint location = 0;
  const auto attribute = [&](GLint size, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location++, size, type, GL_FALSE, sizeof(Vertex), std::bit_cast<const void*>(offset));
  };
  attribute(3, GL_FLOAT, offsetof(Vertex, position));
  attribute(3, GL_FLOAT, offsetof(Vertex, normal));
  attribute(2, GL_FLOAT, offsetof(Vertex, uv));
  attribute(4, GL_FLOAT, offsetof(Vertex, color));
  attribute(4, GL_UNSIGNED_SHORT, offsetof(Vertex, joints));
  attribute(4, GL_FLOAT, offsetof(Vertex, weights));
}

void GpuMesh::fill(std::span<const Vertex> vertex_data, std::span<const std::uint32_t> index_data, GLenum usage) const {
  glBindVertexArray(layout.id());
  gl::upload(GL_ARRAY_BUFFER, vertices, vertex_data, usage);
  gl::upload(GL_ELEMENT_ARRAY_BUFFER, indices, index_data, usage);
}

const GpuMesh& GpuAssets::mesh(const Asset& asset, const world::Primitive& primitive) {
  const auto [entry, is_new] = uploaded_[asset].meshes.try_emplace(&primitive);
  if (is_new) entry->second.fill(primitive.vertices, primitive.indices, GL_STATIC_DRAW);
  return entry->second;
}

const GpuMesh& GpuAssets::morphed(const world::Primitive& primitive, std::span<const float> weights) {
  std::vector<Vertex> vertices = primitive.vertices;
  for (std::size_t target = 0; target < std::min(weights.size(), primitive.targets.size()); ++target) {
    if (weights[target] == 0.0f) continue;
    const world::MorphTarget& offsets = primitive.targets[target];
    for (std::size_t i = 0; i < offsets.positions.size(); ++i)
      vertices[i].position += offsets.positions[i] * weights[target];
    for (std::size_t i = 0; i < offsets.normals.size(); ++i) vertices[i].normal += offsets.normals[i] * weights[target];
  }
  scratch_.fill(vertices, primitive.indices, GL_STREAM_DRAW);
  return scratch_;
}

void GpuAssets::bind_texture(int unit, const Asset& asset, const world::Texture& texture) {
  const auto [entry, is_new] = uploaded_[asset].images.try_emplace(texture.image);
  gl::bind(unit, GL_TEXTURE_2D, entry->second);
  if (is_new) {
    // Loading has checked its header. One that is damaged further in shows as magenta.
    const Image image = Image::decode(asset->images[texture.image]).value_or(Image{1, 1, {255, 0, 255, 255}});
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
  }
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap_mode(texture.wrap_u));
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap_mode(texture.wrap_v));
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, texture.pixelated ? GL_NEAREST : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void GpuAssets::forget_unused() {
  std::erase_if(uploaded_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

}  // namespace gambol::render
