#include <algorithm>
#include <array>

#include "figure.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/combat/abilities.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/world/action_entries.hpp"
#include "gambol/world/model.hpp"
#include "refusals.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

using world::ActionContext;

constexpr float usual_range_m = 1.5f;
constexpr float reach_beyond_range_m = 0.5f;  // So that a target who only shuffles during the wind-up is still hit.
constexpr float collision_margin_m = 0.3f;
constexpr float dash_turn_share = 0.5f;

Vec3 ahead_of(const ActionContext& context) { return context.world.transform(context.entity).rotation * z_axis; }

Vec3 way_to(const ActionContext& context, Entity other) {
  return context.world.transform(other).position - context.world.transform(context.entity).position;
}

class Ability final : public world::Action {
 public:
  static constexpr std::string_view kind = "ability";
  using Settings = AbilityDef;

  explicit Ability(const AbilityDef& def) : def_(def) {}

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (const auto refused = refusal_but_for_cost(context)) return std::string{refused->reason};
    if (const auto pool = sheet_of(context.world, context.entity)->lacking(def_.cost))
      return std::string{lacks.reason}.append(*pool);
    return std::nullopt;
  }

  void on_begin(ActionContext& context) override {
    World& world = context.world;
    if (const std::string other = world.get<Fighter>(context.entity)->ability; !other.empty() && other != name())
      world::stop_action(world, context.entity, other);
    auto* fighter = world.get<Fighter>(context.entity);
    if (fighter == nullptr) return;  // What it cut short has destroyed it.
    target_ = chosen_target(context);
    fighter->ability = name();
    fighter->cued = false;
    if (const std::int64_t ticks = world::to_ticks(def_.cooldown_s); ticks > 0)
      fighter->cooldowns[fighter->ability] = {ticks, def_.cooldown_s};
    for (const auto& [pool, amount] : def_.cost) change_pool(world, context.entity, pool, -amount);
    send_to_graph(world, context.entity, def_.animation.value_or(std::string{name()}));
    set_graph_flag(world, context.entity, name(), true);
    if (def_.on_self)
      apply_hit(world, origin(context), *def_.on_self, context.entity, world.transform(context.entity).position);
  }

  void on_update(ActionContext& context) override {
    broken_off_ = broken_off_ || is_stopped(context.world, context.entity, Stop::Actions);
    if (broken_off_) return;
    ++age_ticks_;
    if (!def_.dash) face_target(context);
    if (stage_ == Stage::WindingUp) wind_up(context);
    if (stage_ == Stage::Dashing) dash_on(context);
  }

  void on_suspend(ActionContext& context) override {
    broken_off_ = true;
    let_go(context);
  }
  void on_end(ActionContext& context, world::EndReason /*reason*/) override { let_go(context); }

  bool is_done() const override {
    return broken_off_ || (stage_ == Stage::Recovering && age_ticks_ >= world::to_ticks(def_.duration_s));
  }
  world::EndReason done_reason() const override {
    return broken_off_ ? world::EndReason::Cancelled : world::EndReason::Finished;
  }

  void visit_arguments(FieldVisitor& visit) override { visit("target", given_target_); }
  void visit_state(FieldVisitor& visit) override {
    visit("target", target_);
    visit("stage", stage_);
    visit("age_ticks", age_ticks_, count_range);
    visit("broken_off", broken_off_);
    visit("dash_direction", dash_direction_, {-1.001, 1.001});
    visit("dash_left_m", dash_left_m_, distance_range);
  }

 private:
  enum class Stage : std::uint8_t { WindingUp, Dashing, Recovering };
  friend std::span<const std::string_view> enum_names(Stage /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"winding_up", "dashing", "recovering"});
    return names;
  }

  Origin origin(const ActionContext& context) const {
    return origin_of(context.world, context.entity, std::string{name()});
  }

  bool can_aim_at(const ActionContext& context, Entity target) const {
    return is_affected(context.world, origin(context), def_.affects, target) &&
           (target == context.entity || !is_hidden(context.world, target));
  }

  Entity chosen_target(const ActionContext& context) const {
    const Entity target = given_target_ ? given_target_ : target_of(context.world, context.entity);
    return can_aim_at(context, target) ? target : Entity{};
  }

  std::optional<Refusal> refusal_but_for_cost(const ActionContext& context) const {
    const World& world = context.world;
    if (!def_.interrupts && is_using_ability(world, context.entity)) return busy;
    if (world.get<Fighter>(context.entity)->cooldowns.contains(name())) return not_ready;
    const Entity target = chosen_target(context);
    if (!target && !def_.needs_target) return std::nullopt;
    if (!target) return given_target_ || target_of(world, context.entity) ? wrong_target : no_target;
    const float distance_m = glm::length(way_to(context, target));
    if (def_.range_m && distance_m > *def_.range_m) return too_far;
    return distance_m < def_.min_range_m ? std::optional{too_near} : std::nullopt;
  }

  void face_target(const ActionContext& context) const {
    auto* mover = context.world.get<character::Mover>(context.entity);
    if (mover == nullptr || !can_aim_at(context, target_)) return;
    if (def_.hit || !def_.projectile.empty() || def_.needs_target) mover->facing = horizontal(way_to(context, target_));
  }

  void wind_up(ActionContext& context) {
    if (def_.dash && def_.dash->towards == Dash::Towards::Target) face_target(context);
    // A clip that is cut short never sends its event, so the end of the ability stands in for that.
    const float strike_s = def_.strike_on.empty() ? def_.windup_s : def_.duration_s;
    if (age_ticks_ < world::to_ticks(strike_s) && !context.world.get<Fighter>(context.entity)->cued) return;
    stage_ = def_.dash ? Stage::Dashing : Stage::Recovering;
    if (!def_.projectile.empty()) throw_projectile(context);
    if (!def_.dash) return land(context, def_.hit ? victim_in_reach(context) : Entity{});
    dash_direction_ = dash_direction(context);
    dash_left_m_ = def_.dash->distance_m;
  }

  float reach_m() const { return def_.reach_m.value_or(def_.range_m.value_or(usual_range_m) + reach_beyond_range_m); }

  /// Its target, or if it has none the closest whom it faces.
  Entity victim_in_reach(const ActionContext& context) const {
    const Origin own = origin(context);
    Entity victim;
    float closest_m = reach_m();
    for (const Stats& other : context.world.all<Stats>()) {
      if ((target_ && other.entity != target_) || !is_affected(context.world, own, def_.affects, other.entity))
        continue;
      const Vec3 way = way_to(context, other.entity);
      if (glm::length(way) > closest_m || (!target_ && glm::dot(way, ahead_of(context)) < 0.0f)) continue;
      if (is_walled_off(context.world, context.entity, other.entity)) continue;
      closest_m = glm::length(way);
      victim = other.entity;
    }
    return victim;
  }

  void land(const ActionContext& context, Entity victim) const {
    World& world = context.world;
    const Transform here = world.transform(context.entity);
    const bool missed = def_.hit && !victim;
    world.emit({missed ? "ability_missed" : "ability_struck", Value::table({{"entity", context.entity},
                                                                            {"ability", std::string{name()}},
                                                                            {"target", victim ? victim : target_},
                                                                            {"position", here.position}})});
    if (def_.hit && victim) apply_hit(world, origin(context), *def_.hit, victim, here.position);
    if (missed && !target_ && def_.hit->push_mps > 0.0f && def_.affects != Affects::Allies)
      push_body_ahead(world, context.entity, reach_m(), def_.hit->push_mps);
    if (def_.area) apply_area(world, origin(context), *def_.area, here);
  }

  void throw_projectile(const ActionContext& context) const {
    World& world = context.world;
    const auto socket =
        def_.from.empty() ? std::nullopt : character::socket_transform(world, context.entity, def_.from);
    const Transform& own = world.transform(context.entity);
    const auto* model = world.get<world::Model>(context.entity);
    // One that has grown throws from where its hand is drawn.
    const Vec3 hand = glm::mix(own.position, socket ? socket->position : own.to_world(def_.from_m),
                               model != nullptr ? model->size : 1.0f);
    // A hand that pokes through a wall does not throw from beyond it, but keeps its height, so that a lob stays one.
    const Vec3 middle = figure_of(world, context.entity).middle();
    Vec3 from = hand;
    for (const Vec3& closer : {Vec3{middle.x, hand.y, middle.z}, middle}) {
      if (cast_at_scenery(world, middle, from)) from = closer;
    }
    launch(world, origin(context), def_.projectile, from, ahead_of(context),
           can_aim_at(context, target_) ? target_ : Entity{});
  }

  Vec3 dash_direction(const ActionContext& context) const {
    Vec3 wanted = context.world.get<character::Mover>(context.entity)->direction;
    if (def_.dash->towards == Dash::Towards::Target)
      wanted = can_aim_at(context, target_) ? way_to(context, target_) : Vec3{0.0f};
    return direction_or(horizontal(wanted), def_.dash->backs_off ? -ahead_of(context) : ahead_of(context));
  }

  Entity victim_in_the_way(const ActionContext& context) const {
    const Figure own = figure_of(context.world, context.entity);
    for (const Stats& other : context.world.all<Stats>()) {
      if (other.entity != context.entity && is_affected(context.world, origin(context), def_.affects, other.entity) &&
          own.touches(figure_of(context.world, other.entity), collision_margin_m) &&
          glm::dot(way_to(context, other.entity), dash_direction_) >= 0.0f)
        return other.entity;
    }
    return {};
  }

  void dash_on(ActionContext& context) {
    const Entity victim = def_.hit ? victim_in_the_way(context) : Entity{};
    auto* mover = context.world.get<character::Mover>(context.entity);
    if (victim || dash_left_m_ <= 0.0f || mover == nullptr || !def_.dash) {
      brake(context);
      return land(context, victim);
    }
    // As root motion, so that walls stop it and steering has no say.
    const Quat& rotation = context.world.transform(context.entity).rotation;
    const float step_m = std::min(def_.dash->speed_mps * tick_s, dash_left_m_);
    dash_left_m_ -= step_m;
    const Vec3 way = glm::conjugate(rotation) * dash_direction_;
    const bool turns = !def_.dash->backs_off || way.z > -0.9f;
    const float gap_rad = turns ? wrap_angle(yaw_of(dash_direction_) - yaw_of(rotation)) : 0.0f;
    mover->root_step = {way * step_m, yaw_rotation(gap_rad * dash_turn_share)};
    mover->root_weight = 1.0f;
  }

  /// Or it would skid on for metres.
  void brake(const ActionContext& context) {
    auto* mover = context.world.get<character::Mover>(context.entity);
    if (std::exchange(stage_, Stage::Recovering) != Stage::Dashing || mover == nullptr) return;
    const Vec3 level_mps = horizontal(mover->velocity_mps);
    mover->velocity_mps += clamp_length(level_mps, mover->def->walk_speed_mps) - level_mps;
    mover->root_step = {};
    mover->root_weight = 0.0f;
  }

  void let_go(const ActionContext& context) {
    brake(context);
    set_graph_flag(context.world, context.entity, name(), false);
    auto* fighter = context.world.get<Fighter>(context.entity);
    if (fighter != nullptr && fighter->ability == name()) fighter->ability.clear();
  }

  const AbilityDef& def_;
  Entity given_target_;
  Entity target_;
  Stage stage_ = Stage::WindingUp;
  std::int64_t age_ticks_ = 0;
  bool broken_off_ = false;
  Vec3 dash_direction_ = z_axis;
  float dash_left_m_ = 0.0f;
};

