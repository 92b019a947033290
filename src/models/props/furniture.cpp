#include "prop_mesher.h"

namespace wend {
namespace {

/// Adds a clipped ball, with sprigs all over it.
void add_clipped_ball(const PropMesher& mesher, float height, float radius, Random& random) {
    const bool is_leafy = mesher.shows(0.02F);
    mesher.in(MaterialId::hedge).ball(height, radius - (is_leafy ? 0.035F : 0.0F));
    const int count = is_leafy ? static_cast<int>(4200.0F * radius * radius) : 0;
    for (int sprig = 0; sprig < count; ++sprig) {
        const float rise =
            1.0F - 2.0F * (static_cast<float>(sprig) + 0.5F) / static_cast<float>(count);
        const glm::vec3 out = lifted_to(
            direction_at(golden_turn * static_cast<float>(sprig)) * std::sqrt(1.0F - rise * rise),
            rise);
        const glm::vec3 across = glm::normalize(
            glm::cross(out, {random.between(-1.0F, 1.0F), random.between(-1.0F, 1.0F), 0.3F}));
        const glm::vec3 along =
            0.17F * (glm::cross(out, across) + random.between(0.0F, 0.6F) * out);
        mesher.in(MaterialId::sprig)
            .card({.root = height * skyward + (radius - 0.015F) * out - along / 2.0F,
                   .rise = along,
                   .half_width = 0.085F * across,
                   .normal = out,
                   .shade = random.between(0.6F, 1.0F)});
    }
}

/// Bends a band of `width` and `thickness` along a line of Z and Y, at `x`.
void add_band(const PropMesher& mesher, const Polyline& line, float x, glm::vec2 section) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        mesher.beam({x, line[i - 1].y, line[i - 1].x}, {x, line[i].y, line[i].x}, section, 0.003F);
    }
}

}  // namespace

void add_bench(const PropMesher& mesher, const PropRecipe& /*recipe*/) {
    constexpr float half = 0.75F;
    const PropMesher wood = mesher.in(MaterialId::timber);
    const PropMesher back = wood.at({0.0F, 0.46F, -0.17F}).tilted(-0.03F);
    const int slats = mesher.shows(0.04F) ? 4 : 1;
    const float pitch = 0.42F / static_cast<float>(slats);
    for (int slat = 0; slat < slats; ++slat) {
        const float along = pitch * (static_cast<float>(slat) + 0.5F);
        wood.box({0.0F, 0.44F, along - 0.16F}, {2.0F * half, 0.035F, pitch - 0.016F});
        back.box({0.0F, along + 0.02F, 0.0F}, {2.0F * half, pitch - 0.02F, 0.03F});
    }
    for (const float x : {0.07F - half, half - 0.07F}) {
        const auto add_bar = [&](const Polyline& line) {
            std::vector<glm::vec3> points;
            for (const glm::vec2 point : line) {
                points.emplace_back(x, point.y, point.x);
            }
            mesher.in(MaterialId::iron).tube(points, 0.019F);
        };
        add_bar(
            {{-0.27F, 0.0F}, {-0.21F, 0.2F}, {-0.19F, 0.42F}, {-0.23F, 0.62F}, {-0.285F, 0.88F}});
        add_bar({{-0.19F, 0.405F}, {0.22F, 0.405F}});
        add_bar(joined({{{0.26F, 0.0F}, {0.21F, 0.2F}, {0.22F, 0.42F}},
                        arc_of({0.15F, 0.56F}, glm::vec2(0.1F), 0.0F, 0.25F, 4),
                        {{-0.05F, 0.64F}, {-0.235F, 0.66F}}}));
    }
    mesher.solid({0.24F - half, 0.0F}, {half - 0.24F, 0.0F}, 0.29F);
}

