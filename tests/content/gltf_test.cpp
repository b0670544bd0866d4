#include "gambol/content/gltf.hpp"

#include "support/gltf_file.hpp"

namespace gambol::test {
namespace {

Result<std::shared_ptr<const world::ModelAsset>> load_bytes(const std::string& bytes,
                                                            const std::string& name = "model.glb") {
  const Folder folder{{{name, bytes}}};
  return content::load_gltf(folder.path() / name, {.confine_to = folder.path()});
}

std::string refusal(const GltfFile& file) {
  const auto model = load_bytes(file.bytes());
  return model ? "it loaded" : model.error().text();
}

GltfFile cube_file() {
  GltfFile file{R"({"nodes": [{"name": "cube", "mesh": 0}], "scenes": [{"nodes": [0]}]})"};
  file.add_cube();
  return file;
}

TEST(Gltf, PutsHipsInPlaceUnderAnArmatureInCentimetres) {
  GltfFile file{
      R"({"nodes": [{"name": "Armature", "scale": [0.01, 0.01, 0.01], "rotation": [0.70710678, 0, 0, 0.70710678], "children": [1]},
                              {"name": "hips", "translation": [0, 0, -100]}]})"};
  file.add_channel(0, 1, "translation", {0, 1}, {0, 0, -100, 0, 150, -100});
  const auto model = load_bytes(file.bytes()).value();
  EXPECT_CLOSE(Vec3{model->rest_matrices[1][3]}, y_axis, 1e-4f);
  EXPECT_CLOSE(Vec3{anim::exact_matrices(model->skeleton, model->curves.data(), 0.0f)[1][3]}, y_axis, 1e-4f);
  EXPECT_CLOSE(Vec3{anim::exact_matrices(model->skeleton, model->curves.data(), 1.0f)[1][3]}, Vec3(0, 1, 1.5f), 1e-4f);
}

TEST(Gltf, FollowsASplinesTangents) {
  GltfFile file{R"({"nodes": [{}]})"};
  file.add_channel(0, 0, "translation", {0, 2}, {0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0}, "CUBICSPLINE");
  const auto model = load_bytes(file.bytes()).value();
  EXPECT_NEAR(anim::exact_matrices(model->skeleton, model->curves.data(), 1.0f)[0][3].x, 1.5f, 1e-5f);
}

TEST(Gltf, ExpandsSparseInterleavedAndNormalisedAccessors) {
  GltfFile file{
      R"({"nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1}}]}]})"};
  file.add_accessor({0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0, 9}, "VEC3");
  file.json["accessors"][0]["count"] = 3;
  file.json["bufferViews"][0]["byteStride"] = 16;
  file.add_accessor<std::uint16_t>({0, 0, 0, 0, 65535, 0, 0, 65535, 0, 13107, 0, 0}, "VEC4", 5123);
  file.json["accessors"][1]["normalized"] = true;
  const int places = file.add_view({"\2", 1});
  const int values = file.json["accessors"][file.add_accessor({0, 5, 0}, "VEC3")]["bufferView"];
  file.json["accessors"][0]["sparse"] = {{"count", 1},
                                         {"indices", {{"bufferView", places}, {"componentType", 5121}}},
                                         {"values", {{"bufferView", values}}}};
  const auto model = load_bytes(file.bytes()).value();
  const std::vector<world::Vertex>& vertices = model->meshes[0].primitives[0].vertices;
  EXPECT_EQ(vertices[1].position, x_axis);
  EXPECT_EQ(vertices[2].position, Vec3(0, 5, 0));
  EXPECT_EQ(vertices[1].color, Vec4(1, 0, 0, 1));
  EXPECT_NEAR(vertices[2].color.g, 0.2f, 1e-6f);
}

TEST(Gltf, RefusesARequiredExtensionByName) {
  GltfFile file = cube_file();
  file.json["extensionsUsed"] = {"KHR_draco_mesh_compression"};
  EXPECT_EQ(refusal(file), "it loaded");
  file.json["extensionsRequired"] = {"KHR_draco_mesh_compression"};
  EXPECT_THAT(refusal(file), AllOf(HasSubstr("model.glb: "), HasSubstr("KHR_draco_mesh_compression")));
}

TEST(Gltf, RefusesWhatPointsOutsideItselfOrInACircle) {
  for (const auto& [pointer, value] : std::vector<std::pair<std::string, Json>>{{"/accessors/0/count", 1'000'000'000},
                                                                                {"/accessors/0/bufferView", 7},
                                                                                {"/accessors/0/byteOffset", 400},
                                                                                {"/bufferViews/0/byteLength", 9999},
                                                                                {"/bufferViews/0/buffer", 3},
                                                                                {"/nodes/0/mesh", 1},
                                                                                {"/nodes/0/skin", 0},
                                                                                {"/nodes/0/children", {0}},
                                                                                {"/nodes/0/children", {5}},
                                                                                {"/scenes/0/nodes", {2}},
                                                                                {"/meshes/0/primitives/0/material", 0},
                                                                                {"/meshes/0/primitives/0/indices", 0},
                                                                                {"/nodes/0/translation", {1, 2}}}) {
    GltfFile file = cube_file();
    file.json[Json::json_pointer{pointer}] = value;
    EXPECT_THAT(refusal(file), AllOf(HasSubstr("model.glb: "), HasSubstr("; "))) << pointer;
  }
}

TEST(Gltf, DoesNotReadFilesOutsideTheGame) {
  const Folder folder{{{"secret.bin", "1234"},
                       {"game/model.gltf",
                        R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "../secret.bin", "byteLength": 4}]})"}}};
  EXPECT_TRUE(content::load_gltf(folder.path() / "game/model.gltf"));
  EXPECT_FALSE(content::load_gltf(folder.path() / "game/model.gltf", {.confine_to = folder.path() / "game"}));
}

TEST(Gltf, SurvivesDamageToAnyPartOfARealFile) {
  const std::string whole = read_bytes(source_path("stock/models/child.glb")).value();
  const std::size_t json_end = whole.find("BIN");
  Random random{5};
  int refused = 0;
  for (int trial = 0; trial < 150; ++trial) {
    std::string damaged = whole;
    for (int i = 0; i < 3; ++i) {
      const std::size_t at =
          trial % 2 == 0
              ? damaged.find_first_of("0123456789", random.integer(20, static_cast<std::int64_t>(json_end) - 50))
              : random.integer(0, std::ssize(whole) - 1);
      damaged[at] = static_cast<char>(trial % 2 == 0 ? random.integer('1', '9') : random.integer(0, 255));
    }
    refused += load_bytes(damaged) ? 0 : 1;
  }
  EXPECT_GT(refused, 10);
  EXPECT_FALSE(load_bytes(whole.substr(0, whole.size() / 2)));
  EXPECT_FALSE(load_bytes(""));
}

}  // namespace
}  // namespace gambol::test
