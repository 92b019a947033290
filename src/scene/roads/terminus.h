#pragma once

#include "wend/scene/road_meshes.h"

namespace wend {

/// One end of a roadway, and the meshes that finish it.
struct Terminus {
    const Station& end;
    glm::vec2 outward;
    const Roadway& way;
    const Heightfield& ground;

    /// Adds half a disc of paving.
    void add_cap(MaterialMeshes& meshes) const;

    /// Adds the verge that goes round the cap.
    void add_verge(MaterialMeshes& meshes) const;

    /// Adds gravel from here to the edge of a maze.
    void add_doorstep(MaterialMeshes& meshes, glm::vec2 threshold) const;

private:
    [[nodiscard]] glm::vec2 on_rim(int step, float radius) const;
    [[nodiscard]] float paved_at(glm::vec2 point) const;
};

}  // namespace wend
