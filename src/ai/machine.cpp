#include "gambol/ai/machine.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/table_keys.hpp"
#include "parts.hpp"

namespace gambol::ai {
namespace {

/// An arc or an action may be written as its condition alone.
Value as_entry_table(const Value& entry) {
  if (entry.as<Value::Table>() != nullptr) return entry;
  Value table = Value::table({{"when", entry}});
  table.set_origin(entry.origin());
  return table;
}

// A machine as its author wrote it. What may turn out wrong stays a Value, which knows its line.

struct WrittenMachine {
  Value start;
  NameMap<Value> conditions, states, arcs;

  void visit_fields(FieldVisitor& visit) {
    visit("start", start);
    visit("conditions", conditions);
    visit("states", states);
    visit("arcs", arcs);
  }
};

struct WrittenState {
  MachineDef::State state;
  NameMap<Value> actions, arcs;

  void visit_fields(FieldVisitor& visit) {
    visit("move", state.move);
    visit("sprint", state.sprint);
    visit("tracks", state.tracks);
    visit("animation", state.animation);
    visit("add_statuses", state.add_statuses);
    visit("remove_statuses", state.remove_statuses);
    visit("actions", actions);
    visit("arcs", arcs);
  }
};

struct WrittenArc {
  MachineDef::Arc arc;
  Value to, when;

  void visit_fields(FieldVisitor& visit) {
    visit("to", to);
    visit("when", when);
    visit("after_s", arc.after_s, {0.0, 1e6, true});
    visit("priority", arc.priority);
  }
};

struct WrittenAction {
  MachineDef::Action action;
  Value when;
  NameMap<Value> arguments;

  void visit_fields(FieldVisitor& visit) {
    visit("when", when);
    visit("arguments", arguments);
    visit("priority", action.priority);
  }
};

class MachineLinker {
 public:
  explicit MachineLinker(world::Linker& linker) : linker_(linker) {}

  MachineDef link(const Value& source) {
    auto [start, conditions, states, arcs] = read<WrittenMachine>(source, "");
    conditions_ = std::move(conditions);
    drop_false(states);
    if (states.empty()) {
      error(source, "the machine has no states", "add one, such as [states.idle]");
      return {};
    }
    check_conditions();
    for (const auto& [name, table] : states) machine_.states.push_back({name});
    if (!start.is_null()) machine_.start = find_state(start, "start");
    if (start.is_null() && states.size() > 1)
      error(source, "the machine does not say where it starts",
            fmt::format("add start = \"{}\"", states.begin()->first));

    const std::vector<MachineDef::Arc> from_anywhere = link_arcs(arcs);
    for (MachineDef::State& state : machine_.states) state = link_state(state.name, states[state.name], from_anywhere);
    return std::move(machine_);
  }

 private:
  void error(const Value& at, std::string cause, std::string fix) {
    const Location where = at.origin().file.empty() ? linker_.where("machine") : at.origin();
    linker_.diagnostics().error({where, std::move(cause), std::move(fix)});
  }

  template <class Written>
  Written read(const Value& table, std::string_view path) {
    Written written;
    from_value(table, written, linker_.diagnostics(), {path});
    return written;
  }

  static void drop_false(NameMap<Value>& entries) {
    std::erase_if(entries, [](const auto& entry) { return entry.second == Value{false}; });
  }

  void check_conditions() {
    const std::vector<const Fact*> facts = linker_.game().registry.extensions<Fact>();
    for (const auto& [name, condition] : conditions_) {
      if (std::ranges::find(facts, name, &Fact::name) != facts.end())
        error(condition, fmt::format("'{}' is already the name of a fact", name), "give the condition another");
      Condition::link(condition, conditions_, linker_);
    }
  }

  std::size_t find_state(const Value& written, std::string_view key) {
    std::string name;
    if (!from_value(written, name, linker_.diagnostics(), {key})) return 0;
    const std::optional<std::size_t> place = machine_.find(name);
    if (!place) {
      error(written, fmt::format("the machine has no state named '{}'", name),
            suggest_name(name, names_of(machine_.states), "add it to `states`"));
    }
    return place.value_or(0);
  }

  Condition link_when(const Value& when) {
    return when.is_null() ? Condition{} : Condition::link(when, conditions_, linker_);
  }

