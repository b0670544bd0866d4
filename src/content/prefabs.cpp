#include "prefabs.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/text.hpp"

namespace gambol::content {

class PrefabBuilder::PrefabLinker final : public world::Linker {
 public:
  PrefabLinker(PrefabBuilder& builder, world::Prefab& prefab, Location whole, const Value& table)
      : builder_(builder), prefab_(prefab), whole_(std::move(whole)), table_(table) {}

  std::shared_ptr<const world::ModelAsset> model(std::string_view key, const std::string& path,
                                                 bool trim_clips) override {
    const auto file = builder_.files_.resolve(path, where(key));
    return file ? builder_.files_.model(*file, trim_clips) : nullptr;
  }
  std::shared_ptr<const world::LoadedFile> text(std::string_view key, const std::string& path) override {
    const auto file = builder_.files_.resolve(path, where(key));
    return file ? builder_.files_.text(*file) : nullptr;
  }
  std::shared_ptr<const world::LoadedFile> bytes(std::string_view key, const std::string& path) override {
    const auto file = builder_.files_.resolve(path, where(key));
    return file ? builder_.files_.bytes(*file) : nullptr;
  }
  Value toml(std::string_view key, const std::string& path) override {
    return builder_.files_.inherited_toml(path, where(key));
  }
  std::vector<std::string> list(const std::string& folder, std::string_view extension) const override {
    return builder_.files_.list_with_stock(folder, extension);
  }

  const world::Prefab& prefab() const override { return prefab_; }
  const world::GameDef& game() const override { return builder_.game_; }
  std::unique_ptr<Linker> within(std::string_view key) override {
    return std::make_unique<PrefabLinker>(builder_, prefab_, whole_, table_[key]);
  }
  Location where(std::string_view key) const override {
    const Location own = table_[key].origin();
    return builder_.in_users_file(own.file.empty() ? table_.origin() : own, whole_);
  }
  Diagnostics& diagnostics() override { return builder_.files_.diagnostics(); }
  void incomplete(std::string cause, std::string fix) override {
    if (!prefab_.incomplete) prefab_.incomplete = Error{where(""), std::move(cause), std::move(fix)};
  }
  void check_where_placed(std::string_view key, PlacedCheck check) override {
    builder_.checks_.emplace(prefab_.id, Check{where(key), std::move(check)});
  }
  void check_when_loaded(std::string_view key, LoadedCheck check) override {
    builder_.loaded_checks_.emplace_back(where(key), std::move(check));
  }

