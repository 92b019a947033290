#pragma once

#include <memory>

#include "wend/world/land.h"
#include "wend/world/look.h"
#include "wend/world/problem.h"
#include "wend/world/props.h"

namespace wend {

/// A maze as built.
struct Site {
    Maze maze;
    std::shared_ptr<const Footprint> footprint;  ///< Null if the maze is too large to stand.
    std::shared_ptr<const Survey> survey;
    Plot plot;
    /// This is the height of its floor or, if it is draped, of the ground in its middle.
    float level = 0.0F;
    std::optional<Shared<Land::Worked>> draped_on;
    /// Whether it stands, and together with the mazes before it is within `max_meshed_corners`.
    bool is_meshed = false;

    std::shared_ptr<const WallZoning> zoning;  ///< It is null if the footprint is.
    RigidTransform frame;                      ///< It is the maze's placement.
    Shared<Footbridges> bridges;

    /// From metres on the maze's floor to the landscape.
    [[nodiscard]] glm::vec3 to_world(glm::vec2 local) const {
        const glm::vec2 on_map = maze.placement.to_map(local);
        return {on_map.x, draped_on ? (*draped_on)->ground.height_at(on_map) : level, on_map.y};
    }

    /// Takes a line of its survey to the landscape, over its footbridges or under them.
    [[nodiscard]] std::vector<glm::vec3> line_to_world(const Polyline& local) const;
};

/// A spring's river, among those of the land.
struct Stream {
    ObjectId spring;
    std::string name;
    const River* river;
    float spacing;  ///< Of the ground that it is carved into.
};

/// A road's roadways, among those of the land.
struct BuiltRoad {
    ObjectId road;
    std::string name;
    const LaidRoad* laid;
    std::span<const Roadway> ways;
};

/// All that follows from a `Project`.
struct World {
    /// What it was built from, with each attached point where it now is, and each road with its
    /// course. Building that gives the same world, so it is the one to save.
    Project project;

    std::shared_ptr<const Land> land;
    std::vector<Site> sites;
    std::vector<Stream> streams;
    std::vector<BuiltRoad> roads;
    std::vector<Problem> problems;
    Shared<Look> look;
    Shared<PropLayout> props;

    [[nodiscard]] const Heightfield& ground() const { return land->ground(); }
    [[nodiscard]] const Water& water() const { return land->water(); }
    [[nodiscard]] const MaterialTable& materials() const { return *look->materials; }

    /// Returns the metres of ice that lie over the ground at `point`. The sea never freezes.
    [[nodiscard]] float ice_at(glm::vec2 point) const;

    /// Returns the height of the ground, or of the water over it.
    [[nodiscard]] float surface_at(glm::vec2 point) const {
        return ground().height_at(point) + water().depth_at(ground(), point);
    }

    /// Returns the depth of the water that is not frozen.
    [[nodiscard]] float wading_depth_at(glm::vec2 point) const {
        return water().depth_at(ground(), point) - ice_at(point);
    }

    /// Null if there is none.
    [[nodiscard]] const Site* find(ObjectId maze) const;
    [[nodiscard]] const BuiltRoad* find_road(ObjectId road) const;
};

/// Builds the mazes, without their heights. Whatever is still true of `before` is shared.
[[nodiscard]] std::vector<Site> build_sites(const Project& project, std::span<const Site> before,
                                            const Task& task = {});

/// Whatever `before` holds that was built from the same inputs is shared, not built again.
[[nodiscard]] World build_world(const Project& asked, const World* before = nullptr,
                                const Task& task = {});

/// "812 m to the sea, up to 5.0 m wide".
[[nodiscard]] std::string summary_of(const Stream& stream);

/// "1204 m, up to 9.7% steep, with 2 bridges (96 m) and 1 tunnel (140 m)".
[[nodiscard]] std::string summary_of(const BuiltRoad& road);

}  // namespace wend
