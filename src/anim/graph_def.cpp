#include "gambol/anim/graph_def.hpp"

#include <fmt/format.h>

#include "gambol/anim/graph_keys.hpp"
#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"
#include "graph_linker.hpp"
#include "graph_mix.hpp"

namespace gambol::anim {
namespace {

std::string dot_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

std::string layer_as_dot(const LayerDef& layer, std::size_t number) {
  std::string dot = fmt::format("  subgraph cluster_{} {{\n    label={};\n", number, dot_string(layer.name));
  const auto node = [&](std::size_t state) { return dot_string(layer.name + "." + layer.states[state].name); };
  const auto add_arc = [&](const std::string& from, const ArcDef& arc) {
    const std::string priority = arc.priority == 0 ? "" : fmt::format(" (priority {})", arc.priority);
    dot += fmt::format("    {} -> {} [label={}{}];\n", from, node(arc.to), dot_string(arc.label + priority),
                       arc.fade == Fade::Frozen ? ", style=dashed" : "");
  };
  for (std::size_t i = 0; i < layer.states.size(); ++i) {
    dot += fmt::format("    {} [label={}{}];\n", node(i), dot_string(layer.states[i].name),
                       i == layer.start ? ", peripheries=2" : "");
    for (const ArcDef& arc : layer.states[i].arcs) {
      if (!arc.from_any_state) add_arc(node(i), arc);
    }
  }
  // Every state has a copy of the any-state arcs, so any one will do.
  const std::vector<ArcDef>& arcs = layer.states.front().arcs;
  const std::string any = dot_string("any state of " + layer.name);
  if (std::ranges::any_of(arcs, &ArcDef::from_any_state))
    dot += fmt::format("    {} [label=\"any state\", shape=plaintext];\n", any);
  for (const ArcDef& arc : arcs) {
    if (arc.from_any_state) add_arc(any, arc);
  }
  return dot + "  }\n";
}

/// False drops what a state has inherited, to make way for another kind of motion.
Value without_dropped_motions(const Value& source) {
  Value kept = source;
  for (const auto& [layer, layer_table] : source["layers"].members()) {
    for (const auto& [state, state_table] : layer_table["states"].members()) {
      for (const char* key : {"clip", "blend", "gaits"}) {
        if (state_table[key] != Value{false}) continue;
        Value* table = &kept;
        for (const std::string& step : {std::string{"layers"}, layer, std::string{"states"}, state})
          table = &table->set(step, table->take(step));
        table->take(key);
      }
    }
  }
  return kept;
}

}  // namespace

Result<int> GraphModel::find_joint(const std::string& name) const {
  std::vector<std::string> known;
  for (std::size_t role = 0; humanoid != nullptr && role < role_count; ++role) {
    if (humanoid->joints[role] == no_joint) continue;
    if (known.emplace_back(enum_names(Role{})[role]) == name) return humanoid->joints[role];
  }
  if (const int joint = skeleton->find(name); joint != no_joint) return joint;
  std::ranges::move(names_of(skeleton->joints()), std::back_inserter(known));
  return fail({}, fmt::format("the model has no joint or role named '{}'", name),
              suggest_name(name, known, "`gambol inspect` lists them"));
}

std::optional<GraphDef> GraphDef::link(const Value& source, GraphModel model, Diagnostics& diagnostics) {
  // A list of its own, since `diagnostics` may hold the same faults already, from another model.
  Diagnostics found;
  GraphDef def{std::move(model)};
  GraphSource written;
  const Value kept = without_dropped_motions(source);
  from_value(kept, written, found);
  GraphLinker{def, found}.link(written, kept);
  for (const Error& error : found.errors()) diagnostics.error(error);
  for (const Error& warning : found.warnings()) diagnostics.warning(warning);
  return found.errors().empty() ? std::optional{std::move(def)} : std::nullopt;
}

std::optional<std::size_t> GraphDef::find_layer(std::string_view name) const {
  return index_of_name(names_of(layers), name);
}

std::optional<std::size_t> GraphDef::find_parameter(std::string_view name) const {
  const auto match = parameters.find(name);
  if (match == parameters.end()) return std::nullopt;
  return static_cast<std::size_t>(std::distance(parameters.begin(), match));
}

std::string GraphDef::graphviz() const {
  std::string dot = "digraph {\n  node [shape=box, style=rounded];\n";
  for (std::size_t i = 0; i < layers.size(); ++i) dot += layer_as_dot(layers[i], i);
  return dot + "}";
}

void visit_graph_keys(FieldVisitor& visit) { GraphSource{}.visit_fields(visit); }

}  // namespace gambol::anim
