#include "source_scan.hpp"

#include <algorithm>

namespace gambol::script {
namespace {

constexpr std::string_view word_characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

/// The length of the [[text]] or [==[text]==] that `rest` starts with, or zero.
std::size_t long_bracket_length(std::string_view rest) {
  const std::size_t second = rest.find_first_not_of('=', 1);
  if (!rest.starts_with('[') || second == std::string_view::npos || rest[second] != '[') return 0;
  const std::size_t end = rest.find("]" + std::string(second - 1, '=') + "]");
  return end == std::string_view::npos ? rest.size() : end + second + 1;
}

/// Tells comments, strings and words apart, and takes anything else a character at a time.
std::string_view first_token(std::string_view rest) {
  if (rest.starts_with("--")) {
    const std::size_t length = long_bracket_length(rest.substr(2));
    return rest.substr(0, length > 0 ? length + 2 : rest.find('\n'));
  }
  if (rest[0] == '"' || rest[0] == '\'') {
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != rest[0]) end += rest[end] == '\\' ? 2 : 1;
    return rest.substr(0, end + 1);
  }
  return rest.substr(0, std::max({long_bracket_length(rest), rest.find_first_not_of(word_characters), std::size_t{1}}));
}

}  // namespace

SourceFacts scan_source(std::string_view text) {
  SourceFacts facts;
  bool after_require = false;
  for (int line = 1; !text.empty();) {
    const std::string_view token = first_token(text);
    facts.has_code =
        facts.has_code || (!token.starts_with("--") && token.find_first_not_of(" \t\r\n") != std::string_view::npos);
    if (token == "^") facts.power_lines.push_back(line);
    if (after_require && token.size() > 2 && (token[0] == '"' || token[0] == '\''))
      facts.required.push_back({std::string{token.substr(1, token.size() - 2)}, line});
    after_require =
        token == "require" || (after_require && token.find_first_not_of("( \t\r\n") == std::string_view::npos);
    line += static_cast<int>(std::ranges::count(token, '\n'));
    text.remove_prefix(token.size());
  }
  return facts;
}

std::string module_path(std::string module) {
  std::ranges::replace(module, '.', '/');
  return "scripts/" + module + ".lua";
}

}  // namespace gambol::script
