#include "lamps.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "gambol/effects/drawing.hpp"

namespace gambol::render {
namespace {

constexpr glm::ivec3 cell_counts = LampList::cell_counts;

struct Candidate {
  effects::Shine shine;
  Vec3 position, direction;
  Entity entity;
  bool shadows;
  Vec3 center;  ///< Of a sphere round all that it lights.
  float radius_m;
};

float flame(double tick, std::uint64_t seed) {
  const double time_s = tick / world::ticks_per_second + static_cast<double>(seed % 997) * 1.7;
  return static_cast<float>(0.5 + 0.25 * std::sin(time_s * 7.3) + 0.15 * std::sin(time_s * 13.9) +
                            0.1 * std::sin(time_s * 23.1));
}

/// The nearest first.
std::vector<Candidate> lights_in_view(const Frame& frame, const Lens& lens) {
  std::vector<Candidate> found;
  const auto consider = [&](effects::Shine shine, const Transform& place, Entity entity, bool shadows,
                            std::uint64_t seed) {
    shine.intensity *= 1.0f - shine.flicker * flame(frame.tick, seed);
    const Vec3 position = place.position - lens.eye;
    const Vec3 direction = place.rotation * z_axis;
    // The sphere through a narrow cone's tip and rim is far smaller than its range.
    const float ahead_m =
        shine.cone_deg < 110.0f ? shine.range_m / (2 * std::cos(to_radians(shine.cone_deg / 2))) : 0.0f;
    const Candidate light{shine,
                          position,
                          direction,
                          entity,
                          shadows && shine.is_spot(),
                          position + direction * ahead_m,
                          ahead_m > 0.0f ? ahead_m : shine.range_m};
    if (shine.intensity > 0.0f && lens.frustum.may_see_sphere(light.center, light.radius_m)) found.push_back(light);
  };
  for (const Frame::Light& light : frame.lights)
    consider(light.shine, light.transform, light.entity, light.shadows, light.entity.index);
  for (const Frame::Effect& effect : frame.emissions) {
    const auto shine = effects::shine_of(*effect.def, effect.emission, frame.tick);
    if (!shine) continue;
    const effects::LightDef& def = *effect.def->light;
    consider(*shine, effect.emission.at(frame.tick).to_world(Transform{def.offset_m * effect.emission.scale}), {},
             def.shadows, static_cast<std::uint64_t>(effect.emission.seed));
  }
  const Vec3 pivot = frame.view.pivot - lens.eye;
  std::ranges::stable_sort(found, {}, [&](const Candidate& light) {
    return glm::distance(light.position, pivot) - light.shine.range_m / 2;
  });
  return found;
}

LampList::Lamp to_lamp(const Candidate& light) {
  LampList::Lamp lamp{.position = light.position,
                      .per_range = 1.0f / light.shine.range_m,
                      .color = light.shine.color.linear * light.shine.intensity,
                      .direction = light.direction};
  if (light.shine.cone_deg < 360.0f) {
    const float cosine = std::cos(to_radians(light.shine.cone_deg / 2));
    lamp.cone_scale = 1.0f / (0.45f * (1.0f - cosine));
    lamp.cone_offset = -cosine * lamp.cone_scale;
  }
  return lamp;
}

ShadowView to_shadow_view(const Candidate& light) {
  const float range_m = light.shine.range_m;
  const Vec3 up = glm::abs(light.direction.y) > 0.99f ? z_axis : y_axis;
  return {glm::perspective(to_radians(light.shine.cone_deg + 2.0f), 1.0f, std::min(0.2f, range_m / 2), range_m) *
              glm::lookAt(light.position, light.position + light.direction, up),
          0.0f, light.entity};
}

/// Where a slice of cells begins. lighting.glsl goes the other way.
float slice_start_m(int slice) {
  return slice == cell_counts.z ? Lens::far_m : static_cast<float>(slice * slice) / (1.5f * 1.5f);
}

/// Calls `use` with each cell that a sphere may touch.
template <class Use>
void for_each_cell(const Lens& lens, const Candidate& light, const Use& use) {
  const Vec3 center = glm::conjugate(lens.rotation) * light.center;
  for (int z = 0; z < cell_counts.z; ++z) {
    const float near_m = std::max(slice_start_m(z), -center.z - light.radius_m);
    const float far_m = std::min(slice_start_m(z + 1), -center.z + light.radius_m);
    if (near_m >= far_m) continue;
    const auto gap_squared = [&](int axis, int tile) {
      const Vec2 edges =
          (Vec2{tile, tile + 1} * (2.0f / static_cast<float>(cell_counts[axis])) - 1.0f) * lens.spread[axis];
      const float gap = center[axis] - std::clamp(center[axis], std::min(edges.x * near_m, edges.x * far_m),
                                                  std::max(edges.y * near_m, edges.y * far_m));
      return gap * gap;
    };
    const float gap_m = -center.z - std::clamp(-center.z, near_m, far_m);
    for (int y = 0; y < cell_counts.y; ++y) {
      const float left = light.radius_m * light.radius_m - gap_m * gap_m - gap_squared(1, y);
      for (int x = 0; left >= 0.0f && x < cell_counts.x; ++x) {
        if (gap_squared(0, x) <= left) use((z * cell_counts.y + y) * cell_counts.x + x);
      }
    }
  }
}

std::vector<std::int32_t> fill_cells(const Lens& lens, std::span<const Candidate> lights, int first) {
  constexpr int cell_count = cell_counts.x * cell_counts.y * cell_counts.z;
  constexpr int length_bits = 9;
  std::vector<std::pair<int, int>> touches;
  std::vector<std::int32_t> lengths(cell_count);
  for (int lamp = first; lamp < std::ssize(lights); ++lamp) {
    for_each_cell(lens, lights[lamp], [&](int cell) {
      touches.emplace_back(cell, lamp);
      ++lengths[cell];
    });
  }
  // The shader reads one lamp even from an empty list, so those all point at one that is dark.
  std::vector<std::int32_t> cells(cell_count + 1 + touches.size(), LampList::most);
  for (int cell = 0, next = cell_count + 1; cell < cell_count; next += lengths[cell++])
    cells[cell] = (lengths[cell] == 0 ? cell_count : next) << length_bits;
  for (const auto& [cell, lamp] : touches) {
    const std::int32_t list = cells[cell]++;
    cells[(list >> length_bits) + list % (1 << length_bits)] = lamp;
  }
  return cells;
}

}  // namespace

LampList::LampList(const Frame& frame, const Lens& lens, const RenderSettings& settings) {
  std::vector<Candidate> lights = lights_in_view(frame, lens);
  lights.resize(std::min<std::size_t>(lights.size(), std::clamp(settings.lights, 0, most)));
  int maps_left = std::min(settings.spot_shadow_maps, settings.fine ? most_shadowed : 1);
  for (Candidate& light : lights) light.shadows = light.shadows && maps_left-- > 0;
  std::ranges::stable_partition(lights, &Candidate::shadows);

  for (const Candidate& light : lights) {
    if (light.shadows) shadow_views.push_back(to_shadow_view(light));
    if (light.shine.beam > 0.0f && light.shine.is_spot())
      beams.push_back(
          {static_cast<int>(lamps.size()), std::cos(to_radians(light.shine.cone_deg / 2)), light.shine.beam});
    lamps.push_back(to_lamp(light));
    if (!light.shadows) spheres.emplace_back(light.center, light.radius_m);
  }
  if (lamps.size() > shadow_views.size()) cells = fill_cells(lens, lights, static_cast<int>(shadow_views.size()));
}

Vec3 LampList::light_at(const Vec3& position) const {
  Vec3 sum{0.0f};
  for (const Lamp& lamp : lamps) {
    const Vec3 away = position - lamp.position;
    const float distance_m = std::max(glm::length(away), 1e-3f);
    const float reach = std::max(1.0f - distance_m * lamp.per_range, 0.0f);
    const float aimed = lamp.cone_offset + glm::dot(away, lamp.direction) / distance_m * lamp.cone_scale;
    sum += lamp.color * (reach * reach * std::clamp(aimed, 0.0f, 1.0f));
  }
  return sum;
}

Features LampList::features() const {
  return feature::when(!cells.empty(), feature::Lamps) | feature::when(!shadow_views.empty(), feature::SpotShadows);
}

void LampBuffers::upload(const LampList& list) const {
  struct Block {
    glm::ivec4 counts;
    std::array<Mat4, LampList::most_shadowed> to_spot;
    std::array<LampList::Lamp, LampList::most + 1> lamps;
  };
  Block data{{cell_counts, static_cast<int>(list.shadow_views.size())}};
  std::ranges::transform(list.shadow_views, data.to_spot.begin(), &ShadowView::to_clip);
  std::ranges::copy(list.lamps, data.lamps.begin());
  gl::upload<Block>(GL_UNIFORM_BUFFER, block_, {&data, 1});
  glBindBufferBase(GL_UNIFORM_BUFFER, block::Lamps, block_.id());
  if (list.cells.empty()) return;
  cells_.fill<std::int32_t>(unit::Cells, GL_R32I, list.cells);
  texels_.fill<LampList::Lamp>(unit::LampTexels, GL_RGBA32F, data.lamps);
}

}  // namespace gambol::render
