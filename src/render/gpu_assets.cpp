#include "gpu_assets.hpp"

#include <algorithm>
#include <cstddef>

#include <glm/gtc/type_ptr.hpp>

#include "coarse_mesh.hpp"
#include "gambol/core/hash.hpp"
#include "gambol/render/image.hpp"
#include "shaders.hpp"

namespace gambol::render {
namespace {

using world::Vertex;

template <class T>
std::uint64_t hash_items(const std::vector<T>& items, std::uint64_t seed) {
  return hash_bytes({static_cast<const char*>(static_cast<const void*>(items.data())), items.size() * sizeof(T)}, seed);
}

std::uint64_t hash_shape(const world::Primitive& primitive) {
  static_assert(sizeof(Vertex) == 80, "padding would make equal meshes hash differently");
  std::uint64_t hash =
      hash_items(primitive.vertices, hash_items(primitive.indices, static_cast<std::uint64_t>(primitive.topology)));
  for (const world::MorphTarget& target : primitive.targets)
    hash = hash_items(target.positions, hash_items(target.normals, hash));
  return hash;
}

std::vector<Vec4> morph_texels(const world::Primitive& primitive) {
  std::vector<Vec4> texels;
  for (const world::MorphTarget& target : primitive.targets) {
    for (std::size_t i = 0; i < primitive.vertices.size(); ++i) {
      for (const std::vector<Vec3>* offsets : {&target.positions, &target.normals})
        texels.emplace_back(offsets->empty() ? Vec3{0.0f} : (*offsets)[i], 0.0f);
    }
  }
  return texels;
}

/// The next mipmap. Along an odd side, the last pixel takes in three.
Image halved(const Image& image) {
  Image half{std::max(image.width / 2, 1), std::max(image.height / 2, 1)};
  half.pixels.reserve(std::size_t{4} * half.width * half.height);
  for (std::ptrdiff_t y = 0; y < half.height; ++y) {
    const std::ptrdiff_t bottom = y + 1 == half.height ? image.height : 2 * y + 2;
    for (std::ptrdiff_t x = 0; x < half.width; ++x) {
      const std::ptrdiff_t right = x + 1 == half.width ? image.width : 2 * x + 2;
      glm::ivec4 sum{0};
      for (std::ptrdiff_t row = 2 * y; row < bottom; ++row) {
        for (std::ptrdiff_t column = 2 * x; column < right; ++column)
          sum += glm::make_vec4(&image.pixels[4 * (row * image.width + column)]);
      }
      const auto count = static_cast<int>((bottom - 2 * y) * (right - 2 * x));
      for (int i = 0; i < 4; ++i) half.pixels.push_back(static_cast<std::uint8_t>((sum[i] + count / 2) / count));
    }
  }
  return half;
}

std::shared_ptr<gl::Texture> upload_image(const std::string& file) {
  auto texture = std::make_shared<gl::Texture>();
  gl::bind(unit::Sheet, GL_TEXTURE_2D, texture->id());
  // Loading has checked its header. One that is damaged further in shows as magenta.
  Image image = Image::decode(file).value_or(Image{1, 1, {255, 0, 255, 255}});
  const auto upload = [&](int level) {
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
  };
  upload(0);
  if (!gl::is_software()) {
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
  }
  // To make them itself, llvmpipe compiles shaders that it never caches, which takes over a tenth of a second.
  for (int level = 1; image.width > 1 || image.height > 1; ++level) {
    image = halved(image);
    upload(level);
  }
  return texture;
}

void set_up_sampler(GLuint sampler, const Binding& binding, bool fine) {
  constexpr std::array wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wraps[static_cast<std::size_t>(binding.wrap_u)]);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wraps[static_cast<std::size_t>(binding.wrap_v)]);
  glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, binding.pixelated ? GL_NEAREST : GL_LINEAR);
  glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, fine ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
  // Only what repeats is likely to be a floor, seen at a slant. A software renderer does this slowly, and badly.
  const bool sloped = binding.wrap_u == world::Texture::Wrap::Repeat && !binding.pixelated;
  if (sloped && fine && !gl::is_software() && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
    glSamplerParameterf(sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8.0f);
  } else if (sloped) {
    glSamplerParameterf(sampler, GL_TEXTURE_LOD_BIAS, -0.9f);
  }
}

}  // namespace

GpuMesh::GpuMesh(const world::Primitive& primitive)
    : mode(std::array<GLenum, 3>{GL_TRIANGLES, GL_LINES, GL_POINTS}[static_cast<std::size_t>(primitive.topology)]),
      vertex_count(static_cast<int>(primitive.vertices.size())),
      index_count(static_cast<int>(primitive.indices.size())),
      faceted(std::ranges::all_of(primitive.vertices, [](const Vertex& one) { return one.normal == Vec3{0.0f}; })) {
  glBindVertexArray(layout.id());
  gl::upload<Vertex>(GL_ARRAY_BUFFER, vertices, primitive.vertices, GL_STATIC_DRAW);
  gl::upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices, primitive.indices, GL_STATIC_DRAW);
  gl::set_attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
  gl::set_attribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
  gl::set_attribute(2, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
  gl::set_attribute(3, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, color));
  gl::set_attribute(4, 4, GL_UNSIGNED_SHORT, sizeof(Vertex), offsetof(Vertex, joints));
  gl::set_attribute(5, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, weights));
  gl::set_attribute(6, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, second_uv));
  if (!primitive.targets.empty()) morphs.fill<Vec4>(unit::Morphs, GL_RGBA32F, morph_texels(primitive), GL_STATIC_DRAW);
}

const GpuMesh& GpuAssets::mesh(const Owner& owner, const world::Primitive& primitive) {
  std::shared_ptr<GpuMesh>& held = held_[owner].meshes[&primitive];
  if (!held) {
    std::shared_ptr<GpuMesh>& shared = meshes_[hash_shape(primitive)];
    if (!shared) shared = std::make_shared<GpuMesh>(primitive);
    held = shared;
  }
  return *held;
}

const world::Primitive& GpuAssets::coarse(const Owner& owner, const world::Primitive& primitive, float error) {
  const auto [entry, is_new] = held_[owner].coarse.try_emplace({&primitive, error});
  if (is_new) entry->second = coarsened(primitive, error);
  return entry->second;
}

GLuint GpuAssets::texture(const Owner& owner, const std::string& file) {
  std::shared_ptr<gl::Texture>& held = held_[owner].textures[&file];
  if (!held) {
    std::shared_ptr<gl::Texture>& shared = textures_[hash_bytes(file)];
    if (!shared) shared = upload_image(file);
    held = shared;
  }
  return held->id();
}

void GpuAssets::bind(int unit, Binding binding, bool fine) {
  gl::bind(unit, GL_TEXTURE_2D, std::exchange(binding.texture, 0));
  const auto [entry, is_new] = samplers_.try_emplace({binding, fine});
  if (is_new) set_up_sampler(entry->second.id(), binding, fine);
  glBindSampler(unit, entry->second.id());
}

void GpuAssets::forget_unused() {
  if (std::erase_if(held_, [](const auto& entry) { return entry.first.use_count() == 1; }) == 0) return;
  const auto unused = [](const auto& entry) { return entry.second.use_count() == 1; };
  std::erase_if(meshes_, unused);
  std::erase_if(textures_, unused);
}

}  // namespace gambol::render
