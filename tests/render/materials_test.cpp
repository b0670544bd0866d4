#include "render/picture.hpp"

namespace gambol::test {
namespace {

/// The sun is behind the camera, and lights a card squarely.
const std::string front_sun = "[sun]\nyaw_deg = 180\nelevation_deg = 10\n";

std::string matte(const std::string& more) { return R"({"pbrMetallicRoughness": {"metallicFactor": 0)" + more + "}"; }

GltfFile red_cube(const std::string& nodes = R"([{"mesh": 0}])") {
  GltfFile file{R"({"materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}], "nodes": )" + nodes +
                "}"};
  file.add_cube();
  file.json["meshes"][0]["primitives"][0]["material"] = 0;
  return file;
}

TEST_P(PictureAt, ShowsATextureTheRightWayUp) {
  const render::Image corners{2, 2, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 0, 255, 255}};
  take(with_model(card(matte(R"(, "baseColorTexture": {"index": 0})") + "}", {corners})));
  EXPECT_TRUE(is_red(left + y_axis * 0.5f));
  EXPECT_TRUE(is_green(right + y_axis * 0.5f));
  EXPECT_LT(at(left - y_axis * 0.5f).r, 40);
}

TEST_F(Picture, HasVertexColours) {
  GltfFile file = card(matte("") + "}");
  file.json["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] =
      file.add_accessor({1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0}, "VEC3");
  take(with_model(file));
  EXPECT_TRUE(is_red({0.92f, 1, 0}));
  EXPECT_TRUE(is_green({-0.92f, 1, 0}));
}

TEST_F(Picture, ShowsOnlyEmissiveAndUnlitSurfacesInTheDark) {
  take(
      with_model(card(R"({"emissiveFactor": [1, 0, 0], "emissiveTexture": {"index": 0}})", {halves(~0U, 0xFF)}), dark));
  EXPECT_TRUE(is_red(left));
  EXPECT_LT(at(right).r, 5);
  take(with_model(card(R"({"extensions": {"KHR_materials_unlit": {}}})"), dark));
  EXPECT_GT(at(right).r, 220);
}

TEST_F(Picture, BendsLightByANormalMap) {
  settings = high();
  const auto bumpy = [](std::uint32_t left_rgba, std::uint32_t right_rgba) {
    return card(matte("") + R"(, "normalTexture": {"index": 0}})", {halves(left_rgba, right_rgba)});
  };
  take(with_model(bumpy(0x2080D0FF, 0xE080D0FF), "[sun]\nyaw_deg = 125\nelevation_deg = 5"));
  EXPECT_GT(at(left).r, at(right).r + 50) << "the left half leans left, to the sun";
  take(with_model(bumpy(0x80E0D0FF, 0x8020D0FF), "[sun]\nyaw_deg = 180\nelevation_deg = 55"));
  EXPECT_GT(at(left).r, at(right).r + 50) << "green is up";
}

TEST_F(Picture, ShadesByAnOcclusionMapWithCoordinatesOfItsOwn) {
  take(with_model(
      card(matte(R"(, "baseColorTexture": {"index": 0})") + R"(, "occlusionTexture": {"index": 1, "texCoord": 1}})",
           {halves(~0U, ~0U), halves(~0U, 0xFF)}),
      "[sun]\nintensity = 0"));
  EXPECT_LT(at(left).r, at(right).r - 60);
}

TEST_F(Picture, GivesSmoothSurfacesAHighlightInTheColourOfTheirMetal) {
  view.pitch_rad = 0.0f;
  const auto lit_square_on = [&](std::uint32_t rough_and_metal) {
    take(with_model(
        card(
            R"({"pbrMetallicRoughness": {"baseColorFactor": [0.1, 0, 0, 1], "metallicRoughnessTexture": {"index": 0}}})",
            {halves(rough_and_metal, rough_and_metal)}),
        "[sun]\nyaw_deg = 180\nelevation_deg = 0"));
    return at({0, 1, 0});
  };
  const Vec3 rough = lit_square_on(0x00FF00FF);
  const Vec3 glossy = lit_square_on(0x005000FF);
  const Vec3 metal = lit_square_on(0x0050FFFF);
  EXPECT_GT(glossy.g, rough.g + 100);
  EXPECT_GT(metal.r, rough.r + 100);
  EXPECT_LT(metal.g, metal.r / 2);
}

TEST_P(PictureAt, CutsHolesInACutOutAndInItsShadow) {
  const GltfFile file = card(matte(R"(, "baseColorTexture": {"index": 0})") + R"(, "alphaMode": "MASK"})",
                             {halves(0xFF0000FF, 0xFF000000)});
  take(with_model(file, "[sun]\nyaw_deg = 0\nelevation_deg = 45"));
  EXPECT_TRUE(is_red(left));
  EXPECT_FALSE(is_red(right));
  EXPECT_LT(at({0.5f, 0, -1}).g, at({-0.5f, 0, -1}).g - 40);
}

TEST_F(Picture, ShowsTheBackOfAFaceOnlyIfItIsTwoSided) {
  const std::string red = matte(R"(, "baseColorFactor": [1, 0, 0, 1])");
  take(with_model(card(red + "}"), "yaw_deg = 180\n" + front_sun));
  EXPECT_FALSE(is_red(left));
  take(with_model(card(red + R"(, "doubleSided": true})"), "yaw_deg = 180\n" + front_sun));
  EXPECT_TRUE(is_red(left));
  EXPECT_GT(at(left).r, 200) << "it is lit on the side that is seen";
}

TEST_P(PictureAt, DrawsWhatIsSeeThroughFromFarToNear) {
  const GltfFile glass = card(R"({"pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.8]}, "alphaMode": "BLEND",
      "extensions": {"KHR_materials_unlit": {}}})");
  const auto pane = [](const char* color, float z) {
    return "[[prop]]\nposition = [0, 1, " + std::to_string(z) + "]\nmodel = { file = 'm.glb', color = '" + color +
           "' }\n";
  };
  for (const float red_z : {-0.3f, 0.3f}) {
    take(TestGame::with_level(pane("#ff0000", red_z) + pane("#00ff00", 0.0f) + dark, {{"m.glb", glass.bytes()}}));
    const Vec3 seen = at({0, 1, 0});
    EXPECT_GT(red_z < 0 ? seen.r - seen.g : seen.g - seen.r, 80);
    EXPECT_GT(std::min(seen.r, seen.g), 25) << "the far one shows through";
  }
}

