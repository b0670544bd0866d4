#pragma once

#include <chrono>
#include <string_view>

#include "gambol/core/value.hpp"

namespace gambol::cli {

/// All that a command tells its user: problems on standard error, and results as text or as one JSON object.
class Report {
 public:
  explicit Report(bool json) : json_(json) {}

  /// Makes the command fail.
  void error(const Error& error);
  void warning(const Error& warning);
  void add(const Diagnostics& diagnostics);
  /// Reports the error if there is one, in `file` if it has no place of its own. True if there is none.
  template <class T>
  bool accept(const Result<T>& result, const std::string& file = {}) {
    if (!result)
      error(result.error().where.file.empty() ? Error{{file}, result.error().cause, result.error().fix}
                                              : result.error());
    return result.has_value();
  }

  /// A line for people, which JSON leaves out.
  void say(std::string_view line);
  /// A line for standard error that is no problem, such as a script's print().
  void remark(std::string_view line);
  /// Shown only on a terminal, and only once the work has proved slow.
  void progress(std::string_view what, std::int64_t done, std::int64_t total);
  void set(std::string_view field, Value value) { fields_.set(field, std::move(value)); }

  /// Prints the JSON, and returns the exit status.
  int finish();

 private:
  void clear_progress();

  bool json_;
  Value fields_;
  Value::List errors_, warnings_;
  std::chrono::steady_clock::time_point last_progress_ = std::chrono::steady_clock::now();
  bool progress_shown_ = false;
};

}  // namespace gambol::cli
