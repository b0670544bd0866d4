#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gambol/anim/humanoid.hpp"
#include "gambol/anim/root_track.hpp"
#include "gambol/core/fields.hpp"

/// The constant half of an animation graph. docs/animation.md describes the file that it is read from.
namespace gambol::anim {

/// What a graph animates. What it points to must outlive the graph.
struct GraphModel {
  const Skeleton* skeleton = nullptr;
  std::span<const Clip> clips;
  /// What a graph may call each clip. A name with no clip is one that this model lacks, which is no error.
  NameMap<std::optional<std::size_t>> clip_names;
  const Figure* figure = nullptr;      ///< Lets it measure strides, to keep feet in phase and from sliding.
  const Humanoid* humanoid = nullptr;  ///< Lets it name joints by their roles.
  Mat4 to_upright{1.0f};               ///< From model space to metres, with +Y up and +Z ahead.
  NameMap<float> parameters;           ///< Those that a graph has without declaring them, and their first values.
  /// Makes do with other clips for those that it lacks. If not, their share is left for the caller to fill.
  bool makeshift = true;

  /// A joint by its role or its name.
  Result<int> find_joint(const std::string& name) const;
};

enum class Fade : std::uint8_t { Continuous, Frozen };
enum class LayerMode : std::uint8_t { Override, Additive };

inline std::span<const std::string_view> enum_names(Fade /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"continuous", "frozen"});
  return names;
}

inline std::span<const std::string_view> enum_names(LayerMode /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"override", "additive"});
  return names;
}

/// A moment in a clip: an event, or one end of a window.
struct Mark {
  enum class Kind : std::uint8_t { Closed, Event, Opened };  ///< In the order that they fire at one moment.

  Kind kind = Kind::Event;
  std::size_t name = 0;  ///< In GraphDef::mark_names.
  float share = 0.0f;    ///< Of the clip.
};

/// Internal: what a state plays: nothing, a clip, a blend space, or gaits picked by speed.
struct Motion {
  enum class Kind : std::uint8_t { Space, Gaits };  ///< A lone clip is a space with one point.
  /// Clips that take steps share one clock, and those that stand another, so that a long idle never slows a walk.
  enum class Clock : std::uint8_t { Main, Idle, Stopped };

  struct Point {
    std::optional<std::size_t> clip;
    Vec2 at{0.0f};  ///< A gait's x is the speed at which its feet do not slide.
    float duration_s = 1.0f;
    float phase = 0.0f;  ///< The share of the clip that plays when its clock is at zero.
    Clock clock = Clock::Main;
    std::optional<RootTrack> root;
  };

  Kind kind = Kind::Space;
  std::vector<Point> points;                         ///< Gaits come first, from slow to fast, then what stands.
  std::array<std::optional<std::size_t>, 2> inputs;  ///< The parameters that give x and y.
  float rate = 1.0f;
  bool loop = true;
  bool steps = false;  ///< Its main clock is a stride, which starts with the left foot furthest ahead.
  bool root_motion = false;
};

/// Internal.
struct Condition {
  enum class Test : std::uint8_t { Less, AtMost, Greater, AtLeast, Equal, Unequal };

  std::size_t parameter = 0;
  Test test = Test::Unequal;
  float value = 0.0f;
};

/// It fires when all that it asks for holds.
struct ArcDef {
  std::size_t to = 0;
  bool from_any_state = false;
  std::optional<std::size_t> message;
  std::vector<Condition> conditions;
  float after_s = 0.0f;
  bool at_end = false;
  Fade fade = Fade::Continuous;
  float fade_s = 0.2f;
  int priority = 0;
  std::string label;  ///< What it asks for, in words.
};

struct StateDef {
  std::string name;
  std::size_t motion = 0;  ///< In LayerDef::motions. That of another state, if it stands in for this one's.
  std::vector<std::string> tags;
  std::vector<ArcDef> arcs;  ///< With the layer's any-state arcs, in the order that they are tried.
};

struct LayerDef {
  std::string name;
  std::vector<StateDef> states;
  std::vector<Motion> motions;
  std::size_t start = 0;
  LayerMode mode = LayerMode::Override;
  float weight = 1.0f;
  std::vector<float> mask;  ///< A weight for each column of a pose. Empty for the whole body.
  /// An additive layer adds how its clips differ from this one's first frame, or else from their own.
  std::optional<std::size_t> reference;
};

struct GraphDef {
  GraphModel model;
  std::vector<LayerDef> layers;  ///< The base comes first.
  NameMap<float> parameters;     ///< With their first values. Their order gives their indices.
  std::vector<std::string> messages;
  std::vector<std::string> mark_names;
  std::vector<std::vector<Mark>> marks;  ///< For each clip of the model, in order of time.
  int root_joint = no_joint;             ///< Whose travel is root motion.

  /// Reads a graph and checks it against a model. Every fault goes to `diagnostics`, and then there is no graph.
  static std::optional<GraphDef> link(const Value& source, GraphModel model, Diagnostics& diagnostics);

  std::optional<std::size_t> find_layer(std::string_view name) const;
  std::optional<std::size_t> find_parameter(std::string_view name) const;

  /// Its layers, states and arcs in the DOT language.
  std::string graphviz() const;
};

}  // namespace gambol::anim
