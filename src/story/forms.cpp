#include "forms.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

namespace gambol::story {
namespace {

constexpr std::size_t max_spellings = 256;
constexpr std::size_t most_forms_shown = 5;

Result<Blank> read_form_blank(std::string_view text) {
  if (!text.ends_with('}'))
    return fail({}, fmt::format("'{}' is not a blank", text), "write it like {times:number}, with no spaces");
  text = text.substr(1, text.size() - 2);
  const std::string_view name = text.substr(0, text.find(':'));
  const std::string_view kind = text.substr(text.find(':') + 1);  // All of it, if there is no colon.
  const auto kinds = enum_names(BlankKind{});
  const auto match = std::ranges::find(kinds, kind);
  if (match != kinds.end()) return Blank{std::string{name}, static_cast<BlankKind>(match - kinds.begin())};
  const std::vector<std::string> usual{kinds.begin(), kinds.begin() + static_cast<int>(BlankKind::Speech)};
  return fail({}, fmt::format("no kind of blank is named '{}'", kind), suggest_name(kind, usual, ""));
}

/// An empty one stands for leaving the word out.
std::vector<std::string> choices_in(const Word& word) {
  std::vector<std::string> choices{""};
  for (const char letter : word.plain) {
    if (letter == '|') {
      choices.emplace_back();
    } else {
      choices.back() += letter;
    }
  }
  if (word.text.ends_with('?')) choices.emplace_back();
  return choices;
}

}  // namespace

/// Shares a line's words among the blanks of one spelling, each taking as few as it can.
class Forms::Fitter {
 public:
  Fitter(const Spelling& spelling, Words words) : pieces_(spelling.pieces), words_(words) {}

  std::optional<std::vector<Filled>> fit() { return fits_from(0, 0) ? std::optional{filled_} : std::nullopt; }

 private:
  bool fits_from(std::size_t piece, std::size_t word) {
    if (piece == pieces_.size() || word == words_.size()) return piece == pieces_.size() && word == words_.size();
    const auto& [own_word, blank] = pieces_[piece];
    if (!own_word.empty()) return own_word == words_[word].plain && fits_from(piece + 1, word + 1);
    // Trying a place twice would take time that grows as a power of the number of blanks.
    if (!tried_.emplace(piece, word).second) return false;
    const std::size_t most = blank.kind == BlankKind::Number ? 1 : words_.size() - word;
    for (std::size_t count = 1; count <= most; ++count) {
      if (!fits_from(piece + 1, word + count)) continue;
      filled_.insert(filled_.begin(), {blank, join_words(words_.subspan(word, count))});
      return true;
    }
    return false;
  }

  const std::vector<Piece>& pieces_;
  Words words_;
  std::set<std::pair<std::size_t, std::size_t>> tried_;
  std::vector<Filled> filled_;
};

std::size_t Forms::Spelling::lead() const {
  return static_cast<std::size_t>(std::ranges::find(pieces, "", &Piece::word) - pieces.begin());
}

std::string Forms::Spelling::text(std::size_t piece_count) const {
  std::string written;
  for (const Piece& piece : std::span{pieces}.first(piece_count)) {
    written += (written.empty() ? "" : " ") + piece.word;
    for (const char letter : piece.blank.name)
      written += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - ('a' - 'A')) : letter;
  }
  return written;
}

Result<std::vector<Blank>> Forms::add(std::string_view form, std::size_t meaning) {
  const auto words = split_words(form);
  if (!words) return fail(words.error());
  if (words->empty()) return fail({}, "a form is empty", "write it like \"ring {bell:thing}\"");
  std::vector<Blank> blanks;
  std::vector<Spelling> grown{{meaning}};
  for (const Word& word : *words) {
    if (word.text.starts_with('{')) {
      const auto blank = read_form_blank(word.text);
      if (!blank) return fail(blank.error());
      if (std::ranges::count(blanks, blank->name, &Blank::name) > 0)
        return fail({}, fmt::format("two blanks are named '{}'", blank->name), "name each, like {from:thing}");
      blanks.push_back(*blank);
      for (Spelling& spelling : grown) spelling.pieces.push_back({"", *blank});
      continue;
    }
    const std::vector<std::string> choices = choices_in(word);
    for (const Spelling& stem : std::exchange(grown, {})) {
      for (const std::string& choice : choices) {
        Spelling& spelling = grown.emplace_back(stem);
        spelling.shown = stem.shown && &choice == choices.data();
        if (!choice.empty()) spelling.pieces.push_back({choice});
      }
    }
    if (grown.size() > max_spellings) return fail({}, "a form has too many choices", "make it several forms");
  }
  spellings_.insert(spellings_.end(), grown.begin(), grown.end());
  return blanks;
}

std::optional<Forms::Match> Forms::match(Words words) const {
  std::optional<Match> best;
  std::size_t most_own_words = 0;
  for (const Spelling& spelling : spellings_) {
    auto blanks = Fitter{spelling, words}.fit();
    if (!blanks || spelling.pieces.size() - blanks->size() < most_own_words) continue;
    most_own_words = spelling.pieces.size() - blanks->size();
    best = {spelling.meaning, std::move(*blanks)};
  }
  return best;
}

std::optional<std::string> Forms::likely_slip(Words words) const {
  std::optional<std::string> best;
  std::size_t best_score = 0;
  for (const Spelling& spelling : spellings_) {
    const std::size_t lead = spelling.lead();
    if (lead > words.size()) continue;
    std::size_t same = 0;
    std::size_t close = 0;
    for (std::size_t i = 0; i < lead; ++i) {
      const std::string& own = spelling.pieces[i].word;
      if (words[i].plain == own) ++same;
      if (closest_name(words[i].plain, {&own, 1})) ++close;
    }
    // A word that is right counts twice, so a form that the line does start with beats one that it is merely near.
    if (close < lead || same + close <= best_score) continue;
    best_score = same + close;
    best = same < lead ? std::optional{spelling.text(lead)} : std::nullopt;
  }
  return best;
}

std::vector<std::string> Forms::alike(Words words) const {
  std::vector<std::string> found;
  std::size_t most_shared = 1;
  for (const Spelling& spelling : spellings_) {
    const auto differs = std::ranges::mismatch(spelling.pieces, words, {}, &Piece::word, &Word::plain).in1;
    const auto shared = static_cast<std::size_t>(differs - spelling.pieces.begin());
    if (!spelling.shown || shared < most_shared) continue;
    if (shared > std::exchange(most_shared, shared)) found.clear();
    if (found.size() < most_forms_shown) found.push_back(spelling.text(spelling.pieces.size()));
  }
  return found;
}

}  // namespace gambol::story
