#pragma once

#include <cstdint>

/// The built-in materials. Each NAME is defined by `NAME_material` in src/materials/builtin/.
#define WEND_MATERIALS(ENTRY) \
    ENTRY(gravel)             \
    ENTRY(hedge)              \
    ENTRY(stone)              \
    ENTRY(earthwork)          \
    ENTRY(asphalt)            \
    ENTRY(concrete)           \
    ENTRY(flagstone)          \
    ENTRY(paint)              \
    ENTRY(road_lines)         \
    ENTRY(lamp)               \
    ENTRY(highlight)          \
    ENTRY(water)              \
    ENTRY(guide)              \
    ENTRY(grass)              \
    ENTRY(upland)             \
    ENTRY(woodland)           \
    ENTRY(heath)              \
    ENTRY(sand)               \
    ENTRY(shingle)            \
    ENTRY(rock)               \
    ENTRY(snow)               \
    ENTRY(sprig)              \
    ENTRY(tuft)               \
    ENTRY(bark)               \
    ENTRY(birch_bark)         \
    ENTRY(oak_leaves)         \
    ENTRY(birch_leaves)       \
    ENTRY(spruce_leaves)      \
    ENTRY(shrub_leaves)       \
    ENTRY(floor)              \
    ENTRY(brick)              \
    ENTRY(planks)             \
    ENTRY(maize)              \
    ENTRY(maize_thicket)      \
    ENTRY(ice)                \
    ENTRY(packed_snow)        \
    ENTRY(ice_sheet)          \
    ENTRY(sandstone)          \
    ENTRY(caprock)            \
    ENTRY(boulder)            \
    ENTRY(earth)              \
    ENTRY(verge)              \
    ENTRY(leaf_litter)        \
    ENTRY(moss)               \
    ENTRY(stubble)            \
    ENTRY(furrows)            \
    ENTRY(mowing)             \
    ENTRY(cobbles)            \
    ENTRY(straw)              \
    ENTRY(cactus)             \
    ENTRY(weeds)              \
    ENTRY(flowers)            \
    ENTRY(ivy)                \
    ENTRY(autumn_leaves)      \
    ENTRY(twigs)              \
    ENTRY(snowy_needles)      \
    ENTRY(palm_leaves)        \
    ENTRY(cypress_leaves)     \
    ENTRY(carved_stone)       \
    ENTRY(timber)             \
    ENTRY(iron)               \
    ENTRY(brass)              \
    ENTRY(roofing)            \
    ENTRY(flame)              \
    ENTRY(lantern_glass)      \
    ENTRY(pool)               \
    ENTRY(spray)

namespace wend {

/// An index into a `MaterialTable`, in which the built-in materials come first.
// NOLINTNEXTLINE(performance-enum-size): the artist's own materials follow these.
enum class MaterialId : std::uint16_t {
#define WEND_ENUMERATOR(name) name,
    WEND_MATERIALS(WEND_ENUMERATOR)
#undef WEND_ENUMERATOR
};

}  // namespace wend