 private:
  PrefabBuilder& builder_;
  world::Prefab& prefab_;
  Location whole_;
  const Value& table_;
};

PrefabBuilder::Shelf PrefabBuilder::read_shelf(const Path& root) {
  Shelf shelf;
  for (const Path& path : GameFiles::list(root / "prefabs", {".toml"})) {
    if (shelf.emplace(path.stem().string(), files_.toml(path)).second) continue;
    files_.diagnostics().error({{path.string()},
                                fmt::format("another prefab is already named '{}'", path.stem().string()),
                                "rename one of the files"});
  }
  return shelf;
}

void PrefabBuilder::load_all() {
  own_ = read_shelf(files_.folder());
  stock_ = read_shelf(files_.stock());
  for (const auto& [name, table] : own_) load(name);
  for (const auto& [name, table] : stock_) {
    if (!own_.contains(name)) load_stock(name);
  }
}

void PrefabBuilder::load(const std::string& name) {
  if (Value source = flatten(name); !source.is_null()) build(name, name, std::move(source));
}

void PrefabBuilder::load_stock(const std::string& name) {
  Diagnostics& diagnostics = files_.diagnostics();
  Diagnostics earlier = std::exchange(diagnostics, {});
  load(name);
  const Diagnostics found = std::exchange(diagnostics, std::move(earlier));
  for (const Error& warning : found.warnings()) diagnostics.warning(warning);
  for (const Error& error : found.errors()) {
    if (!is_stock(error.where) || !game_.prefabs.contains(name)) {
      diagnostics.error(error);
      continue;
    }
    game_.prefabs.at(name)->incomplete = {
        error.where,
        fmt::format("the stock prefab '{}' does not suit a file that this game replaces: {}", name, error.cause),
        fmt::format("rename that file, or write your own prefabs/{}.toml", name)};
  }
}

bool PrefabBuilder::is_stock(const Location& place) const { return place.file.starts_with(files_.stock().string()); }

bool PrefabBuilder::trace_line(const std::string& name, const Value& table, Ancestry& ancestry) {
  if (table.is_null()) return false;
  if (std::ranges::count(ancestry.line, &table) > 0) return true;
  const Value& inherits = table["inherits"];
  const bool several = inherits.is_null() || inherits.as<Value::List>() != nullptr;
  ancestry.open.push_back(&table);
  for (const Value& written : several ? inherits.items() : Value::List{inherits}) {
    std::string parent;
    if (!from_value(written, parent, files_.diagnostics(), {"inherits"})) return false;
    // A prefab that hides a stock one can still build on it.
    const Shelf& shelf = own_.contains(parent) && (parent != name || !stock_.contains(parent)) ? own_ : stock_;
    if (!shelf.contains(parent)) {
      find(written);
      return false;
    }
    if (std::ranges::count(ancestry.open, &shelf.at(parent)) > 0) {
      files_.diagnostics().error({written.origin(), fmt::format("'{}' ends up inheriting from itself", parent),
                                  "remove one `inherits` to break the circle"});
      return false;
    }
    if (!trace_line(parent, shelf.at(parent), ancestry)) return false;
  }
  ancestry.open.pop_back();
  ancestry.line.push_back(&table);
  return true;
}

Value PrefabBuilder::flatten(const std::string& name) {
  Ancestry ancestry;
  if (!trace_line(name, own_.contains(name) ? own_.at(name) : stock_.at(name), ancestry)) return {};
  Value flat = Value::table();
  for (const Value* table : ancestry.line) extend(flat, *table);
  flat.take("inherits");
  return flat;
}

void PrefabBuilder::extend(Value& base, const Value& over) {
  const Value inherited_tags = base.take("tags");
  base.merge(over);
  if (inherited_tags.is_null()) return;
  Value tags = base.take("tags");
  if (tags.is_null() || tags.as<Value::List>() != nullptr) {
    for (const Value& tag : inherited_tags.items()) tags.push(tag);
  }
  if (!tags.is_null()) base.set("tags", std::move(tags));
}

const world::Prefab* PrefabBuilder::find(const Value& name) {
  std::string text;
  if (!from_value(name, text, files_.diagnostics(), {"prefab"})) return nullptr;
  const bool on_shelf = own_.contains(text) || stock_.contains(text);
  if (on_shelf)
    return game_.prefabs.contains(text) ? game_.prefabs.at(text).get() : nullptr;  // A broken one is reported already.
  std::vector<std::string> known = keys_of(own_);
  for (const auto& [stock_name, table] : stock_) {
    if (!own_.contains(stock_name)) known.push_back(stock_name);
  }
  files_.diagnostics().error({name.origin(), fmt::format("no prefab named '{}'", text),
                              suggest_name(text, known, fmt::format("add prefabs/{}.toml", text))});
  return nullptr;
}

std::vector<std::string> PrefabBuilder::keys() const {
  std::vector<std::string> keys;
  for (const auto& type : game_.registry.components()) {
    if (!type.game_wide) keys.emplace_back(type.name);
  }
  keys.emplace_back("tags");
  return keys;
}

const world::Prefab* PrefabBuilder::build(const std::string& id, const std::string& name, Value source) {
  Diagnostics& diagnostics = files_.diagnostics();
  const auto& types = game_.registry.components();
  auto prefab = std::make_unique<world::Prefab>(world::Prefab{id, name});

  std::vector<std::string> known = keys();
  if (id == name) known.emplace_back("inherits");
  for (const auto& [key, value] : source.members()) {
    if (std::ranges::find(known, key) != known.end() || id == rules_id) continue;
    const bool game_wide = std::ranges::count(types, key, &world::Registry::ComponentType::name) > 0;
    diagnostics.error({value.origin(), fmt::format("unknown key '{}'", key),
                       game_wide ? "move it to game.toml" : suggest_name(key, known, "remove it")});
  }
  if (const Value* tags = source.find("tags")) from_value(*tags, prefab->tags, diagnostics, {"tags"});
  std::ranges::sort(prefab->tags);
  prefab->tags.erase(std::unique(prefab->tags.begin(), prefab->tags.end()), prefab->tags.end());

  for (std::size_t type = 0; type < types.size(); ++type) {
    const Value* table = source.find(types[type].name);
    // `mover = false` removes what was inherited, and `body = true` asks for the defaults.
    const auto flag = table != nullptr && table->as<bool>() != nullptr ? std::optional<double>{*table->as<bool>()}
                                                                       : source[types[type].name].number();
    if (table == nullptr || flag == 0.0) continue;
    void* def =
        prefab->parts.emplace_back(world::Prefab::Part{type, types[type].key, types[type].make_def()}).def.get();
    if (flag == 1.0) continue;
    read_fields(*table, [&](FieldVisitor& visit) { types[type].visit_def(def, visit); }, diagnostics,
                {types[type].name});
  }
  for (const world::Prefab::Part& part : prefab->parts) {
    PrefabLinker linker{*this, *prefab, source.origin(), source[types[part.type].name]};
    types[part.type].link_def(part.def.get(), linker);
  }
  if (id == name) sources_[id] = std::move(source);
  return (game_.prefabs[id] = std::move(prefab)).get();
}

bool PrefabBuilder::require_complete(const world::Prefab& prefab, const Location& where) {
  if (prefab.incomplete)
    files_.diagnostics().error(
        {in_users_file(where, prefab.incomplete->where), prefab.incomplete->cause, prefab.incomplete->fix});
  return !prefab.incomplete;
}

Location PrefabBuilder::in_users_file(const Location& where, const Location& otherwise) const {
  return is_stock(where) && !otherwise.file.empty() && !is_stock(otherwise) ? otherwise : where;
}

void PrefabBuilder::check_loaded() {
  for (const auto& [where, check] : loaded_checks_) {
    if (files_.diagnostics().is_full()) return;
    const Result<> checked = check(game_);
    if (!checked) files_.diagnostics().error({where, checked.error().cause, checked.error().fix});
  }
}

void PrefabBuilder::check_placed(const world::Prefab& prefab, const world::RoomDef& room) {
  const auto [first, last] = checks_.equal_range(prefab.id);
  for (auto entry = first; entry != last && !files_.diagnostics().is_full(); ++entry) {
    const Result<> checked = entry->second.run(game_, room);
    if (!checked) files_.diagnostics().error({entry->second.where, checked.error().cause, checked.error().fix});
  }
}

}  // namespace gambol::content
