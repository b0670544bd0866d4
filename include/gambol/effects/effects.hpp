#pragma once

#include "gambol/effects/effect.hpp"
#include "gambol/effects/screen.hpp"
#include "gambol/world/registry.hpp"

/// The world's side of the picture: lights, materials, scattered plants, particles, fog, flashes and fades.
/// It is saved with the world, but draws no random number from it, and nothing else in the simulation reads it.
namespace gambol::effects {

void register_parts(world::Registry& registry);

/// How to play an effect.
struct Playing {
  Vec3 offset_m{0.0f};
  Vec3 direction = y_axis;  ///< Where the effect's +Y points.
  float scale = 1.0f;
  Color color;

  void visit_fields(FieldVisitor& visit);
};

/// Plays an effect, or flashes the screen, on an event.
struct Reaction {
  std::string event;
  std::string effect;
  std::optional<FlashDef> flash;
  std::string at = "entity";  ///< The event's field that says who or where.
  NameMap<Value> when;        ///< Only if the event's fields fit these,
  NameMap<float> at_least;    ///< and are no less than these.
  bool follow = false;
  Playing how;

  void visit_fields(FieldVisitor& visit);
};

/// Shows what a mechanic is doing, for one tick.
struct DebugLine {
  Vec3 from{0.0f};
  Vec3 to{0.0f};
  Color color;
};

struct EffectsDef {
  NameMap<Value> on;

  // Set by link().
  NameMap<EffectDef> library;
  std::vector<Reaction> reactions;

  void visit_fields(FieldVisitor& visit) { visit("on", on); }
  void link(world::Linker& linker);
};

/// All that belongs to no entity. It is a component of the entity `game`.
struct Effects : world::Component<EffectsDef> {
  static constexpr std::string_view name = "effects";

  struct Loose {
    std::int64_t id = 0;
    Emission emission;
    Entity carrier;  ///< Null if it stays where it is.
    Transform on_carrier;
    std::string room;

    void visit_fields(FieldVisitor& visit);
  };

  std::int64_t last_id = 0;
  std::vector<Loose> loose;
  NameMap<TintFade> fogs;  ///< By room, where a script has changed it.
  TintFade flash;
  TintFade curtain;
  std::vector<DebugLine> lines;  ///< Not state: no save or hash holds them.

  /// Null if the game has no effect of that name.
  const EffectDef* find(std::string_view effect) const;
  /// Plays one of the library at a place, or on `carrier` if that is not null. Returns an id for stop().
  std::int64_t play(const world::World& world, std::string_view effect, const Vec3& position, Entity carrier = {},
                    const Playing& how = {});
  /// What is in the air lives out its life. False if it has stopped already.
  bool stop(const world::World& world, std::int64_t id);
  /// Internal: takes over an emission that no longer moves.
  Loose& keep(const world::World& world, Emission emission);

  void start_flash(const world::World& world, const FlashDef& how);
  Tint fog(const world::World& world) const;
  /// That of the current room.
  void fade_fog(const world::World& world, const world::FogDef& goal, float duration_s);

  void visit_fields(FieldVisitor& visit);
};

/// Null if the game has switched them off, with `effects = false`.
Effects* effects_of(world::World& world);
const Effects* effects_of(const world::World& world);

void draw_line(world::World& world, const DebugLine& line);

}  // namespace gambol::effects
