#pragma once

#include <set>

#include "prefabs.hpp"

namespace gambol::content {

/// One thing that a level places, from either kind of file.
struct Entry {
  std::string name;  ///< Empty for one such as "box#3".
  std::string kind;  ///< What it is called if it has no prefab.
  Value prefab;      ///< A name, or null.
  Value changes = Value::table();
  Transform transform;
  Value stands_on;  ///< The name of the entry from whose top its height counts, or null.
  Location where;
};

/// Gathers a room from its files.
class RoomBuilder {
 public:
  RoomBuilder(GameFiles& files, PrefabBuilder& prefabs, std::string name)
      : files_(files), prefabs_(prefabs), room_{std::move(name)} {}

  /// See room_toml.cpp and room_gltf.cpp.
  void add_toml(const Path& path);
  void add_gltf(const std::string& file, const Location& where, float scale = 1.0f);

  world::RoomDef finish();
  /// False if a file could not be read at all, so that what seems missing may only be unread.
  bool whole() const { return whole_; }

 private:
  void add_toml_entry(const std::string& kind, Value table);
  void place(const Entry& entry);
  void stand_on_ground();

  GameFiles& files_;
  PrefabBuilder& prefabs_;
  world::RoomDef room_;
  std::vector<Entry> entries_;
  std::set<std::string> names_{"game", "player"};
  std::set<Path> models_added_;
  NameMap<int> unnamed_counts_;
  bool whole_ = true;
};

}  // namespace gambol::content
