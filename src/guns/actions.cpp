#include <algorithm>

#include "gambol/character/mover.hpp"
#include "gambol/combat/abilities.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/effects/light.hpp"
#include "gambol/world/action_entries.hpp"
#include "parts.hpp"

/// The kinds of action by which a shooter aims, fires, reloads, focuses, shines and changes weapons.
namespace gambol::guns {
namespace {

using world::ActionContext;
using Reason = std::optional<std::string>;

constexpr const char* unarmed = "it has no weapon";
constexpr const char* in_ability = "it is busy with an ability";

struct ShootersOnly {
  void visit_fields(FieldVisitor& /*visit*/) {}
  static void link(world::Linker& linker) {
    if (linker.prefab().def<Shooter>() == nullptr)
      linker.incomplete("only a shooter has such actions", "add a [shooter] table, or inherit from 'gunner'");
  }
};

/// Keeps one of the shooter's flags set for as long as it runs.
template <bool Shooter::*Flag>
class GunAction : public world::Action {
 public:
  void on_begin(ActionContext& context) override { on_resume(context); }
  void on_resume(ActionContext& context) override { shooter(context).*Flag = true; }
  void on_suspend(ActionContext& context) override { shooter(context).*Flag = false; }
  void on_end(ActionContext& context, world::EndReason /*reason*/) override { on_suspend(context); }
  bool is_done() const override { return done_; }

  void visit_state(FieldVisitor& visit) override {
    visit("age_ticks", age_ticks_, tick_range);
    visit("done", done_);
  }

 protected:
  static Shooter& shooter(const ActionContext& context) { return *context.world.get<Shooter>(context.entity); }
  static Weapon* weapon(const ActionContext& context) { return context.world.get<Weapon>(shooter(context).weapon); }

  static Reason why_not_handle_weapon(const ActionContext& context) {
    if (weapon(context) == nullptr) return unarmed;
    if (context.world.get<character::Mover>(context.entity)->hanging) return "its hands are busy";
    return combat::is_using_ability(context.world, context.entity) ? Reason{in_ability} : std::nullopt;
  }

  static void tell(const ActionContext& context, const char* type, Entity gear) {
    context.world.emit(
        {type, Value::table(
                   {{"entity", context.entity}, {"weapon", gear}, {"prefab", context.world.info(gear).prefab->name}})});
  }

  std::int64_t age_ticks_ = 0;
  bool done_ = false;
};

/// With no weapon it still steadies the camera and the light.
class AimAction final : public GunAction<&Shooter::aiming> {
 public:
  static constexpr std::string_view kind = "aim";
  using Settings = ShootersOnly;
  explicit AimAction(const Settings& /*settings*/) {}

  void on_update(ActionContext& /*context*/) override {}
};

/// Narrows the beam, and spends the battery.
class Focusing : public GunAction<&Shooter::focusing> {
 protected:
  static const Flashlight* flashlight(const ActionContext& context) {
    return context.world.get<Flashlight>(shooter(context).flashlight);
  }

  static Reason why_not_focus(const ActionContext& context) {
    const Flashlight* own = flashlight(context);
    if (own == nullptr) return "it has no flashlight";
    if (!context.world.get<effects::Light>(own->entity)->on) return "its flashlight is off";
    const bool flat =
        own->def->battery_per_s > 0.0f && combat::pool_share(context.world, context.entity, battery_pool) == 0.0f;
    return flat ? Reason{"its battery is empty"} : std::nullopt;
  }

  /// For one tick. False if it can go on no longer.
  static bool keep_focus(const ActionContext& context) {
    if (why_not_focus(context)) return false;
    const Flashlight& own = *flashlight(context);
    combat::change_pool(context.world, context.entity, battery_pool, -own.def->battery_per_s * tick_s);
    if (!why_not_focus(context)) return true;
    tell(context, "battery_emptied", own.entity);
    return false;
  }
};

class FocusAction final : public Focusing {
 public:
  static constexpr std::string_view kind = "focus";
  using Settings = ShootersOnly;
  explicit FocusAction(const Settings& /*settings*/) {}

  Reason refusal(const ActionContext& context) const override { return why_not_focus(context); }
  void on_update(ActionContext& context) override { done_ = !keep_focus(context); }
  bool has_failed() const override { return done_; }
};

/// Keeps the focused beam on something until that is exposed.
class ShineAction final : public Focusing {
 public:
  static constexpr std::string_view kind = "shine";
  struct Settings : ShootersOnly {
    float range_m = 8.0f;
    bool lingers = false;  ///< It goes on after that, until it is stopped.

    void visit_fields(FieldVisitor& visit) {
      visit("range_m", range_m, {0.1, 1000.0});
      visit("lingers", lingers);
    }
  };
  explicit ShineAction(const Settings& settings) : settings_(settings) {}

