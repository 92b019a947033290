#include "wend/maze/mask.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "wend/base/disjoint_sets.h"
#include "wend/base/failure.h"
#include "wend/base/geometry.h"

namespace wend {

Mask mask_from(const Picture& picture) {
    const auto lightness = [](Colour colour) { return colour.r + 2 * colour.g + colour.b; };
    const auto [darkest, lightest] = std::ranges::minmax(picture.values(), {}, lightness);
    constexpr int least_contrast = 100;  // Lightness runs from 0 to 1020.
    if (lightness(lightest) - lightness(darkest) < least_contrast) {
        throw bad_input(
            "The shape is blank, so draw it dark on a light or transparent background.");
    }
    const int middle = (lightness(lightest) + lightness(darkest)) / 2;
    Bounds dark;
    for_each_place(picture.size(), [&](glm::ivec2 at) {
        if (lightness(picture[at]) < middle) {
            dark.include(at);
        }
    });
    Mask mask(glm::ivec2(dark.size()) + 1);
    for_each_place(mask.size(), [&](glm::ivec2 at) {
        mask[at] = lightness(picture[at + glm::ivec2(dark.low)]) < middle ? 1 : 0;
    });
    return mask;
}

Mask fitted(const Mask& mask, glm::ivec2 size) {
    if (mask.empty()) {
        return Mask(size, 1);
    }
    const glm::vec2 ratios = glm::vec2(mask.size()) / glm::vec2(size);
    const float scale = std::max(ratios.x, ratios.y);
    const glm::vec2 origin = (glm::vec2(mask.size()) - glm::vec2(size) * scale) / 2.0F;
    constexpr int samples = 3;
    Mask result(size);
    for_each_place(size, [&](glm::ivec2 at) {
        int inside = 0;
        for_each_place({samples, samples}, [&](glm::ivec2 sample) {
            const glm::vec2 point = glm::vec2(at) + (glm::vec2(sample) + 0.5F) / float{samples};
            inside += mask.value_or(glm::floor(origin + point * scale), 0);
        });
        result[at] = 2 * inside > samples * samples ? 1 : 0;
    });
    return result;
}

float stroke_width_of(const Mask& mask) {
    double area = 0.0;
    double perimeter = 0.0;
    for_each_place(mask.size(), [&](glm::ivec2 at) {
        if (mask[at] != 0) {
            ++area;
            for (const glm::ivec2 side : grid_sides) {
                perimeter += mask.value_or(at + side, 0) == 0 ? 1.0 : 0.0;
            }
        }
    });
    return static_cast<float>(2.0 * area / std::max(perimeter, 1.0));
}

int join_pieces(Mask& mask) {
    // All pieces spread at the same pace, and each bridge is built where two first meet.
    DisjointSets joined(mask.values().size());
    const auto unite = [&](glm::ivec2 a, glm::ivec2 b) {
        return joined.unite(static_cast<std::uint32_t>(mask.index_of(a)),
                            static_cast<std::uint32_t>(mask.index_of(b)));
    };
    constexpr std::uint8_t unclaimed = 4;
    Grid<std::uint8_t> way_home(mask.size(), unclaimed);
    std::deque<glm::ivec2> front;
    int pieces = 0;
    for_each_place(mask.size(), [&](glm::ivec2 at) {
        if (mask[at] == 0) {
            return;
        }
        way_home[at] = 0;
        ++pieces;
        bool on_shore = false;
        for (const glm::ivec2 side : grid_sides) {
            pieces -= mask.value_or(at + side, 0) != 0 && unite(at, at + side) ? 1 : 0;
            on_shore = on_shore || mask.value_or(at + side, 1) == 0;
        }
        if (on_shore) {
            front.push_back(at);
        }
    });
    const auto bridge_from = [&](glm::ivec2 at) {
        while (std::exchange(mask[at], 1) == 0) {
            at += grid_sides[way_home[at]];
        }
    };
    for (int left = pieces; left > 1; front.pop_front()) {
        const glm::ivec2 at = front.front();
        for (std::size_t side = 0; side < 4; ++side) {
            const glm::ivec2 next = at + grid_sides[side];
            if (!mask.contains(next) || !unite(at, next)) {
                continue;
            }
            if (way_home[next] == unclaimed) {
                way_home[next] = static_cast<std::uint8_t>(side ^ 2U);
                front.push_back(next);
            } else {
                bridge_from(at);
                bridge_from(next);
                --left;
            }
        }
    }
    return pieces;
}

}  // namespace wend
