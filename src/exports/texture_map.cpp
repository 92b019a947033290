#include "wend/exports/texture_map.h"

#include <algorithm>
#include <cmath>

#include "wend/base/failure.h"
#include "wend/base/picture.h"

namespace wend {
namespace {

constexpr float usual_pixels_per_metre = 20.0F;
constexpr float usual_longest_side = 8192.0F;

/// The image has one bit a pixel, so that the largest maps fit in memory.
template <typename IsWall>
QImage black_where(glm::ivec2 size, IsWall&& is_wall) {
    QImage image(size.x, size.y, QImage::Format_Mono);
    image.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
    for (int y = 0; y < size.y; ++y) {
        uchar* const row = image.scanLine(y);
        for (int x = 0; x < size.x; x += 8) {
            unsigned byte = 0;
            for (int bit = 0; bit < 8; ++bit) {
                const bool is_white = x + bit < size.x && !is_wall(glm::ivec2(x + bit, y));
                byte = 2 * byte + static_cast<unsigned>(is_white);
            }
            row[x / 8] = static_cast<uchar>(byte);
        }
    }
    return image;
}

}  // namespace

Settings settings_of(TextureMapSettings& settings) {
    return {{"pixels-per-metre", phrase("Pixels a metre"),
             NumberField{&settings.pixels_per_metre, 0, 10000}, "",
             phrase("The scale of a texture map; 0 suits it to the maze")}};
}

QImage texture_map(const Maze& maze, const TextureMapSettings& settings) {
    const Bounds bounds = bounds_of(maze);
    const GridLayout* const grid = maze.block_layout();
    const float least_scale = 1.0F / std::min(maze.walls.thickness, maze.walls.corridor);
    float scale = settings.pixels_per_metre;
    if (scale == 0.0F) {
        scale =
            std::max(std::min(usual_pixels_per_metre, usual_longest_side / bounds.longest_side()),
                     least_scale);
    } else if (scale < least_scale) {
        throw bad_input(
            "At {} pixels a metre, walls or corridors would be thinner than a pixel, "
            "so use at least {}.",
            scale, std::ceil(100.0 * least_scale) / 100.0);
    }
    const glm::dvec2 size = glm::round(bounds.size() * scale);
    if (size.x * size.y > max_picture_pixels) {
        if (grid && grid->crossings.empty() && settings.pixels_per_metre == 0.0F) {
            return block_map(*grid);
        }
        throw bad_input(
            "A texture map of {}x{} pixels is past the limit of 256 megapixels, so use "
            "fewer pixels a metre.",
            size.x, size.y);
    }

    const PixelFrame frame{bounds.low, 1.0F / scale, size};
    const Footbridges bridges = footbridges_of(maze);
    if (grid && bridges.all().empty()) {
        const Blocks& blocks = *grid->blocks;
        const Lanes lanes(blocks, maze.walls);
        return black_where(frame.size, [&](glm::ivec2 at) {
            const glm::ivec2 block = lanes.block_at(frame.centre_of(at) / maze.walls.pitch());
            return blocks[glm::clamp(block, glm::ivec2(0), blocks.size() - 1)] == Block::wall;
        });
    }
    Outlines ink = wall_outlines_of(maze);
    for (const Footbridge& bridge : bridges.all()) {
        std::ranges::move(bridge.symbol(std::min(maze.walls.thickness, maze.walls.corridor / 8.0F)),
                          std::back_inserter(ink));
    }
    const Grid<std::uint8_t> walls = rasterise(ink, frame);
    return black_where(frame.size, [&](glm::ivec2 at) { return walls[at] != 0; });
}

QImage block_map(const GridLayout& layout) {
    if (!layout.crossings.empty()) {
        throw bad_input(
            "One pixel a block cannot show a crossing's two levels, so write the map to scale.");
    }
    const Blocks& blocks = *layout.blocks;
    return black_where(blocks.size(), [&](glm::ivec2 at) { return blocks[at] == Block::wall; });
}

QImage trace_map(const SketchDesign& sketch) {
    const glm::ivec2 size = sketch.recipe.drawing.picture().size();
    const Grid<std::uint8_t> walls = wall_mask_of(*sketch.layout.trace, size);
    return black_where(size, [&](glm::ivec2 at) { return walls[at] != 0; });
}

}  // namespace wend
