#include "wording.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "gambol/core/text.hpp"

namespace gambol::story {
namespace {

constexpr std::size_t longest_line_bytes = 4000;
constexpr std::string_view closing_marks = ".,:;!?";

std::string straighten(std::string_view line) {
  using Swap = std::pair<std::string_view, std::string_view>;
  constexpr auto swaps = std::to_array<Swap>({{"\u201c", "\""},
                                              {"\u201d", "\""},
                                              {"\u201e", "\""},
                                              {"\u2018", "'"},
                                              {"\u2019", "'"},
                                              {"\u201a", "'"},
                                              {"\t", " "},
                                              {"\u00a0", " "},
                                              {"\u202f", " "},
                                              {"\u3000", " "},
                                              {"\ufeff", ""},
                                              {"\u200b", ""}});
  std::string straight;
  while (!line.empty()) {
    const auto* swap = std::ranges::find_if(swaps, [&](const Swap& known) { return line.starts_with(known.first); });
    const auto [from, to] = swap != swaps.end() ? *swap : Swap{line.substr(0, 1), line.substr(0, 1)};
    if (to != " " || !straight.ends_with(' ')) straight += to;
    line.remove_prefix(from.size());
  }
  return straight;
}

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

std::string_view without_closing_marks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(closing_marks) + 1);
}

/// How much of `text` its first word takes.
Result<std::size_t> word_size(std::string_view text) {
  bool in_quotes = false;
  bool in_brackets = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == ' ' && !in_quotes && !in_brackets) return at;
    if (text.substr(at).starts_with("[[")) {
      ++at;
    } else if (letter == '[' || letter == ']') {
      in_brackets = letter == '[';
    } else if (letter == '"') {
      in_quotes = !in_quotes;
    }
  }
  if (in_quotes) return fail({}, "a quotation mark is never closed", "add the other \", on the same line");
  if (in_brackets) return fail({}, "a [ is never closed", "add its ], or write [[ for a bracket");
  return text.size();
}

/// For the code points that UTF-8 writes in two bytes.
unsigned lower_code(unsigned code) {
  const auto within = [&](unsigned first, unsigned last) { return code >= first && code <= last; };
  if ((within(0xC0, 0xDE) && code != 0xD7) || within(0x391, 0x3AB) || within(0x410, 0x42F)) return code + 0x20;
  if (within(0x400, 0x40F)) return code + 0x50;
  if (within(0x100, 0x137) || within(0x14A, 0x177)) return code | 1U;
  if (within(0x139, 0x148) || within(0x179, 0x17E)) return code + code % 2;
  return code;
}

}  // namespace

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    text.remove_prefix(lines.emplace_back(text.substr(0, text.find_first_of("\r\n"))).size());
    text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
  }
  return lines;
}

Result<std::vector<Word>> split_words(std::string_view line) {
  const std::string straight = straighten(line);
  std::vector<Word> words;
  for (std::string_view rest = trimmed(straight); !rest.empty(); rest = trimmed(rest)) {
    const bool is_numbering = !words.empty() && rest.size() > 1 && rest[1] >= '0' && rest[1] <= '9';  // As in "#1".
    if (rest.front() == '#' && !is_numbering) break;
    const auto size = word_size(rest);
    if (!size) return fail(size.error());
    const std::string_view text = rest.substr(0, *size);
    // Word processors save plain text in a code page, and nothing in the file says which.
    if (const std::string valid = valid_utf8(text); valid != text)
      return fail({}, fmt::format("'{}' has a letter that is not in UTF-8", valid), "save the file again, as UTF-8");
    words.push_back({std::string{text}, fold_case(without_closing_marks(text))});
    rest.remove_prefix(*size);
    if (straight.size() - rest.size() > longest_line_bytes)
      return fail({}, fmt::format("the line is longer than {} bytes", longest_line_bytes), "make it several lines");
  }
  return words;
}

std::string join_words(Words words) {
  std::string joined;
  for (const Word& word : words) joined.append(joined.empty() ? "" : " ").append(word.text);
  return joined;
}

std::string fold_case(std::string_view text) {
  std::string folded{text};
  for (std::size_t at = 0; at < folded.size(); ++at) {
    const unsigned lead = static_cast<unsigned char>(folded[at]);
    if (lead >= 'A' && lead <= 'Z') folded[at] = static_cast<char>(lead + ('a' - 'A'));
    if ((lead & 0xE0U) != 0xC0 || at + 1 == folded.size()) continue;
    const unsigned code = lower_code((lead & 0x1FU) << 6U | (static_cast<unsigned char>(folded[at + 1]) & 0x3FU));
    folded[at] = static_cast<char>(0xC0U | code >> 6U);
    folded[++at] = static_cast<char>(0x80U | (code & 0x3FU));
  }
  return folded;
}

std::string fold_name(std::string_view name) {
  std::string folded = fold_case(trimmed(name));
  std::ranges::replace_if(
      folded, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  return folded;
}

std::string_view unquoted(std::string_view text) {
  text = trimmed(text);
  if (text.size() < 2 || text.front() != text.back() || (text.front() != '"' && text.front() != '\'')) return text;
  const std::string_view inner = text.substr(1, text.size() - 2);
  // In `"Yes" or "No"` the first quote closes before the end.
  const std::size_t next = inner.find('"');
  const bool closes_early = text.front() == '"' && next != std::string_view::npos && next > 0 && inner[next - 1] != ' ';
  return closes_early ? text : trimmed(inner);
}

std::string_view bare(std::string_view text) { return unquoted(without_closing_marks(trimmed(text))); }

}  // namespace gambol::story
