#include "prop_mesher.h"

namespace wend {
namespace {

/// The measures of what stands in an opening, in metres.
struct Gateway {
    explicit Gateway(const PropRecipe& recipe)
        : span(0.1F * static_cast<float>(recipe.span)),
          half_clear(span / 2.0F - std::clamp((span - 1.0F) / 2.0F, 0.0F, 0.2F)),
          pier(std::clamp(0.25F + 0.15F * span, 0.45F, 1.0F)),
          depth(std::max(0.1F * static_cast<float>(recipe.depth) + 0.4F, pier)) {}

    [[nodiscard]] float pier_middle() const { return half_clear + pier / 2.0F; }

    float span;
    float half_clear;  ///< The piers stand a little into the opening, and so hide the walls' ends.
    float pier;
    float depth;
};

/// Returns the colour of one block among many.
Colour block_colour(Random& random) {
    return srgb_of(random.between(0.72F, 1.0F) *
                   glm::vec3(1.0F, random.between(0.96F, 1.0F), random.between(0.9F, 1.0F)));
}

/// Stacks a pier on the origin, from a plinth to a cap whose top is at `height`.
void add_pier(const PropMesher& mesher, glm::vec2 plan, float height, Random& random) {
    const float plinth = 0.14F * height;
    const float cap = 0.07F * height;
    const auto add_course = [&](float low, float high, float proud) {
        mesher.in(MaterialId::carved_stone, block_colour(random))
            .box({0.0F, (low + high) / 2.0F, 0.0F}, {plan.x + proud, high - low, plan.y + proud},
                 0.018F);
    };
    add_course(0.0F, plinth, 0.08F);
    const int courses =
        mesher.shows(0.05F) ? std::clamp(static_cast<int>(height / 0.4F), 1, 30) : 1;
    const float course = (height - plinth - cap) / static_cast<float>(courses);
    for (int i = 0; i < courses; ++i) {
        const float low = plinth + course * static_cast<float>(i);
        add_course(low, low + course, i % 2 == 0 ? -0.025F : 0.01F);
    }
    add_course(height - cap, height, 0.12F);

    const glm::vec2 along(0.0F, (plan.y - plan.x) / 2.0F);
    mesher.solid(-along, along, plan.x / 2.0F + 0.03F);
}

/// Adds a leaf of railings, which is hinged on the Y axis and runs along +Z.
void add_leaf(const PropMesher& mesher, float width) {
    const PropMesher iron = mesher.in(MaterialId::iron);
    const auto top_at = [&](float along) {
        return 1.75F + 0.3F * glm::smoothstep(0.0F, width, along);
    };
    for (const float height : {0.14F, 0.75F, 0.92F}) {
        iron.beam({0.0F, height, 0.0F}, {0.0F, height, width}, {0.025F, 0.04F});
    }
    const int bars = std::max(static_cast<int>(width / 0.12F), 2);
    const float pitch = width / static_cast<float>(bars);
    std::vector<glm::vec3> rail;
    for (int bar = 0; bar <= bars; ++bar) {
        const float along = pitch * static_cast<float>(bar);
        const float top = top_at(along);
        const float thickness = bar == 0 || bar == bars ? 0.04F : 0.018F;
        rail.emplace_back(0.0F, top - 0.12F, along);
        iron.beam({0.0F, 0.07F, along}, {0.0F, top, along}, glm::vec2(thickness), 0.0F);
        mesher.in(MaterialId::brass)
            .at({0.0F, top, along})
            .lathe({{0.008F, 0.0F}, {0.026F, 0.04F}, {0.0F, 0.14F}}, 4);
        if (bar < bars && mesher.shows(0.012F)) {
            std::vector<glm::vec3> ring;
            for (const glm::vec2 point : arc_of({along + pitch / 2.0F, 0.835F},
                                                {pitch / 2.0F - 0.012F, 0.06F}, 0.0F, 1.0F, 10)) {
                ring.emplace_back(0.0F, point.y, point.x);
            }
            iron.tube(ring, 0.006F);
        }
    }
    iron.tube(rail, 0.017F);
    mesher.solid({}, {0.0F, width}, 0.03F);
}

}  // namespace

void add_arch(const PropMesher& mesher, const PropRecipe& recipe) {
    const Gateway way(recipe);
    const float ring = 0.8F * way.pier;
    const float crown = ring + 0.14F;
    float rise = std::min(way.half_clear, 0.9F + 0.3F * way.half_clear);
    const float height = recipe.height > 0
                             ? std::max(0.1F * static_cast<float>(recipe.height), crown + 1.0F)
                             : 2.25F + rise + crown;
    rise = std::min(rise, 0.35F * (height - crown));
    const float springing = height - crown - rise;

    Random random(1);
    for (const float side : {-1.0F, 1.0F}) {
        add_pier(mesher.at({side * way.pier_middle(), 0.0F, 0.0F}), {way.pier, way.depth},
                 springing, random);
    }
    const int half = mesher.shows(0.1F) ? 4 + static_cast<int>(1.5F * way.half_clear) : 2;
    for (int stone = 0; stone <= 2 * half; ++stone) {
        const bool is_key = stone == half;
        const float thickness = is_key ? crown : ring + (stone % 2 == 0 ? 0.05F : -0.02F);
        std::array<glm::vec3, 8> corners{};
        for (unsigned i = 0; i < 8; ++i) {
            const glm::vec3 ends(i & 1U, (i >> 1U) & 1U, i >> 2U);
            const glm::vec2 point = (glm::vec2(way.half_clear, rise) + ends.y * thickness) *
                                    direction_at((static_cast<float>(stone) + ends.x) /
                                                 static_cast<float>(4 * half + 2));
            corners.at(i) = {point.x, springing + point.y,
                             (ends.z - 0.5F) * (way.depth + (is_key ? 0.08F : -0.04F))};
        }
        mesher.in(MaterialId::carved_stone, block_colour(random)).hexahedron(corners, 0.018F);
    }
}

void add_gate(const PropMesher& mesher, const PropRecipe& recipe) {
    constexpr float height = 2.5F;
    const Gateway way(recipe);
    Random random(2);
    for (const float side : {-1.0F, 1.0F}) {
        const PropMesher pier = mesher.at({side * way.pier_middle(), 0.0F, 0.0F});
        add_pier(pier, {way.pier, way.depth}, height, random);
        pier.frustum({height, height + 0.14F}, {way.pier, 0.2F});
        pier.at((height + 0.14F) * skyward)
            .lathe(joined({{{0.1F, 0.0F}, {0.06F, 0.05F}},
                           arc_of({0.0F, 0.24F}, glm::vec2(0.19F), -0.2F, 0.25F, 12)}));

        // The leaves stand open, and so bar nobody's way.
        add_leaf(mesher.at({side * way.half_clear, 0.0F, way.depth / 2.0F + 0.04F})
                     .turned(-0.05F * side),
                 way.half_clear - 0.02F);
    }
}

}  // namespace wend
