#pragma once

#include "wend/project/project.h"

namespace wend {

/// The materials that one maze has in place of the usual ones.
using Substitutes = std::map<MaterialId, MaterialId>;

/// A project's materials, as its theme and its artist have finished them.
struct Look {
    struct MazeFinishes {
        ObjectId maze;
        WallStyle style;
        Finish walls;
        Finish floor;

        bool operator==(const MazeFinishes&) const = default;
    };

    struct Inputs {
        Finishes finishes;
        GroundLayers ground = builtin_materials()->ground;
        std::vector<MazeFinishes> mazes;  ///< Those that have a finish of their own.

        bool operator==(const Inputs&) const = default;
    };

    Inputs inputs;
    std::shared_ptr<const MaterialTable> materials = builtin_materials();
    std::map<ObjectId, Substitutes> substitutes;

    [[nodiscard]] Substitutes substitutes_of(ObjectId maze) const;
};

/// Returns `before`, if nothing that it was built from has changed.
[[nodiscard]] Shared<Look> build_look(const Project& project, const Shared<Look>& before = {});

}  // namespace wend
