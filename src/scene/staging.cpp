#include "wend/scene/staging.h"

#include <algorithm>
#include <map>

#include <glm/gtc/matrix_transform.hpp>

#include "wend/footprint/tiles.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/road_meshes.h"
#include "wend/scene/terrain_making.h"
#include "wend/scene/waters.h"
#include "wend/terrain/clouds.h"

#include "land/outflow.h"

namespace wend {
namespace {

std::vector<Part> parts_of(const Staged& staged, ObjectId owner) {
    std::vector<Part> parts;
    if (staged.scene) {
        std::ranges::copy_if(staged.scene->parts, std::back_inserter(parts),
                             [&](const Part& part) { return part.owner == owner; });
    }
    return parts;
}

/// Whether the same outlines would give a maze the same floor and walls in both worlds.
bool built_alike(const World& old_world, const Site& a, const World& world, const Site& b) {
    const auto slope_of = [](const Site& site) {
        return site.draped_on ? &**site.draped_on : nullptr;
    };
    const Theme& old_theme = *old_world.project.theme;
    const Theme& theme = *world.project.theme;
    return a.is_meshed && b.is_meshed && a.footprint->ground() == b.footprint->ground() &&
           a.maze.walls == b.maze.walls && a.maze.coats == b.maze.coats &&
           pitch_of(a.maze) == pitch_of(b.maze) && slope_of(a) == slope_of(b) &&
           (!a.draped_on || a.maze.placement == b.maze.placement) &&
           detail_for(*a.footprint) == detail_for(*b.footprint) &&
           old_theme.dressing == theme.dressing && old_theme.is_snowy == theme.is_snowy &&
           river_beds_in(old_world, a) == river_beds_in(world, b) &&
           old_world.look->substitutes_of(a.maze.id) == world.look->substitutes_of(b.maze.id);
}

bool is_at_edge(const Bounds& area, const Site& site) {
    return !area.empty() && std::ranges::any_of(site.footprint->ground(), [&](const Ring& ring) {
        return glm::distance(nearest_on_ring(ring, area.centre()), area.centre()) <
               area.longest_side() + 0.5F;
    });
}

/// Meshes the floor, the walls and the verge. Only what an edit has touched is made again.
std::vector<Part> mesh_maze(const World& world, const Site& site, const Staged& before) {
    // What is built on a wall depends on the walls as far away as this.
    const float reach =
        site.maze.walls.thickness + (detail_for(*site.footprint) == WallDetail::full ? 2.0F : 0.0F);
    const auto add = [](std::vector<Part>& parts, std::vector<Part> more) {
        std::ranges::move(more, std::back_inserter(parts));
    };
    std::vector<Part> parts;
    const Site* const old = before.world ? before.world->find(site.maze.id) : nullptr;
    if (old && built_alike(*before.world, *old, world, site)) {
        const Bounds changed =
            old->footprint == site.footprint
                ? Bounds{}
                : bounds_of_change(old->footprint->walls(), site.footprint->walls());
        const bool same_verge =
            before.world->land == world.land && old->survey->entrances == site.survey->entrances &&
            !(world.project.theme->dressing.has_fence && is_at_edge(changed, site));
        const bool same_bridges = old->bridges == site.bridges;
        parts = parts_of(before, site.maze.id);
        std::erase_if(parts, [&](const Part& part) {
            return part.role == MazeRole::none || (part.role == MazeRole::verge && !same_verge) ||
                   (part.role == MazeRole::footbridges && !same_bridges) ||
                   (!changed.empty() && part.chunk.overlaps(changed.grown(reach)));
        });
        add(parts,
            changed.empty() ? std::vector<Part>{} : walls_of(world, site, changed.grown(reach)));
        add(parts, same_verge ? std::vector<Part>{} : verge_of(world, site));
        add(parts, same_bridges ? std::vector<Part>{} : footbridges_of(world, site));
    } else {
        add(parts, floor_of(world, site));
        add(parts, walls_of(world, site));
        add(parts, verge_of(world, site));
        add(parts, footbridges_of(world, site));
    }
    std::ranges::stable_sort(
        parts, {}, [](const Part& part) { return std::pair(part.chunk.low.x, part.chunk.low.y); });
    return parts;
}

std::vector<Part> mesh_site(const World& world, const Site& site, const Staged& before) {
    const Maze& maze = site.maze;
    std::vector<Part> parts = mesh_maze(world, site, before);
    std::ranges::move(on_the_ground(mesh_marks(site), site), std::back_inserter(parts));

    const glm::vec3 centre(maze.placement.centre.x, site.level, maze.placement.centre.y);
    const glm::mat4 transform =
        glm::rotate(glm::translate(glm::mat4(1.0F), centre), glm::radians(-maze.placement.degrees),
                    {0.0F, 1.0F, 0.0F});
    for (Part& part : parts) {
        part.owner = maze.id;
        part.transform = transform;
    }
    return parts;
}

std::vector<Part> mesh_land(const World& world, const Surroundings& around, const Staged& before) {
    std::vector<Part> old = parts_of(before, landscape_id);
    const bool is_snowy = world.project.theme->is_snowy;
    if (before.world && before.world->land == world.land &&
        before.world->project.theme->is_snowy == is_snowy) {
        return old;
    }
    std::vector<Part> parts = mesh_fresh_water(*world.land);
    if (around.rivers) {
        parts.push_back({.mesh = around.rivers,
                         .material = fresh_water_of(*world.land),
                         .layer = Layer::surroundings});
    }
    if (world.land->roadworks) {
        std::ranges::move(mesh_roads(**world.land->roadworks, is_snowy), std::back_inserter(parts));
    }
    // An edit changes few chunks, and the others need not go to the GPU again.
    for (Part& part : parts) {
        const auto twin = std::ranges::find_if(old, [&](const Part& earlier) {
            return earlier.mesh->low == part.mesh->low && *earlier.mesh == *part.mesh;
        });
        part.mesh = twin == old.end() ? part.mesh : twin->mesh;
    }
    return parts;
}

std::vector<Grove> groves_of(const Land& land, const Surroundings& around,
                             const SceneProps& props) {
    const float side = 12.0F * tree_pitch_of(land.ground());
    std::map<std::pair<float, float>, Grove> groves;
    for (const std::vector<Tree>* const trees : {&land.trees, &around.trees, &props.trees}) {
        for (const Tree& tree : *trees) {
            Grove& grove =
                groves
                    .try_emplace({std::floor(tree.at.x / side), std::floor(tree.at.z / side)},
                                 Grove{tree.at, tree.at})
                    .first->second;
            grove.low = glm::min(grove.low, tree.at - 0.6F * tree.height);
            grove.high = glm::max(grove.high, tree.at + tree.height * glm::vec3(0.6F, 1.1F, 0.6F));
            grove.trees.push_back(tree);
        }
    }
    std::vector<Grove> list;
    list.reserve(groves.size());
    for (auto& [place, grove] : groves) {
        list.push_back(std::move(grove));
    }
    return list;
}

void stage_land(Scene& scene, const Land& land, const Staged& before) {
    const Land* const old = before.world ? before.world->land.get() : nullptr;
    const bool same_around = old != nullptr && have_same_surroundings(*old, land);
    const auto around = same_around ? before.scene->terrain->surroundings
                                    : std::make_shared<const Surroundings>(surroundings_of(land));
    scene.groves = old == &land && before.scene->props->trees == scene.props->trees
                       ? before.scene->groves
                       : groves_of(land, *around, *scene.props);
    scene.fish = old == &land ? before.scene->fish : fish_of(land);
    const glm::vec3 to_light = scene.sky.to_light;
    if (old != &land) {
        scene.terrain = std::make_shared<const Terrain>(terrain_of(land, around, to_light));
    } else if (before.scene->sky.to_light != to_light) {
        scene.terrain =
            std::make_shared<const Terrain>(relit(*before.scene->terrain, land, to_light));
    } else {
        scene.terrain = before.scene->terrain;
    }
    if (land.roadworks) {
        scene.bores = bores_of(**land.roadworks);
    }
}

void stage_light(Scene& scene, const World& world, const Scene& before,
                 const AmbientMap::Light& light, const Task& task) {
    std::vector<Part> occluders = occluders_of(*scene.props);
    occluders.insert(occluders.begin(), scene.parts.begin(), scene.parts.end());
    scene.ambient = bake_ambient(occluders, light, scene.materials, *before.ambient, task);

    std::vector<Lamp> lamps =
        world.land->roadworks ? tunnel_lamps_of(**world.land->roadworks) : std::vector<Lamp>{};
    if (scene.sky.is_lamp_time()) {
        std::ranges::move(lamps_of(*world.props), std::back_inserter(lamps));
    }
    scene.lamps = map_lamps(std::move(lamps), scene.parts, *before.lamps);
}

Impostors impostors_of(const Scene& scene, const Scene* before) {
    if (before && before->materials == scene.materials && &*before->groves == &*scene.groves) {
        return before->impostors;
    }
    TreeKinds kinds;
    for (const Grove& grove : *scene.groves) {
        for (const Tree& tree : grove.trees) {
            kinds.set(static_cast<std::size_t>(tree.kind));
        }
    }
    return before && before->materials == scene.materials && before->impostors.kinds == kinds
               ? before->impostors
               : Impostors(scene.materials, kinds);
}

std::optional<CloudBank> clouds_of(const World& world, const Sky& sky, const Staged& before) {
    const Weather& weather = world.project.weather;
    if (weather.cloud_cover == 0.0F) {
        return std::nullopt;
    }
    const bool same = before.world && before.scene->clouds &&
                      before.world->project.weather.cloud_cover == weather.cloud_cover &&
                      before.scene->sky.to_light == sky.to_light;
    return CloudBank{same ? before.scene->clouds->voxels
                          : std::make_shared<const Texture>(
                                Texture{make_clouds(weather.cloud_cover, sky.to_light).voxels,
                                        Clouds::layers, Texture::Kind::volume}),
                     world.land->climate.lowest + weather.cloud_height,
                     cloud_thickness_of(weather)};
}

}  // namespace

bool have_same_surroundings(const Land& one, const Land& other) {
    return &*one.weathered == &*other.weathered &&
           one.water().sea_level == other.water().sea_level &&
           one.inputs.landscape.cover == other.inputs.landscape.cover &&
           one.inputs.biome == other.inputs.biome && outlets_of(one) == outlets_of(other);
}

Scene build_scene(const World& world, const Staged& before, const Task& task, Bounce bounce) {
    task.report("scenery");
    const Weather& weather = world.project.weather;
    const Sky sky = before.world && before.world->project.weather == weather ? before.scene->sky
                                                                             : sky_of(weather);
    Scene scene{.sky = sky,
                .horizon = horizon_of(world.ground()),
                .haze = weather.haze,
                .wind = weather.wind_velocity(),
                .clouds = clouds_of(world, sky, before),
                .swells = swells_of(world),
                .materials = world.look->materials};
    scene.props = before.scene ? before.scene->props : scene.props;
    if (!before.world || before.world->props->all() != world.props->all() ||
        before.world->props->forms() != world.props->forms()) {
        scene.props = stage_props(*world.props, *scene.props);
    }
    stage_land(scene, *world.land, before);
    scene.impostors = impostors_of(scene, before.scene.get());
    for (const Site& site : world.sites) {
        task.report("meshes");
        if (site.is_meshed) {
            std::ranges::move(mesh_site(world, site, before), std::back_inserter(scene.parts));
        }
    }
    task.report("meshes", 0.5F);
    std::ranges::move(mesh_land(world, *scene.terrain->surroundings, before),
                      std::back_inserter(scene.parts));
    const bool lags = bounce == Bounce::may_lag && before.world &&
                      before.world->land == world.land &&
                      before.scene->materials == scene.materials;
    stage_light(scene, world, before.scene ? *before.scene : scene,
                lags ? before.scene->ambient->light : ambient_light_of(sky), task);
    return scene;
}

bool has_lagging_bounce(const Scene& scene) {
    return scene.ambient->light != ambient_light_of(scene.sky);
}

Staged stage(const Project& project, const Staged& before, const Task& task, Bounce bounce) {
    auto world = std::make_shared<const World>(build_world(project, before.world.get(), task));
    auto scene = std::make_shared<const Scene>(build_scene(*world, before, task, bounce));
    return {std::move(world), std::move(scene)};
}

}  // namespace wend
