#include "typesetting.h"

#include <memory>

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include "wend/base/failure.h"
#include "wend/footprint/shapes.h"

namespace wend {
namespace {

using FontFace = std::unique_ptr<FT_FaceRec, decltype(&FT_Done_Face)>;
using FontPattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

constexpr float capital_height = 0.729F;  ///< In ems, as DejaVu Sans draws its capitals.
constexpr int curve_segments = 4;         ///< Enough for a letter that is seen at arm's length.

/// Opens DejaVu Sans Bold if it has `letter`, and otherwise the most similar font that does.
FontFace font_with(FT_Library library, FcChar32 letter) {
    const std::string name = fmt::format("DejaVu Sans:bold:outline=true:charset={:x}", letter);
    const FontPattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())),
                             FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const FontPattern found(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    int index = 0;
    FT_Face face = nullptr;
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch ||
        FcPatternGetInteger(found.get(), FC_INDEX, 0, &index) != FcResultMatch ||
        FT_New_Face(library, reinterpret_cast<const char*>(file), index, &face) != 0) {
        throw system_failure("No font was found for labels and signs, so install DejaVu Sans.");
    }
    return {face, FT_Done_Face};
}

/// Stops at the first byte that is not UTF-8. U+0000 is left out, since no font can be asked for
/// it.
std::vector<FcChar32> code_points_of(std::string_view text) {
    std::vector<FcChar32> letters;
    while (!text.empty()) {
        FcChar32 letter = 0;
        const int length = FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(text.data()), &letter,
                                        static_cast<int>(text.size()));
        if (length <= 0) {
            break;
        }
        if (letter > 0 && letter <= 0x10FFFF) {
            letters.push_back(letter);
        }
        text.remove_prefix(length);
    }
    return letters;
}

glm::vec2 font_point(const FT_Vector* point) {
    return {point->x, point->y};
}

/// Continues the last of `rings` along a Bézier curve, by de Casteljau's construction.
template <typename... Points>
int add_bezier(void* rings, const Points*... controls) {
    Ring& ring = static_cast<Outlines*>(rings)->back();
    const std::array curve{ring.back(), font_point(controls)...};
    const int segments = curve.size() == 2 ? 1 : curve_segments;
    for (int step = 1; step <= segments; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(segments);
        std::array points = curve;
        for (std::size_t count = points.size() - 1; count > 0; --count) {
            for (std::size_t i = 0; i < count; ++i) {
                points[i] = glm::mix(points[i], points[i + 1], share);
            }
        }
        ring.push_back(points[0]);
    }
    return 0;
}

/// The result is in the font's units, with y up.
Outlines flattened(FT_Outline& outline) {
    using Point = const FT_Vector*;
    const FT_Outline_Funcs steps{
        .move_to =
            [](Point to, void* rings) {
                static_cast<Outlines*>(rings)->push_back({font_point(to)});
                return 0;
            },
        .line_to = [](Point to, void* rings) { return add_bezier(rings, to); },
        .conic_to = [](Point a, Point to, void* rings) { return add_bezier(rings, a, to); },
        .cubic_to = [](Point a, Point b, Point to,
                       void* rings) { return add_bezier(rings, a, b, to); }};
    Outlines rings;
    FT_Outline_Decompose(&outline, &steps, &rings);
    return rings;
}

}  // namespace

TextOutlines typeset(std::string_view text) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner(library,
                                                                             FT_Done_FreeType);
    const FontFace usual = font_with(library, 'A');
    TextOutlines line;
    FT_UInt previous = 0;
    for (const FcChar32 letter : code_points_of(text)) {
        // Glyph 0 is every font's sign for a letter that it lacks, and is never kerned.
        const FT_UInt glyph = FT_Get_Char_Index(usual.get(), letter);
        const FontFace fallback =
            glyph == 0 ? font_with(library, letter) : FontFace(nullptr, FT_Done_Face);
        FT_Face face = fallback ? fallback.get() : usual.get();
        if (FT_Load_Char(face, letter, FT_LOAD_NO_SCALE) != 0 ||
            face->glyph->format != FT_GLYPH_FORMAT_OUTLINE) {
            continue;
        }
        const float scale = 1.0F / (capital_height * static_cast<float>(face->units_per_EM));
        FT_Vector kerning{};
        FT_Get_Kerning(usual.get(), previous, glyph, FT_KERNING_UNSCALED, &kerning);
        line.length += scale * static_cast<float>(kerning.x);
        for (Ring& ring : flattened(face->glyph->outline)) {
            for (glm::vec2& point : ring) {
                point = {line.length + scale * point.x, -scale * point.y};
            }
            line.rings.push_back(std::move(ring));
        }
        line.length += scale * static_cast<float>(face->glyph->advance.x);
        previous = glyph;
    }
    // Where strokes overlap, as a cedilla's does, the tessellator would leave a hole.
    line.rings = unite(line.rings);
    return line;
}

}  // namespace wend
