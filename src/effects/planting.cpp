#include "planting.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "gambol/world/colliders.hpp"
#include "gambol/world/world.hpp"

namespace gambol::effects {
namespace {

struct Ground {
  physics::Hit hit;
  std::string_view name;
};
using GroundFinder = std::function<std::optional<Ground>(const Vec3& from, const Vec3& to)>;

/// Looks down through whatever moves, so that a crate which happens to lie there leaves no bare patch.
std::optional<Ground> find_ground(const world::World& world, Vec3 from, const Vec3& to) {
  constexpr int most_in_the_way = 16;
  physics::Filter filter{.layers = physics::solid_layers};
  for (int i = 0; i < most_in_the_way; ++i) {
    const std::optional<physics::Hit> hit = world.physics().cast_ray(from, to, filter);
    if (!hit) break;
    const auto* body = world.get<world::Body>(hit->owner);
    if (body != nullptr ? body->def->motion == physics::Motion::Fixed : world.get<Scatter>(hit->owner) != nullptr)
      return Ground{*hit, world.info(hit->owner).name};
    filter.ignore = hit->owner;
    from = hit->position;
  }
  return std::nullopt;
}

/// Smooth noise from 0 to 1, with about one bump in each unit.
float patchiness(const Vec2& at, std::uint64_t seed) {
  const glm::ivec2 cell = glm::floor(at);
  const Vec2 share = glm::smoothstep(Vec2{0.0f}, Vec2{1.0f}, at - Vec2{cell});
  const auto corner = [&](int x, int y) {
    const std::uint64_t place =
        std::uint64_t{static_cast<std::uint32_t>(cell.x + x)} << 32U | static_cast<std::uint32_t>(cell.y + y);
    return Random{seed, place}.between(0.0f, 1.0f);
  };
  return glm::mix(glm::mix(corner(0, 0), corner(1, 0), share.x), glm::mix(corner(0, 1), corner(1, 1), share.x),
                  share.y);
}

/// The ground that a scatter must leave bare: its clearings, and a circle round each copy so far.
class BareGround {
 public:
  BareGround(const world::RoomDef& room, const ScatterDef& def) : spacing_m_(def.spacing_m) {
    for (const Clearing& clearing : def.clear_of) {
      for (const world::Placement& placement : room.placements) {
        if (goes_by(placement, clearing.around)) add_strip(&placement, &placement, clearing.radius_m);
      }
      for (std::size_t i = 1; i < clearing.along.size(); ++i)
        add_strip(room.find(clearing.along[i - 1]), room.find(clearing.along[i]), clearing.radius_m);
    }
  }

  void add_copy(const Vec3& position) {
    if (spacing_m_ > 0.0f) copies_.emplace(cell_of(position), position);
  }

  bool covers(const Vec3& point) const {
    return near_a_copy(point) || std::ranges::any_of(strips_, [&](const Strip& strip) {
             const Vec3 away = horizontal(point - strip.start);
             const float share = glm::dot(away, strip.run) / std::max(length_squared(strip.run), 1e-6f);
             return glm::distance(away, strip.run * std::clamp(share, 0.0f, 1.0f)) < strip.radius_m;
           });
  }

 private:
  struct Strip {
    Vec3 start, run;
    float radius_m;
  };
  using Cell = std::pair<int, int>;

  /// A scatter that a script spawns may name places that this room lacks.
  void add_strip(const world::Placement* from, const world::Placement* to, float radius_m) {
    if (from == nullptr || to == nullptr) return;
    const Vec3& start = from->transform.position;
    strips_.push_back({start, horizontal(to->transform.position - start), radius_m});
  }

  Cell cell_of(const Vec3& point) const {
    const glm::ivec3 cell = glm::floor(point / std::max(spacing_m_, 0.01f));
    return {cell.x, cell.z};
  }

  bool near_a_copy(const Vec3& point) const {
    const auto [x, z] = cell_of(point);
    for (const int column : {x - 1, x, x + 1}) {
      if (std::any_of(copies_.lower_bound({column, z - 1}), copies_.upper_bound({column, z + 1}),
                      [&](const auto& copy) { return glm::length(horizontal(copy.second - point)) < spacing_m_; }))
        return true;
    }
    return false;
  }

