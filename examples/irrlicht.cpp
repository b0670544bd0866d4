// Gambol runs a whole game, and the Irrlicht engine opens the window, reads the keys and draws.
//
//   example_irrlicht GAME        plays it with the keyboard; the arrows turn the camera
//   example_irrlicht GAME PNG    sprints, checks that the limbs are drawn where Gambol has them, and saves the picture

#include <algorithm>
#include <iostream>
#include <map>
#include <utility>

// One header of Irrlicht 1.8, its XML reader, is not valid C++20. This is all that the others need of it.
#define __IRR_XML_H_INCLUDED__  // NOLINT(clang-diagnostic-reserved-macro-identifier)
namespace irr::io {
template <class Letter, class Base>
class IIrrXMLReader;
}
#include <irrlicht/irrlicht.h>

#include "gambol/input/mapper.hpp"
#include "gambol/render/views.hpp"
#include "gambol/runtime/bots.hpp"
#include "gambol/runtime/session.hpp"

namespace {

using namespace gambol;
namespace video = irr::video;
using Model = render::Frame::Model;

const Vec2 size_px{960, 540};

/// Irrlicht is left-handed. All that goes to it is mirrored in Z, which also turns each triangle over.
const Mat4 mirror = ScaledTransform{.scale = {1.0f, 1.0f, -1.0f}}.matrix();

/// Irrlicht counts references by hand.
template <class T>
auto owned(T* object) {
  const auto drop = [](T* done) { done->drop(); };
  return std::unique_ptr<T, decltype(drop)>{object};
}

irr::core::vector3df plain(const Vec3& v) { return {v.x, v.y, v.z}; }
irr::core::vector3df mirrored(const Vec3& v) { return {v.x, v.y, -v.z}; }

/// Gambol's colours are linear, and Irrlicht's are as a screen shows them.
video::SColorf shown(const Vec3& linear, float alpha = 1.0f) {
  const Vec3 color = glm::pow(glm::clamp(linear, 0.0f, 1.0f), Vec3{1 / 2.2f});
  return {color.r, color.g, color.b, alpha};
}

/// A primitive's vertices in its entity's space, morphed and skinned.
std::vector<world::Vertex> posed(const Model& model, std::size_t part, const world::Primitive& primitive) {
  const world::ModelAsset& asset = *model.def->asset;
  const int joint = model.def->parts[part].joint;
  const world::Node& node = asset.nodes[joint];
  const std::span<const float> morphs = model.morph_weights(part);
  std::vector<Mat4> bones;
  for (std::size_t i = 0; node.skin && i < asset.skins[*node.skin].joints.size(); ++i)
    bones.push_back(model.joint(asset.skins[*node.skin].joints[i]) * asset.skins[*node.skin].inverse_bind[i]);

  std::vector<world::Vertex> vertices = primitive.vertices;
  for (std::size_t target = 0; target < std::min(morphs.size(), primitive.targets.size()); ++target) {
    const std::vector<Vec3>& offsets = primitive.targets[target].positions;
    for (std::size_t i = 0; i < offsets.size(); ++i) vertices[i].position += offsets[i] * morphs[target];
  }
  for (world::Vertex& vertex : vertices) {
    const bool skinned = !bones.empty() && vertex.weights != Vec4{0.0f};
    Mat4 matrix = skinned ? Mat4{0.0f} : model.joint(joint);
    for (int i = 0; skinned && i < 4; ++i) matrix += bones[vertex.joints[i]] * vertex.weights[i];
    matrix = model.def->to_entity * matrix;
    vertex.position = transform_point(matrix, vertex.position);
    vertex.normal = direction_or(glm::mat3{matrix} * vertex.normal, y_axis);
  }
  return vertices;
}

/// Where a `material` component's texture falls: it is laid on along the model's axes.
Vec2 laid_on(const world::Vertex& vertex) {
  const Vec3 facing = glm::abs(vertex.normal);
  if (facing.y >= facing.x && facing.y >= facing.z) return {vertex.position.x, vertex.position.z};
  return {facing.x > facing.z ? vertex.position.z : vertex.position.x, -vertex.position.y};
}

/// Draws a render::Frame's models, sun, lamps and fog. It leaves out particles and the HUD.
class Painter {
 public:
  explicit Painter(irr::IrrlichtDevice& device)
      : device_(device), driver_(*device.getVideoDriver()), camera_(*device.getSceneManager()->addCameraSceneNode()) {
    camera_.setNearValue(0.3f);
  }