void add_chest(const PropMesher& mesher, const PropRecipe& /*recipe*/) {
    constexpr glm::vec3 half(0.45F, 0.42F, 0.26F);  // The lid begins at the height in y.
    const PropMesher wood = mesher.in(MaterialId::timber);
    const int boards = mesher.shows(0.02F) ? 3 : 1;
    const float board = (half.y - 0.01F) / static_cast<float>(boards);
    for (int i = 0; i < boards; ++i) {
        wood.box({0.0F, board * (static_cast<float>(i) + 0.5F), 0.0F},
                 {2.0F * half.x, board, 2.0F * half.z});
    }

    const Polyline lid = arc_of({0.0F, half.y}, {half.z, 0.2F}, 0.0F, 0.5F, 2 * boards + 1);
    for (std::size_t stave = 1; stave < lid.size(); ++stave) {
        std::array<glm::vec3, 8> corners{};
        for (unsigned i = 0; i < 8; ++i) {
            const glm::vec2 edge = lid[stave - (i >> 2U)];
            const glm::vec2 point = glm::mix({0.0F, half.y}, edge, (i & 2U) == 0 ? 0.02F : 1.0F);
            corners.at(i) = {(i & 1U) == 0 ? -half.x : half.x, point.y, point.x};
        }
        wood.hexahedron(corners, 0.005F);
    }

    const PropMesher iron = mesher.in(MaterialId::iron);
    const PropMesher brass = mesher.in(MaterialId::brass);
    for (const float x : {-0.39F, -0.18F, 0.18F, 0.39F}) {
        if (mesher.shows(0.03F)) {
            iron.box({x, half.y / 2.0F, 0.0F}, {0.06F, half.y, 2.0F * half.z + 0.016F}, 0.003F);
            add_band(iron, lid, x, {0.06F, 0.016F});
        }
        for (const float height : {0.07F, 0.2F, 0.33F}) {
            brass.at({x, height, half.z + 0.006F}).ball(0.0F, 0.011F);
        }
    }
    iron.box({0.0F, half.y, 0.0F}, {2.0F * half.x + 0.02F, 0.035F, 2.0F * half.z + 0.022F}, 0.004F);
    brass.box({0.0F, half.y - 0.04F, half.z + 0.012F}, {0.12F, 0.15F, 0.016F}, 0.004F);
    iron.box({0.0F, half.y - 0.06F, half.z + 0.02F}, {0.016F, 0.045F, 0.004F}, 0.0F);
    mesher.solid({-0.22F, 0.0F}, {0.22F, 0.0F}, 0.29F);
}

void add_topiary(const PropMesher& mesher, const PropRecipe& /*recipe*/) {
    mesher.lathe({{0.2F, 0.0F},
                  {0.21F, 0.05F},
                  {0.19F, 0.07F},
                  {0.255F, 0.38F},
                  {0.29F, 0.4F},
                  {0.29F, 0.46F},
                  {0.24F, 0.46F},
                  {0.23F, 0.4F}});
    mesher.in(MaterialId::earth).lathe({{0.24F, 0.41F}, {0.0F, 0.41F}});
    mesher.in(MaterialId::bark).lathe({{0.032F, 0.4F}, {0.018F, 2.0F}});
    Random random(3);
    add_clipped_ball(mesher, 0.92F, 0.34F, random);
    add_clipped_ball(mesher, 1.56F, 0.25F, random);
    add_clipped_ball(mesher, 2.02F, 0.16F, random);
    mesher.solid({}, {}, 0.3F);
}

void add_signpost(const PropMesher& mesher, const PropRecipe& /*recipe*/) {
    constexpr glm::vec2 size(1.1F, 0.46F);
    constexpr float middle = 1.52F;
    const PropMesher wood = mesher.in(MaterialId::timber);
    wood.box({0.0F, 0.95F, -0.06F}, {0.1F, 1.9F, 0.1F});
    wood.at({0.0F, 0.0F, -0.06F}).frustum({1.9F, 1.98F}, {0.15F, 0.02F}, 0.0F);
    mesher.in(MaterialId::timber, {150, 140, 135})
        .box({0.0F, middle, 0.0F}, {size.x, size.y, 0.03F});
    for (const float side : {-0.5F, 0.5F}) {
        wood.box({0.0F, middle + side * size.y, 0.005F}, {size.x + 0.05F, 0.05F, 0.06F});
        wood.box({side * size.x, middle, 0.005F}, {0.05F, size.y - 0.05F, 0.055F});
        wood.beam({0.0F, 0.9F, -0.04F}, {0.75F * side, 1.3F, -0.04F}, glm::vec2(0.045F));
    }
    mesher.model().board = {mesher.placed({0.0F, middle, 0.019F}), size - 0.14F};
    mesher.solid({-0.45F, -0.03F}, {0.45F, -0.03F}, 0.12F);
}

}  // namespace wend
