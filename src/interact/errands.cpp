#include "errand.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/interact/item.hpp"

/// The kinds of action that use things and handle items.
namespace gambol::interact {
namespace {

using world::ActionContext;

struct NoSettings {
  void visit_fields(FieldVisitor& /*visit*/) {}
};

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
    if (item && give_item(context.world, item, target_)) return Work::Done;
    announce_refusal(context.world, context.entity, target_, {Refusal::Cause::HandsFull, {"interact.hands_full"}});
    return Work::Refused;
  }
};

class Drop final : public Parting {
 public:
  static constexpr std::string_view kind = "drop";
  using Parting::Parting;

 private:
  Vec3 point(const ActionContext& context) const override {
    return place_to_drop(context.world, context.entity) + y_axis * 0.03f;
  }

  Work work(ActionContext& context, float /*worked_s*/) override {
    const Entity item = tool(context);
    drop_item(context.world, item);
    return item ? Work::Done : Work::Refused;
  }
};

}  // namespace

void register_errands(world::Registry& registry) {
  registry.add_action<Use>();
  registry.add_action<PickUp>();
  registry.add_action<Give>();
  registry.add_action<Drop>();
}

}  // namespace gambol::interact
