#pragma once

#include <algorithm>

#include "wend/base/picture.h"
#include "wend/base/random.h"
#include "wend/maze/grid_generator.h"
#include "wend/project/maze_edits.h"

// Pictures of a known maze.

namespace wend {

inline constexpr Colour white_paper{255, 255, 255};
inline constexpr int page_pitch = 50;   ///< Pixels from wall to wall.
inline constexpr int page_border = 90;  ///< From the page's corner to the first post's middle.

inline Blocks known_maze() {
    return *generate_blocks(GridRecipe{.cells = {8, 6}}, {11}).layout.blocks;
}

inline glm::ivec2 pixel_of(glm::ivec2 block) {
    return page_border + block * page_pitch / 2;
}

inline void blot(Picture& page, glm::ivec2 low, glm::ivec2 high, Colour colour = {}) {
    for_each_place(low, high, [&](glm::ivec2 at) { page[at] = colour; });
}

inline void dab(Picture& page, glm::ivec2 middle, int radius, Colour colour) {
    for_each_place(middle - radius, middle + radius + 1, [&](glm::ivec2 at) {
        if (glm::length(glm::vec2(at - middle)) <= static_cast<float>(radius)) {
            page[at] = colour;
        }
    });
}

inline Picture mirrored(const Picture& page) {
    Picture mirror(page.size());
    for_each_place(page.size(),
                   [&](glm::ivec2 at) { mirror[at] = page[{page.width() - 1 - at.x, at.y}]; });
    return mirror;
}

/// Black strokes 8 pixels wide, along the blocks of one kind.
inline Picture drawn(const Blocks& blocks, Block inked = Block::wall) {
    Picture page(pixel_of(blocks.size() - 1) + page_border, white_paper);
    for_each_place(blocks.size(), [&](glm::ivec2 block) {
        for (const glm::ivec2 next : {block + grid_sides[0], block + grid_sides[1]}) {
            if (blocks[block] == inked && blocks.value_or(next, Block::outside) == inked) {
                blot(page, pixel_of(block) - 4, pixel_of(next) + 4);
            }
        }
    });
    return page;
}

/// The known maze with a third of its walls gone, as a trace that has lost them would show it.
inline Picture ruined_page() {
    Blocks blocks = known_maze();
    Random random(7);
    for_each_place(blocks.size(), [&](glm::ivec2 at) {
        if ((at.x + at.y) % 2 == 1 && random.chance(0.35F)) {
            blocks[at] = Block::road;
        }
    });
    return drawn(blocks);
}

inline Maze traced_from(const Picture& page) {
    return laid_out({.design = SketchDesign{{Drawing(page)}}});
}

/// As a phone sees it: grey ink with pinholes, dark corners and grain.
inline Picture photographed(Picture page) {
    Random random(5);
    for_each_place(page.size(), [&](glm::ivec2 at) {
        const glm::vec2 off_centre = glm::vec2(at) / glm::vec2(page.size()) - 0.5F;
        const float light = 1.0F - 1.4F * glm::dot(off_centre, off_centre);
        const bool ink = page[at].g < 128 && !random.chance(0.04F);
        const auto grey =
            static_cast<std::uint8_t>((ink ? 70.0F : 235.0F) * light + random.between(-7, 7));
        page[at] = {grey, grey, grey};
    });
    return page;
}

/// With a line of small marks under the maze.
inline Picture captioned(Picture page) {
    for (int letter = 0; letter < 12; ++letter) {
        const glm::ivec2 corner(160 + 22 * letter, page.height() - 50);
        blot(page, corner, corner + glm::ivec2(14, 20));
        blot(page, corner + 4, corner + glm::ivec2(14, 16), white_paper);
    }
    return page;
}

}  // namespace wend
