// Compares the light in a stone maze with a path tracer's. Blender's Cycles renders the exported
// model from the same cameras, under the same sun and sky.

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <cstring>

#include <fmt/format.h>

#include "wend/files/bytes.h"
#include "wend/files/project_file.h"
#include "wend/materials/srgb.h"
#include "wend/render/offscreen.h"
#include "wend/scene/staging.h"

#include "bench.h"
#include "support/gardens.h"
#include "tone_curve.h"

namespace wend {
namespace {

constexpr glm::ivec2 plate_size(480);
constexpr float lens_degrees = 24.0F;
constexpr glm::ivec2 panorama_size(64, 32);

constexpr auto cycles_script = R"(
import json, math, sys, numpy, bpy
from mathutils import Vector
numpy.bool = bool  # The importer of Blender 3.4 still uses this name.
folder = sys.argv[-1]
job = json.load(open(folder + "/job.json"))
turned = lambda v: Vector((v[0], -v[2], v[1]))
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=folder + "/maze.glb")
scene = bpy.context.scene
scene.render.engine = "CYCLES"
scene.cycles.samples, scene.cycles.diffuse_bounces = 24, 8
scene.cycles.use_denoising, scene.cycles.sample_clamp_indirect = False, 0
scene.render.resolution_x = scene.render.resolution_y = job["side"]
scene.render.image_settings.file_format = "OPEN_EXR"

sky = bpy.data.images.new("sky", *job["sky_size"], float_buffer=True)
sky.pixels = job["sky"]
scene.world = bpy.data.worlds.new("sky")
scene.world.use_nodes = True
tree = scene.world.node_tree
panorama = tree.nodes.new("ShaderNodeTexEnvironment")
panorama.image = sky
tree.links.new(panorama.outputs[0], tree.nodes["Background"].inputs[0])

def add(data, away_from):
    thing = bpy.data.objects.new(data.name, data)
    thing.rotation_euler = away_from.to_track_quat("Z", "Y").to_euler()
    scene.collection.objects.link(thing)
    return thing

sun = bpy.data.lights.new("sun", "SUN")
strongest = max(*job["direct"], 1e-9)
sun.energy, sun.color = math.pi * strongest, [part / strongest for part in job["direct"]]
add(sun, turned(job["to_light"]))
for index, eye in enumerate(job["eyes"]):
    lens = bpy.data.cameras.new("lens")
    lens.angle = math.radians(job["degrees"])
    scene.camera = add(lens, turned(eye) - turned(job["target"]))
    scene.camera.location = turned(eye)
    scene.render.filepath = f"{folder}/{index}.exr"
    bpy.ops.render.render(write_still=True)
    pixels = numpy.array(bpy.data.images.load(scene.render.filepath).pixels[:], "f4")
    pixels.reshape(job["side"], -1)[::-1].tofile(f"{folder}/{index}.raw")
)";

enum class Spot : std::uint8_t {
    wall_top,
    lit_floor,
    shaded_floor,
    shaded_foot,
    shaded_head,
    sunward_foot,
    sunward_head
};
constexpr std::array spot_names{"wall's top",        "lit floor",        "shaded floor",
                                "shaded face, foot", "shaded face, top", "sunward face, foot",
                                "sunward face, top"};

struct Probe {
    Spot spot;
    glm::vec3 at;  ///< In the maze's frame.
};

/// Whether the walls leave a clear line from `point` along `way`.
bool is_clear(const Site& site, glm::vec3 point, glm::vec3 way) {
    constexpr float lip = 0.07F;
    for (point += 0.25F * way; point.y < site.maze.walls.height; point += 0.05F * way) {
        if (site.footprint->nearest_wall(plan_of(point))->distance <
            (point.y > site.maze.walls.height - 0.2F ? lip : 0.0F)) {
            return false;
        }
    }
    return true;
}

