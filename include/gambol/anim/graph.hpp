#pragma once

#include "gambol/anim/graph_def.hpp"
#include "gambol/core/detail/prefetcher.hpp"

namespace gambol::anim {

/// Internal: a state that is on screen, and how far it has played.
struct Playhead {
  std::size_t state = 0;
  float weight = 1.0f;  ///< Its share of its layer when the latest fade began. The newest has none yet.
  float elapsed_s = 0.0f;
  float phase = 0.0f;  ///< These two are the motion's clocks, from 0 to 1.
  float idle_phase = 0.0f;
  Vec2 input{0.0f};  ///< Its parameters when it last moved.
  bool ended = false;
  bool frozen = false;
};

struct FiredMark {
  Mark::Kind kind = Mark::Kind::Event;
  std::string_view name;  ///< These two belong to the GraphDef.
  std::string_view layer;
};

/// Both are null if a layer has stayed in its state.
struct FollowedArc {
  const StateDef* from = nullptr;
  const ArcDef* arc = nullptr;
};

struct ShownState {
  const StateDef* state = nullptr;
  float share = 0.0f;  ///< Of its layer.
  float elapsed_s = 0.0f;
};

struct PlayingClip {
  std::size_t clip = 0;
  float time_s = 0.0f;
  float weight = 0.0f;
};

/// One character's place in a graph. Instances share nothing that changes, so each may run on any thread, and once
/// warm neither advance() nor write_pose() allocates.
class Graph {
 public:
  Graph() = default;
  /// `def` must outlive it.
  explicit Graph(const GraphDef& def);

  /// Null for one that was made with none, which is good only for assigning to.
  const GraphDef* def() const { return def_; }

  /// The next advance() hears it, and then it is forgotten. False if no arc ever listens for it.
  bool send(std::string_view message);
  /// False if the graph has none of that name.
  bool set_parameter(std::string_view name, float value);
  /// By its place, from GraphDef::find_parameter().
  void set_parameter(std::size_t place, float value);
  /// Zero if the graph has none of that name.
  float parameter(std::string_view name) const;
  void set_layer_weight(std::size_t layer, float weight) { layers_[layer].weight = glm::clamp(weight, 0.0f, 1.0f); }

  /// Follows at most one arc in each layer, then plays on for `dt_s`. Given a `stride_phase`, what takes steps in the
  /// base layer goes to that phase instead of keeping its own time.
  void advance(float dt_s, std::optional<float> stride_phase = {});
  /// Ends every fade at once.
  void finish_fades();
  /// Moves the loops that are playing to these phases, so that a crowd does not breathe in unison.
  void scatter(float phase, float idle_phase);

  /// Writes every joint. `stand_in`, or else the rest pose, fills the share of the base layer that has no clip.
  void write_pose(LocalPose& out, const LocalPose* stand_in = nullptr) const;

  // What the last advance() gave.

  std::span<const FiredMark> marks() const { return marks_; }
  const FollowedArc& followed(std::size_t layer) const { return layers_[layer].followed; }
  /// Where the character should now be, seen from where it was.
  const Transform& root_motion() const { return root_motion_; }

  // What is playing. Shares are from 0 to 1, and follow fades.

  const StateDef& state(std::size_t layer) const;
  float layer_weight(std::size_t layer) const { return layers_[layer].weight; }
  /// The layer's state, after any that are still fading out.
  std::vector<ShownState> shown(std::size_t layer) const;
  /// What an arc asks for, with the parameters as they are now: "speed_mps > 1 (speed_mps is 1.6)".
  std::string explain(const ArcDef& arc) const;
  /// The weights add up to the share of the layer that has clips.
  /// The list is made in the memory of `spare`.
  std::vector<PlayingClip> playing(std::size_t layer, std::vector<PlayingClip> spare = {}) const;
  /// These three are shares of the base layer: in states with a tag, with real clips, and with root motion.
  float tag_weight(std::string_view tag) const;
  float clip_weight() const;
  float root_motion_weight() const;

  /// All is by name. What the graph no longer has is dropped, and a layer that is left with no state starts again.
  void visit_fields(FieldVisitor& visit);

 private:
  friend struct gambol::detail::Prefetcher;

  /// A fade that is interrupted keeps its playheads at the weights that they had, so the pose cannot jump.
  struct Layer {
    std::vector<Playhead> playheads;  ///< Oldest first. The last is the layer's state.
    float weight = 1.0f;
    float faded = 1.0f;  ///< The share of the last playhead.
    float fade_s = 0.0f;
    std::vector<std::size_t> open_windows;
    FollowedArc followed;  ///< It is not state.

    float share_of(const Playhead& head) const {
      return &head == &playheads.back() ? faded : head.weight * (1.0f - faded);
    }
  };
  static constexpr std::size_t max_playheads = 8;

  void prefetch() const;
  const Motion& motion_of(std::size_t layer, const Playhead& head) const;
  Vec2 input_of(const Motion& motion) const;
  Playhead begin(std::size_t layer, std::size_t state) const;
  bool fires(const ArcDef& arc, const Playhead& head) const;
  void follow(std::size_t layer, const ArcDef& arc);
  void play(std::size_t layer, Playhead& head, float dt_s, std::optional<float> stride_phase);
  void fire(std::size_t layer, Mark::Kind kind, std::size_t name);
  void match_windows(std::size_t layer, std::span<const Mark> marks, float share);
  float sample(std::size_t layer, const Playhead& head, LocalPose& out) const;
  float sample_layer(std::size_t layer, LocalPose& out) const;
  void add_layer(std::size_t layer, LocalPose& out) const;
  void visit_layer(FieldVisitor& visit, std::size_t layer);

  const GraphDef* def_ = nullptr;
  std::vector<float> parameters_;
  std::vector<std::size_t> messages_;
  std::vector<Layer> layers_;

  // These last for one call.
  std::vector<FiredMark> marks_;
  Transform root_motion_;
};

}  // namespace gambol::anim
