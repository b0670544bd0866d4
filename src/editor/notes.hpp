#pragma once

#include <string>
#include <vector>

#include "gambol/core/fields.hpp"
#include "gambol/core/files.hpp"

namespace gambol::editor {

/// What field lists cannot say. A key's path is its table's name and the keys down to it, joined by dots, with NAME for
/// a key that is data: "sockets.NAME.joint". stock/editor/types.toml explains its own tables.
struct Notes {
  NameMap<std::string> files, aliases, keys;
  NameMap<NameMap<std::string>> more_keys;
  NameMap<std::string> meanings;            ///< By path.
  NameMap<std::vector<std::string>> names;  ///< What this game has so far of each kind, such as `prefab_name`.
  Value defaults;                           ///< What game.toml starts from.

  /// Empty if there is none.
  std::string meaning(std::string_view path) const;
  /// The type that types.toml gives a key, or null.
  const std::string* type(std::string_view path) const;
};

Result<Notes> read_notes(const Path& game_folder, const Path& stock);

}  // namespace gambol::editor
