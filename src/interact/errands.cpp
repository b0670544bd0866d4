#include "errand.hpp"
#include "gambol/character/grip.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/seat.hpp"

/// The kinds of action that use things and handle items.
namespace gambol::interact {
namespace {

using world::ActionContext;

class Use : public Errand {
 public:
  static constexpr std::string_view kind = "use";
  using Settings = NoSettings;
  explicit Use(const Settings& /*settings*/) {}

  void visit_arguments(FieldVisitor& visit) override { visit("target", target_); }

  /// What is only locked is tried all the same: that is how a character finds out.
  std::optional<std::string> refusal(const ActionContext& context) const override {
    const Entity target = choose(context);
    if (!target) return "there is nothing to use";
    const auto refused = why_not_use(context.world, context.entity, target);
    if (refused && refused->cause == Refusal::Cause::NothingToDo) return words_of(context.world, refused->text);
    return Errand::refusal(context);
  }

  void on_begin(ActionContext& context) override {
    target_ = choose(context);
    Errand::on_begin(context);
    if (context.world.get<Seat>(target_) == nullptr) return;
    const bool sits = seat_of(context.world, context.entity) != target_;
    hand_over(world::start_action(context.world, context.entity, sits ? "sit" : "stand",
                                  sits ? Value::table({{"target", target_}}) : Value{})
                  .has_value());
  }

 protected:
  Entity choose(const ActionContext& context) const {
    return target_ ? target_ : best_to_use(context.world, context.entity);
  }

 private:
  const InteractableDef* def_of_target(const ActionContext& context) const {
    const auto* usable = context.world.get<Interactable>(target_);
    return usable != nullptr ? usable->def : nullptr;
  }

  Entity tool(const ActionContext& context) const override {
    const InteractableDef* def = def_of_target(context);
    if (def == nullptr) return {};
    if (def->does == Does::Trade) return item_to_trade(context.world, context.entity, target_);
    return def->needs.empty() ? Entity{} : find_item(context.world, context.entity, def->needs);
  }

  Work work(ActionContext& context, float worked_s) override {
    if (begin_use(context.world, context.entity, target_)) return Work::Refused;
    if (worked_s < def_of_target(context)->duration_s) return Work::Going;
    return finish_use(context.world, context.entity, target_, side()) ? Work::Refused : Work::Done;
  }
};

class PickUp final : public Use {
 public:
  static constexpr std::string_view kind = "pick_up";
  using Use::Use;

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (context.world.get<Item>(choose(context)) == nullptr) return "there is no item to pick up";
    return Use::refusal(context);
  }
};

/// The base of those that part with an item: the one that is named, or else the first that it carries.
class Parting : public Errand {
 public:
  using Settings = NoSettings;
  explicit Parting(const Settings& /*settings*/) {}

  void visit_arguments(FieldVisitor& visit) override { visit("item", item_); }

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (!tool(context)) return item_ ? "it does not have that item" : "it has no item";
    return Errand::refusal(context);
  }

 protected:
  Entity tool(const ActionContext& context) const override {
    for (const Entity item : items_of(context.world, context.entity)) {
      if (!item_ || item == item_) return item;
    }
    return {};
  }

 private:
  Entity item_;
};

class Give final : public Parting {
 public:
  static constexpr std::string_view kind = "give";
  using Parting::Parting;

  void visit_arguments(FieldVisitor& visit) override {
    Parting::visit_arguments(visit);
    visit("target", target_);
  }

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (target_ == context.entity || context.world.get<character::Sockets>(target_) == nullptr)
      return "there is nobody to give it to";
    return Parting::refusal(context);
  }

 private:
  Work work(ActionContext& context, float /*worked_s*/) override {
    const Entity item = tool(context);
    if (item && give_item(context.world, target_, item)) return Work::Done;
    announce_refusal(context.world, context.entity, target_, {Refusal::Cause::HandsFull, {"interact.hands_full"}});
    return Work::Refused;
  }
};

