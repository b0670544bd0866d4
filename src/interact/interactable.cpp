#include "gambol/interact/interactable.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/sockets.hpp"
#include "gambol/core/text.hpp"
#include "gambol/hud/hud.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/seat.hpp"
#include "gambol/interact/switch.hpp"
#include "parts.hpp"

namespace gambol::interact {
namespace {

using world::World;
using Cause = Refusal::Cause;

constexpr float refusal_shown_s = 3.0f;

/// Calls `use` with each word that an item of the game answers to.
void for_each_item_word(const world::GameDef& game,
                        const std::function<void(const std::string&, const ItemDef&)>& use) {
  for (const auto& [room_name, room] : game.rooms) {
    for (const world::Placement& placement : room.placements) {
      if (const ItemDef* item = placement.prefab->def<Item>()) use(placement.name, *item);
    }
  }
  for (const auto& [id, prefab] : game.prefabs) {
    const ItemDef* item = prefab->def<Item>();
    if (item == nullptr) continue;
    use(prefab->name, *item);
    for (const std::string& tag : prefab->tags) use(tag, *item);
  }
}

Result<> check_item_exists(const world::GameDef& game, const std::string& needed) {
  std::vector<std::string> known;
  for_each_item_word(game, [&](const std::string& word, const ItemDef& /*item*/) {
    if (std::ranges::count(known, word) == 0) known.push_back(word);
  });
  if (std::ranges::count(known, needed) > 0) return {};
  return fail({}, fmt::format("no item has the name, prefab or tag '{}'", needed),
              suggest_name(needed, known, "place one in a level"));
}

/// What `needs` is called. The plain prefab comes before any that a level has changed.
std::string label_for(const world::GameDef& game, const std::string& needed) {
  if (const auto plain = game.prefabs.find(needed);
      plain != game.prefabs.end() && plain->second->def<Item>() != nullptr)
    return plain->second->def<Item>()->label;
  std::string label;
  for_each_item_word(game, [&](const std::string& word, const ItemDef& item) {
    if (label.empty() && word == needed) label = item.label;
  });
  return label;
}

Value item_value(const std::string& label) { return Value::table({{"item", Value::table({{"key", label}})}}); }

bool has_nothing_to_do(const World& world, Entity user, const Interactable& self) {
  if (!self.enabled || user == self.entity) return true;
  if (const Item* item = world.get<Item>(self.entity)) {
    const Entity holder = character::holder_of(world, self.entity);
    return holder && (holder == user || !item->offered);
  }
  if (const Seat* seat = world.get<Seat>(self.entity)) return seat->sitter && seat->sitter != user;
  if (self.def->does == Does::Trade) return !item_to_trade(world, user, self.entity);
  const Switch* own = world.get<Switch>(self.entity);
  if (own == nullptr || self.def->does == Does::Nothing) return false;
  return own->kept || (own->on && (own->def->latch || self.def->does == Does::TurnOn));
}

void have_effect(World& world, Entity user, Entity target, Does does, std::optional<anim::Side> hand) {
  // why_not_use() has seen to it that there is room.
  if (world.get<Item>(target) != nullptr) {
    if (does != Does::Nothing) set_switch(world, target, true);
    return void(give_item(world, user, target, hand));
  }
  if (does == Does::Trade) {
    const Entity item = item_to_trade(world, user, target);
    const bool takes = character::holder_of(world, item) == target;
    return void(give_item(world, takes ? user : target, item, takes ? hand : std::nullopt));
  }
  if (does != Does::Nothing) set_switch(world, target, does == Does::TurnOn || !is_on(world, target));
}

struct UseCall {
  Entity user, target;

  explicit UseCall(world::Arguments& arguments) : user(arguments.entity("user")), target(arguments.entity("target")) {}
};

template <auto Run>
Value call_unless_refused(World& world, world::Arguments& arguments) {
  const UseCall call{arguments};
  return !Run(world, call.user, call.target);
}

std::optional<Refusal> finish_with_any_hand(World& world, Entity user, Entity target) {
  return finish_use(world, user, target);
}

Value call_why_not_use(World& world, world::Arguments& arguments) {
  const UseCall call{arguments};
  const auto refused = why_not_use(world, call.user, call.target);
  return refused ? Value{words_of(world, refused->text)} : Value{};
}

Value call_cancel_use(World& world, world::Arguments& arguments) {
  const UseCall call{arguments};
  cancel_use(world, call.user, call.target);
  return {};
}

}  // namespace

std::span<const std::string_view> enum_names(Does /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"toggle", "turn_on", "trade", "nothing"});
  return names;
}

std::span<const std::string_view> enum_names(Sides /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"front", "both", "any"});
  return names;
}

std::span<const std::string_view> enum_names(Refusal::Cause /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"nothing_to_do", "not_theirs", "busy", "locked", "missing", "hands_full", "out_of_reach", "unreachable"});
  return names;
}

