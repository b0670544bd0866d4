#include "gambol/effects/screen.hpp"

#include "parts.hpp"

namespace gambol::effects {

void Tint::visit_fields(FieldVisitor& visit) {
  visit("color", color);
  visit("amount", amount, {0.0, 10.0});
}

Tint mix(const Tint& from, const Tint& to, float share) {
  // A mix can round to just beyond its ends, which a save would refuse.
  const auto between = [share](const auto& a, const auto& b) {
    return glm::clamp(glm::mix(a, b, share), glm::min(a, b), glm::max(a, b));
  };
  return {{between(from.color.linear, to.color.linear)}, between(from.amount, to.amount)};
}

Tint fog_of(const world::RoomDef& room) { return {room.fog.color.value_or(room.sky.horizon), room.fog.density_per_m}; }

Tint TintFade::at(std::int64_t tick) const {
  if (tick >= began_tick + ticks || ticks == 0) return to;
  return mix(from, to, static_cast<float>(tick - began_tick) / static_cast<float>(ticks));
}

void TintFade::turn_to(const Tint& goal, std::int64_t tick, float duration_s) {
  *this = {at(tick), goal, tick, world::to_ticks(duration_s)};
}

void TintFade::visit_fields(FieldVisitor& visit) {
  visit("from", from);
  visit("to", to);
  visit("began_tick", began_tick, any_tick);
  visit("ticks", ticks, non_negative);
}

void FlashDef::visit_fields(FieldVisitor& visit) {
  visit("color", color);
  visit("amount", amount, zero_to_one);
  visit("duration_s", duration_s, {0.02, 60.0});
}

}  // namespace gambol::effects
