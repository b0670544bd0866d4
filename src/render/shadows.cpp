#include "shadows.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

namespace gambol::render {
namespace {

/// By how many there are.
constexpr std::array<std::array<float, SunCascades::most>, SunCascades::most> cascade_radii_m{
    {{16.0f}, {13.0f, 50.0f}, {10.0f, 30.0f, 90.0f}}};

}  // namespace

SunCascades::SunCascades(const Frame& frame, const Lens& lens, const RenderSettings& settings) {
  const world::SunDef& sun = frame.room->sun;
  const int count = std::min(settings.sun_shadow_maps, settings.fine ? most : 1);
  if (count <= 0 || sun.intensity == 0.0f) return;
  const auto& radii_m = cascade_radii_m[count - 1];

  const Vec3 direction = sun.direction();
  const Mat4 turn = glm::lookAt(Vec3{0.0f}, -direction, direction.y > 0.99f ? z_axis : y_axis);
  const Vec3 eye = transform_point(turn, lens.eye);
  const float depth_m = 2.0f * radii_m[count - 1];
  const float middle_m = eye.z - transform_point(turn, frame.view.pivot).z;
  to_sun = glm::scale(glm::translate(Mat4{1.0f}, z_axis * (0.5f - middle_m / (2 * depth_m))),
                      Vec3{1.0f, 1.0f, -1.0f / (2 * depth_m)}) *
           turn;

  for (int i = 0; i < count; ++i) {
    const float r = radii_m[i];
    const float texel_m = 2 * r / static_cast<float>(settings.shadow_px);
    const Vec3 focus = frame.view.pivot + yaw_rotation(frame.view.yaw_rad) * z_axis * (r * 0.45f);
    // It moves by whole texels, or the edges of shadows would crawl.
    const Vec2 center = glm::round(Vec2{transform_point(turn, focus)} / texel_m) * texel_m - Vec2{eye};
    cascades[i] = {center, 1.0f / (2 * r), texel_m};
    views.push_back(
        {glm::ortho(center.x - r, center.x + r, center.y - r, center.y + r, middle_m - depth_m, middle_m + depth_m) *
             turn,
         2 * texel_m,
         {},
         -direction});
  }
}

void ShadowMaps::draw(int pixels, std::span<const ShadowView> views,
                      std::span<const std::vector<DrawList::Batch>> casters, MeshPass& meshes) {
  if (views.empty()) return;
  const int layers = static_cast<int>(views.size());
  gl::bind(unit_, GL_TEXTURE_2D_ARRAY, texture_.id());
  if (pixels != pixels_ || layers > layers_) {
    pixels_ = pixels;
    layers_ = layers;
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, format_, pixels, pixels, layers, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    gl::set_filter(GL_TEXTURE_2D_ARRAY, GL_LINEAR, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
  glViewport(0, 0, pixels, pixels);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(1.5f, 2.0f);
  for (int layer = 0; layer < layers; ++layer) {
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture_.id(), 0, layer);
    glClear(GL_DEPTH_BUFFER_BIT);
    for (const DrawList::Batch& batch : casters[layer]) meshes.draw_caster(batch, views[layer].to_clip);
  }
  glDisable(GL_POLYGON_OFFSET_FILL);
}

}  // namespace gambol::render
