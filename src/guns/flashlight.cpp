#include "gambol/ai/cone_sensor.hpp"
#include "gambol/effects/light.hpp"
#include "gambol/world/linker.hpp"
#include "parts.hpp"

namespace gambol::guns {
namespace {

constexpr float focusing_s = 0.12f;

/// It leaves the light alone while that is not changing, so that a script can dim it too.
void narrow_beam(Flashlight& flashlight, effects::Light& light) {
  const float focus =
      move_towards(flashlight.focus, flashlight.focusing && light.on ? 1.0f : 0.0f, tick_s / focusing_s);
  if (std::exchange(flashlight.focus, focus) == focus) return;
  const effects::Shine& wide = *light.def;
  const FlashlightDef::Focused& narrow = flashlight.def->focused;
  light.shine.cone_deg = glm::mix(wide.cone_deg, narrow.cone_deg, focus);
  light.shine.intensity = glm::mix(wide.intensity, narrow.intensity, focus);
  light.shine.range_m = glm::mix(wide.range_m, narrow.range_m, focus);
  light.shine.beam = glm::mix(wide.beam, narrow.beam, focus);
}

void update_flashlights(World& world) {
  for (Flashlight& flashlight : world.all<Flashlight>()) {
    if (const auto* shooter = world.get<Shooter>(flashlight.holder)) flashlight.focusing = shooter->focusing;
    effects::Light& light = *world.get<effects::Light>(flashlight.entity);
    narrow_beam(flashlight, light);

    // The rays narrow before the light does, so that no list is left from the wide cone by the time that it burns.
    ai::ConeSensor& sensor = *world.get<ai::ConeSensor>(flashlight.entity);
    sensor.cone_deg = flashlight.focusing ? flashlight.def->focused.cone_deg : light.shine.cone_deg;
    sensor.range_m = light.shine.range_m;
    sensor.ignore = flashlight.holder;
    sensor.enabled = light.on;
  }
}

}  // namespace

void FlashlightDef::Focused::visit_fields(FieldVisitor& visit) {
  visit("cone_deg", cone_deg, {1.0, 160.0});
  visit("intensity", intensity, {0.0, 1000.0});
  visit("range_m", range_m, {0.1, 1000.0});
  visit("beam", beam, {0.0, 100.0});
}

void FlashlightDef::visit_fields(FieldVisitor& visit) {
  visit("focused", focused);
  visit("battery_per_s", battery_per_s, non_negative);
}

void FlashlightDef::link(world::Linker& linker) const {
  const world::Prefab& prefab = linker.prefab();
  if (prefab.def<effects::Light>() == nullptr || prefab.def<ai::ConeSensor>() == nullptr)
    return linker.incomplete("a flashlight needs a light and a cone sensor", "inherit from the prefab 'flashlight'");
  if (prefab.def<Weapon>() != nullptr) linker.error("", "a flashlight cannot be a weapon too", "make two prefabs");
  if (focused.cone_deg > prefab.def<effects::Light>()->cone_deg)
    linker.error("focused", "its focused cone is wider than its light's", "lower focused.cone_deg");
}

void Flashlight::visit_fields(FieldVisitor& visit) {
  visit("holder", holder);
  visit("focusing", focusing);
  visit("focus", focus, zero_to_one);
}

void register_flashlights(world::Registry& registry) {
  registry.add_component<Flashlight>();
  registry.add_system(world::Phase::Ik, "flashlights", update_flashlights);
}

}  // namespace gambol::guns
