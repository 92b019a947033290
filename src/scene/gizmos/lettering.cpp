#include "wend/footprint/shapes.h"
#include "wend/scene/gizmos.h"
#include "wend/scene/tessellation.h"

namespace wend {
namespace {

/// A to Z. Each stroke is a word of points, two digits each: 0 to 4 across and 0 to 6 up.
constexpr std::array<std::string_view, 26> glyphs{"002640 1232",
                                                  "000636454433033342413000",
                                                  "4536160501103041",
                                                  "00062644422000",
                                                  "46060040 0333",
                                                  "460600 0333",
                                                  "453616050110304143 2343",
                                                  "0006 4046 0343",
                                                  "1030 1636 2026",
                                                  "4641301001",
                                                  "0006 4602 1340",
                                                  "060040",
                                                  "0006224640",
                                                  "00064046",
                                                  "100105163645413010",
                                                  "00063645443303",
                                                  "100105163645413010 2240",
                                                  "00063645443303 2340",
                                                  "453616050413334241301001",
                                                  "0646 2620",
                                                  "060110304146",
                                                  "062046",
                                                  "0610243046",
                                                  "0046 0640",
                                                  "062346 2320",
                                                  "06460040"};

constexpr float advance = 1.02F;
constexpr float pen = 0.21F;

}  // namespace

Mesh lettering(std::string_view text, Colour ink, Colour plate, float width) {
    // Shapes are exact to a thousandth, and lie on the map, where y runs down.
    const float length = advance * static_cast<float>(text.size());
    std::vector<Polyline> strokes;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view glyph =
            text[i] >= 'A' && text[i] <= 'Z' ? glyphs.at(text[i] - 'A') : "";
        const float left = advance * static_cast<float>(i) - length / 2.0F + 0.18F;
        for (std::size_t at = 0; at < glyph.size(); at += 2) {
            if (at == 0 || glyph[at] == ' ') {
                at += at == 0 ? 0 : 1;
                strokes.emplace_back();
            }
            strokes.back().emplace_back(left + static_cast<float>(glyph[at] - '0') / 6.0F,
                                        0.5F - static_cast<float>(glyph[at + 1] - '0') / 6.0F);
        }
    }
    const glm::vec2 half(std::max(width, length + 0.8F) / 2.0F, 1.0F);
    Mesh level;
    add_level_surface(level, {Bounds{-half, half}.corners()}, -0.05F, plate);
    add_level_surface(level, thicken(strokes, pen, Ends::round), 0.0F, ink);
    Mesh upright{.indices = level.indices};
    for (const Vertex& vertex : level.vertices) {
        upright.add({{vertex.position.x, -vertex.position.z, vertex.position.y},
                     {0.0F, 0.0F, 1.0F},
                     vertex.colour});
    }
    return upright;
}

}  // namespace wend
