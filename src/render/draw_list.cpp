#include "draw_list.hpp"

#include <algorithm>

#include "coarse_mesh.hpp"

namespace gambol::render {
namespace {

/// With no more figures than this, each is drawn whole at any distance.
constexpr int largest_cast = 32;
/// How much coarser a figure's shadow may be than the figure.
constexpr float shadow_coarseness = 3.0f;

/// Half the size of the upright box round one that has been turned.
Vec3 extent_of(const glm::mat3& turn, const Vec3& half) {
  return glm::abs(turn[0]) * half.x + glm::abs(turn[1]) * half.y + glm::abs(turn[2]) * half.z;
}

/// Relative to the entity, or empty for a model at rest. A posed one may have left its bounds, but its flesh stays near
/// its joints.
Bounds reach_of_joints(const Frame::Model& model) {
  Bounds joints = model.pose.reach;
  if (joints.empty()) return joints;
  if (!model.earlier_pose.reach.empty()) {
    joints.add(model.earlier_pose.reach.min);
    joints.add(model.earlier_pose.reach.max);
  }
  const Vec3 center = transform_point(model.def->to_entity, joints.center());
  const Vec3 extent = extent_of(glm::mat3{model.def->to_entity}, joints.size() / 2.0f);
  return {center - extent, center + extent};
}

std::array<Vec4, 3> rows_of(const Mat4& matrix) {
  const Mat4 rows = glm::transpose(matrix);
  return {rows[0], rows[1], rows[2]};
}

bool mirrors(const Mat4& matrix) { return glm::determinant(glm::mat3{matrix}) < 0.0f; }

bool has_crowd(const Frame& frame) {
  const auto is_figure = [](const Frame::Model& model) { return !model.def->asset->skins.empty(); };
  return std::ranges::count_if(frame.models, is_figure) > largest_cast;
}

}  // namespace

class DrawList::Builder {
 public:
  Builder(DrawList& list, const Frame& frame, const Lens& lens, std::span<const ShadowView> lights,
          std::span<const Vec4> lamps, const RenderSettings& settings, GpuAssets& assets)
      : list_(list), lens_(lens), lamps_(lamps), settings_(settings), assets_(assets) {
    views_.push_back({lens.frustum});
    for (const ShadowView& light : lights) views_.push_back({Frustum{light.to_clip}, light});
    if (has_crowd(frame)) error_per_m_ = settings.crowd_error_px * 2 * lens.spread.y / static_cast<float>(lens.size.y);
  }

