#include "gambol/effects/drawing.hpp"

#include <algorithm>
#include <cmath>

#include "gambol/core/random.hpp"
#include "parts.hpp"

namespace gambol::effects {
namespace {

/// What goes on until it is stopped then fades for this long.
constexpr double fade_out_s = 0.15;

template <class T, class Read>
auto along(const std::vector<T>& values, float share, const Read& read) {
  const float place = glm::clamp(share, 0.0f, 1.0f) * static_cast<float>(values.size() - 1);
  const auto index = static_cast<std::size_t>(place);
  return glm::mix(read(values[index]), read(values[std::min(index + 1, values.size() - 1)]),
                  place - static_cast<float>(index));
}

float along(const std::vector<float>& values, float share) { return along(values, share, std::identity{}); }

float fading(double since_stop_s) { return static_cast<float>(std::clamp(1.0 - since_stop_s / fade_out_s, 0.0, 1.0)); }

float pick(Random& random, const Vec2& range) { return glm::mix(range.x, range.y, static_cast<float>(random.unit())); }

/// Evenly spread over the part of a sphere that lies within `spread_deg` of +Y.
Vec3 pick_direction(Random& random, const Vec2& spread_deg) {
  const float up = pick(random, {std::cos(to_radians(spread_deg.x)), std::cos(to_radians(spread_deg.y))});
  const float around_rad = pick(random, {0.0f, 2 * pi});
  const float out = std::sqrt(std::max(1.0f - up * up, 0.0f));
  return {out * std::cos(around_rad), up, out * std::sin(around_rad)};
}

Vec3 wander(Random& random, float age_s) {
  Vec3 offset{0.0f};
  for (int axis = 0; axis < 3; ++axis) {
    const float phase_rad = pick(random, {0.0f, 2 * pi});
    offset[axis] = std::sin(phase_rad + age_s * pick(random, {0.7f, 2.2f})) - std::sin(phase_rad);
  }
  return offset;
}

struct Flight {
  Vec3 offset_m, velocity_mps;
};

/// Under gravity, and drag that grows with speed.
Flight fly(const ParticlesDef& layer, const Vec3& launch_mps, float age_s) {
  const Vec3 gravity = -y_axis * layer.gravity_mps2;
  const float drag = layer.drag_per_s;
  if (drag < 0.01f) return {(launch_mps + gravity * (age_s / 2)) * age_s, launch_mps + gravity * age_s};
  const Vec3 final_mps = gravity / drag;
  const float left = std::exp(-drag * age_s);
  return {final_mps * age_s + (launch_mps - final_mps) * ((1.0f - left) / drag),
          final_mps + (launch_mps - final_mps) * left};
}

/// One emission at one time.
class Moment {
 public:
  Moment(const EffectDef& def, const Emission& emission, double tick, Drawing& drawing)
      : emission_(emission),
        drawing_(drawing),
        now_s_((tick - static_cast<double>(emission.began_tick)) / world::ticks_per_second),
        active_s_(emission.active_s(def)) {}

  bool has_begun() const { return now_s_ >= 0.0; }

  void add_sprite(const SpriteDef& def) {
    const double lives = now_s_ / def.life_s;
    if (!def.loop && lives >= 1.0) return;
    const Transform origin = place_at(now_s_);
    Drawing::Sprite sprite = aged(def.look, static_cast<float>(lives - std::floor(lives)));
    sprite.position = origin.to_world(def.offset_m * emission_.scale);
    if (def.loop) sprite.color.a *= fading(now_s_ - active_s_);
    if (def.flat) sprite.flat = origin.rotation;
    if (sprite.color.a > 0.0f) drawing_.sprites.push_back(sprite);
  }

  /// Each particle has a number, which gives its birth and its random numbers. Those of a burst are negative.
  void add_particles(const ParticlesDef& layer, std::uint64_t layer_number) {
    const std::uint64_t seed = static_cast<std::uint64_t>(emission_.seed) * 64 + layer_number;
    const auto random_for = [seed](std::int64_t number) { return Random{seed, static_cast<std::uint64_t>(number)}; };
    for (int i = 1; i <= layer.count && now_s_ - layer.delay_s < layer.life_s.y; ++i)
      add_particle(layer, layer.delay_s, random_for(-i));
    if (layer.per_s == 0.0f) return;
    const auto born_by = [&](double time_s) {
      return static_cast<std::int64_t>(std::ceil(std::max(time_s - layer.delay_s, 0.0) * layer.per_s));
    };
    for (std::int64_t i = born_by(now_s_ - layer.life_s.y); i < born_by(std::min(now_s_, active_s_)); ++i)
      add_particle(layer, layer.delay_s + static_cast<double>(i) / layer.per_s, random_for(i));
  }

