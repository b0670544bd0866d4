#include "gambol/render/renderer.hpp"

#include <algorithm>

#include "post.hpp"
#include "sprite_pass.hpp"

namespace gambol::render {
namespace {

/// Whoever else draws with this context may have left anything.
void reset_state() {
  for (const GLenum capability :
       {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DEPTH_CLAMP, GL_SCISSOR_TEST, GL_STENCIL_TEST})
    glDisable(capability);
  for (GLuint map = 0; map < world::Material::MapCount; ++map) glBindSampler(map, 0);
  glActiveTexture(GL_TEXTURE0);
  glBindVertexArray(0);
  glBlendEquation(GL_FUNC_ADD);
  glCullFace(GL_BACK);
  glFrontFace(GL_CCW);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

Features features_of(const RenderSettings& settings) {
  using feature::when;
  return when(settings.bloom, feature::Hdr) | when(settings.tone_mapping, feature::ToneMapped) |
         when(settings.samples > 1, feature::Multisampled) | when(settings.fine, feature::Fine);
}

/// False if its depth buffer is missing or too coarse.
bool bind_window_with_depth() {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  const auto depth_buffers = [](GLenum property) {
    GLint value = 0;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_DEPTH, property, &value);
    return value;
  };
  return depth_buffers(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE &&
         depth_buffers(GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE) >= 24;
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

class Renderer::Passes {
 public:
  /// A portrait has no sky, and targets of its own, so that a HUD can ask for one on any frame at little cost.
  enum class Kind : std::uint8_t { Scene, Portrait };
  /// The window saves a software renderer a tenth of its time, but will do only if no pass reads the picture back.
  enum class Into : std::uint8_t { OwnTarget, WindowIfPossible };

  /// Leaves the picture in the bound framebuffer, with one sample a pixel.
  void draw(const Frame& frame, const glm::ivec2& size, const RenderSettings& settings, Kind kind,
            Into into = Into::OwnTarget) {
    reset_state();
    assets_.forget_unused();
    const Lens lens{frame.view, size};
    const SunCascades sun{frame, lens, settings};
    const LampList lamps{frame, lens, settings};
    std::vector<ShadowView> shadow_views = sun.views;
    shadow_views.insert(shadow_views.end(), lamps.shadow_views.begin(), lamps.shadow_views.end());
    list_.fill(frame, lens, shadow_views, lamps.spheres, settings, assets_);
    const Features features =
        features_of(settings) | lamps.features() | feature::when(!sun.views.empty(), feature::SunShadows);

    air_.upload(frame, lens, sun);
    lamp_buffers_.upload(lamps);
    meshes_.upload(list_);
    count(lamps, sprites_.prepare(frame, lens, lamps));
    draw_shadows(sun, lamps, settings.shadow_px);

    Targets& targets = targets_[static_cast<std::size_t>(kind)];
    const bool reads_depth =
        settings.ambient_occlusion || !lamps.beams.empty() || (settings.fine && statistics_.sprites > 0);
    if (into == Into::WindowIfPossible && !reads_depth && !settings.bloom && settings.samples <= 1 &&
        bind_window_with_depth()) {
      glViewport(0, 0, size.x, size.y);
    } else {
      targets.picture.use({size, static_cast<GLenum>(settings.bloom ? GL_RGBA16F : GL_RGBA8), true, settings.samples});
    }
    glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
    glClear(GL_DEPTH_BUFFER_BIT | (kind == Kind::Portrait ? GL_COLOR_BUFFER_BIT : 0));
    for (const DrawList::Batch& batch : list_.solid) meshes_.draw_solid(batch, lens.to_clip, features);
    if (kind == Kind::Scene) air_.draw_sky(frame.room->sky, features);

    if (reads_depth) {
      targets.depth.copy(targets.picture, GL_DEPTH_BUFFER_BIT);
      gl::bind(unit::Depth, GL_TEXTURE_2D, targets.depth.depth());
      targets.picture.use(targets.picture.format());
    }
    if (settings.ambient_occlusion) post_.shade_corners(targets.picture);
    draw_see_through(lens, features);
    air_.draw_beams(lamps, lens, features);

    if (settings.samples > 1) targets.resolved.copy(targets.picture, GL_COLOR_BUFFER_BIT);
    if (settings.bloom) post_.finish(settings.samples > 1 ? targets.resolved : targets.picture, features);
    for (const effects::Tint& tint : {frame.flash, frame.curtain, effects::Tint{.amount = frame.fade}})
      post_.tint(tint);
    reset_state();
  }

  const Statistics& statistics() const { return statistics_; }

 private:
  struct Targets {
    gl::Target picture, depth, resolved;
  };

  void draw_shadows(const SunCascades& sun, const LampList& lamps, int pixels) {
    const std::span casters{list_.casters};
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_CLAMP);
    sun_shadows_.draw(pixels, sun.views, casters, meshes_);
    glDisable(GL_DEPTH_CLAMP);
    spot_shadows_.draw(pixels / 2, lamps.shadow_views, casters.subspan(sun.views.size()), meshes_);
  }

  void draw_see_through(const Lens& lens, Features features) {
    glEnable(GL_DEPTH_TEST);
    for (const DrawList::Batch& batch : list_.see_through) {
      sprites_.draw_beyond(batch.distance_m, lens, features);
      meshes_.draw_see_through(batch, lens.to_clip, features);
    }
    sprites_.draw_beyond(0.0f, lens, features);
  }

  void count(const LampList& lamps, int sprites) {
    statistics_ = {.sprites = sprites,
                   .lights = static_cast<int>(lamps.lamps.size()),
                   .meshes = assets_.mesh_count(),
                   .textures = assets_.texture_count()};
    for (const auto* batches : {&list_.solid, &list_.see_through}) {
      for (const DrawList::Batch& batch : *batches) {
        ++statistics_.draws;
        statistics_.copies += batch.count;
        statistics_.triangles += std::int64_t{batch.count} * (batch.surface->mesh->index_count / 3);
      }
    }
  }

  Shaders shaders_;
  GpuAssets assets_;
  DrawList list_;
  MeshPass meshes_{shaders_, assets_};
  SpritePass sprites_{shaders_, assets_};
  Air air_{shaders_};
  Post post_{shaders_};
  LampBuffers lamp_buffers_;
  ShadowMaps sun_shadows_{unit::SunShadows, GL_DEPTH_COMPONENT16};
  ShadowMaps spot_shadows_{unit::SpotShadows, GL_DEPTH_COMPONENT24};
  std::array<Targets, 2> targets_;  // By Kind.
  Statistics statistics_;
};

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}
Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame, int width, int height, const RenderSettings& settings) {
  if (width <= 0 || height <= 0) return;
  passes_->draw(frame, {width, height}, settings, Passes::Kind::Scene, Passes::Into::WindowIfPossible);
  GLint holder = 0;
  glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &holder);
  if (holder == 0) return;
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Image Renderer::photograph(const Frame& frame, int width, int height, const RenderSettings& settings) {
  if (width <= 0 || height <= 0) return {};
  passes_->draw(frame, {width, height}, settings, Passes::Kind::Scene);
  Image image = read_picture(width, height);
  for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) image.pixels[alpha] = 255;
  return image;
}

Image Renderer::portrait(const Frame::Model& model, const camera::View& view, int width, int height) {
  if (width <= 0 || height <= 0) return {};
  const world::RoomDef studio{.sun = {.yaw_deg = to_degrees(view.yaw_rad) + 150.0f, .elevation_deg = 30.0f},
                              .fog = {.density_per_m = 0.0f}};
  passes_->draw({.room = &studio, .view = view, .models = {model}}, {width, height},
                {.sun_shadow_maps = 0, .ambient_occlusion = false, .bloom = false}, Passes::Kind::Portrait);
  Image image = read_picture(width, height);
  // Smoothing has mixed its edges with the black behind it.
  for (std::size_t i = 0; i < image.pixels.size(); ++i) {
    const int alpha = image.pixels[i | 3U];
    if (i % 4 != 3 && alpha > 0)
      image.pixels[i] = static_cast<std::uint8_t>(std::min(image.pixels[i] * 255 / alpha, 255));
  }
  return image;
}

const Statistics& Renderer::statistics() const { return passes_->statistics(); }

}  // namespace gambol::render
