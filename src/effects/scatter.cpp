#include "gambol/effects/scatter.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/colliders.hpp"
#include "gambol/world/world.hpp"
#include "planting.hpp"

namespace gambol::effects {
namespace {

constexpr int solid_sizes = 6;
constexpr int most_solid_tries = 10'000;
/// For world::body_order(). A scatter has no Body, so it can use the parts that one would.
constexpr std::size_t first_copy_part = 16;

void require_names(world::Linker& linker, std::string_view key, std::vector<std::string> names, std::string what) {
  linker.check_where_placed(
      key,
      [names = std::move(names), what = std::move(what)](const world::GameDef&,
                                                         const world::RoomDef& room) -> Result<> {
        for (const std::string& name : names) {
          if (room.find(name) != nullptr) continue;
          return fail({}, fmt::format("room '{}' has no {} named '{}'", room.name, what, name),
                      suggest_name(name, names_of(room.placements), fmt::format("give the {} that name", what)));
        }
        return {};
      });
}

void check_clearing(const Clearing& clearing, world::Linker& linker) {
  if (clearing.around.empty() == clearing.along.empty() || clearing.along.size() == 1) {
    return linker.error("clear_of", "a clearing needs either `around`, or `along` with two or more places",
                        R"(write it like { around = "spawn", radius_m = 5 })");
  }
  if (clearing.around.empty()) return require_names(linker, "clear_of", clearing.along, "place");
  linker.check_where_placed(
      "clear_of", [word = clearing.around](const world::GameDef&, const world::RoomDef& room) -> Result<> {
        if (std::ranges::any_of(room.placements, [&](const auto& placement) { return goes_by(placement, word); }))
          return {};
        return fail({}, fmt::format("nothing in room '{}' has the name, prefab or tag '{}'", room.name, word),
                    suggest_name(word, names_of(room.placements), "place a marker with that name"));
      });
}

std::vector<ScatterDef::Size> make_sizes(const ScatterDef& def, const world::ModelDef& model) {
  std::vector<ScatterDef::Size> sizes;
  for (int i = 0; i < solid_sizes; ++i) {
    const float scale = glm::mix(def.scale.x, def.scale.y, static_cast<float>(i) / (solid_sizes - 1));
    world::ModelDef scaled = model;
    scaled.to_entity = ScaledTransform{.scale = Vec3{scale}}.matrix() * model.to_entity;
    sizes.push_back({scale, world::make_colliders(scaled, def.rules, false)});
  }
  return sizes;
}

}  // namespace

void Clearing::visit_fields(FieldVisitor& visit) {
  visit("around", around);
  visit("along", along);
  visit("radius_m", radius_m, {0.0, world::level_extent.high});
}

void ScatterDef::visit_fields(FieldVisitor& visit) {
  visit("count", count, {0, 200'000});
  visit("size_m", size_m, {1e-3, world::level_extent.high, true});
  visit("ground", ground);
  visit("slope_limit_deg", slope_limit_deg, {0.0, 90.0});
  visit("patch_m", patch_m, {0.0, 1e4});
  visit("mask", mask);
  visit("spacing_m", spacing_m, {0.0, 1e4});
  visit("clear_of", clear_of);
  visit("scale", scale, {1e-3, 1e3, true});
  visit("colors", colors);
  visit("seed", seed);
  visit("solid", solid);
  rules.visit_fields(visit);
}

void ScatterDef::link(world::Linker& linker) {
  const world::ModelDef* model = linker.prefab().def<world::Model>();
  if (model == nullptr) linker.incomplete("there is no model to scatter", "add a [model]");
  if (linker.prefab().def<world::Body>() != nullptr) {
    linker.error("", "a scatter cannot have a body",
                 "set body = false, and scatter.solid = true if its copies are to be in the way");
  }
  require_names(linker, "ground", ground, "ground");
  for (const Clearing& clearing : clear_of) check_clearing(clearing, linker);
  chances = world::load_image_map(linker, "mask", mask);

  if (!solid && to_value(rules) != to_value(world::CollisionRules{}))
    linker.warning("", "the scatter says how it collides, but is not solid", "set scatter.solid = true");
  if (!solid || model == nullptr || !model->asset) return;
  if (count > most_solid_tries) {
    linker.error("count", fmt::format("a solid scatter can have no more than {} copies", most_solid_tries),
                 "lower the count");
  }
  sizes = make_sizes(*this, *model);
}

std::shared_ptr<const std::vector<Copy>> Scatter::copies(const world::World& world) const {
  if (!placed_) placed_ = std::make_shared<std::vector<Copy>>(plant_copies(world, *this));
  return placed_;
}

void Scatter::on_attach(world::World& world) {
  if (!def->solid) return;
  for (const Copy& copy : *copies(world)) {
    for (const world::Collider& collider : std::ranges::find(def->sizes, copy.scale, &Def::Size::scale)->colliders) {
      const physics::BodyDef body{.shape = collider.shape,
                                  .blocks = collider.blocks,
                                  .owner = entity,
                                  .order = world::body_order(world.info(entity), first_copy_part + bodies_.size())};
      bodies_.push_back(world.physics().add(body, copy.transform.to_world(collider.offset)));
    }
  }
}

void Scatter::on_detach(world::World& world) {
  for (const physics::BodyId body : std::exchange(bodies_, {})) world.physics().remove(body);
}

void Scatter::on_teleport(world::World& world) {
  on_detach(world);
  placed_.reset();
  on_attach(world);
}

}  // namespace gambol::effects
