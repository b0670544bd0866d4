#include "gambol/player/settings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/content/toml.hpp"
#include "gambol/core/desktop.hpp"
#include "gambol/core/field_io.hpp"

namespace gambol::player {
namespace {

constexpr int settings_version = 1;

std::string toml_key(const std::string& key) {
  const bool bare = !key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
  return bare ? key : content::toml_string(key);
}

std::string toml_value(const Value& value) {
  if (const auto* text = value.as<std::string>()) return content::toml_string(*text);
  if (value.as<Value::List>() == nullptr) return value.describe();
  std::vector<std::string> items;
  std::ranges::transform(value.items(), std::back_inserter(items), toml_value);
  return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string toml_table(const Value& table, const std::string& name) {
  std::string own;
  std::string inner;
  for (const auto& [key, value] : table.members()) {
    if (value.as<Value::Table>() != nullptr) {
      inner += toml_table(value, name.empty() ? toml_key(key) : name + "." + toml_key(key));
    } else if (!value.is_null()) {
      own += fmt::format("{} = {}\n", toml_key(key), toml_value(value));
    }
  }
  return (own.empty() || name.empty() ? own : fmt::format("\n[{}]\n{}", name, own)) + inner;
}

/// Value by value, so that a wrong one changes nothing at all: read along with the rest, it could leave half a list.
/// `nest` puts a value where `table` is in the file.
void read_each(const Value& table, const std::function<Value(Value)>& nest, Settings& settings, Diagnostics& problems) {
  for (const Value::Member& member : table.members()) {
    const auto nest_here = [&](Value value) { return nest(Value::table({{member.first, std::move(value)}})); };
    if (member.second.as<Value::Table>() != nullptr) {
      read_each(member.second, nest_here, settings, problems);
    } else if (Settings tried = settings;
               from_value(nest_here(member.second), tried, problems, {.fallback = member.second.origin()})) {
      settings = std::move(tried);
    }
  }
}

Settings read_table(Value table, Diagnostics& problems) {
  if (const Value version = table.take("version"); version.number() > settings_version) {
    problems.error({version.origin(), "these settings come from a newer Gambol", "those that this one knows are used"});
  }
  Settings settings;
  read_each(table, std::identity{}, settings, problems);
  return settings;
}

}  // namespace

void Settings::visit_fields(FieldVisitor& visit) {
  visit("quality", quality);
  visit("full_screen", full_screen);
  visit("shake", shake, zero_to_one);
  visit("text_size", text_size, {0.5, 1.5});
  visit("language", language);
  visit("volumes", volumes);
  visit("controls", controls);
  visit("bindings", bindings);
  visit("held_controls", held_controls);
}

Path settings_path() { return user_data_folder() / "settings.toml"; }

Settings read_settings(const Path& path, Diagnostics& diagnostics) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return {};
  Diagnostics problems;
  auto table = content::load_toml(path);
  if (!table) problems.error(table.error());
  Settings settings = table ? read_table(std::move(*table), problems) : Settings{};

  for (const Error& problem : problems.errors()) diagnostics.warning(problem);
  if (const auto bytes = read_bytes(path); bytes && !problems.errors().empty()) {
    if (const auto kept = write_bytes(Path{path} += ".bak", *bytes); !kept) diagnostics.warning(kept.error());
  }
  return settings;
}

Result<> write_settings(const Path& path, const Settings& settings) {
  return write_bytes(path,
                     fmt::format("# Gambol's options, for every game. The menus write this file.\nversion = {}\n{}",
                                 settings_version, toml_table(to_value(settings), "")));
}

}  // namespace gambol::player
