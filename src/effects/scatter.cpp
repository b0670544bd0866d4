#include "gambol/effects/scatter.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/world.hpp"

namespace gambol::effects {
namespace {

/// Looks down through whatever moves, so that a crate which happens to lie there leaves no bare patch.
std::optional<physics::Hit> find_ground(const world::World& world, Vec3 from, const Vec3& to) {
  constexpr int most_in_the_way = 16;
  physics::Filter filter{.layers = physics::solid_layers};
  for (int i = 0; i < most_in_the_way; ++i) {
    const std::optional<physics::Hit> hit = world.physics().cast_ray(from, to, filter);
    if (!hit) break;
    const auto* body = world.get<world::Body>(hit->owner);
    if (body != nullptr && body->def->motion == physics::Motion::Fixed) return hit;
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

std::vector<Copy> place_copies(const world::World& world, const ScatterDef& def, const world::EntityInfo& info) {
  const std::uint64_t seed = hash_bytes(info.name, static_cast<std::uint64_t>(def.seed));
  const float least_rise = exact::cos(to_radians(def.slope_limit_deg)) - 1e-4f;
  std::vector<Copy> copies;
  for (int i = 0; i < def.count; ++i) {
    Random random{seed, static_cast<std::uint64_t>(i)};
    const float x_m = random.between(-0.5f, 0.5f) * def.size_m.x;
    const float z_m = random.between(-0.5f, 0.5f) * def.size_m.z;
    if (def.patch_m > 0.0f &&
        patchiness(Vec2{x_m, z_m} / std::max(def.patch_m, 0.01f), seed) < random.between(0.4f, 0.7f))
      continue;
    // The box may stand on the very floor that it is meant to cover.
    const std::optional<physics::Hit> ground = find_ground(world, info.transform.to_world(Vec3{x_m, def.size_m.y, z_m}),
                                                           info.transform.to_world(Vec3{x_m, -0.1f, z_m}));
    if (!ground || ground->normal.y < least_rise) continue;
    if (!def.on.empty() && std::ranges::count(def.on, world.info(ground->owner).name) == 0) continue;
    Copy& copy = copies.emplace_back(Copy{{ground->position, yaw_rotation(random.between(-pi, pi))}});
    copy.scale = glm::mix(def.scale.x, def.scale.y, random.between(0.0f, 1.0f));
    if (!def.colors.empty()) copy.color = def.colors[random.integer(0, std::ssize(def.colors) - 1)].linear;
  }
  return copies;
}

}  // namespace

void ScatterDef::visit_fields(FieldVisitor& visit) {
  visit("count", count, {0, 200'000});
  visit("size_m", size_m, {1e-3, world::level_extent.high, true});
  visit("on", on);
  visit("slope_limit_deg", slope_limit_deg, {0.0, 90.0});
  visit("patch_m", patch_m, {0.0, 1e4});
  visit("scale", scale, {1e-3, 1e3, true});
  visit("colors", colors);
  visit("seed", seed);
}

void ScatterDef::link(world::Linker& linker) {
  if (linker.prefab().def<world::Model>() == nullptr)
    linker.incomplete("there is no model to scatter", "add a [model]");
  if (linker.prefab().def<world::Body>() != nullptr)
    linker.error("", "scattered copies cannot be solid", "set body = false, or place each as a prop of its own");
  linker.check_where_placed("on", [names = on](const world::GameDef&, const world::RoomDef& room) -> Result<> {
    for (const std::string& name : names) {
      if (room.find(name) != nullptr) continue;
      return fail({}, fmt::format("room '{}' has no ground named '{}'", room.name, name),
                  suggest_name(name, names_of(room.placements), "give the ground that name"));
    }
    return {};
  });
}

std::shared_ptr<const std::vector<Copy>> Scatter::copies(const world::World& world) const {
  if (!placed_) placed_ = std::make_shared<std::vector<Copy>>(place_copies(world, *def, world.info(entity)));
  return placed_;
}

}  // namespace gambol::effects
