#include <cmath>
#include <cstring>

#include "gltf_reader.hpp"

namespace gambol::content {
namespace {

constexpr std::size_t max_accessor_numbers = 100'000'000;
constexpr std::size_t max_file_numbers = 250'000'000;

struct Layout {
  int view;
  std::size_t offset, count, width;
  int component_type;
  bool normalized;
};

template <class Stored>
std::vector<double> read_as(const tinygltf::Model& model, const Layout& layout) {
  const std::span<const unsigned char> bytes = view_bytes(model, layout.view);
  const std::size_t element = layout.width * sizeof(Stored);
  const std::size_t stride =
      model.bufferViews[layout.view].byteStride == 0 ? element : model.bufferViews[layout.view].byteStride;
  if (layout.count > 0 &&
      (layout.offset > bytes.size() || (layout.count - 1) * stride + element > bytes.size() - layout.offset)) {
    throw GltfFault{fmt::format("an accessor runs past the end of buffer view {}", layout.view)};
  }
  std::vector<double> values(layout.count * layout.width);
  for (std::size_t i = 0; i < values.size(); ++i) {
    Stored stored{};
    std::memcpy(&stored, &bytes[layout.offset + i / layout.width * stride + i % layout.width * sizeof stored],
                sizeof stored);
    values[i] = stored;
    if (std::is_integral_v<Stored> && layout.normalized)
      values[i] = std::max(values[i] / std::numeric_limits<Stored>::max(), -1.0);
  }
  return values;
}

std::vector<double> read_layout(const tinygltf::Model& model, const Layout& layout) {
  switch (layout.component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return read_as<std::int8_t>(model, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return read_as<std::uint8_t>(model, layout);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return read_as<std::int16_t>(model, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return read_as<std::uint16_t>(model, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return read_as<std::uint32_t>(model, layout);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return read_as<float>(model, layout);
    default: throw GltfFault{fmt::format("an accessor has the unknown component type {}", layout.component_type)};
  }
}

void apply_sparse(const tinygltf::Model& model, const tinygltf::Accessor& accessor, Numbers& numbers) {
  const auto& sparse = accessor.sparse;
  const auto count = static_cast<std::size_t>(sparse.count);
  if (count > accessor.count) throw GltfFault{"a sparse accessor replaces more elements than it has"};
  const auto places =
      read_layout(model, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), count, 1,
                          sparse.indices.componentType, false});
  const auto values = read_layout(model, {sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                                          count, numbers.width, accessor.componentType, accessor.normalized});
  for (std::size_t i = 0; i < count; ++i) {
    if (std::isnan(places[i]) || places[i] < 0 || places[i] >= static_cast<double>(accessor.count))
      throw GltfFault{"a sparse accessor replaces an element that it does not have"};
    std::copy_n(&values[i * numbers.width], numbers.width,
                &numbers.values[static_cast<std::size_t>(places[i]) * numbers.width]);
  }
}

}  // namespace

std::span<const unsigned char> view_bytes(const tinygltf::Model& model, int view) {
  const tinygltf::BufferView& found = checked(model.bufferViews, view, "buffer view");
  const std::vector<unsigned char>& buffer = checked(model.buffers, found.buffer, "buffer").data;
  if (found.byteOffset > buffer.size() || found.byteLength > buffer.size() - found.byteOffset) {
    throw GltfFault{fmt::format("buffer view {} runs past the end of its buffer", view)};
  }
  return std::span{buffer}.subspan(found.byteOffset, found.byteLength);
}

void check_total_size(const tinygltf::Model& model) {
  std::size_t numbers = 0;
  const auto count = [&](int index) {
    if (index < 0 || index >= std::ssize(model.accessors)) return;  // Reading it will say what is wrong.
    const tinygltf::Accessor& accessor = model.accessors[index];
    const int width = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type));
    if (accessor.count <= max_accessor_numbers) numbers += accessor.count * std::max(width, 1);
  };
  for (const tinygltf::Mesh& mesh : model.meshes) {
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      count(primitive.indices);
      for (const auto& [name, index] : primitive.attributes) count(index);
      for (const auto& target : primitive.targets) {
        for (const auto& [name, index] : target) count(index);
      }
    }
  }
  for (const tinygltf::Skin& skin : model.skins) count(skin.inverseBindMatrices);
  for (const tinygltf::Animation& animation : model.animations) {
    for (const tinygltf::AnimationChannel& channel : animation.channels) {
      if (channel.sampler < 0 || channel.sampler >= std::ssize(animation.samplers)) continue;
      count(animation.samplers[channel.sampler].input);
      count(animation.samplers[channel.sampler].output);
    }
  }
  if (numbers <= max_file_numbers) return;
  throw GltfFault{fmt::format("its meshes and clips hold over {} million numbers", max_file_numbers / 1'000'000),
                  "split the model, or simplify it"};
}

Numbers read_accessor(const tinygltf::Model& model, int index, std::string_view use, std::size_t min_width,
                      std::size_t max_width) {
  const tinygltf::Accessor& accessor = checked(model.accessors, index, "accessor");
  Numbers numbers{
      .width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)))};
  if (numbers.width < min_width || numbers.width > max_width) {
    throw GltfFault{
        fmt::format("accessor {} has {} numbers to an element, which does not suit {}", index, numbers.width, use)};
  }
  if (accessor.count > max_accessor_numbers / numbers.width) {
    throw GltfFault{fmt::format("accessor {} claims {} elements", index, accessor.count),
                    "split the mesh, or simplify it"};
  }
  if (accessor.bufferView >= 0) {
    numbers.values = read_layout(model, {accessor.bufferView, accessor.byteOffset, accessor.count, numbers.width,
                                         accessor.componentType, accessor.normalized});
  } else {
    numbers.values.resize(accessor.count * numbers.width);
  }
  if (accessor.sparse.isSparse) apply_sparse(model, accessor, numbers);
  for (const double value : numbers.values) {
    if (!(std::abs(value) < 1e12)) throw GltfFault{fmt::format("accessor {} ({}) holds {}", index, use, value)};
  }
  return numbers;
}

}  // namespace gambol::content