/// Places on the floor, the faces and the tops of the walls, away from the rim of the maze.
std::vector<Probe> probes_in(const Site& site, glm::vec3 to_sun) {
    constexpr float step = 0.11F;
    const float height = site.maze.walls.height;
    const Bounds area = site.footprint->bounds().grown(-1.0F);
    std::vector<Probe> probes;
    for_each_place(glm::ivec2(area.size() / step), [&](glm::vec2 at) {
        const glm::vec2 point = area.low + at * step;
        const auto [face, distance] = *site.footprint->nearest_wall(point);
        const auto lit_round = [&](glm::vec2 side) {
            return is_clear(site, {point.x + 0.15F * side.x, 0.03F, point.y + 0.15F * side.y},
                            to_sun);
        };
        if (distance < -0.12F) {
            probes.push_back({Spot::wall_top, {point.x, height, point.y}});
        } else if (distance > 0.25F && std::ranges::all_of(grid_sides, lit_round)) {
            probes.push_back({Spot::lit_floor, {point.x, 0.03F, point.y}});
        } else if (distance > 0.25F && std::ranges::none_of(grid_sides, lit_round)) {
            probes.push_back({Spot::shaded_floor, {point.x, 0.03F, point.y}});
        } else if (distance > 0.02F && distance < 0.02F + step) {
            const bool is_sunward = glm::dot(point - face, plan_of(to_sun)) > 0.0F;
            const glm::vec2 on_face = glm::mix(face, point, 0.01F);
            for (const float rise : {0.0F, 0.1F, 0.2F}) {
                probes.push_back({is_sunward ? Spot::sunward_foot : Spot::shaded_foot,
                                  {on_face.x, 0.2F + rise, on_face.y}});
                probes.push_back({is_sunward ? Spot::sunward_head : Spot::shaded_head,
                                  {on_face.x, height - 0.4F - rise, on_face.y}});
            }
        }
    });
    return probes;
}

