#include "gambol/script/script.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "action.hpp"
#include "host.hpp"
#include "source_scan.hpp"

namespace gambol::script {
namespace {

using world::World;

struct Scripts final : world::Service {
  static constexpr std::string_view name = "scripts";

  explicit Scripts(World& world) : host(&world) {}
  void visit_fields(FieldVisitor& /*visit*/) override {}

  Host host;
};

/// Those that are there now. By place, since a handler that spawns moves the pool.
void call_all(World& world, std::string_view type, const world::Event* event) {
  Host& host = host_of(world);
  const std::size_t count = world.all<Script>().size();
  for (std::size_t i = 0; i < count; ++i) host.call(world.all<Script>()[i].entity, type, event);
}

void tick_scripts(World& world) {
  host_of(world).begin_tick();
  call_all(world, "tick", nullptr);
  host_of(world).check_handlers();
}

/// An event goes to the game's script and to the entities that it names. One that names none goes to all.
void deliver(World& world, const world::Event& event) {
  Host& host = host_of(world);
  std::array<Entity, 4> hearers{world.find("game")};
  bool names_any = false;
  for (std::size_t i = 1; const char* role : {"entity", "source", "target"}) {
    const Entity* named = event.fields[role].as<Entity>();
    names_any = names_any || named != nullptr;
    if (named != nullptr && std::ranges::count(hearers, *named) == 0) hearers[i++] = *named;
  }
  if (names_any) {
    for (const Entity hearer : hearers) host.call(hearer, event.type, &event);
  } else {
    call_all(world, event.type, &event);
  }
  host.check_handlers();
}

/// Loads a file and all that it requires. False if one is missing.
bool gather_sources(ScriptDef& def, const std::string& path, world::Linker& linker) {
  if (def.sources.contains(path)) return true;
  const auto source = linker.text("file", path);
  if (!source) return false;
  def.sources[path] = source;
  const SourceFacts facts = scan_source(source->bytes);
  for (const int line : facts.power_lines) {
    linker.diagnostics().warning({{source->file, line},
                                  "the result of ^ can differ between machines, which breaks replays",
                                  "use math.pow, or multiply"});
  }
  bool whole = true;
  for (const auto& required : facts.required)
    whole = gather_sources(def, module_path(required.module), linker) && whole;
  return whole;
}

}  // namespace

Host& host_of(World& world) { return world.service<Scripts>().host; }

std::optional<Host::Loaded> try_script(ScriptDef& def, world::Linker& linker) {
  if (!gather_sources(def, def.file, linker)) return std::nullopt;
  Host trial{nullptr};
  const auto loaded = trial.load(def);
  if (loaded) return **loaded;
  linker.diagnostics().error(loaded.error());
  return std::nullopt;
}

void ScriptDef::link(world::Linker& linker) {
  if (state.as<Value::Table>() == nullptr)
    linker.error("state", fmt::format("script.state must be a table, not {}", state.describe()),
                 "write it like { lives = 3 }");
  const auto loaded = file.empty() ? std::nullopt : try_script(*this, linker);
  if (!loaded) return;
  // A game can send events of any name, so an unknown one is suspect only if it is close to one of ours.
  const std::vector<std::string> usual{"tick",         "spawned",      "destroyed",     "entered",
                                       "exited",       "room_entered", "jumped",        "landed",
                                       "action_began", "action_ended", "action_refused"};
  for (const auto& [type, handler] : loaded->handlers) {
    const auto closest = closest_name(type, usual);
    if (!closest || *closest == type) continue;
    linker.diagnostics().warning({handler.where, fmt::format("on_{0} runs only if a script sends '{0}'", type),
                                  fmt::format("did you mean 'on_{}'?", *closest)});
  }
}

void Script::on_attach(World& /*world*/) {
  for (const auto& [key, value] : def->state.members()) {
    if (std::ranges::count(first_keys, key) > 0) continue;
    first_keys.push_back(key);
    // A script may have made it a list, which set() would wipe.
    if (state.as<Value::Table>() != nullptr && state.find(key) == nullptr) state.set(key, value);
  }
}

void register_parts(world::Registry& registry) {
  registry.add_component<Script>();
  registry.add_service<Scripts>();
  registry.add_system(world::Phase::Scripts, "scripts", tick_scripts);
  registry.add_action<ScriptAction>();
  registry.add_system(world::Phase::Actions, "script_checks", [](World& world) { host_of(world).check_handlers(); });
  registry.add_listener(deliver);
}

}  // namespace gambol::script