  void add_trail(const TrailDef& def) {
    const double newest_s = std::min(now_s_, active_s_);
    const double oldest_s = std::max(now_s_ - def.life_s, 0.0);
    if (newest_s <= oldest_s) return;
    Drawing::Trail trail{&def.look};
    const auto add_point = [&](double time_s) {
      const Vec3 position = place_at(time_s).position;
      if (!trail.points.empty() && glm::distance(position, trail.points.back().position) < 0.005f) return;
      const auto age = static_cast<float>((now_s_ - time_s) / def.life_s);
      const Drawing::Sprite style = aged(def.look, age);
      trail.points.push_back({position, style.size_m, style.color, age});
    };
    add_point(newest_s);
    for (std::size_t i = emission_.path.size(); i-- > 0;) {
      const double time_s =
          static_cast<double>(emission_.path[i].tick - emission_.began_tick) / world::ticks_per_second;
      if (time_s < newest_s && time_s > oldest_s) add_point(time_s);
    }
    add_point(oldest_s);
    if (trail.points.size() > 1) drawing_.trails.push_back(std::move(trail));
  }

 private:
  Transform place_at(double time_s) const {
    return emission_.at(static_cast<double>(emission_.began_tick) + time_s * world::ticks_per_second);
  }

  Drawing::Sprite aged(const Look& look, float share) const {
    const Vec3 color = along(look.colors, share, [](const Color& key) { return key.linear; });
    return {
        .look = &look,
        .size_m = along(look.sizes_m, share) * emission_.scale,
        .color = {color * emission_.color.linear, along(look.opacities, share)},
        .frame = std::min(static_cast<int>(share * static_cast<float>(look.frame_count())), look.frame_count() - 1)};
  }

  void add_particle(const ParticlesDef& layer, double born_s, Random random) {
    const auto age_s = static_cast<float>(now_s_ - born_s);
    const float life_s = pick(random, layer.life_s);
    if (age_s < 0.0f || age_s >= life_s) return;
    Drawing::Sprite sprite = aged(layer.look, age_s / life_s);
    sprite.size_m *= pick(random, layer.scale);

    const Transform origin = place_at(born_s);
    const Vec3 outward = pick_direction(random, {0.0f, 180.0f});
    const Vec3 start_m = layer.offset_m + outward * layer.area_m * (std::cbrt(pick(random, {0.0f, 1.0f})) / 2);
    const Vec3 heading = origin.rotation * turn_up_to(layer.direction) * pick_direction(random, layer.spread_deg);
    const Flight flight = fly(layer, heading * pick(random, layer.speed_mps), age_s);
    const Vec3 drift_m = layer.wander_m > 0.0f ? wander(random, age_s) * layer.wander_m : Vec3{0.0f};
    sprite.position = origin.position + (origin.rotation * start_m + flight.offset_m + drift_m) * emission_.scale;
    sprite.streak_m = flight.velocity_mps * (layer.streak_s * emission_.scale);

    if (layer.spin_deg_per_s > 0.0f) {
      sprite.angle_rad = pick(random, {0.0f, 2 * pi});
      sprite.angle_rad += to_radians(layer.spin_deg_per_s) * pick(random, {-1.0f, 1.0f}) * age_s;
    }
    if (layer.frames_per_s > 0.0f) {
      const int count = layer.look.frame_count();
      sprite.frame = static_cast<int>(random.integer(0, count - 1) + std::lround(age_s * layer.frames_per_s)) % count;
    }
    drawing_.sprites.push_back(sprite);
  }

  const Emission& emission_;
  Drawing& drawing_;
  double now_s_;  // Times here count from the emission's beginning.
  double active_s_;
};

}  // namespace

void Drawing::add(const EffectDef& def, const Emission& emission, double tick) {
  Moment moment{def, emission, tick, *this};
  if (!moment.has_begun()) return;
  for (const SpriteDef& sprite : def.sprites) moment.add_sprite(sprite);
  for (std::size_t i = 0; i < def.particles.size(); ++i) moment.add_particles(def.particles[i], i);
  for (const TrailDef& trail : def.trails) moment.add_trail(trail);
}

std::optional<Shine> shine_of(const EffectDef& def, const Emission& emission, double tick) {
  const double now_s = (tick - static_cast<double>(emission.began_tick)) / world::ticks_per_second;
  if (!def.light || !def.light->on || now_s < 0.0) return std::nullopt;
  const auto left = static_cast<float>(def.duration_s ? std::max(1.0 - now_s / (*def.duration_s + 1e-6), 0.0) : 1.0);
  Shine shine = static_cast<const Shine&>(*def.light);
  shine.intensity *= left * left * fading(now_s - emission.active_s(def));
  shine.range_m *= emission.scale;
  shine.color.linear *= emission.color.linear;
  return shine.intensity > 0.0f ? std::optional{shine} : std::nullopt;
}

}  // namespace gambol::effects
