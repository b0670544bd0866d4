#include "gambol/anim/graph.hpp"
#include "gambol/core/field_io.hpp"
#include "gambol/core/text.hpp"
#include "graph_mix.hpp"

namespace gambol::anim {
namespace {

struct NamedPlayhead {
  std::string state;
  Playhead head;

  void visit_fields(FieldVisitor& visit) {
    visit("state", state);
    visit("weight", head.weight, zero_to_one);
    visit("elapsed_s", head.elapsed_s, non_negative);
    visit("phase", head.phase, zero_to_one);
    visit("idle_phase", head.idle_phase, zero_to_one);
    visit("input", head.input);
    visit("ended", head.ended);
    visit("frozen", head.frozen);
  }
};

/// Visits places in `names` as the names themselves.
void visit_by_name(FieldVisitor& visit, std::string_view key, std::vector<std::size_t>& places,
                   const std::vector<std::string>& names) {
  std::vector<std::string> named;
  named.reserve(places.size());
  for (const std::size_t place : places) named.push_back(names[place]);
  visit(key, named);
  places.clear();
  for (const std::string& name : named) {
    const auto place = index_of_name(names, name);
    if (place && std::ranges::count(places, *place) == 0) places.push_back(*place);
  }
}

/// Makes the weights of those that are fading out add up to one, if an edit has left them otherwise.
/// False if they have no weight at all.
bool rebalance(std::span<Playhead> fading) {
  float total = 0.0f;
  for (const Playhead& head : fading) total += head.weight;
  if (total < 1e-6f) return false;
  if (glm::abs(total - 1.0f) > 1e-3f) {
    for (Playhead& head : fading) head.weight /= total;
  }
  return true;
}

}  // namespace

void Graph::visit_fields(FieldVisitor& visit) {
  FieldList parameters{[&](FieldVisitor& inner) {
    auto value = parameters_.begin();
    for (const auto& [name, first_value] : def_->parameters) inner(name, *value++);
  }};
  FieldList layers{[&](FieldVisitor& inner) {
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      FieldList layer{[&](FieldVisitor& innermost) { visit_layer(innermost, i); }};
      inner(def_->layers[i].name, layer);
    }
  }};
  visit("parameters", parameters);
  visit_by_name(visit, "messages", messages_, def_->messages);
  visit("layers", layers);
}

void Graph::visit_layer(FieldVisitor& visit, std::size_t layer) {
  Layer& own = layers_[layer];
  const std::vector<std::string> states = names_of(def_->layers[layer].states);
  std::vector<NamedPlayhead> named;
  named.reserve(own.playheads.size());
  for (const Playhead& head : own.playheads) named.push_back({states[head.state], head});
  visit("playheads", named);
  visit("weight", own.weight, zero_to_one);
  visit("faded", own.faded, zero_to_one);
  visit("fade_s", own.fade_s, non_negative);
  visit_by_name(visit, "open_windows", own.open_windows, def_->mark_names);

  // From here on, nothing changes a layer that was sound.
  own.playheads.clear();
  if (named.empty() || !index_of_name(states, named.back().state))
    named = {{states[def_->layers[layer].start], begin(layer, def_->layers[layer].start)}};
  for (NamedPlayhead& one : std::span{named}.last(std::min(named.size(), max_playheads))) {
    const auto state = index_of_name(states, one.state);
    if (!state) continue;
    one.head.state = *state;
    own.playheads.push_back(one.head);
  }
  own.playheads.back().frozen = false;
  if (!rebalance(std::span{own.playheads}.first(own.playheads.size() - 1))) own.faded = 1.0f;
}

}  // namespace gambol::anim
