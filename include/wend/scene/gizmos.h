#pragma once

#include <string_view>

#include "wend/scene/scene.h"
#include "wend/walk/aiming.h"
#include "wend/world/world.h"

// Gizmos are shown in the headset and the editor, and are no part of the landscape.

namespace wend {

/// One line of UTF-8 text in DejaVu Sans Bold, centred on the origin and facing +Z. Its capitals
/// are one unit high, on a `plate` two units high and `width` wide, or wider if the text needs it.
/// A letter that DejaVu lacks is taken from another installed font. The letters run left to right
/// and are not joined.
[[nodiscard]] Mesh lettering(std::string_view text, Colour ink, Colour plate, float width = 0.0F);

/// Makes a wand that points along -Z from the origin, in metres.
[[nodiscard]] Mesh controller_mesh();

/// Makes a beam from the origin to one unit along -Z, and one unit thick.
[[nodiscard]] Mesh beam_mesh(Colour colour);

/// Makes a level ring with a radius of one unit.
[[nodiscard]] Mesh ring_mesh(Colour colour);

/// Makes a ball of unit radius on a stem, with its middle `knob_height` units above the origin.
[[nodiscard]] Mesh knob_mesh(Colour colour);
inline constexpr float knob_height = 4.0F;

/// Makes a tube of `radius` metres that follows `line` over the ground and the water, `lift` metres
/// above them.
[[nodiscard]] Mesh draped_line(const World& world, const Polyline& line, float radius, float lift,
                               Colour colour);

/// Makes a translucent block on what `toggle` would change, in the landscape. It may be empty.
[[nodiscard]] Mesh highlight_of(const World& world, const Toggle& toggle);

/// Makes sides for the map, so that it looks like a model on a table.
[[nodiscard]] Mesh plinth_of(const World& world);

/// Makes an ellipsoid that is centred on the origin.
[[nodiscard]] Mesh ellipsoid_mesh(glm::vec3 radii, Colour colour);

}  // namespace wend
