#include "draw_list.hpp"

#include <algorithm>
#include <unordered_map>

namespace gambol::render {
namespace {

/// Relative to the entity. A posed model may have left its bounds at rest, but its flesh stays near its joints.
Bounds reach_of(const Frame::Model& model, const world::ModelPart& part) {
  if (model.joints.empty()) return part.bounds;
  Bounds reach;
  for (const Mat4& joint : model.joints) reach.add(transform_point(model.def->to_entity, Vec3{joint[3]}));
  const Vec3 margin{glm::length(model.def->bounds.size()) / 2};
  return {glm::min(reach.min, part.bounds.min) - margin, glm::max(reach.max, part.bounds.max) + margin};
}

std::array<Vec4, 3> rows_of(const Mat4& matrix) {
  const Mat4 rows = glm::transpose(matrix);
  return {rows[0], rows[1], rows[2]};
}

bool mirrors(const Mat4& matrix) { return glm::determinant(glm::mat3{matrix}) < 0.0f; }

}  // namespace

class DrawList::Builder {
 public:
  Builder(DrawList& list, const Lens& lens, std::span<const ShadowView> lights, std::span<const Vec4> lamps,
          const RenderSettings& settings, GpuAssets& assets)
      : list_(list), lens_(lens), lamps_(lamps), settings_(settings), assets_(assets) {
    views_.push_back({lens.frustum});
    for (const ShadowView& light : lights) views_.push_back({Frustum{light.to_clip}, light});
  }

  void add(const Frame::Model& model) {
    for (std::size_t i = 0; i < model.def->parts.size(); ++i) {
      const world::ModelPart& def = model.def->parts[i];
      if (!def.visible || def.bounds.empty()) continue;
      Part part{model, i, reach_of(model, def)};
      if (model.copies && model.thins_out) {
        add_copies(part);
      } else if (model.copies) {
        for (const effects::Copy& copy : *model.copies) add_copy(part, copy);
      } else {
        add_copy(part, {model.transform});
      }
    }
  }

  void finish() {
    std::vector<Sighting>& seen = views_[0].sightings;
    const auto clear =
        std::ranges::stable_partition(seen, [](const Sighting& one) { return !one.surface->is_see_through(); });
    std::ranges::stable_sort(clear, std::greater{}, &Sighting::distance_m);
    for (const Sighting& one : clear) add_batch(one, list_.see_through);
    seen.erase(clear.begin(), clear.end());

    list_.casters.resize(views_.size() - 1);
    for (std::size_t i = 0; i < views_.size(); ++i) {
      std::vector<Batch>& batches = i == 0 ? list_.solid : list_.casters[i - 1];
      sort_into_batches(views_[i].sightings);
      for (const Sighting& one : views_[i].sightings) {
        if (batches.empty() || !shares_draw(batches.back(), one)) {
          add_batch(one, batches);
        } else {
          ++batches.back().count;
          list_.instances.push_back(placed_[one.instance]);
        }
      }
    }
  }

 private:
  /// One copy of one surface, as one view sees it.
  struct Sighting {
    const Surface* surface;
    bool mirrored;
    std::uint32_t instance;
    float distance_m;
    float far_side_m;
    Features lamps;
  };

  struct View {
    Frustum frustum;
    std::optional<ShadowView> light;
    std::vector<Sighting> sightings;
  };

  /// What all the copies of one part of a model share. The rest is worked out when the first is seen.
  struct Part {
    const Frame::Model& model;
    std::size_t index;
    Bounds reach;
    const std::vector<const Surface*>* surfaces = nullptr;
    Mat4 to_entity{1.0f};
    bool mirrored = false;
    Instance instance;
  };

  void add_copies(Part& part) {
    const std::vector<effects::Copy>& copies = *part.model.copies;
    const Bounds& whole = part.model.def->bounds;
    const float radius_m = glm::length(glm::max(-whole.min, whole.max));
    for (std::size_t i = 0; i < copies.size(); ++i) {
      // Each has a distance of its own at which it shrinks away, so that they thin out and no edge shows.
      const float rank = static_cast<float>(i) / static_cast<float>(copies.size());
      const float limit_m = radius_m * copies[i].scale * settings_.scatter_reach * (1.0f - 0.65f * rank);
      const float left = 1.0f - glm::distance(copies[i].transform.position, lens_.eye) / limit_m;
      if (left <= 0.0f) continue;
      effects::Copy copy = copies[i];
      copy.scale *= std::min(left * 8.0f, 1.0f);
      add_copy(part, copy);
    }
  }

  void add_copy(Part& part, const effects::Copy& copy) {
    const glm::mat3 turn = glm::mat3_cast(copy.transform.rotation) * copy.scale;
    const Vec3 origin = copy.transform.position - lens_.eye;
    const Vec3 center = origin + turn * part.reach.center();
    const Vec3 half = part.reach.size() / 2.0f;
    constexpr float sway_m = 0.2f;
    const Vec3 extent = glm::abs(turn[0]) * half.x + glm::abs(turn[1]) * half.y + glm::abs(turn[2]) * half.z + sway_m;
    const float radius_m = glm::length(half) * copy.scale;
    const bool casts = part.model.material == nullptr || part.model.material->shadows;

    bool placed = false;
    for (View& view : views_) {
      if (view.light && !(casts && shadow_may_show(*view.light, part.model.entity, center, extent))) continue;
      if (!view.frustum.may_see_box(center, extent)) continue;
      if (!std::exchange(placed, true)) place(part, Mat4{glm::mat4x3{turn[0], turn[1], turn[2], origin}}, copy.color);
      const float distance_m = glm::length(center);
      const Features lamps = view.light ? 0 : lamps_near(center, extent);
      for (const Surface* surface : *part.surfaces) {
        if (view.light && !surface->casts_shadow) continue;
        view.sightings.push_back({surface, part.mirrored, static_cast<std::uint32_t>(placed_.size() - 1), distance_m,
                                  distance_m + radius_m, lamps});
      }
    }
  }