  /// To the window, or else to `film`.
  void draw(const render::Frame& frame, video::ITexture* film = nullptr) {
    const world::RoomDef& room = *frame.room;
    const video::SColor haze = shown(room.fog.color.value_or(room.sky.horizon).linear).toSColor();
    driver_.beginScene(true, true, haze);
    if (film != nullptr) driver_.setRenderTarget(film, true, true, haze);
    driver_.setFog(haze, video::EFT_FOG_EXP, 0.0f, 0.0f, room.fog.density_per_m);
    camera_.setPosition(mirrored(frame.view.eye()));
    camera_.setTarget(mirrored(frame.view.eye() + frame.view.forward()));
    camera_.setUpVector(mirrored(frame.view.rotation() * y_axis));
    camera_.setFOV(frame.view.fov_rad);
    device_.getSceneManager()->drawAll();
    light(frame);
    for (const Model& model : frame.models) {
      for (std::size_t part = 0; part < model.def->parts.size(); ++part) {
        if (!model.def->parts[part].visible) continue;
        const world::ModelAsset& asset = *model.def->asset;
        for (const world::Primitive& primitive :
             asset.meshes[*asset.nodes[model.def->parts[part].joint].mesh].primitives)
          draw(model, primitive, posed(model, part, primitive));
      }
    }
    if (film != nullptr) driver_.setRenderTarget(nullptr, false, false);
    driver_.endScene();
  }

 private:
  void light(const render::Frame& frame) {
    const world::RoomDef& room = *frame.room;
    driver_.deleteAllDynamicLights();
    driver_.setAmbientLight(shown(glm::mix(room.sky.horizon.linear, Vec3{1.0f}, 0.5f) * room.sky.ambient * 0.7f));
    video::SLight sun;
    sun.Type = video::ELT_DIRECTIONAL;
    sun.Direction = mirrored(-room.sun.direction());
    sun.DiffuseColor = shown(room.sun.color.linear * room.sun.intensity * 0.25f);
    driver_.addDynamicLight(sun);

    std::multimap<float, const render::Frame::Light*> nearest;  // The driver takes the first few.
    for (const auto& lamp : frame.lights)
      nearest.emplace(glm::distance(lamp.transform.position, frame.view.pivot), &lamp);
    for (const auto& [distance_m, lamp] : nearest) {
      video::SLight light;
      light.Type = lamp->shine.is_spot() ? video::ELT_SPOT : video::ELT_POINT;
      light.Position = mirrored(lamp->transform.position);
      light.Direction = mirrored(lamp->transform.rotation * z_axis);
      light.OuterCone = lamp->shine.cone_deg / 2;
      light.DiffuseColor = shown(lamp->shine.color.linear * lamp->shine.intensity * 0.25f);
      light.Attenuation = {1.0f, 0.0f, 10.0f / (lamp->shine.range_m * lamp->shine.range_m)};
      driver_.addDynamicLight(light);
    }
  }

