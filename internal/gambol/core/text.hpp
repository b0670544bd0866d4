#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gambol {

/// Changes ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);

/// The lower-case words and numbers of a name in any style: "mixamorig:LeftUpLeg.001" gives
/// mixamorig, left, up, leg and 001.
std::vector<std::string> name_words(std::string_view name);

/// `text` with each byte that is not part of valid UTF-8 replaced by U+FFFD.
std::string valid_utf8(std::string_view text);

/// The keys of a map, for suggestions.
template <class Map>
std::vector<std::string> keys_of(const Map& map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& [key, value] : map) keys.emplace_back(key);
  return keys;
}

/// The `name` of each item, for suggestions.
template <class Items>
std::vector<std::string> names_of(const Items& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

}  // namespace gambol
