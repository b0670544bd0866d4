#pragma once

#include <nlohmann/json.hpp>

#include "support/support.hpp"

namespace gambol::test {

/// Builds a .glb from JSON and arrays of numbers.
class GltfFile {
 public:
  explicit GltfFile(const std::string& text = "{}") : json(Json::parse(text)) { json["asset"]["version"] = "2.0"; }

  /// Each of these returns the index of what it adds.
  int add_view(std::string_view bytes) {
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}});
    binary_ += bytes;
    binary_.resize((binary_.size() + 3) / 4 * 4);
    return static_cast<int>(json["bufferViews"].size()) - 1;
  }
  template <class T = float>
  int add_accessor(const std::vector<T>& numbers, const std::string& type, int component_type = 5126) {
    const std::map<std::string, std::size_t> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const int view =
        add_view({static_cast<const char*>(static_cast<const void*>(numbers.data())), numbers.size() * sizeof(T)});
    json["accessors"].push_back({{"bufferView", view},
                                 {"componentType", component_type},
                                 {"count", numbers.size() / widths.at(type)},
                                 {"type", type}});
    return static_cast<int>(json["accessors"].size()) - 1;
  }
  /// A cube from -0.5 to 0.5.
  int add_cube() {
    std::vector<float> corners;
    for (const int corner :
         {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5}) {
      for (const int bit : {1, 2, 4}) corners.push_back((corner & bit) != 0 ? 0.5f : -0.5f);
    }
    const int positions = add_accessor(corners, "VEC3");
    json["meshes"].push_back({{"primitives", {{{"attributes", {{"POSITION", positions}}}}}}});
    return static_cast<int>(json["meshes"].size()) - 1;
  }
  void add_channel(int clip, int node, const std::string& path, const std::vector<float>& times_s,
                   const std::vector<float>& values, const std::string& interpolation = "LINEAR") {
    const int input = add_accessor(times_s, "SCALAR");
    const int output = add_accessor(values, path == "rotation" ? "VEC4" : (path == "weights" ? "SCALAR" : "VEC3"));
    Json& animation = json["animations"][clip];
    animation["channels"].push_back(
        {{"sampler", animation["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
    animation["samplers"].push_back({{"input", input}, {"output", output}, {"interpolation", interpolation}});
  }

  std::string bytes() const {
    Json whole = json;
    if (!binary_.empty()) whole["buffers"] = {{{"byteLength", binary_.size()}}};
    std::string text = whole.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t n) {
      return std::string{static_cast<char>(n), static_cast<char>(n >> 8U), static_cast<char>(n >> 16U),
                         static_cast<char>(n >> 24U)};
    };
    const std::string chunks = word(text.size()) + "JSON" + text +
                               (binary_.empty() ? "" : word(binary_.size()) + std::string{"BIN\0", 4} + binary_);
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
  }

  Json json;

 private:
  std::string binary_;
};

}  // namespace gambol::test
