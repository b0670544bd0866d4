#include <algorithm>
#include <cstring>

#include <nlohmann/json.hpp>

#include "gambol/core/confinement.hpp"
#include "gambol/world/image_size.hpp"
#include "gltf_reader.hpp"

namespace gambol::content {
namespace {

using Json = nlohmann::json;

constexpr std::int64_t max_pixels = std::int64_t{1} << 30U;

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
  if (bytes.size() < offset + 4) throw GltfFault{"the file is cut short", "copy or export it again"};
  std::uint32_t word = 0;
  std::memcpy(&word, bytes.data() + offset, sizeof word);
  return word;
}

/// The JSON chunk of a .glb file, once the lengths of both chunks are known to be sound.
std::string_view json_chunk(std::string_view bytes) {
  if (word_at(bytes, 4) != 2)
    throw GltfFault{fmt::format("this is glTF {}", word_at(bytes, 4)), "export it as glTF 2.0"};
  const std::size_t json_end = 20 + std::size_t{word_at(bytes, 12)};
  const std::size_t length = word_at(bytes, 8);
  if (length > bytes.size() || json_end > length ||
      (json_end < length && json_end + 8 + word_at(bytes, json_end) > length)) {
    throw GltfFault{"the file is cut short", "copy or export it again"};
  }
  return bytes.substr(20, json_end - 20);
}

/// nlohmann's own way, a callback, slows its parser down.
void check_json_depth(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      quoted = !quoted;
    } else if (!quoted && (text[i] == ']' || text[i] == '}')) {
      --depth;
    } else if (!quoted && (text[i] == '[' || text[i] == '{') && ++depth > Value::max_depth - 8) {
      throw GltfFault{"its JSON is nested too deeply"};
    }
  }
}

Json parse_json(std::string_view text, bool has_lines) {
  if (text.starts_with("version https://git-lfs"))
    throw GltfFault{"this is a Git LFS pointer, not the model", "run `git lfs pull`"};
  try {
    Json json = Json::parse(text);  // This needs no stack, however deep it is.
    check_json_depth(text);
    return json;
  } catch (const Json::parse_error& error) {
    const std::string_view before = text.substr(0, error.byte);
    throw GltfFault{"this is not glTF, or its JSON is broken", "export the model as glTF 2.0 (.glb or .gltf)",
                    has_lines ? 1 + static_cast<int>(std::ranges::count(before, '\n')) : 0};
  }
}

void check_version_and_extensions(const Json& json) {
  const std::string version = json.is_object() ? json.value("/asset/version"_json_pointer, "") : "";
  if (!version.starts_with("2.")) {
    throw GltfFault{version.empty() ? "this is JSON, but not glTF" : "this is glTF " + version,
                    "export the model as glTF 2.0"};
  }
  const std::array<std::string_view, 5> supported{"KHR_lights_punctual", "KHR_materials_emissive_strength",
                                                  "KHR_materials_unlit", "KHR_mesh_quantization",
                                                  "KHR_texture_transform"};
  std::vector<std::string> lacking;
  for (const std::string& name : json.value("extensionsRequired", std::vector<std::string>{})) {
    if (std::ranges::find(supported, name) == supported.end()) lacking.push_back(name);
  }
  if (lacking.empty()) return;
  throw GltfFault{fmt::format("it requires {}, which Gambol does not support", fmt::join(lacking, " and ")),
                  "export it with that turned off"};
}

/// Gives tinygltf its files and keeps its images undecoded. A fault is noted, not thrown through the library.
class Resources {
 public:
  Resources(Path folder, const GltfOptions& options) : folder_(std::move(folder)), options_(options) {}

  void install(tinygltf::TinyGLTF& loader) {
    loader.SetFsCallbacks({[](const std::string& /*path*/, void* /*self*/) { return true; },
                           [](const std::string& path, void* /*self*/) { return path; },
                           [](std::vector<unsigned char>* out, std::string* /*error*/, const std::string& uri,
                              void* self) { return static_cast<Resources*>(self)->read(uri, *out); },
                           nullptr, this});
    loader.SetImageLoader(
        [](tinygltf::Image* image, int index, std::string* /*error*/, std::string* /*warning*/, int /*width*/,
           int /*height*/, const unsigned char* bytes, int size, void* self) {
          // One in a buffer is fetched later, since tinygltf has not checked that it lies inside it.
          if (image->bufferView < 0) static_cast<Resources*>(self)->images[index].assign(bytes, bytes + size);
          return true;
        },
        this);
  }

  std::map<int, std::string> images;
  std::optional<GltfFault> fault;

