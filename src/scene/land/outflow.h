#pragma once

#include <functional>

#include "wend/models/mesh.h"
#include "wend/world/land.h"

namespace wend {

/// Where a river leaves the map.
struct Outlet {
    glm::vec2 at;
    glm::vec2 heading;
    float level;
    float width;
    float depth;

    bool operator==(const Outlet&) const = default;
};

[[nodiscard]] std::vector<Outlet> outlets_of(const Land& land);

/// A river's made-up course through the surroundings, and the valley that it needs there.
class Outflow {
public:
    using HeightAt = std::function<float(glm::vec2)>;

    /// It winds away from `map` by the lowest of the `hills`, until it is out of sight or at sea.
    Outflow(const Outlet& outlet, const Bounds& map, const HeightAt& hills, float sea_level);

    struct Valley {
        float height;
        float dampness;       ///< It is 1 on the river's flood plain, and 0 away from it.
        bool is_wet = false;  ///< Whether a tree within a grain of there might stand in the water.
    };

    /// Returns what the valley makes of ground at `height`. `grain` is the finest feature that can
    /// be shown there.
    [[nodiscard]] Valley valley_at(glm::vec2 point, float height, float grain) const;

    /// Its edges have no depth, so they fade out wherever the coarse ground may lie.
    void add_surface(Mesh& mesh) const;

private:
    struct Point {
        glm::vec2 at;
        glm::vec2 heading;
        float level;
        float width;
    };

    std::vector<Point> points_;
    Bounds reach_;
    float depth_;
    float widest_valley_;
};

}  // namespace wend
