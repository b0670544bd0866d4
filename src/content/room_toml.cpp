#include <algorithm>

#include <fmt/format.h>

#include "gambol/content/file_keys.hpp"
#include "gambol/core/text.hpp"
#include "gambol/effects/light.hpp"
#include "gambol/world/model.hpp"
#include "room_builder.hpp"

namespace gambol::content {
namespace {

template <class Def>
std::vector<std::string> field_names() {
  return keys_of(to_value(Def{}).members());
}

bool is_block(std::string_view kind) { return std::ranges::count(enum_names(world::Block{}), kind) > 0; }

/// What an entry says beside its components. A name that may turn out wrong stays a Value, which knows its line.
struct WrittenEntry {
  std::string name;
  Value prefab, stands_on;
  Vec3 position{0.0f};
  Vec3 degrees{0.0f};

  void visit_fields(FieldVisitor& visit) {
    visit("name", name);
    visit("prefab", prefab);
    visit("position", position, world::level_extent);
    visit("yaw_deg", degrees.y);
    visit("pitch_deg", degrees.x);
    visit("roll_deg", degrees.z);
    visit("stands_on", stands_on);
  }
  Quat rotation() const {
    return yaw_rotation(to_radians(degrees.y)) * axis_rotation(x_axis, -to_radians(degrees.x)) *
           axis_rotation(z_axis, to_radians(degrees.z));
  }
};

/// What a level says beside its entries.
struct WrittenLevel {
  world::RoomDef& room;
  std::string model;
  float model_scale = 1.0f;

  void visit_fields(FieldVisitor& visit) {
    visit("model", model);
    visit("model_scale", model_scale, {1e-4, 1e4});
    visit("sun", room.sun);
    visit("sky", room.sky);
    visit("fog", room.fog);
    visit("wind_mps", room.wind_mps, {0.0, 30.0});
  }
};

}  // namespace

void visit_level_keys(FieldVisitor& visit) {
  world::RoomDef room;
  WrittenLevel{room}.visit_fields(visit);
}

void visit_entry_keys(FieldVisitor& visit) { WrittenEntry{}.visit_fields(visit); }

std::vector<std::string_view> entry_kinds() {
  std::vector<std::string_view> kinds{"prop", "light", "marker"};
  std::ranges::copy(enum_names(world::Block{}), std::back_inserter(kinds));
  return kinds;
}

NameMap<std::vector<std::string>> entry_shorthands(std::string_view kind) {
  if (kind == "light") return {{"light", field_names<effects::LightDef>()}};
  if (!is_block(kind)) return {};
  NameMap<std::vector<std::string>> keys{
      {"model", {"size_m", "color", "visible", "steps", "heights_m", "hill_width_m", "seed"}},
      {"body", field_names<world::CollisionRules>()}};
  if (kind == "terrain") keys["terrain"] = {"height_map", "color_map"};
  return keys;
}

void RoomBuilder::add_toml_entry(const std::string& kind, Value table) {
  Diagnostics& diagnostics = files_.diagnostics();
  WrittenEntry written;
  from_value(table, written, diagnostics, {.unknown_keys = UnknownKeys::Ignore});
  Entry entry{.name = written.name,
              .kind = kind,
              .prefab = written.prefab,
              .transform = {written.position, written.rotation()},
              .stands_on = written.stands_on,
              .where = table.origin()};
  // A ladder is for climbing, which a bare shape cannot offer.
  if (kind == "ladder" && entry.prefab.is_null()) (entry.prefab = kind).set_origin(entry.where);

  std::vector<std::string> known = prefabs_.keys();
  static const std::vector<std::string> own_keys = field_names<WrittenEntry>();
  for (const std::string& key : own_keys) table.take(known.emplace_back(key));
  for (const auto& [component, keys] : entry_shorthands(kind)) {
    Value& settings = entry.changes.set(component, Value::table());
    settings.set_origin(entry.where);
    if (component == "model") settings.set("shape", kind);
    for (const std::string& key : keys) {
      if (table.find(key) != nullptr) settings.set(key, table.take(key));
    }
    known.insert(known.end(), keys.begin(), keys.end());
  }
  for (const std::string& key : keys_of(table.members())) {
    if (std::ranges::find(known, key) != known.end()) continue;
    diagnostics.error({table.take(key).origin(), fmt::format("unknown key '{}' in [[{}]]", key, kind),
                       suggest_name(key, known, "see docs/levels.md for the keys")});
  }
  entry.changes.merge(table);
  entries_.push_back(std::move(entry));
}

void RoomBuilder::add_toml(const Path& path) {
  const Value level = files_.toml(path);
  if (level.is_null()) {
    whole_ = false;
    return;
  }
  WrittenLevel written{room_};
  NameMap<std::vector<Value>> tables;
  FieldList fields{[&](FieldVisitor& visit) {
    written.visit_fields(visit);
    for (const std::string_view kind : entry_kinds()) {
      if (level[kind].as<Value::Table>() == nullptr) {
        visit(kind, tables[std::string{kind}]);
      } else {  // [box] for [[box]] is an easy slip, and there is no doubt what it means.
        visit(kind, tables[std::string{kind}].emplace_back());
      }
    }
  }};
  from_value(level, fields, files_.diagnostics());
  if (!written.model.empty()) add_gltf(written.model, level["model"].origin(), written.model_scale);
  if (written.model.empty() && written.model_scale != 1.0f)
    files_.diagnostics().error(
        {level["model_scale"].origin(), "model_scale has no model to scale", "name the glTF file with `model`"});

  // In the order of the file, which is the order in which they spawn.
  std::vector<std::pair<std::string, Value>> in_order;
  for (const auto& [kind, list] : tables) {
    for (const Value& table : list) in_order.emplace_back(kind, table);
  }
  std::ranges::stable_sort(in_order, {}, [](const auto& item) { return item.second.origin().line; });
  for (auto& [kind, table] : in_order) {
    if (table.as<Value::Table>() != nullptr) {
      add_toml_entry(kind, std::move(table));
    } else {
      files_.diagnostics().error({table.origin(),
                                  fmt::format("each {} must be a table, not {}", kind, table.describe()),
                                  fmt::format("start it with [[{}]]", kind)});
    }
  }
}

}  // namespace gambol::content
