#include "air.hpp"

#include <cmath>

#include "gambol/core/random.hpp"

namespace gambol::render {
namespace {

constexpr int noise_px = 512;
constexpr int beam_vertices = 2 * 16 * 3;

/// As in shaders/common.glsl.
struct SceneBlock {
  Mat4 from_clip, to_sun;
  std::array<Vec4, SunCascades::most> cascades;
  Vec4 eye_and_time, sun_direction_and_wind, sun_color_and_clouds, zenith_and_stars, horizon_and_drift, fog;
  Vec4 sky_light_and_reflection, ground_light_and_cascade_count, pixel_share_and_depth_range, sight_and_pivot;
};

/// Heaps of rounded puffs, in a square that tiles.
std::vector<float> cloud_noise() {
  std::vector<float> noise(std::size_t{noise_px} * noise_px, -0.28f);
  Random random{5};
  float weight = 0.85f;
  for (int cells = 5; cells <= 80; cells *= 2, weight *= 0.42f) {
    std::vector<float> octave(noise.size());
    const float cell_px = noise_px / static_cast<float>(cells);
    for (int puff = 0; puff < cells * cells; ++puff) {
      const float x = (static_cast<float>(puff % cells) + random.between(0.0f, 1.0f)) * cell_px;
      const float y =
          (std::floor(static_cast<float>(puff) / static_cast<float>(cells)) + random.between(0.0f, 1.0f)) * cell_px;
      const float height = random.between(0.35f, 1.0f);
      for (int row = static_cast<int>(y - cell_px); row <= static_cast<int>(y + cell_px); ++row) {
        for (int column = static_cast<int>(x - cell_px); column <= static_cast<int>(x + cell_px); ++column) {
          const Vec2 gap = (Vec2{column, row} - Vec2{x, y}) / cell_px;
          float& texel = octave[(row + noise_px) % noise_px * noise_px + (column + noise_px) % noise_px];
          texel = std::max(texel, height * (1.0f - glm::dot(gap, gap)));
        }
      }
    }
    for (std::size_t i = 0; i < noise.size(); ++i) noise[i] += octave[i] * weight;
  }
  return noise;
}

}  // namespace

Daylight::Daylight(const world::RoomDef& room)
    : sun(room.sun.color.linear * (room.sun.intensity * 0.9f)),
      from_above(glm::mix(room.sky.horizon.linear, room.sky.zenith.linear, 0.35f) * (1.25f * room.sky.ambient)),
      from_below((sun * 0.38f + room.sky.horizon.linear * 0.3f) * Vec3{1.0f, 0.9f, 0.75f} * room.sky.ambient) {}

Air::Air(Shaders& shaders) : shaders_(shaders) {
  gl::bind(unit::Noise, GL_TEXTURE_2D, noise_.id());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R16, noise_px, noise_px, 0, GL_RED, GL_FLOAT, cloud_noise().data());
  gl::set_filter(GL_TEXTURE_2D, GL_LINEAR, GL_REPEAT);
}

void Air::upload(const Frame& frame, const Lens& lens, const SunCascades& sun) const {
  const world::RoomDef& room = *frame.room;
  const Daylight light{room};
  const effects::Tint fog = frame.fog.value_or(effects::fog_of(room));
  const double time_s = frame.tick / world::ticks_per_second;
  // A float would lose its fractions in a long game. Every wave in the shaders repeats after this long.
  const auto wave_time_s = static_cast<float>(std::fmod(time_s, 20.0 * std::numbers::pi));
  const auto drift = static_cast<float>(std::fmod(time_s * room.wind_mps * 0.0006, 1.0));
  const SceneBlock scene{
      Mat4{Vec4{lens.rotation * x_axis * lens.spread.x, 0.0f}, Vec4{lens.rotation * y_axis * lens.spread.y, 0.0f},
           Vec4{0.0f}, Vec4{lens.rotation * -z_axis, 1.0f}},
      sun.to_sun,
      sun.cascades,
      {lens.eye, wave_time_s},
      {room.sun.direction(), room.wind_mps},
      {light.sun, room.sky.clouds},
      {room.sky.zenith.linear, room.sky.stars},
      {room.sky.horizon.linear, drift},
      {fog.color.linear, fog.amount},
      {light.from_above, std::min(2 * room.sky.ambient, 1.0f)},
      {light.from_below, static_cast<float>(sun.views.size())},
      {1.0f / Vec2{lens.size}, Lens::near_m, Lens::far_m},
      {frame.view.forward(), frame.view.distance_m}};
  gl::upload<SceneBlock>(GL_UNIFORM_BUFFER, scene_, {&scene, 1});
  glBindBufferBase(GL_UNIFORM_BUFFER, block::Scene, scene_.id());
}

void Air::draw_sky(const world::SkyDef& sky, Features picture) {
  glDisable(GL_BLEND);
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  gl::bind(unit::Noise, GL_TEXTURE_2D, noise_.id());
  shaders_.use(Shader::Sky, picture | feature::when(sky.clouds > 0.0f, feature::Clouds) |
                                feature::when(sky.stars > 0.0f, feature::Stars));
  shaders_.cover_screen();
}

void Air::draw_beams(const LampList& lamps, const Lens& lens, Features picture) {
  // The far side of a cone covers all of it on screen, even from inside.
  glDisable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glFrontFace(GL_CW);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, (picture & feature::Hdr) != 0 ? GL_ONE : GL_ONE_MINUS_SRC_COLOR);
  for (const LampList::Beam& beam : lamps.beams) {
    const bool shadowed = (picture & feature::Fine) != 0 && beam.lamp < std::ssize(lamps.shadow_views);
    const gl::Program& program = shaders_.use(Shader::Beam, shadowed ? picture : picture & ~feature::SpotShadows);
    program.set("to_clip", lens.to_clip);
    program.set("lamp_index", beam.lamp);
    program.set("cone_cosine", beam.cone_cosine);
    program.set("strength", beam.strength);
    shaders_.draw_vertices(beam_vertices);
  }
}

}  // namespace gambol::render