  float spacing_m_;
  std::vector<Strip> strips_;
  std::multimap<Cell, Vec3> copies_;
};

/// `spot` is in the box, from (0, 0) to (1, 1).
bool thinned_out(const ScatterDef& def, const Vec2& spot, std::uint64_t seed, Random& random) {
  const Vec2 patches = (spot - 0.5f) * Vec2{def.size_m.x, def.size_m.z} / std::max(def.patch_m, 0.01f);
  if (def.patch_m > 0.0f && patchiness(patches, seed) < random.between(0.4f, 0.7f)) return true;
  return def.chances && !random.chance(def.chances->gray_at(spot));
}

std::vector<Copy> plant(const ScatterDef& def, const std::string& name, const Transform& box, const GroundFinder& find,
                        BareGround bare) {
  const std::uint64_t seed = hash_bytes(name, static_cast<std::uint64_t>(def.seed));
  const float least_rise = exact::cos(to_radians(def.slope_limit_deg)) - 1e-4f;
  std::vector<Copy> copies;
  for (int i = 0; i < def.count; ++i) {
    Random random{seed, static_cast<std::uint64_t>(i)};
    const float across = random.between(-0.5f, 0.5f);
    const float along = random.between(-0.5f, 0.5f);
    const Vec3 top = Vec3{across, 1.0f, along} * def.size_m;
    // The box may stand on the very floor that it is meant to cover.
    const Vec3 foot = box.to_world(Vec3{top.x, -0.1f, top.z});
    if (thinned_out(def, Vec2{across, along} + 0.5f, seed, random) || bare.covers(foot)) continue;
    const std::optional<Ground> ground = find(box.to_world(top), foot);
    if (!ground || ground->hit.normal.y < least_rise) continue;
    if (!def.ground.empty() && std::ranges::count(def.ground, ground->name) == 0) continue;
    Copy& copy = copies.emplace_back(Copy{{ground->hit.position, yaw_rotation(random.between(-pi, pi))}});
    copy.scale = def.solid ? def.sizes[random.integer(0, std::ssize(def.sizes) - 1)].scale
                           : glm::mix(def.scale.x, def.scale.y, random.between(0.0f, 1.0f));
    if (!def.colors.empty()) copy.color = def.colors[random.integer(0, std::ssize(def.colors) - 1)].linear;
    bare.add_copy(copy.transform.position);
  }
  return copies;
}

std::vector<Copy> plant_solid(const world::RoomDef& room, const ScatterDef& own, const world::EntityInfo& info) {
  physics::Scene level;
  for (const world::Placement& placement : room.placements) world::add_fixed_body(level, room, placement);
  const GroundFinder find = [&](const Vec3& from, const Vec3& to) -> std::optional<Ground> {
    const std::optional<physics::Hit> hit = level.cast_ray(from, to, {.layers = physics::solid_layers});
    if (!hit) return std::nullopt;
    return Ground{*hit, room.placements[hit->owner.index].name};
  };
  std::vector<Copy> earlier;
  const auto plant_next = [&](const ScatterDef& def, const std::string& name, const Transform& box) {
    BareGround bare{room, def};
    for (const Copy& copy : earlier) bare.add_copy(copy.transform.position);
    return plant(def, name, box, find, std::move(bare));
  };
  for (const world::Placement& placement : room.placements) {
    if (placement.name == info.name || own.spacing_m == 0.0f) break;
    if (const ScatterDef* def = placement.prefab->def<Scatter>(); def != nullptr && def->solid)
      std::ranges::copy(plant_next(*def, placement.name, placement.transform), std::back_inserter(earlier));
  }
  return plant_next(own, info.name, info.transform);
}

}  // namespace

bool goes_by(const world::Placement& placement, const std::string& word) {
  return placement.name == word || placement.prefab->name == word ||
         std::ranges::count(placement.prefab->tags, word) > 0;
}

std::vector<Copy> plant_copies(const world::World& world, const Scatter& scatter) {
  const world::EntityInfo& info = world.info(scatter.entity);
  if (scatter.def->solid) return plant_solid(world.room(), *scatter.def, info);
  const GroundFinder find = [&](const Vec3& from, const Vec3& to) { return find_ground(world, from, to); };
  return plant(*scatter.def, info.name, info.transform, find, {world.room(), *scatter.def});
}

}  // namespace gambol::effects
