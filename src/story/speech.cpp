#include <algorithm>

#include "gambol/hud/hud.hpp"
#include "gambol/hud/theme.hpp"
#include "gambol/hud/words.hpp"
#include "gambol/sound/soundscape.hpp"
#include "gambol/world/controls.hpp"
#include "parts.hpp"
#include "performance.hpp"
#include "speaker.hpp"
#include "stage.hpp"

namespace gambol::story {
namespace {

using world::World;

constexpr float reading_s = 1.1f;  ///< How long a whole line stays up.
constexpr float breath_s = 0.35f;  ///< Between the player's last word and the next line.
constexpr int deaf_ticks = 12;     ///< A press this early in a line was meant for the one before.
constexpr int hold_ticks = 24;     ///< Holding the control for this long speaks on without more presses.
constexpr Range tick_count{0.0, 1e8};

int letters_in(std::string_view word) {
  return static_cast<int>(
      std::ranges::count_if(word, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }));
}

/// In words of five letters.
float length_of(std::string_view word) { return 0.5f + 0.1f * static_cast<float>(std::min(letters_in(word), 15)); }

/// Likewise.
float pause_after(std::string_view word) {
  while (word.ends_with('"') || word.ends_with(')')) word.remove_suffix(1);
  const auto ends_in = [&](std::initializer_list<std::string_view> marks) {
    return std::ranges::any_of(marks, [&](std::string_view mark) { return word.ends_with(mark); });
  };
  if (ends_in({".", "!", "?", "\u2026", "\u3002", "\uff01", "\uff1f"})) return 1.0f;
  return ends_in({",", ";", ":", "\u2014", "\u3001"}) ? 0.5f : 0.0f;
}

/// A line that is spoken word by word: by the player a press at a time, and by anyone else at their own pace.
/// The words are those of the game's default language. What the HUD shows of a translation keeps in step with them.
class Say final : public Cue {
 public:
  explicit Say(hud::NoticeKind shown_as) : shown_as_(shown_as) {}

  void on_begin(CueContext& context) override {
    phrase_ = phrase_of(context, "words");
    if (is_delivered(context)) return context.world.service<Performance>().begin_line(context.world);
    if (shown_as_ == hud::NoticeKind::Subtitle) context.world.service<Performance>().cut_off = false;
    send_about_recording(context, sound::played_event);
  }

  void on_update(CueContext& context) override {
    const std::vector<std::string> words = words_of(context.world);
    ticks_left_ = std::max(ticks_left_ - 1, 0);
    if (is_delivered(context)) {
      deliver(context, words);
    } else {
      heed_player(context, words);
      if (!is_done() && ticks_left_ == 0) spoken_ < std::ssize(words) ? speak(context, words) : finish();
    }
    // The player's last words stay up while the reply begins. Else it lapses by itself if this line is cut short.
    const bool lingers = is_delivered(context) && spoken_ == std::ssize(words);
    if (spoken_ > 0 && !is_done()) show(context, words.size(), lingers ? reading_s : 2 * world::tick_s);
  }

  void on_end(CueContext& context, actions::EndReason reason) override {
    if (reason != actions::EndReason::Finished || hurried_) send_about_recording(context, sound::stopped_event);
    // Or the word that it was cut off at would be gone before anyone could read it.
    const std::size_t word_count = words_of(context.world).size();
    const bool was_cut_off =
        reason == actions::EndReason::Stopped || (yields_ && spoken_ < static_cast<int>(word_count));
    if (was_cut_off && spoken_ > 0 && context.world.alive(context.entity)) show(context, word_count, reading_s);
  }

  void visit_state(FieldVisitor& visit) override {
    visit("phrase", phrase_);
    visit("spoken", spoken_, tick_count);
    visit("ticks_left", ticks_left_, tick_count);
    visit("age_ticks", age_ticks_, tick_count);
    visit("held_ticks", held_ticks_, tick_count);
    visit("hurried", hurried_);
    visit("yields", yields_);
  }

