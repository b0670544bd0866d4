#include "gambol/anim/graph.hpp"

#include <cmath>

#include <fmt/format.h>

#include "gambol/core/prefetch.hpp"
#include "graph_mix.hpp"

namespace gambol::anim {
namespace {

/// Sixty sixtieths of a second fall short of one in floats, which would make everything end a tick late.
constexpr float clock_slack = 1e-5f;
constexpr float max_cycles_a_step = 100.0f;

bool holds(const Condition& condition, float value) {
  switch (condition.test) {
    case Condition::Test::Less: return value < condition.value;
    case Condition::Test::AtMost: return value <= condition.value;
    case Condition::Test::Greater: return value > condition.value;
    case Condition::Test::AtLeast: return value >= condition.value;
    case Condition::Test::Equal: return value == condition.value;
    case Condition::Test::Unequal: return value != condition.value;
  }
  return false;
}

/// The part of a clip that one step has played, in shares. It begins exactly where the last one ended.
struct Passage {
  float from = 0.0f;
  float to = 0.0f;
  float cycles = 0.0f;  ///< Its length, which need only be near enough to count the laps. Below zero it is a skip.

  /// Calls `use(from, to)` for each piece that lies within one lap.
  template <class Use>
  void for_each_piece(const Use& use) const {
    if (cycles < 0.0f) return;
    float start = from;
    for (auto laps = static_cast<int>(std::floor(from + cycles - to + 0.5f)); laps > 0; --laps) {
      use(start, 1.0f);
      start = 0.0f;
    }
    if (start < to) use(start, to);
  }
};

/// Moves the main clock, and returns by how many cycles.
float turn_clock(const Motion& motion, Playhead& head, float cycles) {
  float phase = head.phase + std::min(cycles, max_cycles_a_step);
  if (!motion.loop && phase > 1.0f - clock_slack) phase = 1.0f;
  const float turned = phase - head.phase;
  head.ended = head.ended || phase > 1.0f - clock_slack;
  head.phase = motion.loop ? glm::fract(phase) : phase;
  return turned;
}

/// As above, by the shorter way round.
float set_clock(Playhead& head, float phase) {
  const float turned = glm::fract(phase - head.phase + 0.5f) - 0.5f;
  head.ended = head.ended || head.phase + turned >= 1.0f;
  head.phase = glm::fract(phase);
  return turned;
}

/// The playhead that shows least makes way. Another of its state takes its weight, as that changes the pose least.
void drop_faintest(std::vector<Playhead>& playheads) {
  const auto faintest = std::ranges::min_element(playheads, {}, &Playhead::weight);
  const Playhead dropped = *faintest;
  playheads.erase(faintest);
  if (const auto heir = std::ranges::find(playheads, dropped.state, &Playhead::state); heir != playheads.end()) {
    heir->weight = std::min(heir->weight + dropped.weight, 1.0f);
  } else {
    for (Playhead& head : playheads) head.weight = std::min(head.weight / (1.0f - dropped.weight), 1.0f);
  }
}

bool window_is_open(std::span<const Mark> marks, std::size_t name, float share) {
  bool open = false;
  for (const Mark& mark : marks) {
    if (mark.name == name && mark.kind != Mark::Kind::Event && (mark.share < share || share == 1.0f))
      open = mark.kind == Mark::Kind::Opened;
  }
  return open;
}

}  // namespace

Graph::Graph(const GraphDef& def) : def_(&def) {
  for (const auto& [name, value] : def.parameters) parameters_.push_back(value);
  messages_.reserve(def.messages.size());
  marks_.reserve(2 * def.mark_names.size());
  layers_.resize(def.layers.size());
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    layers_[i].weight = def.layers[i].weight;
    layers_[i].open_windows.reserve(def.mark_names.size());
    layers_[i].playheads.reserve(max_playheads);
    layers_[i].playheads.push_back(begin(i, def.layers[i].start));
  }
}

bool Graph::send(std::string_view message) {
  const auto index = index_of_name(def_->messages, message);
  if (index && std::ranges::count(messages_, *index) == 0) messages_.push_back(*index);
  return index.has_value();
}

bool Graph::set_parameter(std::string_view name, float value) {
  const auto index = def_->find_parameter(name);
  if (index) set_parameter(*index, value);
  return index.has_value();
}

void Graph::set_parameter(std::size_t place, float value) {
  constexpr auto limit = static_cast<float>(Range{}.high);  // A save could not hold more.
  parameters_[place] = std::isnan(value) ? 0.0f : glm::clamp(value, -limit, limit);
}

