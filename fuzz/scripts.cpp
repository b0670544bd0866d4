// An input is a plan of calls and of changes to components, which workshop/scripts/plan.lua carries out from within
// every kind of handler.

#include <array>
#include <regex>
#include <sstream>

#include "bench.hpp"
#include "gambol/core/text.hpp"
#include "gambol/runtime/bots.hpp"
#include "gambol/world/action_entries.hpp"
#include "gambol/world/game_state.hpp"
#include "scramble.hpp"
#include "target.hpp"

namespace gambol::fuzz {
namespace {

constexpr int plan_ticks = 16;

struct Parameter {
  std::string name, type;
};

/// Of each call, from the definitions that editors use.
const NameMap<std::vector<Parameter>>& signatures() {
  static const auto all = [] {
    NameMap<std::vector<Parameter>> found;
    std::vector<Parameter> parameters;
    const std::regex parameter{R"(---@param (\S+) (\{.*\}|\S+).*)"};
    const std::regex function{R"(function (\w+[.:])?(\w+)\(.*)"};
    std::istringstream lines{read_text(in_source("stock/editor/lua/calls.lua")).value()};
    std::smatch match;
    for (std::string line; std::getline(lines, line);) {
      if (std::regex_match(line, match, parameter)) parameters.push_back({match[1], match[2]});
      if (!std::regex_match(line, match, function)) continue;
      if (match[1] == "game.") found[match[2]] = parameters;
      parameters.clear();
    }
    require(!found.empty(), "the definitions list the calls");
    return found;
  }();
  return all;
}

/// The workshop a little way in, when everyone is busy.
const Value& opening() {
  static const Value snapshot = [] {
    world::World world{game_named(workshop)->def, 1};
    exercise(world, 40);
    require(!world.failure(), "the workshop plays");
    return world.snapshot();
  }();
  return snapshot;
}

class Planner {
 public:
  explicit Planner(Random& random) : random_(random), game_(*game_named(workshop)->def) {
    spares_.add_all_in(opening());
  }

  Value step() {
    static constexpr std::array moments{"tick", "tick", "tick", "begin", "update", "end", "event"};
    Value step = Value::table({{"when", pick(moments, random_)}, {"tick", random_.integer(0, plan_ticks - 4)}});
    random_.chance(0.4) ? add_change(step) : add_call(step);
    return step;
  }

 private:
  void add_change(Value& step) {
    const Value& entity = pick(opening()["entities"].items(), random_);
    if (entity["components"].members().empty()) return;
    const auto& [component, fields] = pick(entity["components"].members(), random_);
    if (fields.members().empty()) return;
    auto [field, value] = pick(fields.members(), random_);
    scramble(value, spares_, random_);
    step.merge(
        Value::table({{"entity", entity["name"]}, {"component", component}, {"field", field}, {"value", value}}));
  }

  void add_call(Value& step) {
    static constexpr std::array disruptive{"destroy", "spawn", "start_action", "start_action", "push_action", "kill"};
    const std::string call = random_.chance(0.3) ? pick(disruptive, random_) : pick(signatures(), random_).first;
    step.set("call", call);
    Value& arguments = step.set("arguments", Value::List{});
    for (const Parameter& parameter : signatures().at(call)) arguments.push(argument(call, parameter));
  }

  Value someone() {
    if (random_.chance(0.5)) return pick(std::array{"player", "friend", "actor", "rat", "juggler"}, random_);
    return pick(opening()["entities"].items(), random_)["name"];
  }

  Value somewhere() {
    if (random_.chance(0.3)) return Vec3{static_cast<float>(awkward_number(random_))};
    return Vec3{random_.between(-8.0f, 8.0f), 0.0f, random_.between(-8.0f, 8.0f)};  // Braces fix the order.
  }

  Value word(const std::string& call, const Parameter& parameter) {
    const auto has = [&](const char* part) {
      return (call + parameter.name + parameter.type).find(part) != std::string::npos;
    };
    if (has("action")) return std::string{pick(world::action_entries(*game_.player), random_).name};
    if (has("prefab")) return pick(game_.prefab_names(), random_);
    if (has("status")) return pick(std::array{"stunned", "dodging", "burn"}, random_);
    if (has("stat") || has("pool")) return pick(std::array{"health", "max_health", "speed"}, random_);
    if (has("control")) return pick(game_.controls.bindings, random_).first;
    if (has("effect")) return pick(std::array{"fire", "sparks"}, random_);
    if (has("sound")) return "lever";
    if (has("socket") || has("joint")) return pick(std::array{"right_hand", "left_hand", "head"}, random_);
    if (has("kind")) return pick(std::array{"follow", "wait", "move_to", "use", "pick_up", "hint"}, random_);
    return pick(
        std::array{"main", "yard", "spawn", "base", "actor", "menu.paused", "damage", "died", "landed", "word", ""},
        random_);
  }

  Value table(const std::string& call, const std::string& type) {
    static const std::regex key{R"((\w+)\??: ([^,}]+))"};
    const std::string keys = type.starts_with('{') ? type : "target: Who, position: Vec, goal: Vec, entity: Who";
    Value table = Value::table();
    for (std::sregex_iterator match{keys.begin(), keys.end(), key}; match != std::sregex_iterator{}; ++match) {
      if (random_.chance(0.3)) table.set((*match)[1].str(), argument(call, {(*match)[1], (*match)[2]}));
    }
    return table;
  }

  Value argument(const std::string& call, const Parameter& parameter) {
    const std::string& type = parameter.type;
    if (type.starts_with('{') || type.starts_with("table")) return table(call, type);
    if (type.starts_with("Who") || (type.starts_with("Place") && random_.chance(0.5))) return someone();
    if (type.starts_with("Place") || type.starts_with("Vec") || type.starts_with("Color")) return somewhere();
    if (type.starts_with("number") || type.starts_with("integer")) return awkward_number(random_);
    if (type.starts_with("boolean")) return random_.chance(0.5);
    return word(call, parameter);
  }

  Random& random_;
  const world::GameDef& game_;
  Spares spares_;
};

std::vector<std::string> plan_seeds(Effort /*effort*/) { return {encode(Value::List{})}; }

std::string mutate_plan(const std::string& input, Random& random) {
  Value::List steps = decode(input).items();
  while (steps.size() > 20) steps.erase(steps.begin() + random.integer(0, std::ssize(steps) - 1));
  Planner planner{random};
  while (steps.size() < 50) steps.push_back(planner.step());
  return encode(steps);
}

bool run_plan(const std::string& input) {
  const auto world = world::World::restore(game_named(workshop)->def, opening()).value();
  Value& state = world->service<world::GameState>().state;
  const Value plan = decode(input);
  exercise(*world, plan_ticks, [&](int tick) {
    Value& due = state.set("plan", Value::List{});
    for (const Value& step : plan.items()) {
      if (step["tick"] == Value{tick}) due.push(step);
    }
  });
  return !world->failure() && state["carried_out"].number() > 0.0;
}

}  // namespace

Target script_target() { return {"script", plan_seeds, mutate_plan, run_plan}; }

}  // namespace gambol::fuzz
