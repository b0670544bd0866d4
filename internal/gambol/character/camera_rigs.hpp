#pragma once

#include <optional>
#include <string>

#include "gambol/camera/fixed.hpp"
#include "gambol/camera/follow.hpp"
#include "gambol/camera/shoulder.hpp"
#include "gambol/camera/two_shot.hpp"
#include "gambol/input/commands.hpp"
#include "gambol/world/component.hpp"

/// The components that can give a world its view. Any entity can have any of them; see docs/cameras.md.
namespace gambol::character {

/// The keys that every rig has.
struct RigDef {
  bool enabled = true;
  std::optional<int> priority;   ///< With none: 1 if it has a zone, else 0 on the player and -1 elsewhere.
  std::optional<float> blend_s;  ///< With none, the game's.
  std::string zone;              ///< An entity with a trigger, in which the player must be.
  std::string target;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

/// The keys of a rig whose settings need no linking.
template <class Settings>
struct PlainRigDef : RigDef {
  Settings settings;

  void visit_fields(FieldVisitor& visit) {
    RigDef::visit_fields(visit);
    settings.visit_fields(visit);
  }
};

/// What every rig is to the camera. Only the live one is steered and updated.
class Rig {
 public:
  /// Where a rig that the player turns is centred, and how it is turned.
  struct Arm {
    camera::Turn turn;
    float radius_m = 0.0f;
  };

  /// How it should look as it takes the screen, if it has a choice.
  struct Heading {
    float yaw_rad = 0.0f;
    std::optional<float> pitch_rad;
  };

  bool enabled = true;
  int priority = 0;
  Entity target;  ///< While it is in the room, it stands in for the key of that name.

  virtual ~Rig() = default;

  virtual const RigDef& keys() const = 0;
  virtual bool is_ready(const world::World& /*world*/) const { return true; }
  /// It is going live, or the player has been teleported.
  virtual void reset(const world::World& world, const Heading& heading) = 0;
  virtual void steer(world::World& /*world*/) {}
  virtual void update(const world::World& world) = 0;
  virtual camera::View view() const = 0;
  /// Whether the last update jumped.
  virtual bool has_cut() const { return false; }
  /// As it would be after this much more look. Nothing if the player cannot turn it.
  virtual std::optional<Arm> arm(const Vec2& /*look_rad*/) const { return std::nullopt; }

 protected:
  void visit_rig_fields(FieldVisitor& visit);
  void start(const world::World& world, Entity owner);
  /// Null if it has none here.
  Entity find_target(const world::World& world) const;
  /// Its target, else the player.
  Entity subject_entity(const world::World& world) const;
  camera::Subject subject(const world::World& world) const;
};

/// Joins a Rig to a Component.
template <class Def, class State>
struct RigComponent : world::Component<Def>, Rig {
  State state;

  const RigDef& keys() const final { return *this->def; }
  void visit_fields(FieldVisitor& visit) {
    visit_rig_fields(visit);
    state.visit_fields(visit);
  }
  void on_spawn(world::World& world) { start(world, this->entity); }
  void on_teleport(world::World& world);
};

/// If the player has been teleported, puts the camera with them at once.
void catch_up_camera(world::World& world);

template <class Def, class State>
void RigComponent<Def, State>::on_teleport(world::World& world) {
  catch_up_camera(world);
}

struct OrbitCameraDef : PlainRigDef<camera::OrbitSettings> {
  void link(world::Linker& linker);
};

struct OrbitCamera final : RigComponent<OrbitCameraDef, camera::Orbit> {
  static constexpr std::string_view name = "orbit_camera";

  void reset(const world::World& world, const Heading& heading) override;
  void steer(world::World& world) override;
  void update(const world::World& world) override;
  camera::View view() const override { return state.view; }
  std::optional<Arm> arm(const Vec2& look_rad) const override;
};

struct ShoulderCameraDef : RigDef {
  camera::ShoulderSettings settings;
  std::string aim_control = "aim";  ///< With none, `state.aiming` is left to scripts and mechanics.
  bool aim_turns_target = true;     ///< While aiming, a target that has a mover faces where the camera looks.
  input::ControlBits aim_bit = 0;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct ShoulderCamera final : RigComponent<ShoulderCameraDef, camera::Shoulder> {
  static constexpr std::string_view name = "shoulder_camera";

  void reset(const world::World& world, const Heading& heading) override;
  void steer(world::World& world) override;
  void update(const world::World& world) override;
  camera::View view() const override { return state.view(); }
  std::optional<Arm> arm(const Vec2& look_rad) const override;
};

struct FollowCamera final : RigComponent<PlainRigDef<camera::FollowSettings>, camera::Follow> {
  static constexpr std::string_view name = "follow_camera";

  void reset(const world::World& world, const Heading& heading) override;
  void update(const world::World& world) override;
  camera::View view() const override { return state.view; }
};

struct FixedCameraState {
  camera::View view;

  void visit_fields(FieldVisitor& visit) { visit("view", view); }
};

/// Its entity is the mount. It tracks its target only if it has one.
struct FixedCamera final : RigComponent<PlainRigDef<camera::FixedSettings>, FixedCameraState> {
  static constexpr std::string_view name = "fixed_camera";

  void reset(const world::World& world, const Heading& heading) override;
  void update(const world::World& world) override;
  camera::View view() const override { return state.view; }
};

struct TwoShotCameraDef : RigDef {
  camera::TwoShotSettings settings;
  std::string partner;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

/// It makes no claim while its partner is not in the room.
struct TwoShotCamera final : RigComponent<TwoShotCameraDef, camera::TwoShot> {
  static constexpr std::string_view name = "two_shot_camera";

  Entity partner;  ///< As `target`.

  void visit_fields(FieldVisitor& visit);
  bool is_ready(const world::World& world) const override;
  bool has_cut() const override { return state.cut; }
  void reset(const world::World& world, const Heading& heading) override;
  void update(const world::World& world) override;
  camera::View view() const override { return state.view; }
};

}  // namespace gambol::character
