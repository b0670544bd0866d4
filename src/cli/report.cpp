#include "report.hpp"

#include <cstdio>
#include <utility>

#include <fmt/format.h>

#include "gambol/core/desktop.hpp"
#include "gambol/core/files.hpp"
#include "gambol/core/text.hpp"
#include "gambol/runtime/logs.hpp"

namespace gambol::cli {
namespace {

/// A name in a downloaded file must not be able to give the terminal orders.
void print_line(std::FILE* stream, std::string_view line) {
  std::string plain;
  for (const char letter : valid_utf8(line)) {
    const auto code = static_cast<unsigned char>(letter);
    const bool is_high_control = plain.ends_with('\xC2') && code < 0xA0;  // U+0080 to U+009F.
    if (is_high_control) plain.pop_back();
    plain += is_high_control || (code < ' ' && code != '\t') ? fmt::format("\\x{:02x}", code) : std::string{letter};
  }
  std::fputs((plain + "\n").c_str(), stream);
  std::fflush(stream);
}

Value problem_fields(const Error& problem) {
  Value fields =
      Value::table({{"file", problem.where.file}, {"line", problem.where.line}, {"message", problem.message()}});
  if (!problem.where.node.empty()) fields.set("node", problem.where.node);
  return fields;
}

}  // namespace

void Report::error(const Error& error) {
  remark(error.where.file.empty() ? "gambol: " + error.text() : error.text());
  errors_.push_back(problem_fields(error));
}

void Report::warning(const Error& warning) {
  remark(Error{warning.where, "warning: " + warning.cause, warning.fix}.text());
  warnings_.push_back(problem_fields(warning));
}

void Report::add(const Diagnostics& diagnostics) {
  for (const Error& problem : diagnostics.warnings()) warning(problem);
  for (const Error& problem : diagnostics.errors()) error(problem);
}

void Report::say(std::string_view line) {
  clear_progress();
  if (!json_) print_line(stdout, line);
}

void Report::remark(std::string_view line) {
  clear_progress();
  print_line(stderr, line);
}

void Report::progress(std::string_view what, std::int64_t done, std::int64_t total) {
  const auto now = std::chrono::steady_clock::now();
  if (now - last_progress_ < std::chrono::milliseconds{300}) return;
  last_progress_ = now;
  if (!errors_go_to_terminal()) return;
  std::fputs(fmt::format("\r\033[K{} {} of {}", what, done, total).c_str(), stderr);
  progress_shown_ = true;
}

void Report::clear_progress() {
  if (std::exchange(progress_shown_, false)) std::fputs("\r\033[K", stderr);
}

int Report::finish() {
  clear_progress();
  const bool failed = !errors_.empty();
  set("errors", std::move(errors_));
  set("warnings", std::move(warnings_));
  if (json_) std::puts(runtime::to_json(fields_).c_str());
  return failed ? 1 : 0;
}

}  // namespace gambol::cli