QJsonArray array_of(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

/// The sky's dome, as Blender lays out a panorama.
QJsonArray panorama_of(const Sky& sky) {
    const auto& dome = std::get<Grid<glm::vec4>>(sky.dome->texels);
    QJsonArray pixels;
    for_each_place(panorama_size, [&](glm::vec2 at) {
        const glm::vec2 share = (at + 0.5F) / glm::vec2(panorama_size);
        const float rise = std::max(direction_at((share.y - 0.5F) / 2.0F).y, 0.0F);
        const glm::vec2 place = direction_at(share.x + 0.5F) * (1.0F - std::sqrt(rise));
        const glm::vec4 radiance = dome.nearest((0.5F + 0.5F * place) * glm::vec2(dome.size()));
        for (int channel = 0; channel < 4; ++channel) {
            pixels.append(radiance[channel]);
        }
    });
    return pixels;
}

std::vector<Grid<glm::vec4>> render_in_cycles(const QString& blender, const Staged& staged,
                                              std::span<const View> views, glm::vec3 target) {
    const QTemporaryDir folder;
    const Sky& sky = staged.scene->sky;
    QJsonArray eyes;
    for (const View& view : views) {
        eyes.append(array_of(view.eye));
    }
    const QJsonObject job{{"side", plate_size.x},
                          {"degrees", lens_degrees},
                          {"eyes", eyes},
                          {"target", array_of(target)},
                          {"direct", array_of(sky.direct)},
                          {"to_light", array_of(sky.to_light)},
                          {"sky_size", QJsonArray{panorama_size.x, panorama_size.y}},
                          {"sky", panorama_of(sky)}};
    write_files({{folder.filePath("job.json"), QJsonDocument(job).toJson()},
                 {folder.filePath("maze.wend"), encode_project(staged.world->project)}});
    last_line_of(WENDSCAPE, {"export", folder.filePath("maze.wend"), "--as", "glb", "-o",
                             folder.filePath("maze.glb")});
    last_line_of(blender, {"--background", "--python-exit-code", "1", "--python-expr",
                           cycles_script, "--", folder.path()});
    std::vector<Grid<glm::vec4>> pictures;
    for (std::size_t i = 0; i < views.size(); ++i) {
        const auto bytes = std::as_writable_bytes(pictures.emplace_back(plate_size).values());
        const QByteArray raw = read_file(folder.filePath(QString("%1.raw").arg(i)));
        std::memcpy(bytes.data(), raw.data(), std::min<std::size_t>(bytes.size(), raw.size()));
    }
    return pictures;
}

void compare_light(const QString& blender, const Project& project) {
    const Staged staged = stage(project);
    const Site& site = staged.world->sites.front();
    const glm::vec3 target = site.to_world({0.0F, 0.0F});
    // The export has neither moss nor patches of other colours, and its clouds cast no shadows.
    MaterialTable materials = *builtin_materials();
    for (Material& material : materials.materials) {
        material.is_mossy = false;
        material.variation = {};
    }
    Scene scene = *staged.scene;
    scene.materials = std::make_shared<const MaterialTable>(std::move(materials));
    scene.clouds.reset();

    std::vector<View> views;
    for (const glm::vec2 way : {glm::vec2(-1.0F, 1.0F), {1.0F, -1.0F}}) {
        views.push_back(look_at(target + glm::vec3(20.0F * way.x, 44.0F, 20.0F * way.y), target,
                                frustum_for(plate_size, lens_degrees)));
    }
    const auto theirs = render_in_cycles(blender, staged, views, target);
    std::array<glm::vec3, spot_names.size()> sums{};  // Each holds ours, theirs and a count.
    const std::vector<Probe> probes = probes_in(site, scene.sky.to_light);
    for (std::size_t i = 0; i < views.size(); ++i) {
        const View& view = views[i];
        const Picture ours = render_picture(scene, view, plate_size, Quality::medium);
        for (const auto& [spot, at] : probes) {
            const glm::vec3 sight = glm::inverse(view.orientation) * (target + at - view.eye);
            const glm::ivec2 pixel =
                (0.5F + 0.5F * glm::vec2(sight.x, -sight.y) / (-sight.z * view.frustum.up)) *
                glm::vec2(plate_size);
            if (ours.contains(pixel) &&
                is_clear(site, at, glm::normalize(view.eye - target - at))) {
                sums.at(static_cast<std::size_t>(spot)) +=
                    glm::vec3(luminance_of(glsl::inverse_tone_map(linear_of(ours[pixel]), 1.0F)),
                              luminance_of(theirs[i][pixel]), 1.0F);
            }
        }
    }

    const glm::vec3 top = sums.front() / sums.front().z;
    std::vector<float> errors;
    for (std::size_t spot = 0; spot < sums.size(); ++spot) {
        const glm::vec3 ratios = sums.at(spot) / sums.at(spot).z / top;
        errors.push_back(ratios.x / ratios.y);
        fmt::print("  {:20}{:8.3f}{:8.3f}{:+7.0f}%{:8.0f}\n", spot_names.at(spot), ratios.x,
                   ratios.y, 100.0F * (errors.back() - 1.0F), sums.at(spot).z);
    }
    const auto [least, most] = std::ranges::minmax(errors);
    fmt::print(
        "  The worst ratio of any two is off by {:.0f}%, and the tops themselves by {:+.0f}%.\n",
        100.0F * (most / least - 1.0F), 100.0F * (top.x / top.y - 1.0F));
}

}  // namespace

void bench_cycles(Words words) {
    if (words.empty()) {
        throw bad_input("Name Blender's program.");
    }
    Weather weather;
    Maze maze = grid_maze({7, 7});
    maze.walls.style = WallStyle::stone;
    take_words(words.subspan(1), {{"hour", "", NumberField{&weather.hour, 8, 16}},
                                  {"height", "", NumberField{&maze.walls.height, 1.5, 3}}});
    Project project = project_around(maze);
    project.weather = weather;
    for (const auto& [name, cover] : {std::pair("Under sun", 0.0F), {"Under cloud", 1.0F}}) {
        fmt::print("{:22}{:>8}{:>8}{:>8}{:>8}\n", name, "ours", "Cycles", "", "places");
        project.weather.cloud_cover = cover;
        compare_light(words.front(), project);
    }
}

}  // namespace wend
