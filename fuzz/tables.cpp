// An input is a table of TOML files, by path, that are laid over the workshop's.

#include <algorithm>

#include <fmt/format.h>

#include "bench.hpp"
#include "gambol/content/toml.hpp"
#include "scramble.hpp"
#include "target.hpp"

namespace gambol::fuzz {
namespace {

std::string to_toml(const Value& value, bool is_file = false) {
  if (const auto* flag = value.as<bool>()) return fmt::to_string(*flag);
  if (const auto* whole = value.as<std::int64_t>()) return fmt::to_string(*whole);
  if (const auto* real = value.as<double>()) return fmt::format("{:e}", *real);
  if (const auto* text = value.as<std::string>()) return content::toml_string(*text);
  if (const auto* v = value.as<Vec3>()) return to_toml(Value::List{v->x, v->y, v->z});
  std::vector<std::string> parts;
  for (const Value& item : value.items()) parts.push_back(to_toml(item));
  for (const auto& [key, member] : value.members()) {
    if (!member.is_null()) parts.push_back(content::toml_string(key) + " = " + to_toml(member));
  }
  if (is_file) return fmt::format("{}", fmt::join(parts, "\n"));
  return value.as<Value::List>() != nullptr ? fmt::format("[{}]", fmt::join(parts, ", "))
                                            : fmt::format("{{{}}}", fmt::join(parts, ", "));
}

/// The workshop's own files, and the stock ones that it uses and that are no prefab.
const Value& original_files() {
  static const Value files = [] {
    Value found = Value::table();
    for (const auto& [root, folder] : {std::pair<Path, Path>{"stock", "graphs"},
                                       {"stock", "brains"},
                                       {"stock", "statuses"},
                                       {"stock", "effects"},
                                       {workshop, ""}}) {
      for (const auto& entry : std::filesystem::recursive_directory_iterator{in_source(root) / folder}) {
        if (entry.path().extension() == ".toml")
          found.set(entry.path().lexically_relative(in_source(root)).string(),
                    content::load_toml(entry.path()).value());
      }
    }
    return found;
  }();
  return files;
}

/// Sets one key of one component of a prefab, or of the game. It looks for a value that the field list takes, since
/// what gets past that is what can do harm.
void change_component(Value& files, Random& random) {
  const world::GameDef& game = *game_named(workshop)->def;
  const world::Prefab& placed = *pick(game.rooms.at(game.start_room).placements, random).prefab;
  const world::Prefab& prefab = random.chance(0.3) ? *(random.chance(0.7) ? game.player : game.rules) : placed;
  if (prefab.parts.empty() || (&prefab == &placed && !game.prefabs.contains(prefab.name))) return;
  const world::Prefab::Part& part = pick(prefab.parts, random);
  const world::Registry::ComponentType& type = game.registry.components()[part.type];
  const Value keys = write_fields([&](FieldVisitor& visit) { type.visit_def(part.def.get(), visit); });
  for (int attempt = 0; attempt < 8 && !keys.members().empty(); ++attempt) {
    auto [key, value] = pick(keys.members(), random);
    scramble(value, random);
    const Value change = Value::table({{key, value}});
    Diagnostics diagnostics;
    if (!read_fields(
            change, [&](FieldVisitor& visit) { type.visit_def(type.make_def().get(), visit); }, diagnostics))
      continue;
    const std::string path = &prefab == game.rules ? "game.toml" : fmt::format("prefabs/{}.toml", prefab.name);
    Value file = files.find(path) != nullptr ? files[path] : original_files()[path];
    if (file.is_null()) file.set("inherits", prefab.name);
    file.merge(Value::table({{std::string{type.name}, change}}));
    files.set(path, std::move(file));
    return;
  }
}

std::string mutate_tables(const std::string& input, Random& random) {
  Value files = decode(input);
  while (files.members().size() > 12) files.take(std::string{pick(files.members(), random).first});
  for (int edits = 0; edits < 12; ++edits) change_component(files, random);
  for (int edits = 0; edits < 4; ++edits) {
    auto [path, file] = pick(original_files().members(), random);
    scramble(file, random);
    files.set(path, std::move(file));
  }
  return encode(files);
}

/// Leaves out the files that are wrong, and tries again.
bool run_tables(const std::string& input) {
  Files files;
  const Value tables = decode(input);
  for (const auto& [path, table] : tables.members()) files[path] = to_toml(table, true);
  for (int attempt = 0; attempt < 3; ++attempt) {
    const Loaded loaded = load_workshop(files);
    const std::size_t before = files.size();
    for (const Location& where : loaded.blamed) files.erase(where.file);
    if (!loaded.def && files.size() == before) break;
    if (!loaded.def) continue;
    world::World world{loaded.def, 1};
    exercise(world, 60);
    return true;
  }
  return false;
}

std::vector<std::string> table_seeds(Effort /*effort*/) { return {encode(Value::table())}; }

}  // namespace

Target tables_target() { return {"tables", table_seeds, mutate_tables, run_tables}; }

}  // namespace gambol::fuzz
