#include "wend/scene/staging.h"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "wend/base/parallel.h"
#include "wend/scene/maze_meshes.h"

#include "draping.h"
#include "ground_meshes.h"
#include "road_meshes.h"
#include "surroundings.h"

namespace wend {
namespace {

/// The ground and the water, or a maze's walls and floor: what takes long to mesh.
std::vector<Part> heavy_parts_of(const Scene& scene, ObjectId owner) {
    std::vector<Part> parts;
    std::ranges::copy_if(scene.parts, std::back_inserter(parts), [&](const Part& part) {
        return part.owner == owner && (owner == landscape_id || part.material < Material::paint);
    });
    return parts;
}

bool same_meshes(const Site& a, const Site& b) {
    const auto slope_of = [](const Site& site) {
        return site.draped_on ? &**site.draped_on : nullptr;
    };
    return a.footprint == b.footprint && a.maze.walls == b.maze.walls &&
           slope_of(a) == slope_of(b) && (!a.draped_on || a.maze.placement == b.maze.placement);
}

std::vector<Part> on_the_ground(std::vector<Part> parts, const Site& site) {
    if (site.draped_on) {
        const Heightfield& ground = (*site.draped_on)->ground;
        parallel_for(static_cast<int>(parts.size()), [&](int i) {
            parts[i].mesh = std::make_shared<const Mesh>(draped(*parts[i].mesh, site, ground));
        });
    }
    return parts;
}

std::vector<Part> mesh_site(const Site& site, const Staged& before) {
    const Maze& maze = site.maze;
    const Site* const old = before.world ? before.world->find(maze.id) : nullptr;
    std::vector<Part> parts = old && same_meshes(*old, site)
                                  ? heavy_parts_of(*before.scene, maze.id)
                                  : on_the_ground(mesh_maze(*site.footprint, maze.walls), site);
    std::ranges::move(on_the_ground(mesh_marks(*site.footprint, *site.survey, maze.walls), site),
                      std::back_inserter(parts));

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

std::vector<Part> mesh_land(const World& world, const Staged& before) {
    std::vector<Part> old =
        before.scene ? heavy_parts_of(*before.scene, landscape_id) : std::vector<Part>{};
    if (before.world && before.world->land == world.land) {
        return old;
    }
    std::vector<Part> parts = mesh_ground(*world.land);
    std::ranges::move(mesh_surroundings(*world.land), std::back_inserter(parts));
    if (world.land->roadworks) {
        std::ranges::move(mesh_roads(**world.land->roadworks), std::back_inserter(parts));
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

}  // namespace

Scene build_scene(const World& world, const Staged& before, const Task& task) {
    Scene scene{.horizon = horizon_of(world.ground())};
    if (world.land->roadworks) {
        scene.bores = bores_of(**world.land->roadworks);
    }
    for (const Site& site : world.sites) {
        task.report("meshes");
        if (site.footprint) {
            std::ranges::move(mesh_site(site, before), std::back_inserter(scene.parts));
        }
    }
    task.report("meshes", 0.5F);
    std::ranges::move(mesh_land(world, before), std::back_inserter(scene.parts));
    return scene;
}

Staged stage(const Project& project, const Staged& before, const Task& task) {
    auto world = std::make_shared<const World>(build_world(project, before.world.get(), task));
    auto scene = std::make_shared<const Scene>(build_scene(*world, before, task));
    return {std::move(world), std::move(scene)};
}

}  // namespace wend
