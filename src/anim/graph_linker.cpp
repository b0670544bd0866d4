#include "graph_linker.hpp"

#include <cctype>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"
#include "graph_mix.hpp"

namespace gambol::anim {
namespace {

constexpr std::string_view base_layer_name = "base";
constexpr auto condition_signs = std::to_array<std::string_view>({"<", "<=", ">", ">=", "==", "!="});

/// Splits at spaces, and around signs of comparison.
std::vector<std::string> condition_words(std::string_view text) {
  const auto is_sign = [](char c) { return std::string_view{"<>=!~"}.find(c) != std::string_view::npos; };
  std::vector<std::string> words;
  char previous = ' ';
  for (const char c : text) {
    if (c != ' ' && (previous == ' ' || is_sign(c) != is_sign(previous))) words.emplace_back();
    if (c != ' ') words.back() += c == '~' ? '!' : c;  // Lua's ~= is as good as !=.
    previous = c;
  }
  return words;
}

/// Reads "name", "not name" or "name > 2", but for finding the parameter.
std::optional<std::pair<std::string, Condition>> read_condition(std::span<const std::string> words) {
  if (words.size() == 1) return {{words[0], {}}};
  if (words.size() == 2 && words[0] == "not") return {{words[1], {.test = Condition::Test::Equal}}};
  const auto sign = words.size() == 3 ? index_of_name(condition_signs, words[1]) : std::nullopt;
  if (!sign) return std::nullopt;
  float value = 0.0f;
  const char* end = words[2].data() + words[2].size();
  const auto [stop, fault] = std::from_chars(words[2].data(), end, value);
  if (stop != end || fault != std::errc{} || !std::isfinite(value)) return std::nullopt;
  return {{words[0], {.test = static_cast<Condition::Test>(*sign), .value = value}}};
}

std::size_t add_name(std::vector<std::string>& names, const std::string& name) {
  if (!index_of_name(names, name)) names.push_back(name);
  return *index_of_name(names, name);
}

bool has_clips(const Motion& motion) {
  return std::ranges::any_of(motion.points, [](const Motion::Point& point) { return point.clip.has_value(); });
}

}  // namespace

void GraphLinker::link(const GraphSource& source, const Value& table) {
  def_.parameters = def_.model.parameters;
  for (const auto& [name, value] : source.parameters) {
    if (const bool* flag = value.as<bool>()) {
      def_.parameters[name] = *flag ? 1.0f : 0.0f;
    } else {
      from_value(value, def_.parameters[name], diagnostics_, {name});
    }
  }
  def_.marks.resize(def_.model.clips.size());
  for (const auto& [name, marks] : source.clips) link_marks(name, marks, table["clips"][name]);

  if (!source.layers.contains(base_layer_name))
    return error(table, "the graph has no layer named 'base'", "add [layers.base], or inherit a graph that has one");
  std::vector<std::string> names = keys_of(source.layers);
  std::ranges::stable_sort(names, {}, [&](const std::string& name) {
    return std::pair{name != base_layer_name, source.layers.at(name).order};
  });
  for (const std::string& name : names)
    def_.layers.push_back(link_layer(name, source.layers.at(name), table["layers"][name]));
  for (const std::string_view key : {"mask", "mode", "weight", "reference", "order"}) {
    if (const Value* value = table["layers"][base_layer_name].find(key))
      error(*value, fmt::format("the base layer has nothing under it, so it takes no {}", key), "use another layer");
  }
  link_root_motion(source, table);
}

LayerDef GraphLinker::link_layer(const std::string& name, const LayerSource& source, const Value& table) {
  LayerDef layer{.name = name, .mode = source.mode, .weight = source.weight, .mask = link_mask(source.mask)};
  if (!source.reference.is_null()) layer.reference = find_clip(source.reference, table.origin());
  const std::vector<std::string> states = keys_of(source.states);
  const std::size_t faults = diagnostics_.errors().size();
  const auto find_state = [&](const Value& state) { return find("state", state, table.origin(), states, "add it"); };
  if (!source.start.is_null()) {
    layer.start = find_state(source.start).value_or(0);
  } else if (states.size() != 1) {
    error(table, fmt::format("layer '{}' has no state to start in", name), "give it states, and name one as `start`");
  }

  std::vector<ArcDef> shared = link_arcs(source.arcs, table["arcs"], states);
  for (ArcDef& arc : shared) arc.from_any_state = true;
  for (const auto& [state_name, state] : source.states) {
    const Value& state_table = table["states"][state_name];
    std::vector<ArcDef> arcs = shared;
    std::ranges::move(link_arcs(state.arcs, state_table["arcs"], states), std::back_inserter(arcs));
    std::ranges::stable_sort(arcs, std::greater{}, &ArcDef::priority);
    layer.states.push_back({state_name, layer.motions.size(), state.tags, std::move(arcs)});
    layer.motions.push_back(link_motion(state, state_table));
    if (layer.motions.back().root_motion && name != base_layer_name)
      error(state_table, "only the base layer can have root motion", "move this state there");
  }
  for (StateDef& state : layer.states) {
    for (const Value& stand_in : source.states.at(state.name).stand_ins) {
      const auto other = find_state(stand_in);
      if (other && def_.model.makeshift && !has_clips(layer.motions[state.motion]) && has_clips(layer.motions[*other]))
        state.motion = *other;
    }
  }
  if (diagnostics_.errors().size() == faults) warn_of_unreachable(layer, table);
  return layer;
}

/// Each joint takes the weight of the nearest named joint at or above it.
std::vector<float> GraphLinker::link_mask(const Value& mask) {
  if (mask.is_null()) return {};
  const Skeleton& skeleton = *def_.model.skeleton;
  std::map<int, float> named;
  for (const Value& joint : mask.items()) named[find_joint(joint, mask.origin())] = 1.0f;
  for (const auto& [joint, weight] : mask.members()) {
    float& read = named[find_joint(joint, weight.origin())];
    read_fields(weight, [&](FieldVisitor& visit) { visit.walk(read, zero_to_one); }, diagnostics_, {joint});
  }
  if (named.empty()) error(mask, "a mask must name some joints", "write it like [\"spine\"] or { spine = 0.5 }");
  std::vector<float> weights(skeleton.rest_pose().column_count());
  for (int joint = 0; joint < static_cast<int>(skeleton.size()); ++joint) {
    const int parent = skeleton[joint].parent;
    if (parent != no_joint) weights[joint] = weights[parent];
    if (named.contains(joint)) weights[joint] = named[joint];
  }
  return weights;
}

std::vector<ArcDef> GraphLinker::link_arcs(const NameMap<ArcSource>& arcs, const Value& table,
                                           const std::vector<std::string>& states) {
  std::vector<ArcDef> linked;
  for (const auto& [name, source] : arcs) {
    const Location where = table[name].origin();
    ArcDef& arc = linked.emplace_back(source.def);
    arc.to = find("state", source.to.is_null() ? Value{name} : source.to, where, states, "add it").value_or(0);
    std::vector<std::string> asks;
    if (!source.message.is_null()) {
      const std::string message = read_name("message", source.message, where).value_or("");
      arc.message = add_name(def_.messages, message);
      asks.push_back("on " + message);
    }
    if (!source.when.is_null()) {
      link_conditions(source.when, arc);
      asks.push_back(arc.label);
    }
    if (arc.after_s > 0.0f) asks.push_back(fmt::format("after {} s", arc.after_s));
    if (arc.at_end) asks.emplace_back("at end");
    if (asks.empty())
      error(table[name], fmt::format("nothing makes arc '{}' fire", name),
            "give it `message`, `when`, `after_s` or `at_end`");
    arc.label = fmt::format("{}", fmt::join(asks, ", "));
  }
  return linked;
}

void GraphLinker::link_conditions(const Value& when, ArcDef& arc) {
  if (!from_value(when, arc.label, diagnostics_, {"when"})) return;
  const std::vector<std::string> words = condition_words(arc.label);
  for (auto first = words.begin();;) {
    const auto last = std::find(first, words.end(), "and");
    auto condition = read_condition({first, last});
    if (!condition) {
      return error(when, fmt::format("cannot read the condition '{}'", arc.label),
                   "write it like \"not grounded and speed_mps > 2\"; for `or`, add another arc");
    }
    condition->second.parameter = find_parameter(condition->first, when.origin()).value_or(0);
    arc.conditions.push_back(condition->second);
    if (last == words.end()) return;
    first = last + 1;
  }
}

void GraphLinker::warn_of_unreachable(const LayerDef& layer, const Value& table) {
  if (layer.states.empty()) return;
  std::vector<bool> reached(layer.states.size());
  reached[layer.start] = true;
  for (std::vector<std::size_t> frontier{layer.start}; !frontier.empty();) {
    const StateDef& state = layer.states[frontier.back()];
    frontier.pop_back();
    for (const ArcDef& arc : state.arcs) {
      if (!reached[arc.to]) frontier.push_back(arc.to);
      reached[arc.to] = true;
    }
  }
  for (std::size_t i = 0; i < reached.size(); ++i) {
    if (reached[i]) continue;
    const std::string& name = layer.states[i].name;
    diagnostics_.warning({table["states"][name].origin(),
                          fmt::format("state '{}' cannot be reached from '{}'", name, layer.states[layer.start].name),
                          "add an arc to it, or remove it"});
  }
}

std::optional<std::string> GraphLinker::read_name(std::string_view what, const Value& name, const Location& owner) {
  if (const auto* text = name.as<std::string>()) return *text;
  diagnostics_.error({name.origin().file.empty() ? owner : name.origin(),
                      fmt::format("this needs the name of a {}, not {}", what, name.describe()), "give it in quotes"});
  return std::nullopt;
}

std::optional<std::size_t> GraphLinker::find(std::string_view what, const Value& name, const Location& owner,
                                             const std::vector<std::string>& known, std::string_view fix) {
  const auto text = read_name(what, name, owner);
  const auto index = text ? index_of_name(known, *text) : std::nullopt;
  if (text && !index) {
    diagnostics_.error({name.origin().file.empty() ? owner : name.origin(),
                        fmt::format("no {} named '{}'", what, *text), suggest_name(*text, known, fix)});
  }
  return index;
}

std::optional<std::size_t> GraphLinker::find_parameter(const Value& name, const Location& owner) {
  return find("parameter", name, owner, keys_of(def_.parameters), "add it under [parameters]");
}

std::optional<std::size_t> GraphLinker::find_clip(const Value& name, const Location& owner) {
  const std::vector<std::string> names = keys_of(def_.model.clip_names);
  const auto index = find("clip", name, owner, names, "`gambol inspect` lists the model's clips");
  return index ? def_.model.clip_names.at(names[*index]) : std::nullopt;
}

int GraphLinker::find_joint(const Value& name, const Location& owner) {
  const auto text = read_name("joint", name, owner);
  if (!text) return no_joint;
  const Result<int> joint = def_.model.find_joint(*text);
  if (!joint)
    diagnostics_.error({name.origin().file.empty() ? owner : name.origin(), joint.error().cause, joint.error().fix});
  return joint.value_or(no_joint);
}

}  // namespace gambol::anim
