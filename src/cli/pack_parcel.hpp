#pragma once

#include <functional>
#include <map>
#include <string>

#include "gambol/core/files.hpp"

namespace gambol::cli {

/// A folder that is planned in full, and then written whole or not at all. A place is a path within it.
class Parcel {
 public:
  using Sources = std::map<Path, Path>;  ///< By place.
  enum class Mode : bool { Data, Program };

  void add_copy(const Path& place, Path source, Mode mode = Mode::Data) {
    items_[place] = {std::move(source), {}, mode};
  }
  void add_text(const Path& place, std::string text, Mode mode = Mode::Data) {
    items_[place] = {{}, std::move(text), mode};
  }

  /// Fails unless `folder` is empty, or not there yet.
  static Result<> check_free(const Path& folder);
  /// Gives the size in bytes. It replaces nothing. If it fails, or `approve` then does, it removes only what it made.
  Result<std::uintmax_t> write(const Path& folder, const std::function<Result<>()>& approve) const;

 private:
  struct Item {
    Path source;  ///< Empty for text.
    std::string text;
    Mode mode = Mode::Data;
  };
  class Writer;

  std::map<Path, Item> items_;
};

}  // namespace gambol::cli
