#include "wend/world/land.h"

#include <algorithm>

#include "wend/terrain/ground_layers.h"

#include "planting.h"
#include "props/dressing.h"

namespace wend {
namespace {

Land::Inputs inputs_of(const Project& project, std::vector<Plot> plots) {
    Land::Inputs inputs{.landscape = project.landscape,
                        .plots = std::move(plots),
                        .glades = glades_of(project),
                        .biome = project.theme->biome};
    // Dunes are loose all through, and have no rock to bare.
    if (!project.landscape.imported && project.landscape.relief.form == Landform::dunes) {
        inputs.biome.bareness = 0.0F;
    }
    for (const Mountain& mountain : project.all<Mountain>()) {
        inputs.mountains.push_back(mountain.shape);
    }
    for (const DugLake& lake : project.all<DugLake>()) {
        inputs.lakes.push_back(lake.shape);
    }
    for (const Spring& spring : project.all<Spring>()) {
        if (project.landscape.bounds().contains(spring.shape.at)) {
            inputs.springs.push_back(spring.shape);
        }
    }
    return inputs;
}

bool has_laid(const Land& land, const std::vector<Road>& roads) {
    return land.roadworks ? std::ranges::equal((*land.roadworks)->roads, roads, &LaidRoad::answers)
                          : roads.empty();
}

Shared<Heightfield> weather(const Shared<Heightfield>& under, const Weathering& weathering,
                            const Task& task) {
    return weathering == Weathering{} ? under : weathered(*under, weathering, task);
}

Shared<Heightfield> with_mountains(const Shared<Heightfield>& under, const Land::Inputs& inputs,
                                   const Task& task) {
    if (inputs.mountains.empty()) {
        return under;
    }
    Heightfield ground = *under;
    for (const Mountain::Shape& mountain : inputs.mountains) {
        task.report("mountains");
        raise_mountain(ground, mountain, inputs.landscape.weathering, task);
    }
    return ground;
}

Shared<Heightfield> with_dabs(const Shared<Heightfield>& under, std::span<const Dab> dabs,
                              const Task& task) {
    if (dabs.empty()) {
        return under;
    }
    Heightfield ground = *under;
    sculpt(ground, dabs, task);
    return ground;
}

Land::Worked work(const Heightfield& sculpted, const Land::Inputs& inputs, const Task& task) {
    task.report("plots");
    Land::Worked worked{.ground = sculpted};
    grade_plots(worked.ground, inputs.plots);
    for (const Plot& plot : inputs.plots) {
        worked.levels.push_back(worked.ground.height_at(bounds_of(plot.outline).centre()));
    }
    const std::vector<Pool> pools = dig_lakes(worked.ground, inputs.lakes, inputs.plots);
    worked.water =
        run_water(worked.ground, inputs.springs, inputs.landscape.sea_level, task, pools);
    return worked;
}

}  // namespace

const RoadNetwork& Land::roads() const {
    static const RoadNetwork none;
    return roadworks ? (*roadworks)->network : none;
}

std::shared_ptr<const Land> build_land(const Project& project, std::vector<Plot> plots,
                                       const std::shared_ptr<const Land>& before,
                                       const Task& task) {
    Land land{.inputs = inputs_of(project, std::move(plots))};
    const std::vector<Road>& roads = project.all<Road>();
    if (before && before->inputs == land.inputs && has_laid(*before, roads)) {
        return before;
    }
    const Land::Inputs& now = land.inputs;
    const Land::Inputs& was = before ? before->inputs : now;
    const Landscape& landscape = now.landscape;

    bool same = before && was.landscape.relief == landscape.relief &&
                was.landscape.imported == landscape.imported;
    if (landscape.imported) {
        land.raised = *landscape.imported;
    } else {
        land.raised = same ? before->raised : raise_relief(landscape.relief, task);
    }

    same = same && was.landscape.weathering == landscape.weathering;
    land.weathered = same ? before->weathered : weather(land.raised, landscape.weathering, task);

    same = same && was.mountains == now.mountains;
    land.peaked = same ? before->peaked : with_mountains(land.weathered, now, task);

    // A stroke in progress only adds dabs to those that are already made.
    const std::span<const Dab> made = *was.landscape.sculpting;
    const std::span<const Dab> dabs = *landscape.sculpting;
    same = same && std::ranges::mismatch(made, dabs).in1 == made.end();
    land.sculpted = same ? with_dabs(before->sculpted, dabs.subspan(made.size()), task)
                         : with_dabs(land.peaked, dabs, task);

    same = same && made.size() == dabs.size() && was.plots == now.plots &&
           was.springs == now.springs && was.lakes == now.lakes &&
           was.landscape.sea_level == landscape.sea_level;
    land.worked = same ? before->worked : work(*land.sculpted, now, task);

    task.report("ground cover");
    land.climate = climate_of(*land.weathered, landscape.sea_level, landscape.cover, now.biome);
    same = same && was.landscape.cover == landscape.cover &&
           was.landscape.planting == landscape.planting;
    land.woods = same ? before->woods
                      : grow_forest(land.ground(), land.water(), land.climate, now.plots,
                                    *landscape.planting);

    land.forest = *land.woods;
    if (!roads.empty()) {
        land.roadworks =
            lay_roads({land.ground(), land.water(), *land.woods, now.plots}, roads,
                      same && before->roadworks ? &**before->roadworks : nullptr, task);
        clear_forest(land.forest, **land.roadworks);
    }
    task.report("ground cover", 0.5F);
    plant(land);
    for (const Capsule& glade : now.glades) {
        std::erase_if(land.trees, [&](const Tree& tree) {
            return glade.distance_to(plan_of(tree.at)) < tree.crown_radius();
        });
    }
    land.colours = colour_ground(land.ground(), land.water(), land.climate, land.forest, now.plots,
                                 *landscape.painting);
    return std::make_shared<const Land>(std::move(land));
}

}  // namespace wend
