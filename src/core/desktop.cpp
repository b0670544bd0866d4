#include "gambol/core/desktop.hpp"

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include <fcntl.h>
#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include "gambol/core/hash.hpp"
#include "gambol/core/text.hpp"

namespace gambol {
namespace {

/// Empty unless the variable holds an absolute path, as the XDG specification asks.
Path folder_from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value == '/' ? Path{value} : Path{};
}

}  // namespace

bool errors_go_to_terminal() { return ::isatty(STDERR_FILENO) == 1; }

void without_error_output(const std::function<void()>& work) {
  const int errors = ::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (errors < 0) return work();
  if (const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere >= 0) {
    ::dup2(nowhere, STDERR_FILENO);
    ::close(nowhere);
  }
  work();
  ::dup2(errors, STDERR_FILENO);
  ::close(errors);
}

Path user_data_folder() {
  if (const Path data = folder_from_environment("XDG_DATA_HOME"); !data.empty()) return data / "gambol";
  Path home = folder_from_environment("HOME");
  if (const passwd* user = home.empty() ? ::getpwuid(::getuid()) : nullptr) home = user->pw_dir;
  return home / ".local" / "share" / "gambol";
}

std::string safe_file_name(std::string_view text) {
  constexpr std::size_t longest = 48;
  constexpr std::string_view safe_letters = "abcdefghijklmnopqrstuvwxyz0123456789-_";
  std::string name = lower_case(text.substr(0, longest));
  std::ranges::replace_if(
      name, [&](char letter) { return safe_letters.find(letter) == std::string_view::npos; }, '_');
  // No name that is left as it is has a plus sign, so none can pass for one of these.
  return name == text && !name.empty() ? name : fmt::format("{}+{}", name, hash_text(hash_bytes(text)));
}

std::string local_time_text(std::int64_t unix_ms) {
  const std::time_t moment = unix_ms / 1000;
  std::tm local{};
  if (::localtime_r(&moment, &local) == nullptr) return {};
  return fmt::format("{}-{:02}-{:02} {:02}:{:02}", local.tm_year + 1900, local.tm_mon + 1, local.tm_mday, local.tm_hour,
                     local.tm_min);
}

Path program_path() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

}  // namespace gambol
