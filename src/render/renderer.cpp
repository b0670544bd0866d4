#include "gambol/render/renderer.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

#include "draw_list.hpp"
#include "gpu_assets.hpp"

namespace gambol::render {
namespace {

constexpr std::string_view mesh_vertex =
#include "shaders/mesh.vert.inc"
    ;
constexpr std::string_view mesh_fragment =
#include "shaders/mesh.frag.inc"
    ;
constexpr std::string_view shadow_fragment =
#include "shaders/shadow.frag.inc"
    ;
constexpr std::string_view screen_vertex =
#include "shaders/screen.vert.inc"
    ;
constexpr std::string_view sky_fragment =
#include "shaders/sky.frag.inc"
    ;

constexpr float near_m = 0.08f;
constexpr float far_m = 2000.0f;
constexpr float shadow_radius_m = 26.0f;
constexpr std::size_t max_lights = 16;

enum Unit { RecordsUnit, ColorUnit, ShadowUnit };

/// The `Scene` block of shaders/common.glsl.
struct SceneBlock {
  struct Light {
    Vec4 position_and_range, color, direction_and_cone;
  };

  Mat4 camera, from_clip, sun;
  Vec4 eye_and_fade, sun_direction_and_texel, sun_color, zenith_and_ambient, horizon_and_light_count;
  std::array<Light, max_lights> lights;
};

/// Covers a disc ahead of the camera. It moves by whole texels, or the edges of shadows would crawl.
Mat4 sun_matrix(const Frame& frame, float texel_m) {
  const Vec3 to_sun = frame.room->sun.direction();
  const Mat4 turn = glm::lookAt(Vec3{0.0f}, -to_sun, to_sun.y > 0.99f ? z_axis : y_axis);
  const Vec3 focus = frame.view.pivot + yaw_rotation(frame.view.yaw_rad) * z_axis * (shadow_radius_m / 2);
  const Vec3 center = glm::round(transform_point(turn, focus) / texel_m) * texel_m;
  constexpr float r = shadow_radius_m;
  return glm::ortho(center.x - r, center.x + r, center.y - r, center.y + r, -center.z - 3 * r, -center.z + 3 * r) *
         turn;
}

SceneBlock describe_scene(const Frame& frame, float aspect, const RenderSettings& settings) {
  const Vec3 eye = frame.view.eye();
  const Mat4 lens = glm::perspective(frame.view.fov_rad, aspect, near_m, far_m) *
                    glm::lookAt(Vec3{0.0f}, frame.view.forward(), frame.view.rotation() * y_axis);
  const float texel_m = 2 * shadow_radius_m / static_cast<float>(std::max(settings.shadow_pixels, 1));
  const world::RoomDef& room = *frame.room;
  const std::size_t light_count = std::min(frame.lights.size(), max_lights);
  SceneBlock scene{glm::translate(lens, -eye),
                   glm::inverse(lens),
                   sun_matrix(frame, texel_m),
                   {eye, frame.fade},
                   {room.sun.direction(), texel_m},
                   {room.sun.color.linear * room.sun.intensity, 0.0f},
                   {room.sky.zenith.linear, room.sky.ambient},
                   {room.sky.horizon.linear, static_cast<float>(light_count)}};

  std::vector<Frame::Light> nearest = frame.lights;
  std::ranges::stable_sort(nearest, {}, [&](const Frame::Light& light) {
    return glm::distance(light.transform.position, frame.view.pivot) - light.def->range_m;
  });
  for (std::size_t i = 0; i < light_count; ++i) {
    const effects::LightDef& def = *nearest[i].def;
    scene.lights[i] = {{nearest[i].transform.position, def.range_m},
                       {def.color.linear * def.intensity, 0.0f},
                       {nearest[i].transform.rotation * z_axis,
                        def.cone_deg < 360.0f ? std::cos(to_radians(def.cone_deg / 2)) : -2.0f}};
  }
  return scene;
}

std::string defines_for(const DrawList::Batch& batch) {
  const world::Material& material = batch.primitive->material;
  return fmt::format(
      "#define SKINNED {:d}\n#define TEXTURED {:d}\n#define CUTOUT {:d}\n#define GRID {:d}\n#define LIT {:d}\n",
      batch.skinned, material.maps[0].has_value(), material.alpha == world::Material::Alpha::Cutout, material.grid,
      !material.unlit && batch.primitive->topology == world::Primitive::Topology::Triangles);
}

}  // namespace

class Renderer::Passes {
 public:
  /// Leaves the picture in the bound framebuffer, with one sample a pixel.
  void draw(const Frame& frame, int width, int height, const RenderSettings& settings, bool sky = true) {
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    assets_.forget_unused();
    const SceneBlock scene = describe_scene(frame, static_cast<float>(width) / static_cast<float>(height), settings);
    gl::upload(GL_UNIFORM_BUFFER, scene_, std::span{&scene, 1}, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, scene_.id());
    list_.build(frame, scene.camera, scene.sun);
    gl::upload<Vec4>(GL_TEXTURE_BUFFER, records_, list_.records, GL_STREAM_DRAW);
    gl::bind(RecordsUnit, GL_TEXTURE_BUFFER, records_texture_);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, records_.id());

    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    draw_shadows(scene, settings.shadow_pixels);
    picture_.use(width, height, settings.samples);
    draw_picture(scene, sky);
    if (settings.samples > 1) {
      resolved_.use(width, height, 1);
      glBindFramebuffer(GL_READ_FRAMEBUFFER, picture_.framebuffer.id());
      glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
      glBindFramebuffer(GL_FRAMEBUFFER, resolved_.framebuffer.id());
    }
  }

