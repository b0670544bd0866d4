#pragma once

#include "gambol/core/files.hpp"
#include "gambol/core/value.hpp"

namespace gambol::content {

/// A TOML file as a table, in which every value knows its line.
Result<Value> load_toml(const Path& path);

/// `text` as a TOML string, quotes included.
std::string toml_string(std::string_view text);

}  // namespace gambol::content
