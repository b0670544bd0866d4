#pragma once

#include "gambol/anim/graph_def.hpp"

/// A graph as its author wrote it. A name that may turn out wrong stays a Value, which knows its line.
namespace gambol::anim {

inline constexpr Range graph_seconds{0.0, 1e5};

struct ArcSource {
  Value to, message, when;
  ArcDef def;

  void visit_fields(FieldVisitor& visit) {
    visit("to", to);
    visit("message", message);
    visit("when", when);
    visit("after_s", def.after_s, graph_seconds);
    visit("at_end", def.at_end);
    visit("fade", def.fade);
    visit("fade_s", def.fade_s, graph_seconds);
    visit("priority", def.priority);
  }
};

struct PointSource {
  Value clip;
  Vec2 at{0.0f};
  std::optional<float> phase;

  void visit_fields(FieldVisitor& visit) {
    visit("clip", clip);
    visit("x", at.x, {-1e5, 1e5});
    visit("y", at.y, {-1e5, 1e5});
    visit("phase", phase, zero_to_one);
  }
};

struct BlendSpaceSource {
  Value x, y;
  std::vector<PointSource> points;

  void visit_fields(FieldVisitor& visit) {
    visit("x", x);
    visit("y", y);
    visit("points", points);
  }
};

struct GaitSource {
  Value clip;
  float usual_mps = 1.5f;

  void visit_fields(FieldVisitor& visit) {
    visit("clip", clip);
    visit("usual_mps", usual_mps, {0.01, 1000.0});
  }
};

struct GaitsSource {
  Value speed, idle;
  std::vector<GaitSource> moving;

  void visit_fields(FieldVisitor& visit) {
    visit("speed", speed);
    visit("idle", idle);
    visit("moving", moving);
  }
};

struct StateSource {
  Value clip;
  std::optional<BlendSpaceSource> blend;
  std::optional<GaitsSource> gaits;
  bool loop = true;
  float rate = 1.0f;
  bool root_motion = false;
  bool root_turn = false;
  std::vector<std::string> tags;
  std::vector<Value> stand_ins;
  NameMap<ArcSource> arcs;

  void visit_fields(FieldVisitor& visit) {
    visit("clip", clip);
    visit("blend", blend);
    visit("gaits", gaits);
    visit("loop", loop);
    visit("rate", rate, {0.0, 100.0});
    visit("root_motion", root_motion);
    visit("root_turn", root_turn);
    visit("tags", tags);
    visit("stand_ins", stand_ins);
    visit("arcs", arcs);
  }
};

struct LayerSource {
  Value start, mask, reference;
  LayerMode mode = LayerMode::Override;
  float weight = 1.0f;
  int order = 0;
  NameMap<StateSource> states;
  NameMap<ArcSource> arcs;

  void visit_fields(FieldVisitor& visit) {
    visit("start", start);
    visit("mask", mask);
    visit("reference", reference);
    visit("mode", mode);
    visit("weight", weight, zero_to_one);
    visit("order", order);
    visit("states", states);
    visit("arcs", arcs);
  }
};

struct MarksSource {
  NameMap<std::vector<float>> events_s;
  NameMap<Vec2> windows_s;

  void visit_fields(FieldVisitor& visit) {
    visit("events_s", events_s, graph_seconds);
    visit("windows_s", windows_s, graph_seconds);
  }
};

struct GraphSource {
  NameMap<Value> parameters;
  NameMap<MarksSource> clips;
  NameMap<LayerSource> layers;
  Value root;

  void visit_fields(FieldVisitor& visit) {
    visit("parameters", parameters);
    visit("clips", clips);
    visit("layers", layers);
    visit("root", root);
  }
};

}  // namespace gambol::anim
