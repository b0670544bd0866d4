#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

/// Bad input is returned as an Error, and never thrown.
namespace gambol {

/// A place in an author's file.
struct Location {
  std::string file;
  int line = 0;      ///< From 1. Zero where a file has no lines, or the whole file is meant.
  std::string node;  ///< The glTF node, in place of a line.

  bool operator==(const Location&) const = default;
};

/// Something wrong with the user's input. A fault of our own asserts instead.
struct Error {
  Location where;
  std::string cause;
  std::string fix;

  /// "cause; fix", after the node if there is one.
  std::string message() const;
  /// "hero.toml:12: no clip named 'rol'; did you mean 'roll'?"
  std::string text() const;

  bool operator==(const Error&) const = default;
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) { return tl::unexpected<Error>{std::move(error)}; }
inline tl::unexpected<Error> fail(Location where, std::string cause, std::string fix) {
  return fail(Error{std::move(where), std::move(cause), std::move(fix)});
}

/// Gathers every problem of a load, so that an author can mend them all in one go. Each is kept once, up to
/// a thousand.
class Diagnostics {
 public:
  void error(Error error);
  /// For what works, but perhaps not as the author expects.
  void warning(Error warning);

  const std::vector<Error>& errors() const { return errors_; }
  const std::vector<Error>& warnings() const { return warnings_; }
  /// Whether any more errors would be dropped, so that there is no use in looking for them.
  bool is_full() const;

 private:
  std::vector<Error> errors_;
  std::vector<Error> warnings_;
};

/// The known name that `name` is most likely a slip for, if any is close.
std::optional<std::string> closest_name(std::string_view name, std::span<const std::string> known);

/// A fix for an unknown name: "did you mean 'roll'?", else a short list of what is known, else `otherwise`.
std::string suggest_name(std::string_view name, std::span<const std::string> known, std::string_view otherwise);

}  // namespace gambol