  void draw(const Model& model, const world::Primitive& primitive, const std::vector<world::Vertex>& vertices) {
    if (primitive.topology != world::Primitive::Topology::Triangles) return;
    const world::Material& source = primitive.material;
    const bool covered = model.material != nullptr && model.material->texture_image;
    const auto& map = source.maps[world::Material::ColorMap];
    video::SMaterial material;
    material.FogEnable = material.NormalizeNormals = true;
    material.BackfaceCulling = false;
    material.FrontfaceCulling = !source.two_sided;
    material.Lighting = !source.unlit;
    material.ColorMaterial = video::ECM_DIFFUSE_AND_AMBIENT;
    material.EmissiveColor = shown(source.emission).toSColor();
    if (source.alpha == world::Material::Alpha::Cutout)
      material.MaterialType = video::EMT_TRANSPARENT_ALPHA_CHANNEL_REF;
    if (source.alpha == world::Material::Alpha::Blend || model.opacity < 1.0f)
      material.MaterialType = video::EMT_TRANSPARENT_VERTEX_ALPHA;
    if (map) material.setTexture(0, texture(model.def->asset->images[map->image]));
    if (covered) material.setTexture(0, texture(model.material->texture_image->bytes));
    driver_.setMaterial(material);

    std::map<irr::u32, std::vector<video::S3DVertex>> tinted;  // Copies come in a few colours.
    const std::vector<effects::Copy> alone{{model.transform}};
    for (const effects::Copy& copy : model.copies ? *model.copies : alone) {
      std::vector<video::S3DVertex>& list = tinted[shown(copy.color).toSColor().color];
      for (std::size_t i = list.size(); i < vertices.size(); ++i) {
        const world::Vertex& vertex = vertices[i];
        const Vec4 color =
            vertex.color * source.color * Vec4{model.color * copy.color * (1.0f + model.glow), model.opacity};
        const Vec2 uv = covered ? laid_on(vertex) / model.material->texture_m : vertex.uv;
        list.emplace_back(plain(vertex.position), plain(vertex.normal), shown(Vec3{color}, color.a).toSColor(),
                          irr::core::vector2df{uv.x, uv.y});
      }
      const Mat4 place =
          mirror * ScaledTransform{copy.transform.position, copy.transform.rotation, Vec3{copy.scale}}.matrix();
      driver_.setTransform(video::ETS_WORLD, irr::core::matrix4{}.setM(&place[0][0]));
      driver_.drawVertexPrimitiveList(list.data(), list.size(), primitive.indices.data(), primitive.indices.size() / 3,
                                      video::EVT_STANDARD, irr::scene::EPT_TRIANGLES, video::EIT_32BIT);
    }
  }

  /// From the bytes of a PNG or JPEG file, which last as long as the game does.
  video::ITexture* texture(const std::string& bytes) {
    const auto [entry, is_new] = textures_.try_emplace(&bytes);
    if (!is_new) return entry->second;
    std::string copy = bytes;
    const std::string name = "texture " + std::to_string(textures_.size());
    const auto file = owned(device_.getFileSystem()->createMemoryReadFile(copy.data(), copy.size(), name.c_str()));
    return entry->second = driver_.getTexture(file.get());
  }

  irr::IrrlichtDevice& device_;
  video::IVideoDriver& driver_;
  irr::scene::ICameraSceneNode& camera_;
  std::map<const std::string*, video::ITexture*> textures_;
};

/// Passes keys to a Mapper, which knows the game's bindings.
class Keyboard final : public irr::IEventReceiver {
 public:
  explicit Keyboard(input::Mapper& mapper) : mapper_(mapper) {}

  bool OnEvent(const irr::SEvent& event) override {
    static const std::map<irr::EKEY_CODE, std::string> names{{irr::KEY_SPACE, "space"},
                                                             {irr::KEY_LSHIFT, "left_shift"},
                                                             {irr::KEY_LEFT, "pad_right_stick_left"},
                                                             {irr::KEY_RIGHT, "pad_right_stick_right"},
                                                             {irr::KEY_UP, "pad_right_stick_up"},
                                                             {irr::KEY_DOWN, "pad_right_stick_down"}};
    if (event.EventType != irr::EET_KEY_INPUT_EVENT) return false;
    const irr::EKEY_CODE key = event.KeyInput.Key;
    std::string name = names.contains(key) ? names.at(key) : "";
    if (key >= irr::KEY_KEY_A && key <= irr::KEY_KEY_Z) name = static_cast<char>('a' + (key - irr::KEY_KEY_A));
    if (!name.empty()) mapper_.set_button(input::button_named(name), event.KeyInput.PressedDown);
    return true;
  }