void hear_strike_cue(World& world, const world::Event& event) {
  const auto* entity = event.type == "clip_event" ? event.fields["entity"].as<Entity>() : nullptr;
  if (entity == nullptr || !is_using_ability(world, *entity)) return;
  Fighter& fighter = *world.get<Fighter>(*entity);
  const AbilityDef* ability = ability_of(*world.info(*entity).prefab, fighter.ability);
  if (ability != nullptr && event.fields["name"] == Value{ability->strike_on}) fighter.cued = true;
}

}  // namespace

const AbilityDef* ability_of(const world::Prefab& prefab, std::string_view name) {
  for (const world::ActionEntry& entry : world::action_entries(prefab)) {
    if (entry.name == name) return entry.settings<Ability>();
  }
  return nullptr;
}

bool is_using_ability(const World& world, Entity entity) {
  const auto* fighter = world.get<Fighter>(entity);
  return fighter != nullptr && !fighter->ability.empty() && world::is_doing(world, entity, fighter->ability);
}

bool is_walled_off(const World& world, Entity entity, Entity other) {
  const Figure from = figure_of(world, entity);
  const Figure to = figure_of(world, other);
  return std::ranges::all_of(std::array{0.5f, 0.9f}, [&](float share_of_height) {
    return cast_at_scenery(world, from.soles + y_axis * (share_of_height * from.height_m),
                           to.soles + y_axis * (share_of_height * to.height_m))
        .has_value();
  });
}

void add_ability_words(const world::Prefab& prefab, std::vector<std::string>& words) {
  for (const world::ActionEntry& entry : world::action_entries(prefab)) {
    const AbilityDef* def = entry.settings<Ability>();
    if (def == nullptr) continue;
    words.emplace_back(entry.name);
    for (const Hit& hit : {def->on_self.value_or(Hit{}), def->hit.value_or(Hit{}), def->area.value_or(Area{}).hit})
      words.insert(words.end(), hit.tags.begin(), hit.tags.end());
  }
}

void register_abilities(world::Registry& registry) {
  registry.add_action<Ability>();
  registry.add_listener(hear_strike_cue);
  registry.add_listener(tell_player_of_refusal);
}

}  // namespace gambol::combat
