#pragma once

#include "gambol/player/window.hpp"
#include "gambol/render/views.hpp"
#include "support/gltf_file.hpp"

namespace gambol::test {

/// Looks along +Z at (0, 1, 0) from 6 m away, where +X is to the left. The player is hidden.
class Picture : public ::testing::Test {
 protected:
  static constexpr int side = 160;
  /// A room that only its lamps light.
  static constexpr const char* dark =
      "[sun]\nintensity = 0\n[sky]\nambient = 0\nclouds = 0\nzenith = '#000000'\nhorizon = '#000000'\n";

  static render::RenderSettings low() { return render::RenderSettings::for_quality(render::Quality::Low); }
  /// With small shadow maps, which are most of its cost at this size.
  static render::RenderSettings high() { return {.shadow_px = 512}; }

  void open(const Files& files) {
    session.emplace(TestGame{files}.open(), 1);
    session->world().get<world::Model>(session->world().player())->visible = false;
  }
  /// Of the world as it is now.
  void take() {
    frame = render::capture(session->world());
    frame.view = view;
    retake();
  }
  void take(const Files& files, int ticks = 0) {
    open(files);
    step(*session, ticks);
    take();
  }
  void take_level(const std::string& entries, int ticks = 0) { take(TestGame::with_level(entries), ticks); }
  /// Of `frame`.
  void retake() { image = window->renderer().photograph(frame, side, side, settings); }
  const render::Statistics& statistics() const { return window->renderer().statistics(); }

  Vec3 pixel(const glm::ivec2& place) const {
    const std::uint8_t* bytes = &image.pixels.at(static_cast<std::size_t>(place.y * side + place.x) * 4);
    return {bytes[0], bytes[1], bytes[2]};
  }
  /// The colour where a point of the world falls.
  Vec3 at(const Vec3& point) const { return pixel(render::project(frame.view, Vec2{side}, point).value()); }
  bool is_red(const Vec3& point) const { return at(point).r > 2 * at(point).g + 20; }
  bool is_green(const Vec3& point) const { return at(point).g > 2 * at(point).r + 20; }
  template <class Test>
  int count(const Test& test) const {
    int total = 0;
    for (int i = 0; i < side * side; ++i) total += test(pixel({i % side, i / side})) ? 1 : 0;
    return total;
  }
  int count_red() const {
    return count([](const Vec3& color) { return color.r > 2 * color.g + 20; });
  }
  /// How many pixels are plainly not as they are in another picture.
  int changes_from(const render::Image& other) const {
    int total = 0;
    for (std::size_t i = 0; i < image.pixels.size(); i += 4)
      total += std::abs(image.pixels[i] - other.pixels[i]) + std::abs(image.pixels[i + 1] - other.pixels[i + 1]) > 16
                   ? 1
                   : 0;
    return total;
  }

  static Files with_model(const GltfFile& file, const std::string& more = "") {
    return TestGame::with_level("[[prop]]\nposition = [0, 1, 0]\nmodel.file = 'm.glb'\n" + more,
                                {{"m.glb", file.bytes()}});
  }
  /// A square 2 m wide that faces the camera, with u running to the right and v down. Its second coordinates are
  /// mirrored. Each image becomes a texture.
  static GltfFile card(const std::string& material, const std::vector<render::Image>& images = {}) {
    GltfFile file{R"({"nodes": [{"mesh": 0}], "samplers": [{"magFilter": 9728}], "materials": [)" + material + "]}"};
    const Json attributes{{"POSITION", file.add_accessor({1, 1, 0, -1, 1, 0, 1, -1, 0, -1, -1, 0}, "VEC3")},
                          {"NORMAL", file.add_accessor({0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1}, "VEC3")},
                          {"TEXCOORD_0", file.add_accessor({0, 0, 1, 0, 0, 1, 1, 1}, "VEC2")},
                          {"TEXCOORD_1", file.add_accessor({1, 0, 0, 0, 1, 1, 0, 1}, "VEC2")}};
    const int indices = file.add_accessor<std::uint16_t>({0, 2, 1, 1, 2, 3}, "SCALAR", 5123);
    file.json["meshes"][0]["primitives"][0] = {{"attributes", attributes}, {"indices", indices}, {"material", 0}};
    for (std::size_t i = 0; i < images.size(); ++i) {
      file.json["images"][i] = {{"bufferView", file.add_view(images[i].to_png())}, {"mimeType", "image/png"}};
      file.json["textures"][i] = {{"source", i}, {"sampler", 0}};
    }
    return file;
  }
  /// An image in two halves, from colours written as 0xRRGGBBAA.
  static render::Image halves(std::uint32_t left_rgba, std::uint32_t right_rgba) {
    render::Image made{16, 1};
    for (unsigned i = 0; i < 64; ++i)
      made.pixels.push_back(static_cast<std::uint8_t>((i < 32 ? left_rgba : right_rgba) >> (24 - i % 4 * 8)));
    return made;
  }
  /// The middles of a card's halves.
  static constexpr Vec3 left{0.5f, 1.0f, 0.0f};
  static constexpr Vec3 right{-0.5f, 1.0f, 0.0f};

  std::unique_ptr<player::Window> window = player::Window::open_off_screen().value();
  std::optional<runtime::Session> session;
  camera::View view{.pivot = {0, 1, 0}, .pitch_rad = -0.4f, .distance_m = 6.0f, .fov_rad = 1.0f};
  render::RenderSettings settings = low();
  render::Frame frame;
  render::Image image;
};

/// Low and high quality shade by different paths.
class PictureAt : public Picture, public ::testing::WithParamInterface<render::Quality> {
 protected:
  PictureAt() { settings = GetParam() == render::Quality::Low ? low() : high(); }
};

}  // namespace gambol::test