float Graph::parameter(std::string_view name) const {
  const auto index = def_->find_parameter(name);
  return index ? parameters_[*index] : 0.0f;
}

const StateDef& Graph::state(std::size_t layer) const {
  return def_->layers[layer].states[layers_[layer].playheads.back().state];
}

std::vector<ShownState> Graph::shown(std::size_t layer) const {
  std::vector<ShownState> states;
  states.reserve(layers_[layer].playheads.size());
  for (const Playhead& head : layers_[layer].playheads)
    states.push_back({&def_->layers[layer].states[head.state], layers_[layer].share_of(head), head.elapsed_s});
  return states;
}

std::string Graph::explain(const ArcDef& arc) const {
  std::vector<std::string> readings;
  for (const Condition& one : arc.conditions) {
    const std::string& name = std::next(def_->parameters.begin(), static_cast<std::ptrdiff_t>(one.parameter))->first;
    std::string reading = fmt::format("{} is {:.3g}", name, parameters_[one.parameter]);
    if (std::ranges::count(readings, reading) == 0) readings.push_back(std::move(reading));
  }
  return readings.empty() ? arc.label : fmt::format("{} ({})", arc.label, fmt::join(readings, ", "));
}

const Motion& Graph::motion_of(std::size_t layer, const Playhead& head) const {
  return def_->layers[layer].motions[def_->layers[layer].states[head.state].motion];
}

Vec2 Graph::input_of(const Motion& motion) const {
  const auto read = [&](std::size_t axis) { return motion.inputs[axis] ? parameters_[*motion.inputs[axis]] : 0.0f; };
  return {read(0), read(1)};
}

Playhead Graph::begin(std::size_t layer, std::size_t state) const {
  Playhead head{state};
  head.input = input_of(motion_of(layer, head));
  return head;
}

void Graph::advance(float dt_s, std::optional<float> stride_phase) {
  marks_.clear();
  root_motion_ = {};
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    Layer& layer = layers_[i];
    const std::vector<ArcDef>& arcs = state(i).arcs;
    const auto arc = std::ranges::find_if(arcs, [&](const ArcDef& one) { return fires(one, layer.playheads.back()); });
    layer.followed = arc != arcs.end() ? FollowedArc{&state(i), &*arc} : FollowedArc{};
    if (arc != arcs.end()) follow(i, *arc);

    layer.faded += layer.fade_s > 0.0f ? dt_s / layer.fade_s : 1.0f;
    if (layer.faded > 1.0f - clock_slack) {
      layer.faded = 1.0f;
      layer.playheads.erase(layer.playheads.begin(), layer.playheads.end() - 1);
    }
    for (Playhead& head : layer.playheads) {
      if (!head.frozen) play(i, head, dt_s, i == 0 ? stride_phase : std::nullopt);
    }
  }
  messages_.clear();
}

void Graph::prefetch() const {
  gambol::prefetch(parameters_.data());
  for (const Layer& layer : layers_) prefetch_all(std::span{layer.playheads});
}

void Graph::finish_fades() {
  for (Layer& layer : layers_) {
    layer.faded = 1.0f;
    layer.playheads.erase(layer.playheads.begin(), layer.playheads.end() - 1);
  }
}

void Graph::scatter(float phase, float idle_phase) {
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    Playhead& head = layers_[i].playheads.back();
    if (!motion_of(i, head).loop) continue;
    head.phase = glm::fract(phase);
    head.idle_phase = glm::fract(idle_phase);
  }
}

bool Graph::fires(const ArcDef& arc, const Playhead& head) const {
  // A condition stays true, so it would restart its state on every tick. A message comes once.
  if (arc.from_any_state && arc.to == head.state && !arc.message) return false;
  if (arc.message && std::ranges::count(messages_, *arc.message) == 0) return false;
  if (head.elapsed_s < arc.after_s * (1.0f - clock_slack) || (arc.at_end && !head.ended)) return false;
  return std::ranges::all_of(arc.conditions,
                             [&](const Condition& one) { return holds(one, parameters_[one.parameter]); });
}