  void yield_to_player() { yields_ = true; }

 private:
  bool is_delivered(const CueContext& context) const {
    return context.entity == context.world.player() && shown_as_ == hud::NoticeKind::Subtitle;
  }

  std::vector<std::string> words_of(const World& world) const {
    const hud::TextDef& tables = hud::def_of<hud::Text>(world.game());
    const std::string text = tables.translate_to_words(phrase_, tables.default_language);
    std::vector<std::string> words;
    std::size_t start = 0;
    for (const std::size_t end : hud::word_ends(text)) {
      start = text.find_first_not_of(" \t\r\n", start);
      words.push_back(text.substr(start, end - start));
      start = end;
    }
    return words;
  }

  void deliver(CueContext& context, std::span<const std::string> words) {
    World& world = context.world;
    const std::string& control = story_of(world).speak_control;
    if (spoken_ >= std::ssize(words)) {
      // The press is left for the next line, which may be theirs too.
      if (ticks_left_ == 0 || world::has_press(world, control)) finish();
      return;
    }
    const bool held = (world.commands().held & world.game().controls.bit(control)) != 0;
    held_ticks_ = held ? std::min(held_ticks_ + 1, hold_ticks) : 0;
    if (world::take_press(world, control) || (held_ticks_ == hold_ticks && ticks_left_ == 0)) {
      world.service<Performance>().note_word(world.tick());
      speak(context, words);
    }
    if (spoken_ < std::ssize(words))
      hud::show(world, {.kind = hud::NoticeKind::Prompt, .id = control, .text = {"story.speak"}}, 2 * world::tick_s);
  }

  /// One press brings out the rest of the words, and the next ends the line.
  void heed_player(CueContext& context, std::span<const std::string> words) {
    World& world = context.world;
    const StoryDef& story = story_of(world);
    if (shown_as_ != hud::NoticeKind::Subtitle) return;
    const bool is_whole = spoken_ >= std::ssize(words);
    if (yields_ && world::has_press(world, story.speak_control)) {
      world.service<Performance>().cut_off = !is_whole;
      hurried_ = true;
      return finish();
    }
    if (yields_ && !is_whole)
      hud::show(world, {.kind = hud::NoticeKind::Prompt, .id = story.speak_control, .text = {"story.cut_in"}},
                2 * world::tick_s);
    age_ticks_ = std::min(age_ticks_ + 1, deaf_ticks);
    if (!may_be_hurried(context) || !world::take_press(world, story.hurry_control) || age_ticks_ < deaf_ticks) return;
    hurried_ = true;
    ticks_left_ = 0;
  }

  /// Not while it is said over a line of the player's, who may be pressing the same control to speak.
  static bool may_be_hurried(const CueContext& context) {
    const auto main = context.world.service<Stage>().main_take(context.reader);
    return main == nullptr || main->actor != context.world.player();
  }

  void speak(CueContext& context, std::span<const std::string> words) {
    const SpeakerDef& speaker = speaker_of(context.world, context.entity);
    const std::string& word = words[spoken_++];
    const bool is_last = spoken_ == std::ssize(words);
    const float word_s = seconds_a_word(context, words);
    const auto ticks = [](float seconds) {
      return static_cast<int>(std::max<std::int64_t>(world::to_ticks(seconds), 1));
    };
    const float after_s = is_last ? (is_delivered(context) ? breath_s : reading_s) : pause_after(word) * word_s;
    ticks_left_ = hurried_ && !is_last ? 1 : ticks(length_of(word) * word_s + after_s);

    context.world.emit({"word", Value::table({{"entity", context.entity}, {"text", word}})});
    move_mouth(context.world, context.entity, std::clamp((letters_in(word) + 1) / 4, 1, 3),
               ticks(length_of(word) * word_s));
    if (speaker.voice.empty() || has_recording(context) || (hurried_ && !is_last)) return;
    context.world.emit(
        {std::string{sound::played_event},
         Value::table({{"sound", speaker.voice}, {"entity", context.entity}, {"pitch", speaker.voice_pitch}})});
  }

