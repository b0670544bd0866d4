#pragma once

#include <array>
#include <memory>
#include <vector>

#include "gambol/anim/pose.hpp"
#include "gambol/character/gaits.hpp"
#include "gambol/world/component.hpp"
#include "gambol/world/model_asset.hpp"

namespace gambol::character {

/// Plays a model's clips by how its entity moves. It finds them by their names, unless told.
struct AnimatorDef {
  std::array<std::string, use_count> clip_names;

  // Set by link().
  std::shared_ptr<const world::ModelAsset> asset;
  std::array<std::optional<std::size_t>, use_count> clips;
  std::vector<Gait> gaits;  ///< From slow to fast.

  std::optional<std::size_t> clip(Use use) const { return clips[static_cast<std::size_t>(use)]; }

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct PlayingClip {
  std::size_t clip = 0;
  float time_s = 0.0f;
  float weight = 0.0f;
};

struct Animator : world::Component<AnimatorDef> {
  static constexpr std::string_view name = "animator";

  float speed_mps = 0.0f;  ///< Eased, as are the two shares.
  float air_share = 0.0f;
  float fall_share = 0.0f;
  float stride_phase = 0.0f;
  float idle_s = 0.0f;
  float air_s = 0.0f;
  Vec3 last_position{0.0f};  ///< Gives the speed of an entity that has no mover.

  anim::LocalPose local_pose;  ///< These two follow from the state.
  anim::ModelPose pose;

  /// The clips in the pose now. Unused entries have no weight, and the others add up to one, unless it has no clips.
  std::array<PlayingClip, 6> playing() const;
  /// The weights of one node's morph targets.
  void morph_weights(int joint, std::span<float> weights) const;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_attach(world::World& world);
  void on_teleport(world::World& world);
  void on_change(world::World& world);
  void hash_results(Hasher& hasher) const;
};

/// Where a joint of an entity's model is in the world, posed if it has an animator.
Vec3 joint_position(const world::World& world, Entity entity, int joint);

}  // namespace gambol::character