void Graph::follow(std::size_t layer, const ArcDef& arc) {
  match_windows(layer, {}, 0.0f);
  Layer& fading = layers_[layer];
  const Playhead& last = fading.playheads.back();
  Playhead next = begin(layer, arc.to);
  const Motion& from = motion_of(layer, last);
  const Motion& to = motion_of(layer, next);
  const bool stands_in = &from == &to && last.state != next.state;
  if (stands_in || (from.steps && to.steps)) next.phase = last.phase;
  if (stands_in) next.idle_phase = last.idle_phase;

  for (Playhead& head : fading.playheads) {
    head.weight = fading.share_of(head);
    head.frozen = head.frozen || arc.fade == Fade::Frozen;
  }
  if (fading.playheads.size() == max_playheads) drop_faintest(fading.playheads);
  fading.playheads.push_back(next);
  fading.faded = 0.0f;
  fading.fade_s = arc.fade_s;
}

void Graph::play(std::size_t layer, Playhead& head, float dt_s, std::optional<float> stride_phase) {
  const Motion& motion = motion_of(layer, head);
  const Playhead before = head;
  head.input = input_of(motion);
  head.elapsed_s += dt_s;
  const MotionMix mix = mix_motion(motion, head.input);
  const float cycles = stride_phase && motion.steps && !motion.root_motion
                           ? set_clock(head, *stride_phase)
                           : turn_clock(motion, head, mix.cycles_per_s * dt_s);
  const float idle_cycles = std::min(mix.idle_cycles_per_s * dt_s, max_cycles_a_step);
  head.idle_phase = glm::fract(head.idle_phase + idle_cycles);
  head.ended = head.ended || mix.clip_weight == 0.0f;
  const auto passage_of = [&](const Motion::Point& point) {
    const std::array turned{cycles, idle_cycles, 0.0f};  // In the order of Motion::Clock.
    return Passage{clip_share(motion, point, before), clip_share(motion, point, head),
                   turned[static_cast<std::size_t>(point.clock)]};
  };

  for (std::size_t i = 0; motion.root_motion && i < motion.points.size(); ++i) {
    const Motion::Point& point = motion.points[i];
    if (!point.root || mix.weights[i] == 0.0f) continue;
    Transform step;
    passage_of(point).for_each_piece([&](float from, float to) {
      step = step.to_world(point.root->step(from * point.duration_s, to * point.duration_s));
    });
    const float share = layers_[layer].share_of(head) * mix.weights[i];
    root_motion_.position += step.position * share;
    root_motion_.rotation = yaw_rotation(yaw_of(step.rotation) * share) * root_motion_.rotation;
  }

  // Only the heaviest clip of the layer's own state is heard, so that a blend of two walks has one set of footsteps.
  if (&head != &layers_[layer].playheads.back() || motion.points.empty()) return;
  const std::span weights = std::span{mix.weights}.first(motion.points.size());
  const Motion::Point& leader = motion.points[std::ranges::max_element(weights) - weights.begin()];
  const bool heard = leader.clip && leader.clock != Motion::Clock::Stopped && layers_[layer].weight > 0.0f;
  const std::span<const Mark> marks = heard ? def_->marks[*leader.clip] : std::span<const Mark>{};
  const Passage passage = passage_of(leader);
  passage.for_each_piece([&](float from, float to) {
    for (const Mark& mark : marks) {
      if (mark.share >= from && (mark.share < to || to == 1.0f)) fire(layer, mark.kind, mark.name);
    }
  });
  match_windows(layer, marks, passage.to);
}

/// A window opens only if it is closed, and closes only if it is open.
void Graph::fire(std::size_t layer, Mark::Kind kind, std::size_t name) {
  std::vector<std::size_t>& open = layers_[layer].open_windows;
  if (kind == Mark::Kind::Closed && std::erase(open, name) == 0) return;
  if (kind == Mark::Kind::Opened) {
    if (std::ranges::count(open, name) > 0) return;
    open.push_back(name);
  }
  marks_.push_back({kind, def_->mark_names[name], def_->layers[layer].name});
}

/// For windows whose ends were not played through: the state was left, or another clip has taken the lead.
void Graph::match_windows(std::size_t layer, std::span<const Mark> marks, float share) {
  const std::vector<std::size_t>& open = layers_[layer].open_windows;
  for (std::size_t i = open.size(); i-- > 0;) {
    if (!window_is_open(marks, open[i], share)) fire(layer, Mark::Kind::Closed, open[i]);
  }
  for (const Mark& mark : marks) {
    if (mark.kind == Mark::Kind::Opened && window_is_open(marks, mark.name, share)) fire(layer, mark.kind, mark.name);
  }
}

}  // namespace gambol::anim
