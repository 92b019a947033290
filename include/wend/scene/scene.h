#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "wend/base/shared.h"
#include "wend/scene/ambient_map.h"
#include "wend/scene/impostors.h"
#include "wend/scene/lamps.h"
#include "wend/scene/props.h"
#include "wend/scene/terrain.h"

namespace wend {

/// A straight length of tunnel, inside which there is no ground: upright walls under half an
/// ellipse.
struct Bore {
    static constexpr float springing = 0.5F;  ///< The walls' share of its height.

    glm::vec3 from;  ///< Both ends are on the middle of its floor.
    glm::vec3 to;
    float half_width;
    float height;
};

struct Roadworks;

/// Returns the bores in which the ground would pass through the inside of a tunnel.
[[nodiscard]] std::vector<Bore> bores_of(const Roadworks& works);

[[nodiscard]] std::vector<Lamp> tunnel_lamps_of(const Roadworks& works);

/// Waves, as they spread over the water that is level with their epicentre.
struct Swell {
    glm::vec3 epicentre;
    float height;
    float wavelength;
    float speed;
    float roughness;
};

/// A fish swims round an ellipse.
struct Fish {
    glm::vec3 centre;
    glm::vec2 axis;  ///< From the centre to one end.
    float slimness;  ///< The ratio of the short axis to the long one.
    float length;
    float variety;  ///< From 0 to 1.
};

/// Trees that stand near one another.
struct Grove {
    glm::vec3 low;
    glm::vec3 high;
    std::vector<Tree> trees;
};

struct CloudBank {
    SharedTexture voxels;  ///< They are laid out as in `Clouds`.
    float base = 0.0F;
    float thickness = 0.0F;
};

inline constexpr float least_horizon = 20000.0F;  ///< Metres.

/// All that a renderer needs, in metres: X east, Y up and Z south.
struct Scene {
    std::vector<Part> parts;
    Sky sky = usual_sky();
    float horizon = least_horizon;  ///< Metres. The haze hides all that is farther off.
    float haze = 0.3F;              ///< From 0 to 1.
    glm::vec2 wind{3.0F, -1.0F};    ///< Metres a second.
    std::optional<CloudBank> clouds;
    std::shared_ptr<const Terrain> terrain;  ///< It may be null.
    std::vector<Bore> bores;
    Shared<std::vector<Grove>> groves;
    Shared<SceneProps> props;
    std::vector<Swell> swells;
    Shared<std::vector<Fish>> fish;
    std::shared_ptr<const MaterialTable> materials = builtin_materials();  ///< It is never null.
    Impostors impostors{materials, TreeKinds().set()};
    Shared<AmbientMap> ambient;
    Shared<LampMaps> lamps;
};

/// What a view shows besides the scenery.
struct Guides {
    bool solution = false;

    bool as_model = false;  ///< Only the map is drawn, and with no haze.
    std::vector<Part> gizmos;
    /// What a headset's lenses never show. A vertex holds the tangents of its direction, and its
    /// eye.
    std::shared_ptr<const Mesh> hidden_area;
    float blackness = 0.0F;  ///< It darkens the whole view, from 0 to 1.
    float vignette = 0.0F;   ///< It darkens the edge of the view, from 0 to 1.

    [[nodiscard]] bool show(const Part& part) const {
        return part.layer == Layer::scenery || (part.layer == Layer::surroundings && !as_model) ||
               (part.layer == Layer::solution && solution);
    }
};

}  // namespace wend
