#include "sprite_pass.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace gambol::render {
namespace {

using effects::Drawing;

constexpr int vertices_a_quad = 6;

bool may_show(const Frame::Effect& effect, const Lens& lens) {
  Bounds path;
  for (const effects::Emission::Step& step : effect.emission.path) path.add(step.transform.position);
  return lens.frustum.may_see_sphere(path.center() - lens.eye,
                                     glm::length(path.size()) / 2 + effect.def->reach_m * effect.emission.scale);
}

}  // namespace

class SpritePass::Builder {
 public:
  Builder(SpritePass& pass, const Lens& lens, const LampList& lamps, const Daylight& day)
      : pass_(pass), lens_(lens), lamps_(lamps), daylight_(day.from_above * 0.9f + day.sun * 0.65f) {}

  void add(const Drawing::Sprite& sprite) {
    const effects::Look& look = *sprite.look;
    const Vec3 center = sprite.position - lens_.eye;
    if (!lens_.frustum.may_see_sphere(center, sprite.size_m + glm::length(sprite.streak_m))) return;
    const auto [right, up] = half_sides(sprite, center);
    const Vec4 color = lit(look, sprite.color, center);
    const Vec2 cell{sprite.frame % look.columns, sprite.frame / look.columns};
    Quad& quad = begin_quad(look, center);
    for (unsigned i = 0; i < quad.corners.size(); ++i) {
      const Vec2 share{i & 1U, i >> 1U};
      quad.corners[i] = {center + right * (2 * share.x - 1) - up * (2 * share.y - 1),
                         (cell + share) / Vec2{look.columns, look.rows}, color, look.additive ? 0.0f : 1.0f,
                         sprite.flat ? 1e-3f : std::max(sprite.size_m * 0.25f, 1e-3f)};
    }
  }

  void add(const Drawing::Trail& trail) {
    const std::vector<Drawing::Trail::Point>& points = trail.points;
    std::array<Corner, 2> last{};
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Vec3 center = points[i].position - lens_.eye;
      const Vec3 along = points[std::min(i + 1, points.size() - 1)].position - points[i > 0 ? i - 1 : 0].position;
      const Vec3 side = direction_or(glm::cross(along, center), y_axis) * (points[i].width_m / 2);
      const Vec4 color = lit(*trail.look, points[i].color, center);
      const float cover = trail.look->additive ? 0.0f : 1.0f;
      const std::array<Corner, 2> edge{{{center + side, {points[i].age, 0.0f}, color, cover, 0.05f},
                                        {center - side, {points[i].age, 1.0f}, color, cover, 0.05f}}};
      if (i > 0) begin_quad(*trail.look, center).corners = {last[0], last[1], edge[0], edge[1]};
      last = edge;
    }
  }

  /// In pieces, so that it is about as thick on screen all along.
  void add(const effects::DebugLine& line) {
    constexpr int pieces = 8;
    static const effects::Look plain{.glow = 1.0f};
    Drawing::Trail trail{&plain};
    for (int i = 0; i <= pieces; ++i) {
      const Vec3 position = glm::mix(line.from, line.to, static_cast<float>(i * i) / (pieces * pieces));
      trail.points.push_back({position, 0.003f * glm::distance(position, lens_.eye), {line.color.linear, 1.0f}, 0.0f});
    }
    add(trail);
  }

 private:
  /// From the middle to the right edge, and to the top.
  std::pair<Vec3, Vec3> half_sides(const Drawing::Sprite& sprite, const Vec3& center) const {
    const float half_m = sprite.size_m / 2;
    if (sprite.flat) return {*sprite.flat * x_axis * half_m, *sprite.flat * z_axis * half_m};
    const Vec3 ahead = direction_or(center, z_axis);
    const Vec3 streak_m = sprite.streak_m - ahead * glm::dot(sprite.streak_m, ahead);
    if (const float length_m = glm::length(streak_m); length_m > 1e-3f)
      return {glm::cross(ahead, streak_m) * (half_m / length_m), streak_m * (0.5f + half_m / length_m)};
    const float cosine = std::cos(sprite.angle_rad) * half_m;
    const float sine = std::sin(sprite.angle_rad) * half_m;
    return {lens_.rotation * Vec3{cosine, sine, 0.0f}, lens_.rotation * Vec3{-sine, cosine, 0.0f}};
  }

  Vec4 lit(const effects::Look& look, const Vec4& color, const Vec3& position) const {
    return color * Vec4{look.glow > 0.0f ? Vec3{look.glow} : daylight_ + lamps_.light_at(position) * 0.6f, 1.0f};
  }

  Quad& begin_quad(const effects::Look& look, const Vec3& center) {
    if (std::exchange(last_look_, &look) != &look)
      texture_ = look.image ? pass_.assets_.texture(look.image, look.image->bytes) : pass_.white_.id();
    return pass_.quads_.emplace_back(Quad{.texture = texture_, .distance_m = glm::length(center)});
  }

  SpritePass& pass_;
  const Lens& lens_;
  const LampList& lamps_;
  Vec3 daylight_;
  const effects::Look* last_look_ = nullptr;
  GLuint texture_ = 0;
};