  void visit_arguments(FieldVisitor& visit) override { visit("target", given_); }
  void visit_state(FieldVisitor& visit) override {
    Focusing::visit_state(visit);
    visit("mark", mark_);
    visit("failed", failed_);
  }

  Reason refusal(const ActionContext& context) const override {
    if (Reason reason = why_not_focus(context)) return reason;
    if (given_) return why_not_light(context, given_);
    return nearest_enemy(context) ? std::nullopt : Reason{"there is no enemy to light"};
  }

  void on_begin(ActionContext& context) override {
    mark_ = given_ ? given_ : nearest_enemy(context);
    on_resume(context);
  }
  void on_resume(ActionContext& context) override {
    Focusing::on_resume(context);
    shooter(context).shining_at = mark_;
  }
  void on_suspend(ActionContext& context) override {
    Focusing::on_suspend(context);
    shooter(context).shining_at = {};
  }

  /// `age_ticks_` counts since the beam last took effect, so that one who darts behind a post is not given up at once.
  void on_update(ActionContext& context) override {
    const auto* mark = context.world.get<LightSensitive>(mark_);
    done_ = mark == nullptr || (mark->exposed && !settings_.lingers) || combat::is_dead(context.world, mark_);
    if (done_) return;
    age_ticks_ = mark->rising || (mark->exposed && mark->lit) ? 0 : age_ticks_ + 1;
    failed_ = age_ticks_ > patience_ticks || !keep_focus(context);
    done_ = failed_;
  }

  bool has_failed() const override { return failed_; }

 private:
  static constexpr std::int64_t patience_ticks = world::ticks_per_second;
  static constexpr float taking_aim_s = 0.5f;

  Reason why_not_light(const ActionContext& context, Entity target) const {
    const World& world = context.world;
    const auto* sensitive = world.get<LightSensitive>(target);
    if (sensitive == nullptr || target == context.entity) return "light does nothing to that";
    const FlashlightDef& lamp = *flashlight(context)->def;
    const Vec3 from = chest_of(world, context.entity).position;
    const Vec3 to = middle_of(world, target);
    if (glm::distance(from, to) > std::min(settings_.range_m, lamp.focused.range_m)) return "it is too far";
    if (const auto cover = cast_shot(world, from, to, context.entity); cover && cover->entity != target)
      return "something is in the way";
    // Or a battery that refills would be spent in flickers, and never last long enough.
    const float needed = lamp.battery_per_s * (taking_aim_s + (1.0f - sensitive->exposure) * sensitive->def->expose_s);
    const stats::Sheet& sheet = *combat::sheet_of(world, context.entity);
    const bool waits = sheet.value("battery_per_s") > 0.0f &&
                       sheet.held(battery_pool) < std::min(needed, sheet.capacity(battery_pool));
    return waits ? Reason{"its battery is low"} : std::nullopt;
  }

  Entity nearest_enemy(const ActionContext& context) const {
    const World& world = context.world;
    for (const Entity enemy : combat::enemies_near(world, context.entity, settings_.range_m)) {
      const auto* sensitive = world.get<LightSensitive>(enemy);
      if (sensitive != nullptr && !sensitive->exposed && !why_not_light(context, enemy)) return enemy;
    }
    return {};
  }

  const Settings& settings_;
  Entity given_, mark_;
  bool failed_ = false;
};

class ReloadAction final : public GunAction<&Shooter::reloading> {
 public:
  static constexpr std::string_view kind = "reload";
  using Settings = ShootersOnly;
  explicit ReloadAction(const Settings& /*settings*/) {}

  Reason refusal(const ActionContext& context) const override {
    if (Reason reason = why_not_handle_weapon(context)) return reason;
    if (weapon(context)->rounds >= weapon(context)->def->magazine) return "it is full";
    return next_load(context) == 0 ? Reason{"it has no ammunition"} : std::nullopt;
  }

  /// Rounds leave the reserve in the tick in which they enter the gun, so there is no moment at which to lose one.
  void on_update(ActionContext& context) override {
    done_ = refusal(context).has_value();
    if (done_) return;
    Weapon& gun = *weapon(context);
    const std::int64_t load_ticks = world::to_ticks(gun.def->load_s);
    age_ticks_ = (age_ticks_ + 1) % load_ticks;
    shooter(context).load_share = static_cast<float>(age_ticks_) / static_cast<float>(load_ticks);
    if (age_ticks_ > 0) return;
    const int loaded = next_load(context);
    gun.rounds += loaded;
    combat::change_pool(context.world, context.entity, gun.def->ammo, static_cast<float>(-loaded));
    tell(context, "round_loaded", gun.entity);
    done_ = next_load(context) == 0;
  }

