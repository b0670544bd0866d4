#pragma once

#include <optional>
#include <string>

#include "gambol/combat/hits.hpp"

namespace gambol::guns {

/// Its wide cone is its entity's `light`, and its `cone_sensor` finds who is lit.
struct FlashlightDef {
  struct Focused {
    float cone_deg = 16.0f;
    float intensity = 7.0f;
    float range_m = 32.0f;
    float beam = 0.3f;

    void visit_fields(FieldVisitor& visit);
  };

  Focused focused;
  float battery_per_s = 10.0f;  ///< Of its holder's pool `battery`, while it is focused.

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

struct Flashlight : world::Component<FlashlightDef> {
  static constexpr std::string_view name = "flashlight";

  Entity holder;
  bool focusing = false;  ///< Its holder's action sets this. With no holder, a script may.
  float focus = 0.0f;     ///< From 0, wide, to 1, focused.

  void visit_fields(FieldVisitor& visit);
};

struct LightSensitiveDef {
  float expose_s = 1.5f;  ///< In the light, until it is fully exposed.
  bool focused_only = true;
  float recover_s = 0.0f;  ///< In the dark, until a full exposure has worn off. At zero it never does.
  std::string shield;      ///< A status that it has until it is fully exposed.
  std::string while_lit;   ///< A status that it has while its exposure rises.
  std::string effect;      ///< An effect that plays over and over meanwhile, smaller and smaller.
  std::optional<combat::Hit> on_full;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

/// Is changed by the light of whatever has both a `light` and a `cone_sensor`. It feeds its entity's `switch`.
struct LightSensitive : world::Component<LightSensitiveDef> {
  static constexpr std::string_view name = "light_sensitive";

  bool lit = false;  ///< By any such light, focused or not.
  bool rising = false;
  float exposure = 0.0f;  ///< From 0 to 1.
  bool exposed = false;   ///< From when that is full until it has worn off.

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world) const;
};

}  // namespace gambol::guns
