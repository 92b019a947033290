#pragma once

#include "wend/scene/staging.h"

#include "support/catch.h"

namespace wend {

/// For a world and a scene that were built upon earlier ones.
inline void require_as_if_fresh(const Staged& staged, const Project& project) {
    const Staged fresh = stage(project);
    const Land& land = *staged.world->land;
    REQUIRE(land.ground() == fresh.world->ground());
    REQUIRE(land.water().levels == fresh.world->water().levels);
    REQUIRE(land.forest == fresh.world->land->forest);
    REQUIRE(land.trees == fresh.world->land->trees);
    REQUIRE(land.colours == fresh.world->land->colours);
    REQUIRE(std::ranges::equal(staged.world->problems, fresh.world->problems, {}, &Problem::message,
                               &Problem::message));
    REQUIRE(std::ranges::equal(
        staged.world->sites, fresh.world->sites, [](const Site& a, const Site& b) {
            return a.maze == b.maze && a.level == b.level && a.survey->route == b.survey->route &&
                   a.footprint->walls() == b.footprint->walls();
        }));
    REQUIRE(staged.scene->parts.size() == fresh.scene->parts.size());
    for (std::size_t i = 0; i < fresh.scene->parts.size(); ++i) {
        const Part& part = staged.scene->parts[i];
        const Part& twin = fresh.scene->parts[i];
        CAPTURE(i, part.owner, part.material, part.mesh->indices.size(), twin.mesh->indices.size());
        REQUIRE(std::tie(*part.mesh, part.transform, part.material) ==
                std::tie(*twin.mesh, twin.transform, twin.material));
    }
}

}  // namespace wend
