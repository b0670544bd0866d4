#include <algorithm>
#include <numeric>

#include "gltf_reader.hpp"

namespace gambol::content {
namespace {

using world::Primitive;
using Attributes = std::map<std::string, int>;

/// One entry for each vertex, or nothing if the primitive lacks that attribute.
std::optional<Numbers> read_attribute(const tinygltf::Model& model, const Attributes& attributes,
                                      const std::string& name, std::size_t count, std::size_t min_width,
                                      std::size_t max_width) {
  const auto found = attributes.find(name);
  if (found == attributes.end()) return std::nullopt;
  Numbers numbers = read_accessor(model, found->second, name, min_width, max_width);
  if (numbers.count() != count)
    throw GltfFault{fmt::format("{} has {} elements, but POSITION has {}", name, numbers.count(), count)};
  return numbers;
}

const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key) {
  static const tinygltf::Value nothing;
  return object.Has(key) ? object.Get(key) : nothing;
}

const tinygltf::Value& extension_value(const tinygltf::ExtensionMap& extensions, const std::string& name,
                                       const std::string& key) {
  static const tinygltf::Value nothing;
  const auto found = extensions.find(name);
  return member(found == extensions.end() ? nothing : found->second, key);
}

float number_or(const tinygltf::Value& value, float fallback) {
  return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : fallback;
}

Vec2 pair_or(const tinygltf::Value& value, float fallback) {
  return value.ArrayLen() == 2 ? Vec2{number_or(value.Get(0), fallback), number_or(value.Get(1), fallback)}
                               : Vec2{fallback};
}

world::Texture::Wrap wrap_of(int mode) {
  if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return world::Texture::Wrap::Clamp;
  return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? world::Texture::Wrap::Mirror : world::Texture::Wrap::Repeat;
}

std::optional<world::Texture> read_texture(const tinygltf::Model& model, int index) {
  if (index < 0 || checked(model.textures, index, "texture").source < 0) return std::nullopt;
  const tinygltf::Texture& texture = model.textures[index];
  checked(model.images, texture.source, "image");
  const tinygltf::Sampler sampler =
      texture.sampler < 0 ? tinygltf::Sampler{} : checked(model.samplers, texture.sampler, "sampler");
  return world::Texture{static_cast<std::size_t>(texture.source), wrap_of(sampler.wrapS), wrap_of(sampler.wrapT),
                        sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST};
}

world::Material read_material(const tinygltf::Model& model, const tinygltf::Material& source) {
  world::Material material;
  material.color = read_vector(source.pbrMetallicRoughness.baseColorFactor, Vec4{1.0f}, "colour");
  material.texture = read_texture(model, source.pbrMetallicRoughness.baseColorTexture.index);
  // With a texture the factor is only a mask for it, and alone would make the whole surface glow.
  if (source.emissiveTexture.index < 0) {
    material.emission =
        read_vector(source.emissiveFactor, Vec3{0.0f}, "colour") *
        number_or(extension_value(source.extensions, "KHR_materials_emissive_strength", "emissiveStrength"), 1.0f);
  }
  if (source.alphaMode == "MASK") material.alpha = world::Material::Alpha::Cutout;
  if (source.alphaMode == "BLEND") material.alpha = world::Material::Alpha::Blend;
  material.alpha_cutoff = static_cast<float>(source.alphaCutoff);
  material.two_sided = source.doubleSided;
  material.unlit = source.extensions.contains("KHR_materials_unlit");
  return material;
}

/// Only one texture is drawn, so its transform can be worked into the coordinates.
void read_uvs(const tinygltf::Model& model, const Attributes& attributes, const tinygltf::TextureInfo& texture,
              Primitive& primitive) {
  const auto setting = [&](const char* key) -> const tinygltf::Value& {
    return extension_value(texture.extensions, "KHR_texture_transform", key);
  };
  const auto set = number_or(setting("texCoord"), static_cast<float>(texture.texCoord));
  const auto uvs = read_attribute(model, attributes, fmt::format("TEXCOORD_{}", set), primitive.vertices.size(), 2, 2);
  if (!uvs) return;
  const Vec2 offset = pair_or(setting("offset"), 0.0f);
  const Vec2 scale = pair_or(setting("scale"), 1.0f);
  const float sine = exact::sin(number_or(setting("rotation"), 0.0f));
  const float cosine = exact::cos(number_or(setting("rotation"), 0.0f));
  for (std::size_t i = 0; i < uvs->count(); ++i) {
    const Vec2 uv = Vec2{uvs->vector(i)} * scale;
    primitive.vertices[i].uv = offset + Vec2{cosine * uv.x + sine * uv.y, cosine * uv.y - sine * uv.x};
  }
}

/// Keeps each vertex's four strongest joints, from however many sets.
void read_weights(const tinygltf::Model& model, const Attributes& attributes, std::vector<world::Vertex>& vertices) {
  for (int set = 0;; ++set) {
    const auto joints = read_attribute(model, attributes, fmt::format("JOINTS_{}", set), vertices.size(), 4, 4);
    const auto weights = read_attribute(model, attributes, fmt::format("WEIGHTS_{}", set), vertices.size(), 4, 4);
    if (!joints || !weights) break;
    for (std::size_t i = 0; i < joints->values.size(); ++i) {
      world::Vertex& vertex = vertices[i / 4];
      const auto weakest =
          static_cast<int>(std::min_element(&vertex.weights.x, &vertex.weights.x + 4) - &vertex.weights.x);
      if (weights->values[i] <= vertex.weights[weakest]) continue;
      vertex.weights[weakest] = static_cast<float>(weights->values[i]);
      vertex.joints[weakest] = static_cast<std::uint16_t>(std::clamp(joints->values[i], 0.0, 65535.0));
    }
  }
  for (world::Vertex& vertex : vertices) {
    if (const float total = glm::dot(vertex.weights, Vec4{1.0f}); total > 0.0f) vertex.weights /= total;
  }
}

/// Turns strips, fans and loops into plain lists.
void read_indices(const tinygltf::Model& model, const tinygltf::Primitive& source, Primitive& primitive) {
  std::vector<std::uint32_t> order(source.indices < 0 ? primitive.vertices.size() : 0);
  std::iota(order.begin(), order.end(), 0);
  if (source.indices >= 0) {
    for (const double index : read_accessor(model, source.indices, "indices", 1, 1).values) {
      if (index < 0 || index >= static_cast<double>(primitive.vertices.size())) {
        throw GltfFault{fmt::format("it uses vertex {}, but has only {}", index, primitive.vertices.size())};
      }
      order.push_back(static_cast<std::uint32_t>(index));
    }
  }
  std::vector<std::uint32_t>& out = primitive.indices;
  switch (source.mode) {
    case TINYGLTF_MODE_POINTS: out = order; break;
    case TINYGLTF_MODE_LINE: out.assign(order.begin(), order.end() - std::ssize(order) % 2); break;
    case TINYGLTF_MODE_TRIANGLES: out.assign(order.begin(), order.end() - std::ssize(order) % 3); break;
    case TINYGLTF_MODE_LINE_LOOP:
    case TINYGLTF_MODE_LINE_STRIP:
      if (source.mode == TINYGLTF_MODE_LINE_LOOP && !order.empty()) order.push_back(order.front());
      for (std::size_t i = 1; i < order.size(); ++i) out.insert(out.end(), {order[i - 1], order[i]});
      break;
    case TINYGLTF_MODE_TRIANGLE_STRIP:
      for (std::size_t i = 2; i < order.size(); ++i)
        out.insert(out.end(), {order[i - 2], order[i - 1 + i % 2], order[i - i % 2]});
      break;
    case TINYGLTF_MODE_TRIANGLE_FAN:
      for (std::size_t i = 2; i < order.size(); ++i) out.insert(out.end(), {order[i - 1], order[i], order[0]});
      break;
    default: throw GltfFault{fmt::format("it has the unknown primitive mode {}", source.mode)};
  }
  if (source.mode < TINYGLTF_MODE_TRIANGLES)
    primitive.topology = source.mode == TINYGLTF_MODE_POINTS ? Primitive::Topology::Points : Primitive::Topology::Lines;
}

std::vector<Vec3> read_offsets(const tinygltf::Model& model, const Attributes& target, const std::string& name,
                               std::size_t count) {
  std::vector<Vec3> offsets;
  if (const auto numbers = read_attribute(model, target, name, count, 3, 3)) {
    for (std::size_t i = 0; i < count; ++i) offsets.emplace_back(numbers->vector(i));
  }
  return offsets;
}

Primitive read_primitive(const tinygltf::Model& model, const tinygltf::Primitive& source) {
  Primitive primitive;
  const Attributes& attributes = source.attributes;
  const Numbers positions = read_accessor(model, attributes.at("POSITION"), "POSITION", 3, 3);
  const std::size_t count = positions.count();
  const auto normals = read_attribute(model, attributes, "NORMAL", count, 3, 3);
  const auto colors = read_attribute(model, attributes, "COLOR_0", count, 3, 4);
  for (std::size_t i = 0; i < count; ++i) {
    primitive.vertices.push_back({.position = positions.vector(i),
                                  .normal = normals ? Vec3{normals->vector(i)} : Vec3{0.0f},
                                  .color = colors ? colors->vector(i, Vec4{1.0f}) : Vec4{1.0f}});
  }
  if (source.material >= 0) {
    const tinygltf::Material& material = checked(model.materials, source.material, "material");
    primitive.material = read_material(model, material);
    read_uvs(model, attributes, material.pbrMetallicRoughness.baseColorTexture, primitive);
  } else if (!colors) {
    primitive.material = {
        .color = {0.5f, 0.5f, 0.48f, 1.0f}, .two_sided = true, .grid = !attributes.contains("JOINTS_0")};
  }
  read_weights(model, attributes, primitive.vertices);
  read_indices(model, source, primitive);
  for (const Attributes& target : source.targets) {
    primitive.targets.push_back(
        {read_offsets(model, target, "POSITION", count), read_offsets(model, target, "NORMAL", count)});
  }
  return primitive;
}

}  // namespace

world::Mesh read_mesh(const tinygltf::Model& model, const tinygltf::Mesh& mesh) {
  world::Mesh result;
  for (const tinygltf::Primitive& source : mesh.primitives) {
    // The specification says to skip a primitive with no positions.
    if (source.attributes.contains("POSITION")) result.primitives.push_back(read_primitive(model, source));
  }
  return result;
}

}  // namespace gambol::content