 private:
  static int next_load(const ActionContext& context) {
    const Weapon& gun = *weapon(context);
    const int room = std::clamp(gun.def->magazine - gun.rounds, 0, gun.def->load_rounds);
    return std::min(room, reserve_for(context.world, context.entity, *gun.def).value_or(room));
  }
};

/// Raises the gun if it must, and fires once.
class FireAction final : public GunAction<&Shooter::firing> {
 public:
  static constexpr std::string_view kind = "fire";
  struct Settings : ShootersOnly {
    bool reloads = true;  ///< An empty gun is reloaded.
    void visit_fields(FieldVisitor& visit) { visit("reloads", reloads); }
  };
  explicit FireAction(const Settings& settings) : reloads_(settings.reloads) {}

  Reason refusal(const ActionContext& context) const override {
    if (Reason reason = why_not_handle_weapon(context)) return reason;
    if (weapon(context)->rounds == 0 && shooter(context).reloading) return "it is reloading";
    return context.world.tick() < weapon(context)->ready_tick ? Reason{"it is not ready"} : std::nullopt;
  }

  void on_update(ActionContext& context) override {
    done_ = why_not_handle_weapon(context).has_value();
    if (done_) return;
    const Shooter& self = shooter(context);
    const bool loaded = weapon(context)->rounds > 0;
    // A graph that never raises the gun must not keep it from firing.
    if (loaded && self.carriage.raised < 1.0f && age_ticks_++ <= world::to_ticks(self.def->raise_s)) return;
    done_ = true;
    loaded ? fire_shot(context.world, context.entity) : click(context);
  }

 private:
  void click(const ActionContext& context) const {
    World& world = context.world;
    Weapon& gun = *weapon(context);
    gun.ready_tick = world.tick() + world::to_ticks(1.0f / gun.def->shots_per_s);
    tell(context, "dry_fired", gun.entity);
    if (!reloads_) return;
    for (const world::ActionEntry& entry : world::action_entries(*world.info(context.entity).prefab)) {
      if (entry.kind != ReloadAction::kind || world::why_not(world, context.entity, entry.name)) continue;
      if (world::start_action(world, context.entity, entry.name)) return;
    }
  }

  bool reloads_;
};

/// Takes the gun to its holster, the hand to that of the next, and that gun out. Then it stops itself.
class SwitchWeaponAction final : public GunAction<&Shooter::switching> {
 public:
  static constexpr std::string_view kind = "switch_weapon";
  struct Settings : ShootersOnly {
    float duration_s = 0.7f;
    void visit_fields(FieldVisitor& visit) { visit("duration_s", duration_s, {0.0, 60.0}); }
  };
  explicit SwitchWeaponAction(const Settings& settings) : ticks_(world::to_ticks(settings.duration_s)) {}

  void visit_arguments(FieldVisitor& visit) override { visit("weapon", wanted_); }
  void visit_state(FieldVisitor& visit) override {
    GunAction::visit_state(visit);
    visit("next", next_);
  }

  Reason refusal(const ActionContext& context) const override {
    if (choose(context)) return std::nullopt;
    return wanted_.empty() ? "it has no other weapon" : "it has no '" + wanted_ + "' in a holster";
  }

  void on_begin(ActionContext& context) override {
    GunAction::on_begin(context);
    next_ = choose(context);
  }

  void on_update(ActionContext& context) override {
    Shooter& self = shooter(context);
    ++age_ticks_;
    const bool stowed = 3 * age_ticks_ >= ticks_;
    const bool drawn = 3 * age_ticks_ >= 2 * ticks_;
    if (const Entity held = drawn ? next_ : Entity{}; stowed && self.weapon != held)
      draw_weapon(context.world, self, held);
    self.reaching_for = stowed || !self.weapon ? next_ : self.weapon;
    if (drawn) self.reaching_for = {};
    done_ = age_ticks_ >= ticks_;
  }

  void on_suspend(ActionContext& context) override {
    GunAction::on_suspend(context);
    Shooter& self = shooter(context);
    self.reaching_for = {};
    // Cut short between two holsters, it is not left empty-handed.
    if (!self.weapon && !combat::is_dead(context.world, context.entity)) draw_weapon(context.world, self, next_);
  }

 private:
  /// The first after the one in its hand that will do.
  Entity choose(const ActionContext& context) const {
    std::vector<Entity> order = shooter(context).weapons;
    const Entity held = shooter(context).weapon;
    std::ranges::rotate(order, std::ranges::find(order, held));
    const auto found = std::ranges::find_if(order, [&](Entity other) {
      return other != held && context.world.alive(other) &&
             (wanted_.empty() || context.world.info(other).prefab->name == wanted_);
    });
    return found != order.end() ? *found : Entity{};
  }

  std::int64_t ticks_;
  std::string wanted_;
  Entity next_;
};

}  // namespace

void register_gun_actions(world::Registry& registry) {
  registry.add_action<AimAction>();
  registry.add_action<FocusAction>();
  registry.add_action<ShineAction>();
  registry.add_action<FireAction>();
  registry.add_action<ReloadAction>();
  registry.add_action<SwitchWeaponAction>();
}

}  // namespace gambol::guns