TEST_F(Picture, LaysAMaterialsTextureOnABlockByItsSize) {
  const std::string block = "[[box]]\nsize_m = [4, 2, 0.1]\nmaterial = { texture = 't.png', texture_m = 2 }\n";
  take(TestGame::with_level(block, {{"t.png", halves(0xFF0000FF, 0x00FF00FF).to_png()}}));
  for (const float x : {-2.0f, 0.0f}) {
    EXPECT_TRUE(is_red({x + 0.5f, 1, 0}));
    EXPECT_TRUE(is_green({x + 1.5f, 1, 0}));
  }
}

TEST_F(Picture, FollowsAMaterialsOpacityAndGlow) {
  take_level(std::string{"[[box]]\nname = 'gem'\nsize_m = 2\ncolor = '#ff0000'\nmaterial = {}\n"} + dark);
  EXPECT_LT(at({0, 1, -1}).r, 5);
  auto* material = session->world().get<effects::Material>(session->world().find("gem"));
  material->glow = 1.0f;
  take();
  const float glowing = at({0, 1, -1}).r;
  EXPECT_GT(glowing, 220);
  material->opacity = 0.5f;
  take();
  EXPECT_NEAR(at({0, 1, -1}).r, glowing / 2, 10);
}

TEST_F(Picture, ShowsWhatIsSeeThroughInsideASeeThroughSphere) {
  take_level(std::string{"[[sphere]]\nposition = [0, -1, 0]\nsize_m = 4\nmaterial.opacity = 0.2\n"
                         "[[box]]\nposition = [0, 0.75, -0.5]\nsize_m = 0.5\ncolor = '#ff0000'\n"
                         "material = { unlit = true, opacity = 0.8 }\n"} +
             dark);
  EXPECT_TRUE(is_red({0, 1, -0.75f}));
}

TEST_F(Picture, CutsAwayOnlyWhatHidesTheSubject) {
  const auto with_wall = [&](const std::string& z_m, const std::string& cutaway) {
    take_level("[[box]]\nposition = [0, 0, " + z_m + "]\nsize_m = [20, 4, 0.1]\ncolor = '#ff0000'\n" +
               "material = { unlit = true, cutaway = " + cutaway + " }\n");
  };
  with_wall("-2", "false");
  EXPECT_TRUE(is_red(view.pivot));
  with_wall("2", "true");
  EXPECT_TRUE(is_red(view.pivot));
  with_wall("-2", "true");
  EXPECT_FALSE(is_red(view.pivot));
  EXPECT_TRUE(is_red({1.9f, 2.5f, -2}));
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
  take(with_model(file, "animator = {}"), 1);
  EXPECT_TRUE(is_red({2, 1, 0}));
  EXPECT_FALSE(is_red({0, 1, 0}));
}

TEST_F(Picture, AppliesAnimatedMorphTargets) {
  GltfFile file = red_cube();
  file.json["meshes"][0]["primitives"][0]["targets"] = {
      {{"POSITION", file.add_accessor(std::vector<float>(std::size_t{36} * 3, -1.0f), "VEC3")}},
      {{"POSITION", file.add_accessor(std::vector<float>(std::size_t{36} * 3, 1.0f), "VEC3")}}};
  file.add_channel(0, 0, "weights", {0, 1}, {0, 1, 0, 1});
  take(with_model(file, "animator = {}"), 1);
  EXPECT_TRUE(is_red({1, 2, 1}));
  EXPECT_FALSE(is_red({0, 1, 0}));
}

TEST_F(Picture, LightsAMirroredMeshLikeAPlainOne) {
  take(with_model(red_cube(
      R"([{"mesh": 0, "translation": [1, 0, 0]}, {"mesh": 0, "translation": [-1, 0, 0], "scale": [-1, 1, 1]}])")));
  EXPECT_TRUE(is_red({1, 1.5f, 0}));
  EXPECT_CLOSE(at({-1, 1.5f, 0}), at({1, 1.5f, 0}), 4.0f);
}

INSTANTIATE_TEST_SUITE_P(, PictureAt, ::testing::Values(render::Quality::Low, render::Quality::High),
                         [](const auto& test) { return test.param == render::Quality::Low ? "Low" : "High"; });

}  // namespace
}  // namespace gambol::test