  bool shadow_may_show(const ShadowView& light, Entity entity, const Vec3& center, const Vec3& extent) const {
    if (glm::length(extent) < light.least_radius_m || (light.ignore && light.ignore == entity)) return false;
    return !light.rays || lens_.frustum.may_see_swept_box(center, extent, *light.rays);
  }

  /// A graphics card is better off with fewer shaders, and spends little on a pixel that no lamp reaches.
  Features lamps_near(const Vec3& center, const Vec3& extent) const {
    if (settings_.fine) return feature::Lamps | feature::SpotShadows;
    const auto in_range = [&](const Vec4& lamp) {
      return glm::length(glm::max(glm::abs(Vec3{lamp} - center) - extent, 0.0f)) < lamp.w;
    };
    const auto in_spot = [&](const View& view) {
      return view.light && !view.light->rays && view.frustum.may_see_box(center, extent);
    };
    return feature::when(std::ranges::any_of(lamps_, in_range), feature::Lamps) |
           feature::when(std::ranges::any_of(views_, in_spot), feature::SpotShadows);
  }

  void place(Part& part, const Mat4& from_entity, const Vec3& color) {
    if (part.surfaces == nullptr) prepare(part);
    Instance& instance = placed_.emplace_back(part.instance);
    instance.rows = rows_of(from_entity * part.to_entity);
    instance.color = {part.model.color * color, part.model.opacity};
  }

  void prepare(Part& part) {
    const Frame::Model& model = part.model;
    const world::ModelAsset& asset = *model.def->asset;
    const int joint = model.def->parts[part.index].joint;
    const world::Node& node = asset.nodes[joint];
    const std::vector<Mat4>& joints = model.joints.empty() ? asset.rest_matrices : model.joints;
    std::vector<Vec4>& texels = list_.records;

    part.surfaces = &surfaces_of(model, node);
    part.to_entity = node.skin ? model.def->to_entity : model.def->to_entity * joints[joint];
    part.mirrored = mirrors(part.to_entity);
    part.instance.glow = model.glow;
    part.instance.first_joint = static_cast<float>(texels.size());
    for (std::size_t i = 0; node.skin && i < asset.skins[*node.skin].joints.size(); ++i) {
      const world::Skin& skin = asset.skins[*node.skin];
      const Mat4 matrix = joints[skin.joints[i]] * skin.inverse_bind[i];
      if (i == 0) part.mirrored = part.mirrored != mirrors(matrix);
      for (const Vec4& row : rows_of(matrix)) texels.push_back(row);
    }

    const std::vector<float>& weights =
        model.morph_weights.empty() ? node.morph_weights : model.morph_weights[part.index];
    part.instance.first_morph = static_cast<float>(texels.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (weights[i] != 0.0f) texels.emplace_back(static_cast<float>(i), weights[i], 0.0f, 0.0f);
    }
    part.instance.morph_count = static_cast<float>(texels.size()) - part.instance.first_morph;
  }

  const std::vector<const Surface*>& surfaces_of(const Frame::Model& model, const world::Node& node) {
    const auto [entry, is_new] = known_.try_emplace({&node, model.material, model.opacity < 1.0f});
    if (!is_new) return entry->second;
    for (const world::Primitive& primitive : model.def->asset->meshes[node.mesh.value_or(0)].primitives) {
      const Surface surface = Surface::of(model, primitive, node.skin.has_value(), settings_.fine, assets_);
      entry->second.push_back(&*list_.surfaces_.insert(surface).first);
    }
    return entry->second;
  }

  /// Those of one surface come together. Surfaces go by their nearest copy's far side, which puts the ground last.
  static void sort_into_batches(std::vector<Sighting>& sightings) {
    std::unordered_map<const Surface*, std::pair<float, std::size_t>> ranks;
    for (const Sighting& one : sightings) {
      float& nearest_m = ranks.try_emplace(one.surface, one.far_side_m, ranks.size()).first->second.first;
      nearest_m = std::min(nearest_m, one.far_side_m);
    }
    std::ranges::stable_sort(sightings, {}, [&](const Sighting& one) {
      return std::tuple{one.surface->pass, ranks.at(one.surface), one.mirrored, one.lamps, one.distance_m};
    });
  }

  static bool shares_draw(const Batch& batch, const Sighting& one) {
    return batch.surface == one.surface && batch.mirrored == one.mirrored && batch.lamps == one.lamps;
  }

  void add_batch(const Sighting& first, std::vector<Batch>& batches) {
    batches.push_back(
        {first.surface, first.mirrored, static_cast<int>(list_.instances.size()), 1, first.distance_m, first.lamps});
    list_.instances.push_back(placed_[first.instance]);
  }

  DrawList& list_;
  const Lens& lens_;
  std::span<const Vec4> lamps_;
  const RenderSettings& settings_;
  GpuAssets& assets_;
  std::vector<View> views_;  // The camera's, then the lights'.
  std::vector<Instance> placed_;
  std::map<std::tuple<const world::Node*, const effects::MaterialDef*, bool>, std::vector<const Surface*>> known_;
};

DrawList::DrawList(const Frame& frame, const Lens& lens, std::span<const ShadowView> lights,
                   std::span<const Vec4> lamps, const RenderSettings& settings, GpuAssets& assets) {
  Builder builder{*this, lens, lights, lamps, settings, assets};
  for (const Frame::Model& model : frame.models) {
    if (model.opacity > 0.0f) builder.add(model);
  }
  builder.finish();
}

}  // namespace gambol::render
