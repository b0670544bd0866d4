#include "survey.hpp"

#include <algorithm>
#include <map>

#include "gambol/effects/scatter.hpp"
#include "gambol/physics/outline.hpp"
#include "gambol/route/markings.hpp"
#include "gambol/route/route.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::route {
namespace {

using world::Collider;

/// A body's pose is rounded this much, so that its tiles are not baked anew on every tick that it moves.
constexpr float pose_step_m = 0.125f;
/// A free body smaller than this is kicked aside.
constexpr float litter_m = 0.35f;

/// What the worlds of a game share.
class Store {
 public:
  nav::TileCache tiles;

  std::shared_ptr<const nav::Geometry> geometry_of(const physics::Shape& shape) {
    const std::lock_guard lock{mutex_};
    auto found = geometries_.find(&shape.geometry());
    if (found == geometries_.end()) {
      physics::Outline outline = physics::outline_of(shape);
      auto geometry =
          std::make_shared<const nav::Geometry>(std::move(outline.points), std::move(outline.indices), outline.closed);
      found = geometries_.try_emplace(&shape.geometry(), shape, std::move(geometry)).first;
    }
    return found->second.second;
  }

 private:
  std::mutex mutex_;
  // The copy of each shape keeps its address from being used again.
  std::map<const void*, std::pair<physics::Shape, std::shared_ptr<const nav::Geometry>>> geometries_;
};

Store* store_of(const world::Registry& registry) {
  const auto stores = registry.extensions<std::shared_ptr<Store>>();
  return stores.empty() ? nullptr : stores.front()->get();
}

bool stops_characters(const Collider& collider) {
  return (collider.blocks & physics::layer_bit(physics::Layer::Characters)) != 0;
}

/// A lift or a bridge is a way to go, where a door or a crate is in the way.
nav::Piece::Kind kind_of(physics::Motion motion, const Vec3& size_m) {
  const bool is_floor = std::min(size_m.x, size_m.z) > 1.5f * size_m.y;
  return motion == physics::Motion::Fixed || (motion == physics::Motion::Driven && is_floor)
             ? nav::Piece::Kind::Scenery
             : nav::Piece::Kind::Obstacle;
}

}  // namespace

const nav::Level& Survey::level() {
  if (!has_looked_) look();
  has_looked_ = shares_look_;
  return level_;
}

nav::Mesh& Survey::mesh_for(const Navigator& navigator, bool sees_obstacles) {
  const character::MoverDef* mover = world_.get<character::Mover>(navigator.entity)->def;
  const Asker asker{mover, navigator.def->cell_m, navigator.def->crawls, sees_obstacles};
  if (level().tags().empty() && last_mesh_ != nullptr && asker == last_asker_) return *last_mesh_;
  const auto& [standing, crouching, crawling] = mover->forms;
  nav::AgentSettings agent{.radius_m = standing.capsule.radius_m,
                           .height_m = standing.capsule.height_m,
                           .step_height_m = standing.capsule.step_height_m,
                           .slope_limit_deg = standing.capsule.slope_limit_deg,
                           .cell_m = navigator.def->cell_m,
                           .sees_obstacles = sees_obstacles};
  if (navigator.def->crawls) {
    agent.crouch_height_m = crouching.capsule.height_m;
    agent.crawl_height_m = crawling.capsule.height_m;
    agent.crawl_step_height_m = crawling.capsule.step_height_m;
  }
  for (const std::string& tag : level_.tags()) {
    if (world_.has_tag(navigator.entity, tag)) agent.tags.push_back(tag);
  }
  const auto known = std::ranges::find(meshes_, agent, &nav::Mesh::agent);
  nav::Mesh& mesh = known != meshes_.end()
                        ? *known
                        : meshes_.emplace_back(level_, std::move(agent), store_of(world_.game().registry)->tiles);
  last_asker_ = asker;
  last_mesh_ = mesh.agent().tags.empty() ? &mesh : nullptr;
  return mesh;
}

void Survey::list_sources(std::vector<Source>& sources) const {
  sources.clear();
  for (const world::Body& body : world_.all<world::Body>()) {
    if (!body.ids.empty())
      sources.push_back(
          {body.entity, body.def, world_.transform(body.entity), body.def->motion != physics::Motion::Fixed});
  }
  for (const effects::Scatter& scatter : world_.all<effects::Scatter>()) {
    if (scatter.def->solid && world_.alive(scatter.entity))
      sources.push_back({scatter.entity, scatter.def, world_.transform(scatter.entity)});
  }
  for (const Obstacle& obstacle : world_.all<Obstacle>()) {
    if (obstacle.enabled && world_.alive(obstacle.entity))
      sources.push_back({obstacle.entity, obstacle.def, world_.transform(obstacle.entity), true});
  }
  for (const RouteLink& link : world_.all<RouteLink>()) {
    const std::optional<Vec3> end = link.enabled && world_.alive(link.entity) ? link.far_end(world_) : std::nullopt;
    if (!end) continue;
    sources.push_back({link.entity, link.def, world_.transform(link.entity)});
    sources.push_back({link.entity, nullptr, {*end}});
  }
}

