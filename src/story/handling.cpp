#include <algorithm>

#include <fmt/format.h>

#include "gambol/interact/item.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/world/actions.hpp"
#include "parts.hpp"
#include "perform.hpp"

/// The commands for props, furniture and touch.
namespace gambol::story {
namespace {

using actions::EndReason;

constexpr std::string_view use_action = "use";
constexpr std::string_view give_action = "give";
constexpr std::string_view offer_action = "offer";
constexpr std::string_view set_down_action = "set_down";
constexpr std::string_view drink_action = "drink";
constexpr std::string_view sit_action = "sit";
constexpr std::string_view stand_action = "stand";
constexpr std::string_view shoulders_action = "hold_shoulders";

/// Hands over an item that it carries, or else a new one of that prefab.
class Give final : public Perform {
 public:
  Give() : Perform("give") {}

  void on_begin(CueContext& context) override {
    world::World& world = context.world;
    const auto word = context.argument<std::string>("item");
    item_ = interact::find_item(world, context.entity, word);
    if (const auto prefab = world.game().prefabs.find(word);
        !item_ && prefab != world.game().prefabs.end() && !prefab->second->incomplete) {
      const Transform here = world.transform(context.entity);
      item_ = world.spawn(*prefab->second, here);
      if (const auto taken = interact::give_item(world, context.entity, item_); !taken)
        return give_up(taken.error().cause);
    }
    if (!item_) return give_up(fmt::format("it is not carrying '{}'", word));
    start(context, Value::table({{"target", context.arguments["whom"]}, {"item", item_}}));
  }

  /// What cannot be handed over is put down, since the story may depend on it.
  void on_end(CueContext& context, EndReason reason) override {
    Perform::on_end(context, reason);
    if (reason == EndReason::Failed && std::ranges::count(interact::items_of(context.world, context.entity), item_) > 0)
      interact::drop_item(context.world, item_);
  }

  void visit_state(FieldVisitor& visit) override { visit("item", item_); }

 private:
  Entity item_;
};

/// Does an action with an item that it carries.
class Handle : public Perform {
 public:
  using Perform::Perform;

  void on_begin(CueContext& context) override {
    const auto word = context.argument<std::string>("item");
    const Entity item = interact::find_item(context.world, context.entity, word);
    if (!item) return give_up(fmt::format("it is not carrying '{}'", word));
    Value arguments = target_argument(context);
    arguments.set("item", item);
    start(context, arguments);
  }
};

/// That the other will not take it is their choice, and no fault in the file.
class HoldOut final : public Handle {
 public:
  using Handle::Handle;
  void on_event(CueContext& /*context*/, const world::Event& /*event*/) override {}
};

/// Nor is it one if they walk off before they are touched.
class LayHands final : public Perform {
 public:
  using Perform::Perform;

  void on_begin(CueContext& context) override {
    Value arguments = target_argument(context);
    if (!context.arguments["time"].is_null()) arguments.set("duration_s", context.arguments["time"]);
    start(context, arguments);
  }
  void on_event(CueContext& /*context*/, const world::Event& /*event*/) override {}
};

/// Uses a door, unless it is already as wanted.
template <bool Open>
class WorkDoor final : public Perform {
 public:
  using Perform::Perform;

  void on_begin(CueContext& context) override {
    interact::is_on(context.world, context.argument<Entity>("thing")) == Open ? finish() : Perform::on_begin(context);
  }
};

Result<> let_go_of_shoulders(CueContext& context) {
  world::stop_action(context.world, context.entity, std::string{shoulders_action});
  return {};
}

}  // namespace

void register_handling_commands(world::Registry& registry) {
  const auto add = [&](Command command) { registry.add_extension(std::move(command)); };
  add(command_for_action<use_action>({"use {thing}", "pick up {thing}"}, "feet"));
  add(command_for_action<use_action, WorkDoor<true>>({"open {thing:switch}"}, "feet"));
  add(command_for_action<use_action, WorkDoor<false>>({"close|shut {thing:switch}"}, "feet"));
  add({"give", {"give {item} to {whom:thing}"}, runs_as<Give>(), "feet", check_fixed_action<give_action>});
  add(command_for_action<offer_action, HoldOut>({"offer {item} to {thing}"}, "feet"));
  add(command_for_action<set_down_action, Handle>({"put down {item}", "put {item} down", "put {item} down? on {thing}"},
                                                  "feet"));
  add(command_for_action<drink_action>({"drink"}, "drink"));
  add(command_for_action<sit_action>({"sit down?", "sit down? on|in {thing}"}, "feet"));
  add(command_for_action<stand_action>({"stand|get up"}, "feet"));
  add(command_for_action<shoulders_action, LayHands>(
      {"hold {thing} by the shoulders", "hold {thing} by the shoulders for {time:seconds}"}, "feet"));
  add({"let_go", {"let go"}, runs_at_once(let_go_of_shoulders)});
}

}  // namespace gambol::story
