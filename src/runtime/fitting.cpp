#include "fitting.hpp"

#include <algorithm>

#include "gambol/core/text.hpp"
#include "gambol/world/model.hpp"

namespace gambol::runtime {
namespace {

constexpr float human_height_m = 1.75f;
constexpr Range plausible_height_m{1.2, 2.2};

constexpr int compass_points = 16;
constexpr float pace_m = 0.5f;
constexpr float longest_walk_m = 10.0f;
constexpr float enough_space_m = 4.0f;
constexpr std::size_t max_candidates = 600;

Bounds body_bounds(const world::ModelAsset& model) {
  Bounds bounds;
  for (int joint = 0; joint < static_cast<int>(model.nodes.size()); ++joint) {
    const world::Node& node = model.nodes[joint];
    if (!node.mesh || !node.in_scene || (!model.skins.empty() && !node.skin)) continue;
    for (const world::Primitive& primitive : model.meshes[*node.mesh].primitives) {
      for (const Vec3& position : model.posed_positions(joint, primitive, model.figure.neutral.empty() ? model.rest_matrices : model.figure.neutral)) bounds.add(position);
    }
  }
  return bounds;
}

/// Asset packs put every weapon in the hand at once. This keeps one for each, and unlike things if it can.
std::vector<std::string> spare_held_things(const world::ModelAsset& model, const anim::Humanoid& humanoid) {
  std::vector<std::string> spare;
  std::vector<std::string> kept_words;
  for (const anim::Role role : {anim::Role::RightHand, anim::Role::LeftHand}) {
    std::vector<std::string> held;
    for (int joint = 0; joint < static_cast<int>(model.nodes.size()) && humanoid[role] != anim::no_joint; ++joint) {
      if (model.nodes[joint].mesh && !model.nodes[joint].skin && model.skeleton.is_within(joint, humanoid[role])) held.push_back(model.skeleton[joint].name);
    }
    if (held.empty() || model.skins.empty()) continue;
    std::ranges::stable_partition(held, [&](const std::string& name) {
      return std::ranges::none_of(name_words(name), [&](const std::string& word) { return std::ranges::count(kept_words, word) > 0; });
    });
    kept_words = name_words(held.front());
    spare.insert(spare.end(), held.begin() + 1, held.end());
  }
  return spare;
}

/// The middles of the room's largest level triangles. Only those that face up, or a ceiling would count.
std::vector<Vec3> floor_candidates(const world::World& world) {
  std::vector<std::pair<float, Vec3>> floors;
  for (const world::Model& model : world.all<world::Model>()) {
    if (model.entity == world.player()) continue;
    for (const world::ModelPart& part : model.def->parts) {
      const float winding = glm::sign(glm::determinant(model.def->to_entity * model.def->asset->rest_matrices[part.joint]));
      model.def->for_each_surface(part, [&](const world::Primitive& primitive, std::span<const Vec3> positions) {
        for (std::size_t i = 0; i + 2 < primitive.indices.size(); i += 3) {
          const auto corner = [&](std::size_t n) { return world.transform(model.entity).to_world(positions[primitive.indices[i + n]]); };
          const Vec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0)) * winding;
          const float up = primitive.material.two_sided ? std::abs(area.y) : area.y;
          if (up > 0.9f * glm::length(area)) floors.emplace_back(up, (corner(0) + corner(1) + corner(2)) / 3.0f);
        }
      });
    }
  }
  std::ranges::stable_sort(floors, std::greater{}, &std::pair<float, Vec3>::first);
  std::vector<Vec3> candidates;
  for (const auto& [area, center] : std::span{floors}.first(std::min(floors.size(), max_candidates))) candidates.push_back(center);
  return candidates;
}

/// How far one could walk over even ground with headroom.
float clear_walk_m(const world::World& world, Vec3 soles, const Vec3& direction) {
  const physics::Filter filter{physics::layer_bit(physics::Layer::Characters), world.player()};
  const auto cast = [&](const Vec3& from, const Vec3& offset) { return world.physics().cast_ray(from, from + offset, filter); };
  int paces = 0;
  for (; static_cast<float>(paces) * pace_m < longest_walk_m; ++paces) {
    const Vec3 knee = soles + y_axis * 0.25f;
    const auto floor = cast(knee + direction * pace_m, y_axis * -0.5f);
    if (!floor || cast(knee, direction * pace_m) || cast(knee + y_axis, direction * pace_m) || cast(knee, y_axis * 2.0f)) break;
    soles = floor->position;
  }
  return static_cast<float>(paces) * pace_m;
}

}  // namespace

CharacterFit fit_character(const world::ModelAsset& model) {
  const Bounds bounds = body_bounds(model);
  const Vec3 size = bounds.size();
  // A four-legged creature is sized by its length, or a fox would be as large as a horse.
  CharacterFit fit{.height = model.humanoid ? size.y : std::max(size.y, size.z)};
  if (fit.height < 1e-4f) return fit;
  if (fit.height < plausible_height_m.low || fit.height > plausible_height_m.high) fit.scale = human_height_m / fit.height;
  if (std::abs(bounds.min.y) > 0.05f * size.y) fit.lift_m = -bounds.min.y * fit.scale;
  if (model.humanoid) {
    fit.yaw_deg = -std::round(to_degrees(yaw_of(model.humanoid->forward)));
    fit.hide = spare_held_things(model, *model.humanoid);
  }
  return fit;
}

std::optional<Transform> find_open_floor(const world::World& world) {
  std::optional<Transform> best;
  float best_score = std::numeric_limits<float>::lowest();
  for (const Vec3& soles : floor_candidates(world)) {
    const auto turn = [](int point) { return yaw_rotation(2 * pi * static_cast<float>(point) / compass_points); };
    std::array<float, compass_points> walks_m{};
    for (int point = 0; point < compass_points; ++point) walks_m[point] = clear_walk_m(world, soles, turn(point) * z_axis);
    for (int point = 0; point < compass_points; ++point) {
      const float behind_m = std::min(walks_m[(point + compass_points / 2) % compass_points], enough_space_m);  // For the camera.
      // Lower is better, since the most open place of all is often a roof.
      const float score = 3 * std::min(std::ranges::min(walks_m), enough_space_m) + walks_m[point] + behind_m - soles.y;
      if (walks_m[point] == 0.0f || score <= best_score) continue;
      best_score = score;
      best = Transform{soles, turn(point)};
    }
  }
  return best;
}

}  // namespace gambol::runtime
