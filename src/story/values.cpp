#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "blanks.hpp"
#include "gambol/hud/theme.hpp"
#include "gambol/interact/item.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/game_state.hpp"
#include "gambol/world/unlocks.hpp"
#include "parts.hpp"
#include "wording.hpp"

namespace gambol::story {
namespace {

using world::World;

/// As a script spells it, if one has set it.
std::string state_key(const Value& state, const std::string& name) {
  const auto match =
      std::ranges::find_if(state.members(), [&](const auto& member) { return fold_name(member.first) == name; });
  return match != state.members().end() ? match->first : name;
}

void set_named_value(const CueContext& context, Value value) {
  Value& state = context.world.service<world::GameState>().state;
  state.set(state_key(state, context.argument<std::string>("name")), std::move(value));
}

Value value_asked_of(const CueContext& context) {
  return named_value(context.world, context.reader, context.argument<std::string>("name"));
}

bool is_yes(const Value& value) {
  return !value.is_null() && value != Value{false} && value.number() != 0.0 && value != Value{""};
}

/// One that has never been set is 0.
std::optional<double> as_number(const Value& value) { return value.is_null() ? 0.0 : value.number(); }

bool is_equal(const CueContext& context) {
  const Value value = value_asked_of(context);
  const Value& wanted = context.arguments["value"];
  if (const auto* flag = wanted.as<bool>()) return is_yes(value) == *flag;
  if (wanted.number()) return as_number(value) == wanted.number();
  const auto* text = value.as<std::string>();
  return text != nullptr && fold_name(*text) == fold_name(context.argument<std::string>("value"));
}

template <class Compare>
bool compares(const CueContext& context) {
  const auto number = as_number(value_asked_of(context));
  return number && Compare{}(number, context.arguments["number"].number());
}

template <int Sign>
Result<> add_to_value(CueContext& context) {
  const auto before = as_number(value_asked_of(context));
  if (!before) return fail({}, fmt::format("'{}' is not a number", context.argument<std::string>("name")), "");
  const double sum = *before + Sign * context.arguments["number"].number().value_or(0.0);
  const bool is_whole = sum == std::floor(sum) && std::abs(sum) < 1e15;
  set_named_value(context, is_whole ? Value{static_cast<std::int64_t>(sum)} : Value{sum});
  return {};
}

Result<> set_value(CueContext& context) {
  set_named_value(context, context.arguments["value"]);
  return {};
}

bool has_item(const CueContext& context) {
  return static_cast<bool>(
      interact::find_item(context.world, context.argument<Entity>("who"), context.argument<std::string>("item")));
}

template <bool (*Answer)(const CueContext&)>
bool opposite(const CueContext& context) {
  return !Answer(context);
}

bool switch_is_on(const CueContext& context) {
  return interact::is_on(context.world, context.argument<Entity>("switch"));
}
bool move_is_unlocked(const CueContext& context) {
  return world::is_unlocked(context.world, context.argument<std::string>("move"));
}

void register_questions(world::Registry& registry) {
  const auto ask = [&](std::vector<std::string> forms, bool (*answer)(const CueContext&)) {
    registry.add_extension(Question{std::move(forms), answer});
  };
  ask({"{name:quantity}"}, [](const CueContext& context) { return is_yes(value_asked_of(context)); });
  ask({"{name:quantity} is|are {value}"}, is_equal);
  ask({"{name:quantity} is|are above|over {number}", "{name:quantity} is|are more than {number}"},
      compares<std::greater<>>);
  ask({"{name:quantity} is|are below|under {number}", "{name:quantity} is|are less than {number}"},
      compares<std::less<>>);
  ask({"{name:quantity} is|are at least {number}"}, compares<std::greater_equal<>>);
  ask({"{name:quantity} is|are at most {number}"}, compares<std::less_equal<>>);
  ask({"{switch} is on"}, switch_is_on);
  ask({"{switch} is off"}, opposite<switch_is_on>);
  ask({"{move} is unlocked"}, move_is_unlocked);
  ask({"{who:thing} has {item}"}, has_item);
  ask({"{who:thing} has no {item}"}, opposite<has_item>);
  ask({"{who:thing} is doing {action}"}, [](const CueContext& context) {
    return world::is_doing(context.world, context.argument<Entity>("who"), context.argument<std::string>("action"));
  });
}

}  // namespace

Value named_value(const World& world, Entity reader, const std::string& name) {
  if (name.starts_with(measure_prefix)) {
    for (const Measure* measure : world.game().registry.extensions<Measure>()) {
      if (measure->name == name.substr(measure_prefix.size())) return measure->read(world, reader);
    }
  }
  const Value& state = world.service<world::GameState>().state;
  return state[state_key(state, name)];
}

std::vector<std::string> placeholders_of(const hud::TextDef& tables, const std::string& key) {
  std::vector<std::string> names;
  const auto table = tables.tables.find(tables.default_language);
  if (table == tables.tables.end() || !table->second.contains(key)) return names;
  for (const hud::Piece& piece : table->second.at(key)) {
    if (piece.kind == hud::Piece::Kind::Value) names.push_back(piece.text);
  }
  return names;
}

hud::Phrase phrase_of(const CueContext& context, std::string_view blank) {
  hud::Phrase phrase{context.argument<std::string>(blank)};
  for (const std::string& name : placeholders_of(hud::def_of<hud::Text>(context.world.game()), phrase.key)) {
    const Value value = named_value(context.world, context.reader, fold_name(name));
    phrase.values.set(name, value.is_null() ? Value{0} : value);
  }
  return phrase;
}

void register_values(world::Registry& registry) {
  register_questions(registry);
  registry.add_extension(Command{"set", {"set {name:variable} to {value}"}, runs_at_once(set_value)});
  registry.add_extension(Command{"add", {"add {number} to {name:variable}"}, runs_at_once(add_to_value<1>)});
  registry.add_extension(
      Command{"take", {"take|subtract {number} from {name:variable}"}, runs_at_once(add_to_value<-1>)});
}

}  // namespace gambol::story
