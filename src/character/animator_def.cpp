#include <algorithm>

#include <fmt/format.h>

#include "gambol/anim/stride.hpp"
#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/procedural_body.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/model.hpp"
#include "usual_clips.hpp"

namespace gambol::character {
namespace {

using ClipNames = NameMap<std::optional<std::size_t>>;

bool has_gait(const ClipNames& names) { return names.at("walk") || names.at("run") || names.at("sprint"); }

/// The model's own names, then the usual ones, then the author's.
ClipNames name_clips(const AnimatorDef& def, const world::ModelDef& model, world::Linker& linker) {
  const world::ModelAsset& asset = *def.asset;
  const std::vector<std::string> own = names_of(asset.curves);
  ClipNames names = find_usual_clips(own);
  for (std::size_t clip = own.size(); clip-- > 0;) names[own[clip]] = clip;
  // With no name to go by, a lone clip that takes steps is a walk.
  if (own.size() == 1 && !has_gait(names) && !names["idle"] &&
      anim::measure_stride(asset.skeleton, asset.figure, asset.clips[0], model.to_entity))
    names["walk"] = 0;

  for (const auto& [use, wanted] : def.clips) {
    const auto match = std::ranges::find(own, wanted);
    names[use] = match != own.end() ? std::optional{static_cast<std::size_t>(match - own.begin())} : std::nullopt;
    if (match != own.end() || wanted.empty()) continue;
    linker.within("clips")->error(use, fmt::format("no clip named '{}'", wanted),
                                  suggest_name(wanted, own, "`gambol inspect` lists the model's clips"));
  }
  return names;
}

/// What it does for want of an idle, a walk or a run. Empty if it has all three.
std::string describe_makeshift(const world::ModelAsset& asset, const ClipNames& names, bool procedural) {
  std::vector<std::string_view> lacking;
  if (!names.at("idle")) lacking.emplace_back("idle");
  if (!names.at("walk")) lacking.emplace_back("walk");
  if (!names.at("run") && !names.at("sprint")) lacking.emplace_back("run");
  if (lacking.empty()) return {};

  std::string remedy = "its legs will not move";
  if (procedural) {
    remedy = "its procedural body stands in";
  } else if (has_gait(names)) {
    const std::size_t gait = names.at("walk").value_or(names.at("run").value_or(names.at("sprint").value_or(0)));
    remedy = fmt::format("it makes do with '{}'", asset.curves[gait].name);
  }
  return fmt::format("no {} clip, so {}", fmt::join(lacking, " or "), remedy);
}

/// The game's own graph may use any name. A slip in one that it never uses would go unnoticed.
void check_names_are_used(const AnimatorDef& def, const Value& graph, world::Linker& linker) {
  std::vector<std::string> used = keys_of(find_usual_clips({}));
  const auto gather = [&](const auto& self, const Value& value) -> void {
    if (const auto* text = value.as<std::string>()) used.push_back(*text);
    for (const Value& item : value.items()) self(self, item);
    for (const auto& [key, member] : value.members()) self(self, member);
  };
  gather(gather, graph);
  for (const auto& [use, clip] : def.clips) {
    if (std::ranges::count(used, use) > 0) continue;
    linker.within("clips")->error(use, fmt::format("the graph plays no clip named '{}'", use),
                                  suggest_name(use, used, "remove this line"));
  }
}

}  // namespace

void AnimatorDef::visit_fields(FieldVisitor& visit) {
  visit("graph", graph_file);
  visit("clips", clips);
  visit("use_clips", use_clips);
}

void AnimatorDef::link(world::Linker& linker) {
  const world::ModelDef* model = linker.prefab().def<world::Model>();
  if (model == nullptr) return linker.incomplete("an animator needs a model to move", "add a [model] table");
  asset = model->asset;
  const Value source = linker.toml("graph", graph_file);
  if (!asset || source.is_null()) return;

  const bool procedural = has_procedural_body = character::has_procedural_body(linker.prefab());
  ClipNames names = name_clips(*this, *model, linker);
  check_names_are_used(*this, source, linker);
  const std::string makeshift = describe_makeshift(*asset, names, procedural);
  if (use_clips && !makeshift.empty() && linker.prefab().def<Mover>() != nullptr && !asset->file.empty()) {
    linker.diagnostics().warning(
        {{asset->file},
         "this character has " + makeshift,
         "name its clips idle, walk and run, or pick them under [animator.clips] in its prefab"});
  }
  // Whatever else it is, it is better alive than still.
  if (!procedural && !names["idle"] && !has_gait(names) && !asset->clips.empty() && !clips.contains("idle"))
    names["idle"] = 0;
  if (!use_clips) {
    for (auto& [name, clip] : names) clip.reset();
  }

  graph = anim::GraphDef::link(source,
                               {.skeleton = &asset->skeleton,
                                .clips = asset->clips,
                                .clip_names = std::move(names),
                                .figure = asset->figure.neutral.empty() ? nullptr : &asset->figure,
                                .humanoid = asset->humanoid ? &*asset->humanoid : nullptr,
                                .to_upright = model->to_entity,
                                .parameters = {{"speed_mps", 0.0f},
                                               {"forward_mps", 0.0f},
                                               {"left_mps", 0.0f},
                                               {"rise_mps", 0.0f},
                                               {"grounded", 1.0f},
                                               {"crouching", 0.0f},
                                               {"clambering", 0.0f}},
                                .makeshift = !procedural},
                               linker.diagnostics());
  if (!graph) return;
  const auto place = [&](std::string_view name) { return graph->find_parameter(name).value(); };
  parameters = {place("speed_mps"), place("forward_mps"), place("left_mps"),  place("rise_mps"),
                place("grounded"),  place("crouching"),   place("clambering")};
}

}  // namespace gambol::character
