#include "post.hpp"

namespace gambol::render {
namespace {

/// White paint in full sun stays below this.
constexpr float bloom_threshold = 1.25f;
/// What each wider blur counts for, beside the one before.
constexpr float bloom_spread = 0.85f;

void begin_pass(bool blend) {
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  gl::set_enabled(GL_BLEND, blend);
}

}  // namespace

void Post::shade_corners(gl::Target& picture) {
  begin_pass(false);
  occlusion_.use({picture.format().size, GL_RG16F});
  shaders_.use(Shader::Occlusion, 0);
  shaders_.cover_screen();

  begin_pass(true);
  glBlendFunc(GL_ZERO, GL_SRC_COLOR);
  picture.use(picture.format());
  gl::bind(unit::Source, GL_TEXTURE_2D, occlusion_.color());
  shaders_.use(Shader::Shade, 0);
  shaders_.cover_screen();
}

void Post::finish(const gl::Target& light, Features features) {
  begin_pass(false);
  for (std::size_t i = 0; i < bloom_.size(); ++i) {
    const gl::Target& larger = i == 0 ? light : bloom_[i - 1];
    bloom_[i].use({glm::max(larger.format().size / 2, 1), GL_RGBA16F});
    blur_step(larger, i == 0 ? bloom_threshold : 0.0f, 1.0f);
  }
  begin_pass(true);
  glBlendFunc(GL_ONE, GL_ONE);
  for (std::size_t i = bloom_.size() - 1; i > 0; --i) {
    bloom_[i - 1].use(bloom_[i - 1].format());
    blur_step(bloom_[i], 0.0f, bloom_spread);
  }

  begin_pass(false);
  finished_.use({light.format().size, GL_RGBA8});
  gl::bind(unit::Source, GL_TEXTURE_2D, light.color());
  gl::bind(unit::Bloom, GL_TEXTURE_2D, bloom_[0].color());
  shaders_.use(Shader::Finish, features);
  shaders_.cover_screen();
}

void Post::tint(const effects::Tint& tint) {
  if (tint.amount <= 0.0f) return;
  begin_pass(true);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  shaders_.use(Shader::Tint, feature::Fine).set("tint", Vec4{tint.color.linear, std::min(tint.amount, 1.0f)});
  shaders_.cover_screen();
}

void Post::blur_step(const gl::Target& from, float threshold, float gain) {
  gl::bind(unit::Source, GL_TEXTURE_2D, from.color());
  const gl::Program& program = shaders_.use(Shader::Bloom, 0);
  program.set("threshold", threshold);
  program.set("gain", gain);
  shaders_.cover_screen();
}

}  // namespace gambol::render
