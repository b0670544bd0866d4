#pragma once

#include "graph_source.hpp"

namespace gambol::anim {

/// Turns the names in a graph's source into places in a GraphDef. Each `table` is the Value that the source beside it
/// was read from, for its lines. It goes on after a fault, to report them all.
class GraphLinker {
 public:
  GraphLinker(GraphDef& def, Diagnostics& diagnostics) : def_(def), diagnostics_(diagnostics) {}

  void link(const GraphSource& source, const Value& table);

 private:
  // Layers and arcs, in graph_linker.cpp.
  LayerDef link_layer(const std::string& name, const LayerSource& source, const Value& table);
  std::vector<float> link_mask(const Value& mask);
  std::vector<ArcDef> link_arcs(const NameMap<ArcSource>& arcs, const Value& table,
                                const std::vector<std::string>& states);
  void link_conditions(const Value& when, ArcDef& arc);
  void warn_of_unreachable(const LayerDef& layer, const Value& table);

  // What states play, in graph_motions.cpp.
  void link_marks(const std::string& clip_name, const MarksSource& source, const Value& table);
  Motion link_motion(const StateSource& source, const Value& table);
  Motion::Point link_point(const Value& clip, const Location& owner);
  void link_space(const BlendSpaceSource& source, const Value& table, Motion& motion);
  void link_gaits(const GaitsSource& source, const Value& table, Motion& motion);
  void link_root_motion(const GraphSource& source, const Value& table);

  /// These report a name that is absent, at its `owner`, or wrong. Then they give nothing.
  std::optional<std::string> read_name(std::string_view what, const Value& name, const Location& owner);
  std::optional<std::size_t> find(std::string_view what, const Value& name, const Location& owner,
                                  const std::vector<std::string>& known, std::string_view fix);
  std::optional<std::size_t> find_parameter(const Value& name, const Location& owner);
  std::optional<std::size_t> find_clip(const Value& name, const Location& owner);
  int find_joint(const Value& name, const Location& owner);

  void error(const Value& culprit, std::string cause, std::string fix) {
    diagnostics_.error({culprit.origin(), std::move(cause), std::move(fix)});
  }

  GraphDef& def_;
  Diagnostics& diagnostics_;
};

}  // namespace gambol::anim