  void add(const Frame::Model& model) {
    const Bounds joints = reach_of_joints(model);
    const Vec3 margin{glm::length(model.def->bounds.size()) / 2};
    last_skin_.reset();
    for (std::size_t i = 0; i < model.def->parts.size(); ++i) {
      const world::ModelPart& def = model.def->parts[i];
      if (!def.visible || def.bounds.empty()) continue;
      Part part{model, def.joint, model.def->asset->nodes[def.joint], def.bounds, model.morph_weights(i)};
      if (!joints.empty())
        part.reach = {glm::min(joints.min, def.bounds.min) - margin, glm::max(joints.max, def.bounds.max) + margin};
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
    std::size_t rank;  ///< The surface's number, until it is sorted; then its place in the order of drawing.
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

  using Look = std::vector<const Surfaces::value_type*>;

  /// What all the copies of one part of a model share. From `looks` on, it is worked out when the first is seen.
  struct Part {
    const Frame::Model& model;
    int joint;
    const world::Node& node;
    Bounds reach;
    std::span<const float> morph_weights;
    std::array<const Look*, 1 + coarse_errors.size()> looks{};  ///< By grade, from the whole one.
    std::optional<Instance> instance;
    Mat4 to_entity{1.0f};
    bool mirrored = false;
  };

  /// A skin whose joints are in the records.
  struct PosedSkin {
    std::size_t index;
    float first_joint;
    bool mirrored;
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
    const Vec3 extent = extent_of(turn, half) + sway_m;
    const float radius_m = glm::length(half) * copy.scale;
    const bool casts = part.model.material == nullptr || part.model.material->shadows;

    bool placed = false;
    for (View& view : views_) {
      if (view.light && !(casts && shadow_may_show(*view.light, part.model.entity, center, extent))) continue;
      if (!view.frustum.may_see_box(center, extent)) continue;
      if (!std::exchange(placed, true)) place(part, Mat4{glm::mat4x3{turn[0], turn[1], turn[2], origin}}, copy.color);
      const float distance_m = glm::length(center);
      const Features lamps = view.light ? 0 : lamps_near(center, extent);
      const float error_m = error_per_m_ * distance_m * (view.light ? shadow_coarseness : 1.0f);
      for (const auto* entry : look_of(part, grade_for(part, error_m / copy.scale))) {
        const auto& [surface, number] = *entry;
        if (view.light && !surface.casts_shadow) continue;
        view.sightings.push_back({&surface, number, part.mirrored, static_cast<std::uint32_t>(placed_.size() - 1),
                                  distance_m, distance_m + radius_m, lamps});
      }
    }
  }

  /// The coarsest that strays by no more than `error_m`.
  static std::size_t grade_for(const Part& part, float error_m) {
    if (!part.node.skin || !(error_m > 0.0f)) return 0;
    const Vec3 size_m = part.model.def->bounds.size();
    const float share = error_m / std::max({size_m.x, size_m.y, size_m.z});
    return std::ranges::upper_bound(coarse_errors, share) - coarse_errors.begin();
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
    if (!part.instance) part.instance = prepare(part);
    Instance& instance = placed_.emplace_back(*part.instance);
    instance.rows = rows_of(from_entity * part.to_entity);
    instance.color = {part.model.color * color, part.model.opacity};
  }

  Instance prepare(Part& part) {
    const Frame::Model& model = part.model;
    std::vector<Vec4>& texels = list_.records;
    Instance instance{.glow = model.glow};
    part.to_entity = part.node.skin ? model.def->to_entity : model.def->to_entity * model.joint(part.joint);
    part.mirrored = mirrors(part.to_entity);
    if (part.node.skin) {
      if (!last_skin_ || last_skin_->index != *part.node.skin) last_skin_ = pose_skin(model, *part.node.skin);
      instance.first_joint = last_skin_->first_joint;
      part.mirrored = part.mirrored != last_skin_->mirrored;
    }

    instance.first_morph = static_cast<float>(texels.size());
    for (std::size_t i = 0; i < part.morph_weights.size(); ++i) {
      if (part.morph_weights[i] != 0.0f) texels.emplace_back(static_cast<float>(i), part.morph_weights[i], 0.0f, 0.0f);
    }
    instance.morph_count = static_cast<float>(texels.size()) - instance.first_morph;
    return instance;
  }

  PosedSkin pose_skin(const Frame::Model& model, std::size_t index) {
    const world::Skin& skin = model.def->asset->skins[index];
    PosedSkin posed{index, static_cast<float>(list_.records.size()), false};
    for (std::size_t i = 0; i < skin.joints.size(); ++i) {
      const Mat4 matrix = model.joint(skin.joints[i]) * skin.inverse_bind[i];
      if (i == 0) posed.mirrored = mirrors(matrix);
      for (int row = 0; row < 3; ++row)
        list_.records.emplace_back(matrix[0][row], matrix[1][row], matrix[2][row], matrix[3][row]);
    }
    return posed;
  }

  const Look& look_of(Part& part, std::size_t grade) {
    if (part.looks[grade] != nullptr) return *part.looks[grade];
    const Frame::Model& model = part.model;
    const auto [entry, is_new] = known_.try_emplace({&part.node, model.material, model.opacity < 1.0f, grade});
    part.looks[grade] = &entry->second;
    if (!is_new) return entry->second;
    for (const world::Primitive& whole : model.def->asset->meshes[part.node.mesh.value_or(0)].primitives) {
      const world::Primitive& primitive = grade > 0 ? coarse(part, whole, coarse_errors[grade - 1]) : whole;
      if (primitive.indices.empty()) continue;
      const Surface surface = Surface::of(model, primitive, part.node.skin.has_value(), settings_.fine, assets_);
      entry->second.push_back(&*list_.surfaces_.try_emplace(surface, list_.surfaces_.size()).first);
    }
    return entry->second;
  }

  /// Holes and see-through parts need their textures laid on as they were.
  const world::Primitive& coarse(const Part& part, const world::Primitive& whole, float error_share) {
    const bool plain = whole.topology == world::Primitive::Topology::Triangles &&
                       whole.material.alpha == world::Material::Alpha::Opaque;
    return plain ? assets_.coarse(part.model.def->asset, whole, error_share) : whole;
  }

  /// Those of one surface come together. Surfaces go by their nearest copy's far side, which puts the ground last.
  void sort_into_batches(std::vector<Sighting>& sightings) const {
    using Key = std::tuple<Surface::Pass, float, std::size_t>;
    std::vector<Key> keys(list_.surfaces_.size());
    for (const auto& [surface, number] : list_.surfaces_)
      keys[number] = {surface.pass, std::numeric_limits<float>::max(), number};
    for (const Sighting& one : sightings) {
      float& nearest_m = std::get<float>(keys[one.rank]);
      nearest_m = std::min(nearest_m, one.far_side_m);
    }
    std::ranges::sort(keys);
    std::vector<std::size_t> ranks(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i) ranks[std::get<std::size_t>(keys[i])] = i;
    for (Sighting& one : sightings) one.rank = ranks[one.rank];
    std::ranges::stable_sort(sightings, {}, [](const Sighting& one) {
      return std::tuple{one.rank, one.mirrored, one.lamps, one.distance_m};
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
  float error_per_m_ = 0.0f;            // How far a figure may stray, for each metre that it is away.
  std::optional<PosedSkin> last_skin_;  // Of the model in hand, whose parts often share one.
  std::map<std::tuple<const world::Node*, const effects::MaterialDef*, bool, std::size_t>, Look> known_;
};

void DrawList::fill(const Frame& frame, const Lens& lens, std::span<const ShadowView> lights,
                    std::span<const Vec4> lamps, const RenderSettings& settings, GpuAssets& assets) {
  instances.clear();
  records.clear();
  solid.clear();
  see_through.clear();
  casters.clear();
  surfaces_.clear();
  Builder builder{*this, frame, lens, lights, lamps, settings, assets};
  for (const Frame::Model& model : frame.models) {
    if (model.opacity > 0.0f) builder.add(model);
  }
  builder.finish();
}

}  // namespace gambol::render
