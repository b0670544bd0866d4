#pragma once

#include <memory>
#include <optional>

#include "gambol/anim/graph.hpp"
#include "gambol/world/component.hpp"
#include "gambol/world/model_asset.hpp"

namespace gambol::character {

/// Plays a model's clips through an animation graph; see docs/animation.md.
struct AnimatorDef {
  std::string graph_file = "graphs/character.toml";
  NameMap<std::string> clips;  ///< The model's clip for each of the graph's, where their names do not say.
  bool use_clips = true;       ///< False leaves all to the procedural body.

  // Set by link().
  std::shared_ptr<const world::ModelAsset> asset;
  std::optional<anim::GraphDef> graph;
  bool has_procedural_body = false;
  /// Internal: the places in the graph of the parameters that it sets on each tick.
  struct {
    std::size_t speed_mps, forward_mps, left_mps, rise_mps, grounded, crouching, clambering;
  } parameters{};

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Animator : world::Component<AnimatorDef> {
  static constexpr std::string_view name = "animator";

  anim::Graph graph;
  float rate = 1.0f;         ///< How fast its time passes. At zero it holds its pose.
  Vec3 velocity_mps{0.0f};   ///< Eased, and in the entity's space.
  Vec3 last_position{0.0f};  ///< Gives the speed of an entity that has no mover.

  std::optional<float> stride_phase;  ///< A procedural body sets it on each tick, to keep clips in step with its feet.
  float root_weight = 0.0f;           ///< Internal: the graph's, passed from a tick's threaded half to its serial half.

  anim::LocalPose local_pose;  ///< These two follow from the state.
  anim::ModelPose pose;

  /// The weights of one node's morph targets.
  void morph_weights(int joint, std::span<float> weights) const;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_attach(world::World& world);
  void on_teleport(world::World& world);
  void on_change(world::World& world) const;
  void hash_results(Hasher& hasher) const;
};

/// The error has no location.
Result<int> find_joint(const world::ModelAsset& asset, const std::string& role_or_name);

/// Where a joint of an entity's model is in the world, posed if it has an animator.
Transform joint_transform(const world::World& world, Entity entity, int joint);
Vec3 joint_position(const world::World& world, Entity entity, int joint);

}  // namespace gambol::character
