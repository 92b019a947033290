#include "openxr/visibility_mask.h"

#include "openxr/session.h"

namespace wend {

std::shared_ptr<const Mesh> hidden_area_of(XrSession session, PFN_xrGetVisibilityMaskKHR get_mask) {
    Mesh both;
    for (std::uint32_t eye = 0; get_mask != nullptr && eye < 2; ++eye) {
        const auto fill = [&](XrVisibilityMaskKHR mask) {
            mask.type = XR_TYPE_VISIBILITY_MASK_KHR;
            check(get_mask(session, two_eyes, eye, XR_VISIBILITY_MASK_TYPE_HIDDEN_TRIANGLE_MESH_KHR,
                           &mask),
                  "say what the lenses hide");
            return mask;
        };
        const XrVisibilityMaskKHR counts = fill({});
        std::vector<XrVector2f> corners(counts.vertexCountOutput);
        Mesh mesh{.indices = std::vector<std::uint32_t>(counts.indexCountOutput)};
        fill({.vertexCapacityInput = counts.vertexCountOutput,
              .vertices = corners.data(),
              .indexCapacityInput = counts.indexCountOutput,
              .indices = mesh.indices.data()});
        for (const XrVector2f corner : corners) {
            mesh.add({.position = {corner.x, corner.y, eye}});
        }
        both.append(mesh);
    }
    return both.indices.empty() ? nullptr : std::make_shared<const Mesh>(std::move(both));
}

}  // namespace wend
