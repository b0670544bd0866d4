#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gambol::script {

/// What can be learnt of a Lua file without running it.
struct SourceFacts {
  struct Required {
    std::string module;
    int line;
  };
  std::vector<Required> required;  ///< Each `require` of a literal name.
  std::vector<int> power_lines;    ///< Those that use `^`.
  bool has_code = false;           ///< Anything but comments and spaces.
};

SourceFacts scan_source(std::string_view text);

/// "scripts/ai/moods.lua" for "ai.moods".
std::string module_path(std::string module);

}  // namespace gambol::script