  /// With a recording, the words are spread over its length.
  float seconds_a_word(const CueContext& context, std::span<const std::string> words) const {
    if (!has_recording(context)) return 1.0f / speaker_of(context.world, context.entity).words_per_s;
    float length = -pause_after(words.back());
    for (const std::string& word : words) length += length_of(word) + pause_after(word);
    return static_cast<float>(context.arguments["recording"]["duration_s"].number().value_or(0.0)) / length;
  }

  /// A recording cannot wait for the player's presses.
  bool has_recording(const CueContext& context) const {
    return !context.arguments["recording"].is_null() && !is_delivered(context);
  }

  void send_about_recording(const CueContext& context, std::string_view type) const {
    if (!has_recording(context)) return;
    context.world.emit({std::string{type}, Value::table({{"sound", context.arguments["recording"]["sound"]},
                                                         {"entity", context.entity}})});
  }

  void show(const CueContext& context, std::size_t word_count, float seconds) const {
    const SpeakerDef& speaker = speaker_of(context.world, context.entity);
    hud::show(context.world,
              {.kind = shown_as_,
               .id = context.world.info(context.entity).name,
               .text = phrase_,
               .speaker = speaker.label,
               .over = shown_as_ == hud::NoticeKind::Bubble ? context.entity : Entity{},
               .color = speaker.color,
               .progress = static_cast<float>(spoken_) / static_cast<float>(std::max<std::size_t>(word_count, 1)),
               .words = spoken_},
              seconds);
  }

  hud::NoticeKind shown_as_;
  hud::Phrase phrase_;
  int spoken_ = 0;
  int ticks_left_ = 0;  // Until the next word, or the end.
  int age_ticks_ = 0;
  int held_ticks_ = 0;
  bool hurried_ = false;
  bool yields_ = false;
};

/// The reader's main take, if it is a spoken line.
std::shared_ptr<Take> line_being_spoken(const CueContext& context) {
  const auto take = context.world.service<Stage>().main_take(context.reader);
  return take != nullptr && dynamic_cast<const Say*>(&take->cue()) != nullptr ? take : nullptr;
}

Result<> cut_in(CueContext& context) {
  if (const auto take = line_being_spoken(context))
    context.world.service<Stage>().end(take, actions::EndReason::Stopped);
  return {};
}

Result<> let_player_cut_in(CueContext& context) {
  if (const auto take = line_being_spoken(context)) static_cast<Say&>(take->cue()).yield_to_player();
  return {};
}

Result<> show_hint(CueContext& context) {
  constexpr float least_s = 6.0f;
  constexpr float word_s = 0.55f;  // It is read out of the corner of an eye.
  const hud::Phrase phrase = phrase_of(context, "words");
  const hud::TextDef& tables = hud::def_of<hud::Text>(context.world.game());
  const auto words =
      static_cast<float>(hud::word_ends(tables.translate_to_words(phrase, tables.default_language)).size());
  hud::show(context.world, {.kind = hud::NoticeKind::Hint, .text = phrase}, std::max(least_s, words * word_s));
  return {};
}

}  // namespace

void register_speech(world::Registry& registry) {
  registry.add_extension(Command{"say",
                                 {"say {words:speech}", "say {words:speech} with the? voice {recording}"},
                                 runs_as<Say>(hud::NoticeKind::Subtitle),
                                 "mouth"});
  registry.add_extension(Command{"mutter",
                                 {"mutter {words:speech}", "mutter {words:speech} with the? voice {recording}"},
                                 runs_as<Say>(hud::NoticeKind::Bubble),
                                 "mouth"});
  registry.add_extension(Command{"cut_in", {"cut in"}, runs_at_once(cut_in)});
  registry.add_extension(Command{"yield", {"the? player may cut in"}, runs_at_once(let_player_cut_in)});
  registry.add_extension(Command{"hint", {"show a|the? hint {words:text}"}, runs_at_once(show_hint)});
}

}  // namespace gambol::story
