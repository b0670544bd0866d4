#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "commands.hpp"
#include "gambol/content/gltf.hpp"
#include "report.hpp"

namespace gambol::cli {
namespace {

using world::ModelAsset;

void say_tree(const ModelAsset& model, std::span<const Mat4> matrices, Report& report) {
  std::vector<std::vector<int>> children(model.nodes.size() + 1);  // The roots come first.
  for (int joint = static_cast<int>(model.nodes.size()) - 1; joint >= 0; --joint)
    children[model.skeleton[joint].parent + 1].push_back(joint);
  std::vector<std::pair<int, int>> waiting;
  for (const int root : children[0]) waiting.emplace_back(root, 1);
  while (!waiting.empty()) {
    const auto [joint, depth] = waiting.back();
    waiting.pop_back();
    const Vec4& at = matrices[joint][3];
    report.say(fmt::format("{:{}}{} ({:.3f}, {:.3f}, {:.3f}){}", "", 2 * std::min(depth, 40),
                           model.skeleton[joint].name, at.x, at.y, at.z, model.nodes[joint].mesh ? ", mesh" : ""));
    for (const int child : children[joint + 1]) waiting.emplace_back(child, depth + 1);
  }
}

void report_nodes(const ModelAsset& model, std::span<const Mat4> matrices, Report& report) {
  Value::List nodes(model.nodes.size());
  for (int joint = 0; joint < static_cast<int>(model.nodes.size()); ++joint) {
    const world::Node& node = model.nodes[joint];
    const int parent = model.skeleton[joint].parent;
    Value::List matrix;
    for (int i = 0; i < 16; ++i) matrix.emplace_back(matrices[joint][i / 4][i % 4]);
    nodes[node.source_index] =
        Value::table({{"node", node.source_index},
                      {"name", node.source_name},
                      {"position", Vec3{matrices[joint][3]}},
                      {"matrix", std::move(matrix)},
                      {"parent", parent == anim::no_joint ? Value{} : Value{model.nodes[parent].source_index}},
                      {"mesh", node.mesh.has_value()}});
  }
  report.set("nodes", std::move(nodes));
  report.say(fmt::format("Nodes ({}):", model.nodes.size()));
  say_tree(model, matrices, report);
}

void report_clips(const ModelAsset& model, Report& report) {
  Value::List clips;
  report.say(fmt::format("Clips ({}):", model.curves.size()));
  for (const anim::ClipCurves& clip : model.curves) {
    report.say(fmt::format("  {} {} ({:.2f} s)", clips.size(), clip.name, clip.last_key_s()));
    clips.push_back(
        Value::table({{"clip", std::ssize(clips)}, {"name", clip.name}, {"duration_s", clip.last_key_s()}}));
  }
  report.set("clips", std::move(clips));
}

void report_roles(const ModelAsset& model, Report& report) {
  Value roles;
  report.say(model.humanoid ? "Humanoid roles:" : "It is not a humanoid.");
  for (std::size_t role = 0; model.humanoid && role < anim::role_count; ++role) {
    const int joint = model.humanoid->joints[role];
    if (joint == anim::no_joint) continue;
    const std::string& name =
        model.nodes[joint].source_name.empty() ? model.skeleton[joint].name : model.nodes[joint].source_name;
    roles.set(enum_names(anim::Role{})[role], name);
    report.say(fmt::format("  {}: {}", enum_names(anim::Role{})[role], name));
  }
  report.set("humanoid", std::move(roles));
}

}  // namespace

void inspect_command(const Options& options, Report& report) {
  const auto loaded = content::load_gltf(options.file);
  if (!report.accept(loaded)) return;
  const ModelAsset& model = **loaded;
  if (options.clip && *options.clip >= model.curves.size()) {
    return report.error(
        {{options.file},
         fmt::format("there is no clip {}", *options.clip),
         model.curves.empty() ? "the model has none" : fmt::format("they go from 0 to {}", model.curves.size() - 1)});
  }
  report_nodes(
      model,
      anim::exact_matrices(model.skeleton, options.clip ? &model.curves[*options.clip] : nullptr, options.time_s),
      report);
  report_clips(model, report);
  report_roles(model, report);
}

}  // namespace gambol::cli
