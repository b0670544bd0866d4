#include "gambol/effects/light.hpp"

#include "gambol/world/game_def.hpp"

namespace gambol::effects {

void Shine::visit_fields(FieldVisitor& visit) {
  visit("color", color);
  visit("intensity", intensity, {0.0, 1e4});
  visit("range_m", range_m, {1e-3, 1e4});
  visit("cone_deg", cone_deg, {1.0, 360.0});
  visit("beam", beam, {0.0, 100.0});
  visit("flicker", flicker, zero_to_one);
}

void LightDef::visit_fields(FieldVisitor& visit) {
  Shine::visit_fields(visit);
  visit("offset_m", offset_m, world::level_extent);
  visit("shadows", shadows);
  visit("on", on);
}

void Light::on_spawn(world::World& /*world*/) {
  on = def->on;
  shine = static_cast<const Shine&>(*def);
}

void Light::visit_fields(FieldVisitor& visit) {
  visit("on", on);
  shine.visit_fields(visit);
}

}  // namespace gambol::effects