 private:
  bool read(std::string uri, std::vector<unsigned char>& out) {
    std::ranges::replace(uri, '\\', '/');
    const Path path = (folder_ / uri).lexically_normal();
    if (!options_.confine_to.empty() && !is_inside(path, options_.confine_to)) {
      fault = {fmt::format("it refers to '{}', outside the game's folder", uri),
               "copy that file into the game, or export as .glb"};
      return false;
    }
    const auto bytes = read_bytes(path);
    if (!bytes) {
      fault = {fmt::format("it needs '{}': {}", uri, bytes.error().cause), bytes.error().fix};
      return false;
    }
    bytes_read_ += bytes->size();
    if (bytes_read_ > 2 * max_file_bytes) {
      fault = {"the files that it refers to take over 2048 MiB in all", "split the model"};
      return false;
    }
    out.assign(bytes->begin(), bytes->end());
    if (options_.files_read != nullptr) options_.files_read->push_back(path);
    return true;
  }

  Path folder_;
  const GltfOptions& options_;
  std::size_t bytes_read_ = 0;
};

/// tinygltf follows these few indices itself while it loads, without a check.
void check_early_indices(const Json& json) {
  const auto list = [](const Json& owner, const char* key) { return owner.value(key, Json::array()); };
  const Json accessors = list(json, "accessors");
  const Json views = list(json, "bufferViews");
  for (const Json& accessor : accessors) {
    if (accessor.contains("bufferView")) checked(views, accessor["bufferView"].get<int>(), "buffer view");
  }
  for (const Json& mesh : list(json, "meshes")) {
    for (const Json& primitive : list(mesh, "primitives")) {
      Json sets = list(primitive, "targets");
      sets.push_back(primitive.value("attributes", Json::object()));
      for (const Json& set : sets) {
        for (const Json& index : set) checked(accessors, index.get<int>(), "accessor");
      }
    }
  }
}

void check_images(const std::vector<std::string>& images) {
  std::int64_t pixels = 0;
  for (std::size_t index = 0; index < images.size(); ++index) {
    if (!world::is_png_or_jpeg(images[index])) continue;  // An extension's, with a fallback beside it.
    const auto size = world::image_size(images[index]);
    if (!size) throw GltfFault{fmt::format("image {} is {}", index, size.error().cause), size.error().fix};
    pixels += std::int64_t{size->x} * size->y;
  }
  if (pixels > max_pixels)
    throw GltfFault{fmt::format("its images have over {} megapixels in all", max_pixels >> 20U), "scale some down"};
}

}  // namespace

GltfFile parse_gltf(const Path& path, const GltfOptions& options) {
  auto bytes = read_text(path, max_file_bytes);  // It changes only a file that starts with a byte-order mark.
  if (!bytes) throw GltfFault{bytes.error().cause, bytes.error().fix};
  const bool binary = bytes->starts_with("glTF");
  try {
    const Json json = parse_json(binary ? json_chunk(*bytes) : *bytes, !binary);
    check_version_and_extensions(json);
    check_early_indices(json);
  } catch (const Json::exception& error) {
    throw GltfFault{fmt::format("a value in its JSON is of the wrong kind ({})", error.what())};
  }

  GltfFile file;
  Resources resources{path.parent_path(), options};
  tinygltf::TinyGLTF loader;
  resources.install(loader);
  std::string error;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes->size());
  const bool loaded = binary ? loader.LoadBinaryFromMemory(&file.model, &error, &warning,
                                                           reinterpret_cast<const unsigned char*>(bytes->data()), size)
                             : loader.LoadASCIIFromString(&file.model, &error, &warning, bytes->data(), size, "");
  if (resources.fault) throw GltfFault{*resources.fault};
  if (!loaded)
    throw GltfFault{"it is not valid glTF: " + error.substr(0, error.find_last_not_of(".\n", error.find('\n')) + 1)};

  std::size_t image_bytes = 0;
  for (const tinygltf::Image& image : file.model.images) {
    std::string encoded = std::move(resources.images[static_cast<int>(file.images.size())]);
    if (image.bufferView >= 0) {
      const auto stored = view_bytes(file.model, image.bufferView);
      encoded.assign(stored.begin(), stored.end());
    }
    image_bytes += encoded.size();  // Any number of them may share one view.
    if (image_bytes > max_file_bytes) throw GltfFault{"its images take over 1024 MiB in all", "scale some down"};
    file.images.push_back(std::move(encoded));
  }
  check_images(file.images);
  return file;
}

}  // namespace gambol::content