  std::vector<MachineDef::Arc> link_arcs(NameMap<Value> entries) {
    drop_false(entries);
    std::vector<MachineDef::Arc> arcs;
    for (const auto& [name, entry] : entries) {
      auto [arc, to, when] = read<WrittenArc>(as_entry_table(entry), name);
      if (to.is_null()) (to = name).set_origin(entry.origin());
      if (arc.after_s.x > arc.after_s.y) error(entry, "after_s runs from high to low", "put the least first");
      if (when.is_null() && arc.after_s.y == 0.0f)
        error(entry, fmt::format("nothing makes arc '{}' fire", name), "give it `when` or `after_s`");
      arc.to = find_state(to, "to");
      arc.when = link_when(when);
      arcs.push_back(std::move(arc));
    }
    return arcs;
  }

  std::vector<MachineDef::Action> link_actions(NameMap<Value> entries) {
    drop_false(entries);
    std::vector<MachineDef::Action> actions;
    for (const auto& [name, entry] : entries) {
      auto [action, when, arguments] = read<WrittenAction>(as_entry_table(entry), name);
      action.name = name;
      if (!arguments.empty()) action.arguments = to_value(arguments);
      action.when = link_when(when);
      check_action_name(linker_, {name, entry.origin()});
      actions.push_back(std::move(action));
    }
    std::ranges::stable_sort(actions, std::greater{}, &MachineDef::Action::priority);
    return actions;
  }

  MachineDef::State link_state(const std::string& state_name, const Value& table,
                               const std::vector<MachineDef::Arc>& from_anywhere) {
    auto [state, actions, arcs] = read<WrittenState>(table, state_name);
    state.name = state_name;
    for (const std::string& name : state.add_statuses)
      check_status_name(linker_, {name, table["add_statuses"].origin()});
    for (const std::string& name : state.remove_statuses)
      check_status_name(linker_, {name, table["remove_statuses"].origin()});
    state.actions = link_actions(std::move(actions));
    state.arcs = from_anywhere;
    std::ranges::move(link_arcs(std::move(arcs)), std::back_inserter(state.arcs));
    std::ranges::stable_sort(state.arcs, std::greater{}, &MachineDef::Arc::priority);
    return std::move(state);
  }

  world::Linker& linker_;
  NameMap<Value> conditions_;
  MachineDef machine_;
};

void gather_names(const Condition& condition, std::vector<std::string>& names) {
  if (condition.kind == Condition::Kind::Named) names.push_back(condition.text);
  for (const Condition& part : condition.parts) gather_names(part, names);
}

/// A kind that misspells what it means to override would otherwise go on with the shared one, and nobody would know.
void warn_of_unused(const MachineDef& machine, const Value& source, Diagnostics& diagnostics) {
  std::vector<std::string> conditions;
  std::vector<std::string> entered{machine.states[machine.start].name};
  for (const MachineDef::State& state : machine.states) {
    for (const MachineDef::Action& action : state.actions) gather_names(action.when, conditions);
    for (const MachineDef::Arc& arc : state.arcs) {
      gather_names(arc.when, conditions);
      entered.push_back(machine.states[arc.to].name);
    }
  }
  for (const auto& [name, condition] : source["conditions"].members()) {
    if (std::ranges::count(conditions, name) > 0) continue;
    diagnostics.warning({condition.origin(), fmt::format("nothing uses the condition '{}'", name),
                         suggest_name(name, conditions, "use it in an arc, or remove it")});
  }
  for (const MachineDef::State& state : machine.states) {
    if (std::ranges::count(entered, state.name) > 0) continue;
    diagnostics.warning({source["states"][state.name].origin(), fmt::format("no arc leads to state '{}'", state.name),
                         suggest_name(state.name, entered, "add an arc to it, or remove it")});
  }
}

}  // namespace

std::optional<std::size_t> MachineDef::find(std::string_view state) const {
  const auto found = std::ranges::find(states, state, &State::name);
  return found == states.end() ? std::nullopt : std::optional<std::size_t>{found - states.begin()};
}

MachineDef MachineDef::link(const Value& source, world::Linker& linker) {
  MachineDef machine = MachineLinker{linker}.link(source);
  // After an error, what seems unused may only be unread.
  if (linker.diagnostics().errors().empty()) warn_of_unused(machine, source, linker.diagnostics());
  return machine;
}

void register_machine_keys(world::Registry& registry) {
  registry.add_extension(world::TableKeys::of<WrittenMachine>("machine"));
  registry.add_extension(world::TableKeys::of<WrittenState>("machine_state"));
  registry.add_extension(world::TableKeys::of<WrittenArc>("machine_arc"));
  registry.add_extension(world::TableKeys::of<WrittenAction>("machine_action"));
}

}  // namespace gambol::ai
