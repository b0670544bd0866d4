#include <fmt/format.h>

#include "gambol/anim/stride.hpp"
#include "graph_linker.hpp"
#include "graph_mix.hpp"

namespace gambol::anim {
namespace {

/// An author reads a clip's length off a rounded display.
constexpr float mark_slack_s = 0.01f;
constexpr float slowest_gait_mps = 0.01f;

/// Drops the gaits that the model lacks. Where those are the caller's to fill, a gap stays at either end, so that a
/// run is never played at a walk, nor a walk at a run.
void drop_lacking_gaits(std::vector<Motion::Point>& gaits, bool makeshift) {
  const auto lacking = [](const Motion::Point& gait) { return !gait.clip; };
  std::size_t kept = makeshift ? 0 : std::min<std::size_t>(gaits.size(), 1);
  if (kept == 1 && gaits.size() > 1 && std::all_of(gaits.begin() + 1, gaits.end(), lacking)) kept = 2;
  gaits.erase(std::remove_if(gaits.begin() + static_cast<std::ptrdiff_t>(kept), gaits.end(), lacking), gaits.end());
  if (gaits.size() < 2) return;
  // A gap's speed is only the usual one, and a tiny or a giant model's own clip may be on the wrong side of that.
  if (lacking(gaits[0])) gaits[0].at.x = std::min(gaits[0].at.x, gaits[1].at.x * 0.6f);
  if (lacking(gaits[1])) gaits[1].at.x = std::max(gaits[1].at.x, gaits[0].at.x * 2.0f);
}

}  // namespace

void GraphLinker::link_marks(const std::string& clip_name, const MarksSource& source, const Value& table) {
  const auto clip = find_clip(clip_name, table.origin());
  if (!clip) return;
  const float duration_s = def_.model.clips[*clip].duration_s();
  std::vector<Mark>& marks = def_.marks[*clip];
  const auto add = [&](Mark::Kind kind, const std::string& name, float time_s, const Value& written) {
    if (time_s > duration_s + mark_slack_s) {
      error(written, fmt::format("'{}' is at {} s, after the end of clip '{}'", name, time_s, clip_name),
            fmt::format("the clip lasts {:.3g} s", duration_s));
    }
    if (!index_of_name(def_.mark_names, name)) def_.mark_names.push_back(name);
    marks.push_back(
        {kind, *index_of_name(def_.mark_names, name), duration_s > 0.0f ? std::min(time_s / duration_s, 1.0f) : 0.0f});
  };
  for (const auto& [name, times_s] : source.events_s) {
    for (const float time_s : times_s) add(Mark::Kind::Event, name, time_s, table["events_s"][name]);
  }
  for (const auto& [name, span_s] : source.windows_s) {
    const Value& written = table["windows_s"][name];
    if (span_s.x >= std::min(span_s.y, duration_s))
      error(written, fmt::format("window '{}' ends before it opens", name),
            "write it like [0.2, 0.6], within the clip");
    add(Mark::Kind::Opened, name, span_s.x, written);
    add(Mark::Kind::Closed, name, span_s.y, written);
  }
  std::ranges::stable_sort(marks, {}, [](const Mark& mark) { return std::pair{mark.share, mark.kind}; });
}

Motion GraphLinker::link_motion(const StateSource& source, const Value& table) {
  Motion motion{.rate = source.rate, .loop = source.loop, .root_motion = source.root_motion || source.root_turn};
  if (int{!source.clip.is_null()} + int{source.blend.has_value()} + int{source.gaits.has_value()} > 1) {
    error(table, "a state plays only one of `clip`, `blend` and `gaits`",
          "remove the others; set one that is inherited to false");
  } else if (source.blend) {
    link_space(*source.blend, table["blend"], motion);
  } else if (source.gaits) {
    link_gaits(*source.gaits, table["gaits"], motion);
  } else if (!source.clip.is_null()) {
    motion.points.push_back(link_point(source.clip, table.origin()));
  }
  if (motion.points.size() > max_blend_inputs)
    error(table, fmt::format("a state can blend at most {} clips", max_blend_inputs), "split it into two states");
  return motion;
}

Motion::Point GraphLinker::link_point(const Value& clip, const Location& owner) {
  Motion::Point point{find_clip(clip, owner)};
  if (point.clip) point.duration_s = def_.model.clips[*point.clip].duration_s();
  return point;
}

void GraphLinker::link_space(const BlendSpaceSource& source, const Value& table, Motion& motion) {
  const GraphModel& model = def_.model;
  motion.inputs[0] = find_parameter(source.x, table.origin());
  if (!source.y.is_null()) motion.inputs[1] = find_parameter(source.y, table.origin());
  if (source.points.empty()) error(table, "a blend needs points", "add points = [{ clip = \"walk\", x = 1 }]");
  for (const PointSource& written : source.points) {
    Motion::Point point = link_point(written.clip, table.origin());
    point.at = written.at;
    if (source.y.is_null() && point.at.y != 0.0f)
      error(written.clip, "this point has a y, but its blend has none", "name a parameter as the blend's `y`");
    if (std::ranges::any_of(motion.points,
                            [&](const auto& other) { return glm::distance(other.at, point.at) < 1e-3f; }))
      error(written.clip, "two points of this blend are in the same place", "give each its own x or y");
    std::optional<float> footfall = written.phase;
    if (!footfall && point.clip && model.figure != nullptr)
      footfall = find_footfall(*model.skeleton, *model.figure, model.clips[*point.clip], model.to_upright);
    motion.steps = motion.loop && (motion.steps || footfall);
    point.phase = footfall.value_or(0.0f);
    point.clock = footfall ? Motion::Clock::Main : Motion::Clock::Idle;
    if (point.clip || !model.makeshift) motion.points.push_back(std::move(point));
  }
  if (motion.steps) return;
  for (Motion::Point& point : motion.points) point.clock = Motion::Clock::Main;
}

void GraphLinker::link_gaits(const GaitsSource& source, const Value& table, Motion& motion) {
  const GraphModel& model = def_.model;
  motion.kind = Motion::Kind::Gaits;
  motion.loop = motion.steps = true;
  motion.inputs[0] = find_parameter(source.speed, table.origin());
  if (motion.root_motion) error(table, "gaits follow a speed, so they cannot give root motion", "use a `blend`");
  for (const GaitSource& written : source.moving) {
    Motion::Point gait = link_point(written.clip, table.origin());
    if (gait.duration_s == 0.0f) gait = {};
    const auto measured =
        gait.clip && model.figure != nullptr
            ? measure_stride(*model.skeleton, *model.figure, model.clips[*gait.clip], model.to_upright)
            : std::nullopt;
    const Stride stride = measured.value_or(Stride{written.usual_mps});
    gait.at.x = std::max(stride.speed_mps, slowest_gait_mps);
    gait.phase = stride.phase;
    motion.points.push_back(std::move(gait));
  }
  drop_lacking_gaits(motion.points, model.makeshift);
  std::ranges::stable_sort(motion.points, {}, [](const Motion::Point& gait) { return gait.at.x; });

  Motion::Point idle = source.idle.is_null() ? Motion::Point{} : link_point(source.idle, table.origin());
  idle.clock = Motion::Clock::Idle;
  if (idle.clip || !model.makeshift || motion.points.empty()) return motion.points.push_back(std::move(idle));
  // Opposite steps average out to standing, which is far better than a T-pose.
  for (const float half : {0.0f, 0.5f}) {
    Motion::Point step = motion.points.front();
    step.phase = glm::fract(step.phase + half);
    step.clock = Motion::Clock::Stopped;
    motion.points.push_back(std::move(step));
  }
}

void GraphLinker::link_root_motion(const GraphSource& source, const Value& table) {
  const GraphModel& model = def_.model;
  LayerDef& base = def_.layers.front();
  const auto for_each_rooted = [&](const auto& use) {
    for (std::size_t i = 0; i < base.motions.size(); ++i) {
      for (Motion::Point& point : base.motions[i].points) {
        if (base.motions[i].root_motion && point.clip) use(base.states[i].name, point);
      }
    }
  };
  if (!source.root.is_null()) {
    def_.root_joint = find_joint(source.root, table.origin());
  } else {
    for_each_rooted([&](const std::string& /*state*/, const Motion::Point& point) {
      const int joint = find_travelling_joint(*model.skeleton, model.clips[*point.clip], model.to_upright);
      if (joint != no_joint && (def_.root_joint == no_joint || joint < def_.root_joint)) def_.root_joint = joint;
    });
  }
  for_each_rooted([&](const std::string& state, Motion::Point& point) {
    if (def_.root_joint != no_joint) {
      point.root.emplace(*model.skeleton, model.clips[*point.clip], def_.root_joint, model.to_upright,
                         source.layers.at(base.name).states.at(state).root_turn);
    } else if (source.root.is_null()) {
      error(table["layers"][base.name]["states"][state],
            fmt::format("state '{}' has root motion, but no joint travels in its clips", state),
            "export them with their travel, or name the joint as the graph's `root`");
    }
  });
}

}  // namespace gambol::anim