void InteractableDef::visit_fields(FieldVisitor& visit) {
  visit("does", does);
  visit("prompt", prompt);
  visit("prompt_when_on", prompt_when_on);
  visit("grip_m", grip_m, world::level_extent);
  visit("sides", sides);
  visit("range_m", range_m, {0.0, 100.0});
  visit("duration_s", duration_s, {0.0, 3600.0});
  visit("tag", tag);
  visit("needs", needs);
  visit("uses_up", uses_up);
  visit("missing_text", missing_text);
  visit("needs_on", needs_on);
  visit("locked_text", locked_text);
  visit("once", once);
  visit("enabled", enabled);
}

void InteractableDef::link(world::Linker& linker) {
  const Value any_item = item_value("item.thing");
  hud::check_text({prompt, any_item}, "prompt", linker);
  hud::check_text({prompt_when_on}, "prompt_when_on", linker);
  hud::check_text({missing_text, any_item}, "missing_text", linker);
  hud::check_text({locked_text}, "locked_text", linker);
  if (!needs_on.empty()) require_switch(needs_on, "needs_on", linker);
  if (needs.empty()) return;
  linker.check_where_placed("needs", [needed = needs](const world::GameDef& game, const world::RoomDef& /*room*/) {
    return check_item_exists(game, needed);
  });
}

void Interactable::visit_fields(FieldVisitor& visit) {
  visit("enabled", enabled);
  visit("refusal", refusal);
  visit("paid", paid);
  visit("user", user);
}

std::optional<Refusal> why_not_use(const World& world, Entity user, Entity target) {
  const auto* self = world.get<Interactable>(target);
  if (self == nullptr || !world.alive(user) || has_nothing_to_do(world, user, *self))
    return Refusal{Cause::NothingToDo, {"interact.nothing_to_do"}};
  const InteractableDef& def = *self->def;
  if (!def.tag.empty() && !world.has_tag(user, def.tag)) return Refusal{Cause::NotTheirs, {"interact.not_theirs"}};
  if (self->user != user && world.alive(self->user)) return Refusal{Cause::Busy, {"interact.busy"}};
  if (!self->refusal.empty()) return Refusal{Cause::Locked, {self->refusal}};
  if (!def.needs_on.empty() && !is_on(world, world.find(def.needs_on)))
    return Refusal{Cause::Locked, {def.locked_text}};
  if (!def.needs.empty() && !self->paid && !find_item(world, user, def.needs))
    return Refusal{Cause::Missing, {def.missing_text, item_value(label_for(world.game(), def.needs))}};
  if (world.get<Item>(target) != nullptr && !has_room_for_item(world, user))
    return Refusal{Cause::HandsFull, {"interact.hands_full"}};
  return std::nullopt;
}

std::optional<Refusal> begin_use(World& world, Entity user, Entity target) {
  auto refused = why_not_use(world, user, target);
  if (refused) {
    announce_refusal(world, user, target, *refused);
  } else {
    world.get<Interactable>(target)->user = user;
  }
  return refused;
}

std::optional<Refusal> finish_use(World& world, Entity user, Entity target, std::optional<anim::Side> hand) {
  auto refused = begin_use(world, user, target);
  cancel_use(world, user, target);
  if (refused) return refused;
  Interactable& self = *world.get<Interactable>(target);
  const InteractableDef& def = *self.def;
  const Entity spent = def.uses_up && !def.needs.empty() && !std::exchange(self.paid, true)
                           ? find_item(world, user, def.needs)
                           : Entity{};
  if (def.once) self.enabled = false;
  world.emit({"interacted", Value::table({{"entity", user}, {"target", target}})});
  have_effect(world, user, target, def.does, hand);
  if (spent) {
    world.emit({"used_up", Value::table({{"entity", user}, {"target", target}, {"item", spent}})});
    world.destroy(spent);
  }
  return std::nullopt;
}

void cancel_use(World& world, Entity user, Entity target) {
  if (auto* self = world.get<Interactable>(target); self != nullptr && self->user == user) self->user = {};
}

void announce_refusal(World& world, Entity user, Entity target, const Refusal& refusal) {
  world.emit({"use_refused", Value::table({{"entity", user},
                                           {"target", target},
                                           {"reason", to_value(refusal.cause)},
                                           {"text", to_value(refusal.text)}})});
  if (user == world.player()) hud::show(world, {.kind = hud::NoticeKind::Hint, .text = refusal.text}, refusal_shown_s);
}

std::string words_of(const World& world, const hud::Phrase& phrase) {
  const hud::TextDef* text = world.game().rules->def<hud::Text>();
  return text != nullptr ? text->translate_to_words(phrase, text->default_language) : phrase.key;
}

void register_interactables(world::Registry& registry) {
  using enum world::Call::Effect;
  registry.add_component<Interactable>();
  registry.add_call({"why_not_use", Looks, call_why_not_use});
  registry.add_call({"begin_use", Changes, call_unless_refused<begin_use>});
  registry.add_call({"finish_use", Changes, call_unless_refused<finish_with_any_hand>});
  registry.add_call({"cancel_use", Changes, call_cancel_use});
}

}  // namespace gambol::interact