 private:
  input::Mapper& mapper_;
};

/// The world steps at its own rate, and the picture is drawn between its last two ticks.
void play(irr::IrrlichtDevice& device, Painter& painter, runtime::Session& session) {
  input::Mapper mapper{session.game().def->controls};
  Keyboard keyboard{mapper};
  device.setEventReceiver(&keyboard);
  render::Frame after = render::capture(session.world());
  render::Frame before = after;
  float owed_s = 0.0f;
  for (irr::u32 then_ms = device.getTimer()->getTime(); device.run();) {
    const irr::u32 now_ms = device.getTimer()->getTime();
    owed_s += std::min(static_cast<float>(now_ms - std::exchange(then_ms, now_ms)) / 1000, 0.25f);
    while (owed_s >= world::tick_s) {
      owed_s -= world::tick_s;
      session.step(mapper.take(world::tick_s));
      before = std::exchange(after, render::capture(session.world()));
    }
    painter.draw(render::interpolate(before, after, owed_s / world::tick_s));
    device.sleep(1);
  }
  device.setEventReceiver(nullptr);
}

/// Counts the player's wrists and knees at which the picture shows the player, and not what is behind.
int count_limbs_shown(video::IVideoDriver& driver, Painter& painter, const world::World& world, const char* file) {
  const auto photograph = [&](const render::Frame& frame) {
    video::ITexture* film = driver.addRenderTargetTexture(driver.getScreenSize(), "film", video::ECF_A8R8G8B8);
    painter.draw(frame, film);
    void* pixels = film->lock(video::ETLM_READ_ONLY);
    auto picture = owned(driver.createImage(video::ECF_R8G8B8, film->getSize()));  // With no alpha.
    owned(driver.createImageFromData(film->getColorFormat(), film->getSize(), pixels))->copyTo(picture.get());
    film->unlock();
    driver.removeTexture(film);
    return picture;
  };
  render::Frame frame = render::capture(world);
  const auto with_player = photograph(frame);
  driver.writeImageToFile(with_player.get(), file);
  const auto found = std::ranges::find(frame.models, world.player(), &Model::entity);
  if (found == frame.models.end() || found->pose.joints.empty()) return 0;
  const Model player = *found;
  if (!player.def->rig) return 0;
  frame.models.erase(found);
  const auto without = photograph(frame);

  int count = 0;
  for (const auto role : {anim::Role::LeftHand, anim::Role::RightHand, anim::Role::LeftShin, anim::Role::RightShin}) {
    const int joint = player.def->rig->roles[role];
    if (joint == anim::no_joint) continue;
    const Vec3 point = player.transform.to_world(Vec3{player.def->to_entity * player.joint(joint)[3]});
    const glm::uvec2 at = render::project(frame.view, size_px, point).value_or(Vec2{0.0f});
    if (with_player->getPixel(at.x, at.y) != without->getPixel(at.x, at.y)) ++count;
  }
  return count;
}

}  // namespace

int main(int count, char** words) {
  Diagnostics diagnostics;
  const auto game = runtime::open_game(count > 1 ? words[1] : ".", diagnostics);
  for (const Error& error : diagnostics.errors()) std::cerr << error.text() << '\n';
  if (!game) return 1;
  const irr::core::dimension2du size{static_cast<irr::u32>(size_px.x), static_cast<irr::u32>(size_px.y)};
  const auto device = owned(irr::createDevice(video::EDT_OPENGL, size, 32));
  if (!device) return 1;
  Painter painter{*device};
  runtime::Session session{*game, 1};
  if (count < 3) {
    play(*device, painter, session);
    return 0;
  }

  int limbs = 0;
  for (int tick = 1; tick <= 60 && device->run(); ++tick) {
    session.step(runtime::bot_commands(runtime::Bot::Sprint, game->def->controls, 1, tick));
    if (tick % 15 == 0) limbs += count_limbs_shown(*device->getVideoDriver(), painter, session.world(), words[2]);
  }
  std::cout << limbs << " of 16 limbs were drawn where Gambol had them.\n";
  return limbs == 16 ? 0 : 1;
}