void Survey::look() {
  list_sources(seeing_);
  const auto is_same = [](const Source& a, const Source& b) {
    return a.entity == b.entity && a.def == b.def && (a.moves || a.transform == b.transform);
  };
  if (!std::ranges::equal(seen_, seeing_, is_same)) {
    seen_ = seeing_;
    return rebuild();
  }
  for (std::size_t i = 0; i < seen_.size(); ++i) {
    if (std::exchange(seen_[i].transform, seeing_[i].transform) != seeing_[i].transform) move_pieces(seen_[i]);
  }
}

void Survey::rebuild() {
  level_.clear();
  owners_.clear();
  for (Source& source : seen_) {
    source.first_piece = owners_.size();
    const auto* body = world_.get<world::Body>(source.entity);
    const auto* scatter = world_.get<effects::Scatter>(source.entity);
    const auto* obstacle = world_.get<Obstacle>(source.entity);
    const auto* link = world_.get<RouteLink>(source.entity);
    if (body != nullptr && body->def == source.def) {
      add_colliders(source.entity, body->def->colliders, source.transform, body->def->motion);
    } else if (scatter != nullptr && scatter->def == source.def) {
      for (const effects::Copy& copy : *scatter->copies(world_)) {
        const auto size = std::ranges::find(scatter->def->sizes, copy.scale, &effects::ScatterDef::Size::scale);
        add_colliders(source.entity, size->colliders, copy.transform, physics::Motion::Fixed);
      }
    } else if (obstacle != nullptr && obstacle->def == source.def) {
      const Vec3 corner = horizontal(obstacle->def->size_m) / 2.0f;
      add_piece(source.entity, {nav::Geometry::box({-corner, corner + y_axis * obstacle->def->size_m.y}),
                                source.transform, nav::Piece::Kind::Barrier, obstacle->def->tag});
    } else if (link != nullptr && link->def == source.def) {
      const Vec3 end = link->far_end(world_).value();
      level_.add_link({source.transform.position, end, link->def->gait, link->def->tag});
      if (link->def->both_ways) level_.add_link({end, source.transform.position, link->def->gait, link->def->tag});
    }
    if (source.moves) move_pieces(source);
  }
}

void Survey::add_piece(Entity entity, nav::Piece piece) {
  level_.add(std::move(piece));
  owners_.push_back(entity);
}

void Survey::add_colliders(Entity entity, std::span<const Collider> colliders, const Transform& transform,
                           physics::Motion motion) {
  Store& store = *store_of(world_.game().registry);
  for (const Collider& collider : colliders) {
    if (!stops_characters(collider)) continue;
    auto geometry = store.geometry_of(collider.shape);
    const Vec3 size_m = geometry->bounds().size();
    if (motion == physics::Motion::Free && std::max({size_m.x, size_m.y, size_m.z}) < litter_m) continue;
    add_piece(entity, {std::move(geometry), transform.to_world(collider.offset), kind_of(motion, size_m)});
  }
}

void Survey::move_pieces(const Source& source) {
  std::size_t piece = source.first_piece;
  const auto is_own = [&] { return piece < owners_.size() && owners_[piece] == source.entity; };
  const auto* body = world_.get<world::Body>(source.entity);
  if (body == nullptr || body->def != source.def)
    return level_.move(piece, rounded_pose(source.entity, level_.pieces()[piece].piece.geometry->bounds(), {}));
  for (const Collider& collider : body->def->colliders) {
    if (!stops_characters(collider) || !is_own()) continue;
    level_.move(piece, rounded_pose(source.entity, level_.pieces()[piece].piece.geometry->bounds(), collider.offset));
    ++piece;
  }
}

/// It is the way from home that is rounded, so that a door which has not moved is exactly in its place.
Transform Survey::rounded_pose(Entity entity, const Bounds& bounds, const Transform& offset) const {
  const world::EntityInfo& info = world_.info(entity);
  const float reach_m = glm::length(offset.position) + glm::length(glm::max(-bounds.min, bounds.max));
  // A turn through a small angle changes a quaternion by half as much.
  const float turn_steps = 2 * std::max(reach_m / pose_step_m, 2.0f);
  const auto rounded = [](float value, float steps) { return std::round(value * steps) / steps + 0.0f; };
  Transform moved = info.home.to_local(info.transform);
  for (int i = 0; i < 3; ++i) moved.position[i] = rounded(moved.position[i], 1.0f / pose_step_m);
  for (int i = 0; i < 4; ++i) moved.rotation[i] = rounded(moved.rotation[i], turn_steps);
  moved.rotation = glm::normalize(moved.rotation);
  return info.home.to_world(moved).to_world(offset);
}

nav::TileCache* tile_cache(const world::Registry& registry) {
  Store* store = store_of(registry);
  return store != nullptr ? &store->tiles : nullptr;
}

void register_survey(world::Registry& registry) {
  registry.add_extension(std::make_shared<Store>());
  registry.add_service<Survey>();
  registry.add_system(world::Phase::Input, "survey_opens",
                      [](world::World& world) { world.service<Survey>().share_one_look(true); });
  registry.add_system(world::Phase::Movement, "survey_closes",
                      [](world::World& world) { world.service<Survey>().share_one_look(false); });
}

}  // namespace gambol::route