SpritePass::SpritePass(Shaders& shaders, GpuAssets& assets) : shaders_(shaders), assets_(assets) {
  constexpr std::uint32_t white = 0xffffffff;
  gl::bind(unit::Sheet, GL_TEXTURE_2D, white_.id());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &white);
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, corners_.id());
  gl::set_attribute(0, 3, GL_FLOAT, sizeof(Corner), offsetof(Corner, position));
  gl::set_attribute(1, 2, GL_FLOAT, sizeof(Corner), offsetof(Corner, uv));
  gl::set_attribute(2, 4, GL_FLOAT, sizeof(Corner), offsetof(Corner, color));
  gl::set_attribute(3, 2, GL_FLOAT, sizeof(Corner), offsetof(Corner, cover));
}

int SpritePass::prepare(const Frame& frame, const Lens& lens, const LampList& lamps) {
  Drawing drawing;
  for (const Frame::Effect& effect : frame.emissions) {
    if (may_show(effect, lens)) drawing.add(*effect.def, effect.emission, frame.tick);
  }
  quads_.clear();
  drawn_ = 0;
  Builder builder{*this, lens, lamps, Daylight{*frame.room}};
  for (const Drawing::Sprite& sprite : drawing.sprites) builder.add(sprite);
  for (const Drawing::Trail& trail : drawing.trails) builder.add(trail);
  for (const effects::DebugLine& line : frame.lines) builder.add(line);
  std::ranges::stable_sort(quads_, std::greater{}, &Quad::distance_m);

  std::vector<Corner> corners;
  corners.reserve(quads_.size() * vertices_a_quad);
  for (const Quad& quad : quads_) {
    for (const int corner : {0, 1, 2, 2, 1, 3}) corners.push_back(quad.corners[corner]);
  }
  gl::upload<Corner>(GL_ARRAY_BUFFER, corners_, corners);
  return static_cast<int>(quads_.size());
}

void SpritePass::draw_beyond(float distance_m, const Lens& lens, Features picture) {
  const auto is_due = [&](std::size_t i) { return i < quads_.size() && quads_[i].distance_m >= distance_m; };
  if (!is_due(drawn_)) return;
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  shaders_.use(Shader::Sprite, picture).set("to_clip", lens.to_clip);
  glBindVertexArray(layout_.id());
  while (is_due(drawn_)) {
    const std::size_t first = drawn_;
    while (is_due(drawn_) && quads_[drawn_].texture == quads_[first].texture) ++drawn_;
    constexpr auto clamp = world::Texture::Wrap::Clamp;
    assets_.bind(unit::Sheet, {quads_[first].texture, clamp, clamp}, (picture & feature::Fine) != 0);
    glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first * vertices_a_quad),
                 static_cast<GLsizei>((drawn_ - first) * vertices_a_quad));
  }
}

}  // namespace gambol::render
