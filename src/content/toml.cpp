#include "gambol/content/toml.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "gambol/core/text.hpp"

namespace gambol::content {
namespace {

Value convert_toml(const toml::node& node, const std::string& file, int depth) {
  const Location where{file, static_cast<int>(node.source().begin.line)};
  if (depth > Value::max_depth) throw Error{where, "this is nested too deeply", "flatten it"};
  Value value;
  if (const auto* table = node.as_table()) {
    value = Value::table();
    for (const auto& [key, member] : *table) value.set(key.str(), convert_toml(member, file, depth + 1));
  } else if (const auto* array = node.as_array()) {
    value = Value::List{};
    for (const toml::node& item : *array) value.push(convert_toml(item, file, depth + 1));
  } else if (const auto* text = node.as_string()) {
    value = text->get();
  } else if (const auto* whole = node.as_integer()) {
    value = whole->get();
  } else if (const auto* real = node.as_floating_point()) {
    value = real->get();
  } else if (const auto* flag = node.as_boolean()) {
    value = flag->get();
  } else {
    throw Error{where, "dates and times have no use here", "put it in quotes if it is text"};
  }
  value.set_origin(where);
  return value;
}

std::string_view line_of(std::string_view text, int line) {
  for (; line > 1; --line) text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  return text.substr(0, text.find('\n'));
}

std::string fix_for_syntax(std::string_view line, std::string_view cause) {
  const auto has = [](std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  if (has(cause, "utf-8")) return "save the file as UTF-8";
  if (has(line, "\u201c") || has(line, "\u201d")) return "use straight quotes (\"), not curly ones";
  if (has(line, "\u00a0")) return "this line has a no-break space; type an ordinary one";
  if (has(cause, "escape")) return "write paths with / and not \\";
  if (has(cause, "redefine")) return "give each key once, and start each item of a list with [[double brackets]]";
  return "write key = value, with text in \"quotes\", a dot in decimals, and lists in [brackets]";
}

/// toml++ recurses once for each part of a dotted key, with no limit.
Result<> check_key_depth(std::string_view text, const std::string& file) {
  constexpr int max_dots = 1000;
  int line = 1;
  int dots = 0;
  for (const char c : text) {
    if (c == '\n' || c == ',') dots = 0;
    if (c == '\n') ++line;
    if (c == '.' && ++dots > max_dots) return fail({file, line}, "this is nested too deeply", "flatten it");
  }
  return {};
}

}  // namespace

Result<Value> load_toml(const Path& path) {
  const auto text = read_text(path);
  if (!text) return fail(text.error());
  if (const auto shallow = check_key_depth(*text, path.string()); !shallow) return fail(shallow.error());
  try {
    return convert_toml(toml::parse(*text), path.string(), 0);
  } catch (const toml::parse_error& error) {
    const int line = static_cast<int>(error.source().begin.line);
    const std::string cause = lower_case(error.description().substr(0, 1)) + std::string{error.description().substr(1)};
    return fail({path.string(), line}, cause, fix_for_syntax(line_of(*text, line), cause));
  } catch (const Error& error) {
    return fail(error);
  }
}

std::string toml_string(std::string_view text) {
  std::ostringstream out;
  out << toml::toml_formatter{toml::value{valid_utf8(text)}, toml::format_flags::allow_unicode_strings};
  return out.str();
}

}  // namespace gambol::content