 private:
  void draw_shadows(const SceneBlock& scene, int pixels) {
    const int side = std::max(pixels, 1);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_.id());
    gl::bind(ShadowUnit, GL_TEXTURE_2D, shadow_map_);
    if (std::exchange(shadow_side_, side) != side) {
      glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
      glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.id(), 0);
      glDrawBuffer(GL_NONE);
      glReadBuffer(GL_NONE);
    }
    glViewport(0, 0, side, side);
    glClear(GL_DEPTH_BUFFER_BIT);
    if (pixels == 0) return;
    glEnable(GL_DEPTH_CLAMP);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5f, 2.0f);
    for (const DrawList::Batch& batch : list_.casters) draw_batch(batch, shadow_fragment, scene.sun);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_CLAMP);
  }

  void draw_picture(const SceneBlock& scene, bool sky) {
    glClearColor(0, 0, 0, 0);
    glClear(GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT);
    const auto see_through =
        std::ranges::find(list_.seen, world::Material::Alpha::Blend,
                          [](const DrawList::Batch& batch) { return batch.primitive->material.alpha; });
    for (auto batch = list_.seen.begin(); batch != see_through; ++batch)
      draw_batch(*batch, mesh_fragment, scene.camera);

    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    sky_.use();
    glBindVertexArray(no_vertices_.id());
    if (sky) glDrawArrays(GL_TRIANGLES, 0, 3);

    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    for (auto batch = see_through; batch != list_.seen.end(); ++batch) draw_batch(*batch, mesh_fragment, scene.camera);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
  }

  void draw_batch(const DrawList::Batch& batch, std::string_view fragment, const Mat4& to_clip) {
    const world::Primitive& primitive = *batch.primitive;
    const world::Material& material = primitive.material;
    const std::string defines = defines_for(batch);
    const gl::Program& program =
        programs_.try_emplace({defines, fragment.data()}, defines, mesh_vertex, fragment).first->second;
    program.use();
    program.set("to_clip", to_clip);
    program.set("records", RecordsUnit);
    program.set("color_map", ColorUnit);
    program.set("shadow_map", ShadowUnit);
    program.set("first_record", batch.first);
    program.set("material_color", material.color);
    program.set("emission", material.maps[world::Material::EmissionMap] ? Vec3{0.0f} : material.emission);
    program.set("alpha_cutoff", material.alpha_cutoff);
    program.set("least_alpha", material.alpha == world::Material::Alpha::Blend ? 0.0f : 1.0f);
    if (material.maps[0]) assets_.bind_texture(ColorUnit, batch.model->asset, *material.maps[0]);

    // To the sun, every wall has two sides: levels often have only the one that players see.
    gl::set_enabled(GL_CULL_FACE, !material.two_sided && fragment.data() != shadow_fragment.data());
    glFrontFace(batch.mirrored ? GL_CW : GL_CCW);
    const GpuMesh& mesh = batch.morph_weights.empty() ? assets_.mesh(batch.model->asset, primitive)
                                                      : assets_.morphed(primitive, batch.morph_weights);
    glBindVertexArray(mesh.layout.id());
    constexpr std::array<GLenum, 3> modes{GL_TRIANGLES, GL_LINES, GL_POINTS};
    glDrawElementsInstanced(modes[static_cast<std::size_t>(primitive.topology)],
                            static_cast<GLsizei>(primitive.indices.size()), GL_UNSIGNED_INT, nullptr, batch.count);
  }

  GpuAssets assets_;
  DrawList list_;
  gl::Buffer scene_, records_;
  gl::Texture records_texture_, shadow_map_;
  gl::Framebuffer shadow_framebuffer_;
  int shadow_side_ = 0;
  gl::Target picture_, resolved_;
  gl::VertexArray no_vertices_;
  gl::Program sky_{"", screen_vertex, sky_fragment};
  std::map<std::pair<std::string, const char*>, gl::Program> programs_;
};