/// Holds an item out to someone, who may take it or not. It fails if they do not.
class Offer final : public Parting {
 public:
  static constexpr std::string_view kind = "offer";
  struct Settings {
    float duration_s = 5.0f;
    void visit_fields(FieldVisitor& visit) { visit("duration_s", duration_s, positive); }
  };
  explicit Offer(const Settings& settings) : Parting({}), duration_s_(settings.duration_s) {}

  void visit_arguments(FieldVisitor& visit) override {
    Parting::visit_arguments(visit);
    visit("target", target_);
    visit("duration_s", duration_s_, positive);
  }
  void visit_state(FieldVisitor& visit) override {
    Parting::visit_state(visit);
    visit("held_out", held_out_);
  }

  std::optional<std::string> refusal(const ActionContext& context) const override {
    return choose(context) ? Parting::refusal(context) : "there is nobody to offer it to";
  }
  void on_begin(ActionContext& context) override {
    target_ = choose(context);
    Parting::on_begin(context);
  }
  void on_suspend(ActionContext& context) override {
    if (Item* item = context.world.get<Item>(std::exchange(held_out_, {}))) item->offered = false;
    Parting::on_suspend(context);
  }

 private:
  Entity choose(const ActionContext& context) const { return someone_for(context.world, context.entity, target_); }
  Entity partner(const ActionContext& /*context*/) const override { return {}; }

  Work work(ActionContext& context, float worked_s) override {
    world::World& world = context.world;
    if (!held_out_ && tool(context)) {
      held_out_ = tool(context);
      world.get<Item>(held_out_)->offered = true;
      world.emit({"offered", Value::table({{"entity", context.entity}, {"target", target_}, {"item", held_out_}})});
    }
    if (character::holder_of(world, held_out_) != context.entity) return held_out_ ? Work::Done : Work::Refused;
    const bool walks_off = context.entity == world.player() && glm::length(world.commands().move) > 0.5f;
    const bool being_taken = world::is_doing(world, target_, "pick_up") || world::is_doing(world, target_, "use");
    return walks_off || (worked_s > duration_s_ && !being_taken) ? Work::Refused : Work::Going;
  }

  float duration_s_;
  Entity held_out_;
};

/// On the floor where it stands.
class Drop : public Parting {
 public:
  static constexpr std::string_view kind = "drop";
  using Parting::Parting;

 protected:
  /// From an item's underside to where it is held.
  static Vec3 grip_height(const ActionContext& context, Entity item) {
    const auto* grip = context.world.get<character::Grip>(item);
    return y_axis * (grip != nullptr ? grip->def->offset_m.y : 0.03f);
  }

 private:
  Vec3 point(const ActionContext& context) const override {
    return spot_ ? *spot_ : place_to_drop(context.world, context.entity) + grip_height(context, tool(context));
  }

  Work work(ActionContext& context, float /*worked_s*/) override {
    const Entity item = tool(context);
    drop_item(context.world, item, point(context) - grip_height(context, item));
    return item ? Work::Done : Work::Refused;
  }
};

/// At a position, on a piece of furniture, on whatever is handy, or else on the floor.
class SetDown final : public Drop {
 public:
  static constexpr std::string_view kind = "set_down";
  using Drop::Drop;

  void visit_arguments(FieldVisitor& visit) override {
    Drop::visit_arguments(visit);
    visit("target", furniture_);
    visit("position", position_, world::level_extent);
  }

  std::optional<std::string> refusal(const ActionContext& context) const override {
    if (auto reason = Drop::refusal(context)) return reason;
    if (furniture_ && !surface(context)) return "there is no room on it";
    return std::nullopt;
  }
  void on_begin(ActionContext& context) override {
    if (const auto place = surface(context)) spot_ = *place + grip_height(context, tool(context));
    Drop::on_begin(context);
  }

 private:
  std::optional<Vec3> surface(const ActionContext& context) const {
    return position_ ? position_ : surface_for(context.world, context.entity, tool(context), furniture_);
  }

  Entity furniture_;
  std::optional<Vec3> position_;
};

}  // namespace

void register_errands(world::Registry& registry) {
  registry.add_action<Use>();
  registry.add_action<PickUp>();
  registry.add_action<Give>();
  registry.add_action<Offer>();
  registry.add_action<Drop>();
  registry.add_action<SetDown>();
}

}  // namespace gambol::interact
