#include "gambol/effects/effect.hpp"

#include <algorithm>

#include "parts.hpp"

namespace gambol::effects {
namespace {

constexpr Range life_range{0.01, 30.0, true};
/// Further than this in a tick is a leap to somewhere else, and leaves no trail.
constexpr float longest_step_m = 10.0f;

}  // namespace

void Look::visit_fields(FieldVisitor& visit) {
  visit("sheet", sheet);
  visit("columns", columns, {1, 64});
  visit("rows", rows, {1, 64});
  visit("sizes_m", sizes_m, {0.0, 1e3});
  visit("colors", colors);
  visit("opacities", opacities, zero_to_one);
  visit("glow", glow, {0.0, 100.0});
  visit("additive", additive);
}

void SpriteDef::visit_fields(FieldVisitor& visit) {
  look.visit_fields(visit);
  visit("life_s", life_s, life_range);
  visit("loop", loop);
  visit("flat", flat);
  visit("offset_m", offset_m, world::level_extent);
}

void ParticlesDef::visit_fields(FieldVisitor& visit) {
  look.visit_fields(visit);
  visit("count", count, {0, 2000});
  visit("per_s", per_s, {0.0, 1000.0});
  visit("delay_s", delay_s, {0.0, 30.0});
  visit("life_s", life_s, life_range);
  visit("scale", scale, {0.0, 100.0, true});
  visit("frames_per_s", frames_per_s, {0.0, 240.0});
  visit("offset_m", offset_m, world::level_extent);
  visit("area_m", area_m, {0.0, 1e3, true});
  visit("direction", direction);
  visit("spread_deg", spread_deg, {0.0, 180.0, true});
  visit("speed_mps", speed_mps, {0.0, 1e3, true});
  visit("gravity_mps2", gravity_mps2, {-200.0, 200.0});
  visit("drag_per_s", drag_per_s, {0.0, 100.0});
  visit("wander_m", wander_m, {0.0, 100.0});
  visit("spin_deg_per_s", spin_deg_per_s, {0.0, 3600.0});
  visit("streak_s", streak_s, {0.0, 10.0});
}

void TrailDef::visit_fields(FieldVisitor& visit) {
  look.visit_fields(visit);
  visit("life_s", life_s, life_range);
}

void Emission::Step::visit_fields(FieldVisitor& visit) {
  visit("tick", tick, any_tick);
  visit("transform", transform);
}

void Emission::visit_fields(FieldVisitor& visit) {
  visit("effect", effect);
  visit("seed", seed);
  visit("began_tick", began_tick, any_tick);
  visit("stopped_tick", stopped_tick, any_tick);
  visit("scale", scale, effect_scale);
  visit("color", color);
  visit("path", path);
}

Transform Emission::at(double tick) const {
  if (path.empty()) return {};
  const auto next =
      std::ranges::find_if(path, [tick](const Step& step) { return static_cast<double>(step.tick) > tick; });
  if (next == path.begin()) return next->transform;
  const Step& last = *(next - 1);
  if (next == path.end()) return last.transform;
  const auto share =
      static_cast<float>((tick - static_cast<double>(last.tick)) / static_cast<double>(next->tick - last.tick));
  return {glm::mix(last.transform.position, next->transform.position, share),
          nlerp(last.transform.rotation, next->transform.rotation, share)};
}

void Emission::move_to(const Transform& transform, std::int64_t tick, const EffectDef& def) {
  if (!path.empty() && glm::distance(path.back().transform.position, transform.position) > longest_step_m) path.clear();
  if (path.empty() || path.back().transform != transform) {
    if (!path.empty() && path.back().tick >= tick) path.pop_back();
    // It stood still until a tick ago, and did not creep here over all that time.
    if (!path.empty() && path.back().tick < tick - 1) path.push_back({tick - 1, path.back().transform});
    path.push_back({tick, transform});
  }
  const std::int64_t oldest_shown = tick - world::to_ticks(def.linger_s) - 2;
  const auto shown = std::ranges::find_if(path, [&](const Step& step) { return step.tick > oldest_shown; });
  if (shown != path.begin()) path.erase(path.begin(), shown - 1);
}

double Emission::active_s(const EffectDef& def) const {
  constexpr double for_ever = std::numeric_limits<double>::infinity();
  return std::min(def.duration_s ? double{*def.duration_s} : for_ever,
                  stopped_tick ? static_cast<double>(*stopped_tick - began_tick) / world::ticks_per_second : for_ever);
}

bool Emission::is_over(const EffectDef& def, std::int64_t tick) const {
  return static_cast<double>(tick - began_tick) / world::ticks_per_second > active_s(def) + def.linger_s;
}

}  // namespace gambol::effects
