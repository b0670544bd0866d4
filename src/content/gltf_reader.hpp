#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>
#include <tiny_gltf.h>

#include "gambol/content/gltf.hpp"

namespace gambol::content {

/// Thrown from deep in a file, and turned into an Error by load_gltf().
struct GltfFault {
  std::string cause;
  std::string fix = "export it again, or run the Khronos glTF validator on it";
  int line = 0;
};

/// tinygltf checks no index, so every look-up goes through this.
template <class List>
const auto& checked(const List& list, int index, std::string_view kind) {
  if (index < 0 || static_cast<std::size_t>(index) >= list.size()) {
    throw GltfFault{fmt::format("it refers to {} {}, but has only {}", kind, index, list.size())};
  }
  return list[static_cast<std::size_t>(index)];
}

struct GltfFile {
  tinygltf::Model model;
  std::vector<std::string> images;
};

/// Parses the file and reads those that it refers to.
GltfFile parse_gltf(const Path& path, const GltfOptions& options);

/// An accessor's numbers, with strides, sparse entries and normalised integers all resolved.
struct Numbers {
  std::vector<double> values;
  std::size_t width = 1;

  std::size_t count() const { return values.size() / width; }
  /// Coordinates that it lacks come from `fallback`.
  Vec4 vector(std::size_t index, Vec4 fallback = Vec4{0.0f}) const {
    for (std::size_t i = 0; i < width && i < 4; ++i)
      fallback[static_cast<int>(i)] = static_cast<float>(values[index * width + i]);
    return fallback;
  }
};

/// Refuses, before any is read, accessors that are too large together. A small file can use one many times over.
void check_total_size(const tinygltf::Model& model);

/// `use` names it in messages. It must have between `min_width` and `max_width` numbers to an element.
Numbers read_accessor(const tinygltf::Model& model, int index, std::string_view use, std::size_t min_width,
                      std::size_t max_width);

std::span<const unsigned char> view_bytes(const tinygltf::Model& model, int view);

world::Mesh read_mesh(const tinygltf::Model& model, const tinygltf::Mesh& mesh);

/// `joint_of` gives each glTF node's joint.
anim::ClipCurves read_animation(const tinygltf::Model& model, const tinygltf::Animation& animation,
                                std::span<const int> joint_of, std::span<const world::Node> nodes);

/// A fixed-size list of the file's, or `fallback` if it is absent.
template <class Vector>
Vector read_vector(const std::vector<double>& numbers, Vector fallback, std::string_view use) {
  if (numbers.empty()) return fallback;
  if (numbers.size() != std::size_t{Vector::length()})
    throw GltfFault{fmt::format("a {} has {} numbers, not {}", use, numbers.size(), Vector::length())};
  for (int i = 0; i < Vector::length(); ++i) {
    if (!(std::abs(numbers[i]) < 1e12)) throw GltfFault{fmt::format("a {} holds {}", use, numbers[i])};
    fallback[i] = static_cast<float>(numbers[i]);
  }
  return fallback;
}

}  // namespace gambol::content
