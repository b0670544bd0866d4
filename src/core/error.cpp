#include "gambol/core/error.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "gambol/core/recycling.hpp"
#include "gambol/core/text.hpp"

namespace gambol {
namespace {

/// How many insertions, deletions, replacements and swaps of neighbours turn one text into the other.
/// Past `enough`, it gives up and says `enough`.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t enough) {
  if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) >= enough) return enough;
  recycling::Vector<std::size_t> older(b.size() + 1);
  recycling::Vector<std::size_t> previous(b.size() + 1);
  recycling::Vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], older[j - 2] + 1);
    }
    if (std::ranges::min(row) > enough) return enough;
  }
  return row.back();
}

constexpr std::size_t max_kept = 1000;

void add_once(std::vector<Error>& list, Error error) {
  if (list.size() > max_kept || std::ranges::find(list, error) != list.end()) return;
  if (list.size() == max_kept)
    error = {error.where, fmt::format("there are more after the first {}", max_kept), "mend those, and check again"};
  list.push_back(std::move(error));
}

}  // namespace

std::string Error::message() const {
  std::string result = where.node.empty() ? cause : fmt::format("node '{}': {}", where.node, cause);
  return fix.empty() ? result : fmt::format("{}; {}", result, fix);
}

std::string Error::text() const {
  if (where.file.empty()) return message();
  if (where.line == 0) return fmt::format("{}: {}", where.file, message());
  return fmt::format("{}:{}: {}", where.file, where.line, message());
}

void Diagnostics::error(Error error) { add_once(errors_, std::move(error)); }
bool Diagnostics::is_full() const { return errors_.size() > max_kept; }
void Diagnostics::warning(Error warning) { add_once(warnings_, std::move(warning)); }

std::optional<std::string> closest_name(std::string_view name, std::span<const std::string> known) {
  constexpr std::size_t longest_name = 200;
  const std::string typed = lower_case(name.substr(0, longest_name));
  std::optional<std::string> closest;
  std::size_t best = std::max<std::size_t>(1, (typed.size() + 1) / 3) + 1;
  for (const std::string& candidate : known) {
    const std::string plain = lower_case(std::string_view{candidate}.substr(0, longest_name));
    // Leaving off the unit, as in `height` for `height_m`, is the commonest slip of all.
    const std::string_view unitless = std::string_view{plain}.substr(0, plain.rfind('_'));
    const std::size_t distance = std::min(edit_distance(typed, plain, best), edit_distance(typed, unitless, best) + 1);
    if (distance < best) {
      best = distance;
      closest = candidate;
    }
  }
  return closest;
}

std::string suggest_name(std::string_view name, std::span<const std::string> known, std::string_view otherwise) {
  constexpr std::size_t longest_list = 20;
  if (const auto closest = closest_name(name, known)) {
    const bool by_case = *closest != name && lower_case(*closest) == lower_case(name);
    return fmt::format("did you mean '{}'?{}", *closest, by_case ? " Letter case matters" : "");
  }
  if (known.empty() || known.size() > longest_list) return std::string{otherwise};
  return fmt::format("the choices are {}", fmt::join(known, ", "));
}

}  // namespace gambol