Quality default_quality() {
  const std::string_view name = static_cast<const char*>(static_cast<const void*>(glGetString(GL_RENDERER)));
  const bool software =
      name.find("pipe") != std::string_view::npos || name.find("SwiftShader") != std::string_view::npos;
  return software ? Quality::Low : Quality::High;
}

RenderSettings RenderSettings::for_quality(Quality quality) {
  if (quality == Quality::Low) return {.samples = 1, .shadow_pixels = 1024};
  if (quality == Quality::Medium) return {.samples = 2, .shadow_pixels = 2048};
  return {};
}

namespace {

void reset_state() {
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glActiveTexture(GL_TEXTURE0);
}

Image read_picture(int width, int height) {
  const std::ptrdiff_t row_bytes = std::ptrdiff_t{width} * 4;
  Image image{width, height, std::vector<std::uint8_t>(row_bytes * height)};
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  // OpenGL's rows go up.
  const auto row = [&](std::ptrdiff_t y) { return image.pixels.begin() + y * row_bytes; };
  for (int y = 0; y < height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(height - 1 - y));
  return image;
}

}  // namespace

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}
Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame, int width, int height, const RenderSettings& settings) {
  if (width <= 0 || height <= 0) return;
  passes_->draw(frame, width, height, settings);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  reset_state();
}

Image Renderer::photograph(const Frame& frame, int width, int height, const RenderSettings& settings) {
  passes_->draw(frame, width, height, settings);
  reset_state();
  Image image = read_picture(width, height);
  for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) image.pixels[alpha] = 255;
  return image;
}

Image Renderer::portrait(const Frame::Model& model, const camera::View& view, int width, int height) {
  world::RoomDef studio;
  studio.sun.yaw_deg = to_degrees(view.yaw_rad) + 150.0f;
  studio.sun.elevation_deg = 30.0f;
  Frame frame{&studio, view};
  frame.models.push_back(model);
  passes_->draw(frame, width, height, {.shadow_pixels = 0}, false);
  return read_picture(width, height);
}

}  // namespace gambol::render
