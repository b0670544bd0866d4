// An input is a .glb file. Its JSON is changed value by value, and its buffer byte by byte.

#include <nlohmann/json.hpp>

#include "bench.hpp"
#include "gambol/content/gltf.hpp"
#include "gambol/runtime/logs.hpp"
#include "scramble.hpp"
#include "target.hpp"
#include "value_bytes.hpp"

namespace gambol::fuzz {
namespace {

constexpr std::size_t json_length_at = 12;
constexpr std::size_t json_at = 20;

/// What no stock model has: a sparse accessor, a stride, morph targets, a spline, a matrix, a light and extras.
constexpr std::string_view rare_parts = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 2]}],
"buffers": [{"byteLength": 144}], "bufferViews": [{"buffer": 0, "byteLength": 48, "byteStride": 16},
  {"buffer": 0, "byteOffset": 48, "byteLength": 96}],
"accessors": [{"bufferView": 0, "byteOffset": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
  {"componentType": 5126, "count": 3, "type": "VEC3", "sparse": {"count": 1,
    "indices": {"bufferView": 1, "byteOffset": 0, "componentType": 5121}, "values": {"bufferView": 0, "byteOffset": 0}}},
  {"bufferView": 1, "componentType": 5126, "count": 2, "type": "SCALAR"},
  {"bufferView": 1, "componentType": 5122, "normalized": true, "count": 6, "type": "SCALAR"},
  {"bufferView": 1, "componentType": 5121, "count": 3, "type": "VEC4"},
  {"bufferView": 1, "componentType": 5126, "count": 1, "type": "MAT4"},
  {"bufferView": 1, "componentType": 5123, "count": 3, "type": "VEC2"}],
"images": [{"bufferView": 1, "mimeType": "image/png"}], "samplers": [{"wrapS": 33071}],
"textures": [{"source": 0, "sampler": 0}], "materials": [{"alphaMode": "MASK", "emissiveTexture": {"index": 0,
  "texCoord": 0, "extensions": {"KHR_texture_transform": {"offset": [0, 1], "rotation": 1.5}}}}],
"meshes": [{"weights": [0.5], "primitives": [{"mode": 5, "material": 0, "targets": [{"POSITION": 1}],
  "attributes": {"POSITION": 0, "JOINTS_0": 4, "WEIGHTS_0": 4, "TEXCOORD_0": 6}}]}],
"skins": [{"joints": [1], "inverseBindMatrices": 5}],
"extensions": {"KHR_lights_punctual": {"lights": [{"type": "spot", "range": 4.5, "spot": {"outerConeAngle": 0.5}}]}},
"nodes": [{"mesh": 0, "skin": 0, "children": [1], "scale": [1.5, 1.5, 1.5], "weights": [0.5]},
  {"name": "bone", "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 2.5, 0, 1]},
  {"extensions": {"KHR_lights_punctual": {"light": 0}}, "extras": {"prefab": "crate", "body.mass_kg": 2.5}}],
"animations": [{"channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}],
  "samplers": [{"input": 2, "output": 3, "interpolation": "CUBICSPLINE"}]}]})";

Value from_json(const nlohmann::json& json) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_integer()) return json.get<std::int64_t>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  Value value = json.is_array() ? Value{Value::List{}} : Value::table();
  for (const auto& [key, item] : json.items())
    json.is_array() ? value.push(from_json(item)) : value.set(key, from_json(item));
  return value;
}

std::string make_glb(std::string json, std::string_view rest) {
  json.resize((json.size() + 3) / 4 * 4, ' ');
  std::string bytes = "glTF";
  for (const std::size_t word : {std::size_t{2}, json_at + json.size() + rest.size(), json.size()})
    append_raw(bytes, static_cast<std::uint32_t>(word));
  return bytes + "JSON" + json + std::string{rest};
}

std::string rare_model() {
  std::string chunk;
  append_raw(chunk, std::uint32_t{144});
  chunk.append("BIN\0", 4);
  for (const int number : {0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1}) append_raw(chunk, static_cast<float>(number));
  chunk.resize(8 + 144);
  return make_glb(std::string{rare_parts}, chunk);
}

std::vector<std::string> model_seeds(Effort /*effort*/) {
  return {rare_model(), read_bytes(in_source("stock/models/lever.glb")).value()};
}

std::vector<std::string> character_seeds(Effort /*effort*/) {
  return {rare_model(), read_bytes(in_source("stock/models/mannequin.glb")).value()};
}

std::string mutate_model(const std::string& input, Random& random) {
  std::uint32_t json_length = 0;
  std::string_view rest = std::string_view{input}.substr(std::min(json_length_at, input.size()));
  if (!take_raw(rest, json_length) || json_at + json_length > input.size()) return rare_model();
  const auto json = nlohmann::json::parse(input.substr(json_at, json_length), nullptr, false);
  if (!json.is_object() || random.chance(0.03)) return scramble_bytes(input, random);

  Value value = from_json(json);
  std::string chunk = input.substr(json_at + json_length);
  for (std::int64_t edits = random.integer(1, 3); edits > 0; --edits) {
    if (chunk.size() < 16 || random.chance(0.8)) {
      scramble(value, random);
      continue;
    }
    std::string number;
    append_raw(number, static_cast<float>(awkward_number(random)));
    chunk.replace(static_cast<std::size_t>(random.integer(2, std::ssize(chunk) / 4 - 1)) * 4, 4, number);
  }
  return make_glb(runtime::to_json(value), chunk);
}

bool run_model(const std::string& input) {
  const Scratch folder{{{"file.glb", input}}};
  const auto model = content::load_gltf(folder.path() / "file.glb", {.confine_to = folder.path()});
  if (!model) require_helpful(model.error());
  return model.has_value();
}

/// As a character, a loose body and a part of the level.
bool run_model_in_game(const std::string& input) {
  if (!run_model(input)) return false;
  const std::string model = "model.file = 'odd.glb'\n";
  const Files as_character{{"odd.glb", input}, {"prefabs/companion.toml", "inherits = 'companion'\n" + model}};
  const Files as_scenery{
      {"odd.glb", input}, {"levels/main.glb", input}, {"prefabs/crate.toml", "inherits = 'crate'\n" + model}};
  const Loaded loaded = load_workshop(input.size() > 100'000 || input.size() / 4 % 2 == 0 ? as_character : as_scenery);
  if (!loaded.def) return false;
  world::World world{loaded.def, 1};
  exercise(world, 20);
  return true;
}

}  // namespace

Target model_target() { return {"model", model_seeds, mutate_model, run_model}; }
Target model_in_game_target() { return {"model_in_game", character_seeds, mutate_model, run_model_in_game}; }

}  // namespace gambol::fuzz
