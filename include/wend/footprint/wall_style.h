#pragma once

#include <optional>
#include <vector>

#include "wend/base/picture.h"
#include "wend/footprint/walls.h"
#include "wend/materials/material_id.h"

namespace wend {

/// A point on the side of a wall, seen in section.
struct ProfilePoint {
    float out;                    ///< Metres outward from the wall's outline.
    float height;                 ///< Metres above the floor.
    float upward = 0.0F;          ///< The vertical part of its unit normal.
    std::uint8_t daylight = 255;  ///< It is less than 255 where the wall shades itself.
};

/// One band of a wall, which is swept round the outline.
struct WallBand {
    MaterialId material;
    std::vector<ProfilePoint> profile;  ///< It runs from the foot upward.
    /// Whether it has the wall's top and underside, as exactly one band must. Its profile then ends
    /// at the top.
    bool is_capped = false;

    float side_uv_scale = 1.0F;  ///< Less than 1 enlarges the material's pattern.
    float top_uv_scale = 1.0F;
    std::optional<MaterialId> top_material;  ///< With none, its top is of the same material.
};

/// Metres. Below this no style but the earthwork stands more than a coping's lip out of its
/// outline.
inline constexpr float wall_headroom = 2.1F;

/// Noise that is carved into the faces and the top of a wall. Lengths are in metres.
struct WallRelief {
    float step;          ///< The wall has a column of vertices this often.
    float depth;         ///< A face is cut back by up to this much, where the wall is thick enough.
    float size;          ///< The length of a swell.
    float warp = 0.0F;   ///< The points of a profile rise and fall by up to this much.
    float crest = 0.0F;  ///< The top is lowered by up to this share of the height.
    bool rounds_corners = false;
};

/// Single blocks of stone, each of a height of its own, along the top and up the corners.
struct WallBlocks {
    static constexpr float deepest_dip = 0.6F;  ///< The share of `coping` that a block may lack.

    MaterialId material;
    float coping;  ///< Metres from the top of the bands to that of the highest block.
    float lip;     ///< Metres by which they overhang.
};

/// Square posts at the corners, and along the faces. They stand flush with the outline, and
/// have the wall's full height.
struct WallPosts {
    MaterialId material;
    float width;
    float spacing;  ///< Metres. With 0 they are only at the corners.
};

struct WallSection {
    std::vector<WallBand> bands;
    float flare = 0.0F;  ///< The metres by which its foot stands out beyond its outline.
    std::optional<WallRelief> relief;
    std::optional<WallBlocks> blocks;
    std::optional<WallPosts> posts;
    std::optional<MaterialId> stalks;  ///< Plants of this stand along the faces.
    std::optional<MaterialId> rubble;  ///< A ruin drops lumps of this.
};

/// A maze with very many walls is built of bands alone, with nothing carved or added.
enum class WallDetail : std::uint8_t { plain, full };

/// A member that has no default, so that an initialiser which leaves it out does not compile.
template <typename T>
struct Required {
    constexpr Required(T given) : value(given) {}
    constexpr operator T() const { return value; }

    T value;
};

/// All that is particular to one style of wall.
struct WallStyleTraits {
    Required<Colour> plan_colour;
    Required<int> mesh_cost;   ///< What a corner costs against the limit. A hedge's costs 1.
    Required<bool> is_ground;  ///< Whether an exported heightmap includes the walls.
    Required<bool> takes_ivy;
    Required<bool>
        takes_brackets;  ///< Whether its face is flat and hard enough to hang a torch on.
    WallSection (&section)(const WallSettings& walls, WallDetail detail);
};

[[nodiscard]] const WallStyleTraits& traits_of(WallStyle style);

#define WEND_DECLARATION(name) [[nodiscard]] WallStyleTraits name##_wall_style();
WEND_WALL_STYLES(WEND_DECLARATION)
#undef WEND_DECLARATION

}  // namespace wend
