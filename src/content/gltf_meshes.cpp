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

/// Where a texture lies on a surface: a set of coordinates, and KHR_texture_transform.
struct Mapping {
  float set = 0.0f;
  Vec2 offset{0.0f};
  Vec2 scale{1.0f};
  float rotation_rad = 0.0f;

  bool operator==(const Mapping&) const = default;
};

template <class TextureInfo>
Mapping read_mapping(const TextureInfo& info) {
  const auto setting = [&](const char* key) -> const tinygltf::Value& {
    return extension_value(info.extensions, "KHR_texture_transform", key);
  };
  return {number_or(setting("texCoord"), static_cast<float>(info.texCoord)), pair_or(setting("offset"), 0.0f),
          pair_or(setting("scale"), 1.0f), number_or(setting("rotation"), 0.0f)};
}

/// A vertex has room for two mappings. A texture with a third borrows one, of its own set if it can.
bool takes_second(const Mapping& mapping, std::vector<Mapping>& mappings) {
  if (mappings.size() < 2 && std::ranges::count(mappings, mapping) == 0) mappings.push_back(mapping);
  return mappings.back() == mapping ? mappings.size() == 2 : mappings[0].set != mapping.set;
}

float unit_factor(double number) { return number > 0.0 ? static_cast<float>(std::min(number, 1.0)) : 0.0f; }

/// Adds the mappings that its textures use to `mappings`.
world::Material read_material(const tinygltf::Model& model, const tinygltf::Material& source,
                              std::vector<Mapping>& mappings) {
  using world::Material;
  const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
  Material material;
  material.color = read_vector(pbr.baseColorFactor, Vec4{1.0f}, "colour");
  material.emission =
      read_vector(source.emissiveFactor, Vec3{0.0f}, "colour") *
      std::clamp(
          number_or(extension_value(source.extensions, "KHR_materials_emissive_strength", "emissiveStrength"), 1.0f),
          0.0f, 1e6f);
  material.metallic = unit_factor(pbr.metallicFactor);
  material.roughness = unit_factor(pbr.roughnessFactor);
  material.normal_scale = static_cast<float>(std::clamp(source.normalTexture.scale, -100.0, 100.0));
  material.occlusion_strength = unit_factor(source.occlusionTexture.strength);

  const auto read_map = [&](Material::Map map, const auto& info) {
    std::optional<world::Texture>& texture = material.maps[map] = read_texture(model, info.index);
    if (texture) texture->second_uv = takes_second(read_mapping(info), mappings);
  };
  read_map(Material::ColorMap, pbr.baseColorTexture);
  read_map(Material::OcclusionMap, source.occlusionTexture);  // The likeliest to have coordinates of its own.
  read_map(Material::NormalMap, source.normalTexture);
  read_map(Material::MetalRoughMap, pbr.metallicRoughnessTexture);
  read_map(Material::EmissionMap, source.emissiveTexture);

  if (source.alphaMode == "MASK") material.alpha = Material::Alpha::Cutout;
  if (source.alphaMode == "BLEND") material.alpha = Material::Alpha::Blend;
  material.alpha_cutoff = static_cast<float>(source.alphaCutoff);
  material.two_sided = source.doubleSided;
  material.unlit = source.extensions.contains("KHR_materials_unlit");
  const tinygltf::Value& foliage = member(source.extras, "foliage");  // Blender writes true as 1.
  material.foliage = foliage.IsBool() ? foliage.Get<bool>() : number_or(foliage, 0.0f) != 0.0f;
  return material;
}

void read_uvs(const tinygltf::Model& model, const Attributes& attributes, const Mapping& mapping,
              Vec2 world::Vertex::*field, std::vector<world::Vertex>& vertices) {
  const auto uvs = read_attribute(model, attributes, fmt::format("TEXCOORD_{}", mapping.set), vertices.size(), 2, 2);
  if (!uvs) return;
  const float sine = exact::sin(mapping.rotation_rad);
  const float cosine = exact::cos(mapping.rotation_rad);
  for (std::size_t i = 0; i < uvs->count(); ++i) {
    const Vec2 uv = Vec2{uvs->vector(i)} * mapping.scale;
    vertices[i].*field = mapping.offset + Vec2{cosine * uv.x + sine * uv.y, cosine * uv.y - sine * uv.x};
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
    std::vector<Mapping> mappings;
    primitive.material = read_material(model, checked(model.materials, source.material, "material"), mappings);
    if (!mappings.empty()) read_uvs(model, attributes, mappings[0], &world::Vertex::uv, primitive.vertices);
    if (mappings.size() > 1) read_uvs(model, attributes, mappings[1], &world::Vertex::second_uv, primitive.vertices);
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
