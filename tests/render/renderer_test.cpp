#include "gambol/player/window.hpp"
#include "support/gltf_file.hpp"

namespace gambol::test {
namespace {

/// Looks along +Z at the origin from 6 m away, where +X is to the left.
class Picture : public ::testing::Test {
 protected:
  static constexpr int side = 200;

  void take(const Files& files, const render::RenderSettings& settings = {1, 1024}, int ticks = 0) {
    auto session = TestGame{files}.begin();
    session.world().get<world::Model>(session.world().player())->visible = false;
    step(session, ticks);
    frame = render::capture(session.world());
    frame.view = {{0, 1, 0}, 0.0f, -0.4f, 6.0f, 1.0f};
    frame.fade = fade;
    image = window->renderer().photograph(frame, side, side, settings);
  }

  /// The colour where a point of the world falls.
  Vec3 at(const Vec3& point) const {
    const Vec3 seen = glm::conjugate(frame.view.rotation()) * (point - frame.view.eye());
    const glm::ivec2 pixel = (1.0f - Vec2{seen} / (seen.z * std::tan(frame.view.fov_rad / 2))) * (side / 2.0f);
    const std::uint8_t* bytes = &image.pixels.at(static_cast<std::size_t>(pixel.y * side + pixel.x) * 4);
    return {bytes[0], bytes[1], bytes[2]};
  }
  bool is_red(const Vec3& point) const { return at(point).r > 2 * at(point).g; }

  static Files with_model(const GltfFile& file, const std::string& more = "") {
    return TestGame::with_level("[[prop]]\nposition = [0, 1, 0]\nmodel.file = 'm.glb'\n" + more,
                                {{"m.glb", file.bytes()}});
  }
  static GltfFile red_cube(const std::string& nodes = R"([{"mesh": 0}])") {
    GltfFile file{R"({"materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}], "nodes": )" + nodes +
                  "}"};
    file.add_cube();
    file.json["meshes"][0]["primitives"][0]["material"] = 0;
    return file;
  }

  std::unique_ptr<player::Window> window = player::Window::open_off_screen().value();
  render::Frame frame;
  render::Image image;
  float fade = 0.0f;
};

TEST_F(Picture, HasTheSunsShadowWhereItShouldFall) {
  const Files files = TestGame::with_level("[[box]]\nsize_m = [1, 2, 1]\n[sun]\nyaw_deg = 90\nelevation_deg = 45");
  take(files);
  EXPECT_LT(at({-1.6f, 0, 0.3f}).g, at({1.6f, 0, 0.3f}).g - 40);
  take(files, {1, 0});
  EXPECT_NEAR(at({-1.6f, 0, 0.3f}).g, at({1.6f, 0, 0.3f}).g, 5);
}

TEST_F(Picture, HasALampsColourNearItOnly) {
  take(TestGame::with_level(
      "[sun]\nintensity = 0\n[[light]]\nposition = [2, 0.5, 0]\ncolor = '#ff0000'\nintensity = 6\nrange_m = 2"));
  EXPECT_GT(at({2.2f, 0, 0.3f}).r, at({-2.2f, 0, 0.3f}).r + 60);
  EXPECT_NEAR(at({2.2f, 0, 0.3f}).g, at({-2.2f, 0, 0.3f}).g, 5);
}

TEST_F(Picture, ShowsATextureTheRightWayUp) {
  GltfFile file{
      R"({"nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
      "materials": [{"doubleSided": true, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}]})"};
  file.add_accessor({-2, -1, 0, 2, -1, 0, 0, 1, 0}, "VEC3");
  file.add_accessor({0, 1, 1, 1, 0.5f, 0}, "VEC2");
  file.json["images"] = {{{"bufferView", file.add_view(render::Image{1, 2, {255, 0, 0, 255, 0, 255, 0, 255}}.to_png())},
                          {"mimeType", "image/png"}}};
  take(with_model(file));
  EXPECT_TRUE(is_red({0, 1.5f, 0}));
  EXPECT_GT(at({0, 0.5f, 0}).g, 2 * at({0, 0.5f, 0}).r);
}

TEST_F(Picture, MovesSkinWithItsJoint) {
  GltfFile file = red_cube(R"([{"mesh": 0, "skin": 0}, {"name": "joint"}])");
  std::vector<float> weights(std::size_t{36} * 4);
  for (std::size_t i = 0; i < weights.size(); i += 4) weights[i] = 1.0f;
  const int joints = file.add_accessor(std::vector<std::uint8_t>(weights.size()), "VEC4", 5121);
  file.json["meshes"][0]["primitives"][0]["attributes"].update(
      {{"JOINTS_0", joints}, {"WEIGHTS_0", file.add_accessor(weights, "VEC4")}});
  file.json["skins"] = {{{"joints", {1}}}};
  file.add_channel(0, 1, "translation", {0, 1}, {2, 0, 0, 2, 0, 0});
  take(with_model(file, "animator = {}"), {}, 1);
  EXPECT_TRUE(is_red({2, 1, 0}));
  EXPECT_FALSE(is_red({0, 1, 0}));
}

TEST_F(Picture, AppliesAnimatedMorphTargets) {
  GltfFile file = red_cube();
  file.json["meshes"][0]["primitives"][0]["targets"] = {
      {{"POSITION", file.add_accessor(std::vector<float>(std::size_t{36} * 3, 1.0f), "VEC3")}}};
  file.add_channel(0, 0, "weights", {0, 1}, {1, 1});
  take(with_model(file, "animator = {}"), {}, 1);
  EXPECT_TRUE(is_red({1, 2, 1}));
  EXPECT_FALSE(is_red({0, 1, 0}));
}

TEST_F(Picture, LightsAMirroredMeshLikeAPlainOne) {
  take(with_model(red_cube(
      R"([{"mesh": 0, "translation": [1, 0, 0]}, {"mesh": 0, "translation": [-1, 0, 0], "scale": [-1, 1, 1]}])")));
  EXPECT_TRUE(is_red({1, 1.5f, 0}));
  EXPECT_CLOSE(at({-1, 1.5f, 0}), at({1, 1.5f, 0}), 4.0f);
}

TEST_F(Picture, IsBlackAtTheDepthOfAFade) {
  fade = 1.0f;
  take(with_model(red_cube()));
  EXPECT_EQ(at({0, 1, 0}) + at({0, 4, 9}), Vec3(0));
}

}  // namespace
}  // namespace gambol::test
