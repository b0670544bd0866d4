#pragma once

#include "gambol/world/registry.hpp"
#include "json.hpp"
#include "notes.hpp"
#include "shape.hpp"

namespace gambol::editor {

Shape shape_of_def(const world::Registry::ComponentType& type);

/// JSON Schemas, of draft 7, for every table that a game's files can hold. A table's name is that of its component or
/// its world::TableKeys, with any kind after a colon: "mover", "status", "action:roll".
class Schemas {
 public:
  /// The notes must outlive it.
  Schemas(const world::Registry& registry, const Notes& notes);

  /// For a file that is one such table. It holds all that it refers to.
  Json for_file(const std::string& table) const;

 private:
  void add_tables(const world::Registry& registry);
  void add_kinds(const std::string& family, const std::vector<Shape>& kinds);
  void add_entries(const Json& components);

  Json describe(const Shape& shape, const std::string& path) const;
  Json describe_table(const Shape& shape, const std::string& path) const;
  Json describe_form(const Shape& shape, const std::string& path) const;
  Value default_of(const Shape& shape, const std::string& path) const;

  const Notes& notes_;
  NameMap<Json> tables_;
};

}  // namespace gambol::editor
