#pragma once

#include <memory>

#include "wend/models/prop_model.h"
#include "wend/project/project.h"
#include "wend/roads/roadworks.h"
#include "wend/terrain/trees.h"

namespace wend {

/// The landscape as built. Each stage is made from the one above it, and is kept so that an edit
/// reruns only the stages below the one that it touches.
struct Land {
    /// All that the land is built from, except the roads, which `roadworks` holds.
    struct Inputs {
        Landscape landscape;
        std::vector<Mountain::Shape> mountains;
        std::vector<Spring::Shape> springs;  ///< Those on the map.
        std::vector<DugLake::Shape> lakes;
        std::vector<Plot> plots;
        std::vector<Capsule> glades;
        Biome biome;

        bool operator==(const Inputs&) const = default;
    };

    /// The ground with its plots graded and its river beds carved.
    struct Worked {
        Heightfield ground;
        /// These are the heights of the plots' middles, before any river ran through them.
        std::vector<float> levels;
        Water water;
    };

    Inputs inputs;

    Shared<Heightfield> raised;
    Shared<Heightfield> weathered;
    Shared<Heightfield> peaked;  ///< With its mountains.
    Shared<Heightfield> sculpted;
    Shared<Worked> worked;
    Climate climate;
    Shared<GreyPicture> woods;  ///< The forest before any road.
    std::optional<Shared<Roadworks>> roadworks;
    GreyPicture forest;
    std::vector<Tree> trees;
    Picture colours;

    [[nodiscard]] const Heightfield& ground() const {
        return roadworks ? (*roadworks)->ground : worked->ground;
    }
    [[nodiscard]] const Water& water() const { return worked->water; }
    [[nodiscard]] const RoadNetwork& roads() const;
};

/// Returns `before`, which may be null, if nothing that it was built from has changed.
[[nodiscard]] std::shared_ptr<const Land> build_land(const Project& project,
                                                     std::vector<Plot> plots,
                                                     const std::shared_ptr<const Land>& before,
                                                     const Task& task = {});

}  // namespace wend
