#pragma once

#include <set>

#include "game_files.hpp"

namespace gambol::content {

/// Turns prefab files, and levels' changes to them, into the prefabs of a GameDef.
class PrefabBuilder {
 public:
  PrefabBuilder(GameFiles& files, world::GameDef& game) : files_(files), game_(game) {}

  /// That of the entity `game`. No file can have this name.
  static constexpr std::string_view rules_id = "/game";

  /// Reads and builds every prefab of the game and of the stock.
  void load_all();

  /// The prefab that `name` refers to, or null after reporting why not.
  const world::Prefab* find(const Value& name);
  /// Its table, with all that it inherits.
  const Value& source_of(const world::Prefab& prefab) const { return sources_.at(prefab.id); }

  const world::Prefab* build(const std::string& id, const std::string& name, Value source);

  /// Reports a prefab that cannot be used as it is. Returns whether it can.
  bool require_complete(const world::Prefab& prefab, const Location& where);
  /// Runs the checks that its components left for when every room is known.
  void check_placed(const world::Prefab& prefab, const world::RoomDef& room);
  /// Runs those that every prefab left for when the whole game is known.
  void check_loaded();

  /// `tags`, and the names of the components that any entity may have.
  std::vector<std::string> keys() const;

  /// Lays `over` on `base`. Tags add up; all else is as for Value::merge().
  static void extend(Value& base, const Value& over);

 private:
  class PrefabLinker;
  using Shelf = NameMap<Value>;
  struct Check {
    Location where;
    world::Linker::PlacedCheck run;
  };

  /// The tables that a prefab is made from, each once and after all that it inherits.
  struct Ancestry {
    std::vector<const Value*> line;
    std::vector<const Value*> open;  ///< Those whose parents are still being traced.
  };

  /// A line of the stock is never the one to mend, so a fault there is laid at the user's prefab that inherits it.
  Location in_users_file(const Location& where, const Location& otherwise) const;
  Shelf read_shelf(const Path& root);
  void load(const std::string& name);
  /// One that the game's own files spoil, as a model of the same name may, is an error only where it is used.
  void load_stock(const std::string& name);
  bool is_stock(const Location& place) const;
  /// These two give false, or null, if it or something that it inherits is broken.
  bool trace_line(const std::string& name, const Value& table, Ancestry& ancestry);
  Value flatten(const std::string& name);

  GameFiles& files_;
  world::GameDef& game_;
  Shelf own_, stock_;
  NameMap<Value> sources_;
  std::multimap<std::string, Check> checks_;
  std::vector<std::pair<Location, world::Linker::LoadedCheck>> loaded_checks_;
};

}  // namespace gambol::content
