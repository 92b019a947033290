#pragma once

#include <span>

#include "budget.h"
#include "lists/builtin_meshes.h"
#include "lists/occlusion_horizon.h"

namespace wend {

/// A scene as seen by one eye or two.
class ViewContext {
public:
    ViewContext(const Scene& seen, std::span<const View> views, const Guides& shown, Quality chosen,
                const Budget& allowed, const BuiltinMeshes& meshes);

    /// The same view of what the water reflects.
    [[nodiscard]] ViewContext mirrored() const;

    /// Returns the metres from the ground up to the point between the eyes.
    [[nodiscard]] float height_over_ground() const;

    [[nodiscard]] bool may_see(const PartBox& box) const;
    [[nodiscard]] bool is_at_height_for(const Part& part) const;
    [[nodiscard]] bool may_be_lamplit(const PartBox& box) const;

    /// Beyond about these metres, all is mirrored in the water that is nearest to the eye.
    [[nodiscard]] float mirror_range() const { return 300.0F + 6.0F * altitude; }
    [[nodiscard]] float mirror_level_at(glm::vec2 point) const;

    const Scene& scene;
    std::span<const View> eyes;
    const Guides& guides;
    Quality quality;
    Budget budget;
    const BuiltinMeshes& builtin_meshes;
    glm::vec3 focus;  ///< The point between the eyes.
    float altitude;   ///< Somewhat less than the metres from there to the nearest ground.
    bool is_mirrored = false;
    std::vector<const Lamp*> lamps;  ///< Those whose light may be seen.

private:
    void find_lamps();

    std::vector<OcclusionHorizon> horizons_;  ///< There is one for each eye, or none.
    Bounds lamplit_area_;
};

}  // namespace wend
