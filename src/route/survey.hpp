#pragma once

#include <deque>

#include "gambol/nav/mesh.hpp"
#include "gambol/route/navigator.hpp"
#include "gambol/world/body.hpp"

namespace gambol::route {

/// The room as a nav::Level, and a mesh of it for each kind of agent. None of it is state, and none of it is made
/// until it is asked for.
class Survey final : public world::Service {
 public:
  static constexpr std::string_view name = "survey";

  explicit Survey(world::World& world) : world_(world) {}
  void visit_fields(FieldVisitor& /*visit*/) override {}

  /// These two first bring the level up to date.
  const nav::Level& level();
  nav::Mesh& mesh_for(const Navigator& navigator, bool sees_obstacles = true);
  /// Whose a piece of the level is.
  Entity owner(std::size_t piece) const { return owners_[piece]; }

  /// Until the movement phase, one look at the room serves a whole tick. At any other time each question takes its
  /// own, so that a playtest which asks between two ticks changes nothing.
  void share_one_look(bool shares) {
    shares_look_ = shares;
    has_looked_ = false;
  }

 private:
  /// Something that the level is made from, as it was last seen.
  struct Source {
    Entity entity;
    const void* def;
    Transform transform;
    bool moves = false;
    std::size_t first_piece = 0;
  };

  /// All that picks a mesh, where a level has no tags.
  struct Asker {
    const character::MoverDef* mover = nullptr;
    float cell_m = 0.0f;
    bool crawls = false;
    bool sees_obstacles = false;

    bool operator==(const Asker&) const = default;
  };

  void look();
  void list_sources(std::vector<Source>& sources) const;
  void rebuild();
  void add_piece(Entity entity, nav::Piece piece);
  void add_colliders(Entity entity, std::span<const world::Collider> colliders, const Transform& transform,
                     physics::Motion motion);
  void move_pieces(const Source& source);
  Transform rounded_pose(Entity entity, const Bounds& bounds, const Transform& offset) const;

  world::World& world_;
  nav::Level level_;
  std::vector<Entity> owners_;
  std::vector<Source> seen_, seeing_;
  std::deque<nav::Mesh> meshes_;
  Asker last_asker_;
  nav::Mesh* last_mesh_ = nullptr;
  bool shares_look_ = false;
  bool has_looked_ = false;
};

}  // namespace gambol::route
