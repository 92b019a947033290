#include "textures/canvas.h"

#include <cmath>

#include <glm/glm.hpp>

#include "wend/materials/srgb.h"

namespace wend {
namespace {

constexpr glm::ivec2 canvas_size(canvas_side);

glm::vec2 mean_look_of(const Grid<Texel>& texels) {
    glm::dvec3 sum(0.0);
    for (const Texel& texel : texels.values()) {
        sum += glm::dvec3(texel.brightness, texel.hue, 1.0) *
               (texel.ink == 0 ? double{texel.coverage} : 1e-9);
    }
    return sum / sum.z;
}

}  // namespace

void Canvas::leaf(glm::vec2 stalk, glm::vec2 tip, float half_width, Texel look) {
    stamp((stalk + tip) / 2.0F, (tip - stalk) / 2.0F, half_width, [&](Texel& texel, glm::vec2 at) {
        const float width = (1.0F - at.x * at.x) * (1.0F - 0.25F * at.x) / 1.02F;
        if (std::abs(at.y) < width) {
            const float rim = std::abs(at.y) / width;
            texel = {look.height + 0.5F * half_width * (std::abs(at.y) + at.x),
                     look.brightness * (0.94F + 0.14F * at.x + (at.y > 0.0F ? 0.08F : -0.08F) +
                                        0.12F * rim * rim),
                     look.hue + 0.15F * at.x, 1.0F, look.ink};
        }
    });
}

Maps Canvas::maps(const Palette& palette) const {
    Maps maps = cutout(palette);
    maps.normals = maps.occlusion_roughness = Picture(canvas_size);
    for_each_place(canvas_size, [&](glm::ivec2 at) {
        const auto slope = [&](glm::ivec2 way) {
            const float rise = texels_[(at + way) & (canvas_side - 1)].height - texels_[at].height;
            return rise * canvas_side / static_cast<float>(std::abs(way.x + way.y));
        };
        const glm::vec2 gradient =
            palette.relief *
            glm::clamp(
                glm::vec2(slope({1, 0}) - slope({-1, 0}), slope({0, 1}) - slope({0, -1})) / 2.0F,
                -2.0F, 2.0F);
        const glm::vec3 normal =
            0.5F + 0.5F * glm::normalize(glm::vec3(-gradient.x, gradient.y, 1.0F));
        maps.normals[at] = {byte_of(normal.x), byte_of(normal.y), byte_of(normal.z)};

        // This is the mean slope up to the surroundings, which is negative on a bump.
        float hollowness = 0.0F;
        for (const glm::ivec2 side : grid_sides) {
            hollowness += palette.relief * (slope(3 * side) + slope(8 * side)) / 8.0F;
        }
        maps.occlusion_roughness[at] = {byte_of(1.0F - std::clamp(1.5F * hollowness, 0.0F, 0.6F)),
                                        byte_of(1.0F + std::clamp(hollowness, -0.25F, 0.0F)), 0};
    });
    return maps;
}

Maps Canvas::cutout(const Palette& palette) const {
    const glm::vec2 mean = mean_look_of(texels_);
    Picture picture(canvas_size);
    std::ranges::transform(texels_.values(), picture.values().begin(), [&](const Texel& texel) {
        const glm::vec3 detail =
            std::clamp(texel.brightness / mean.x, 0.0F, 2.0F) *
            (1.0F + std::clamp(texel.hue - mean.y, -1.0F, 1.0F) * palette.hues);
        // What is not covered has the mean colour, so that no filter darkens the edges.
        const float contrast = texel.coverage == 0.0F ? 0.0F : palette.contrast;
        Colour colour =
            srgb_of(texel.ink == 0 ? palette.albedo * glm::mix(glm::vec3(1.0F), detail, contrast)
                                   : texel.brightness * linear_of(palette.inks.at(texel.ink - 1)));
        colour.a = byte_of(texel.coverage);
        return colour;
    });
    return {.colour = std::move(picture)};
}

Grid<float> tiling_noise(glm::ivec2 cells, int octaves, float persistence, Random& random) {
    Grid<float> sum(canvas_size);
    float share = 0.75F;
    for (int octave = 0; octave < octaves; ++octave, cells *= 2, share *= persistence) {
        Grid<float> knots(cells);
        std::ranges::generate(knots.values(), [&] { return share * random.between(-1.0F, 1.0F); });

        // Quadratic B-splines show no lattice. They run along the rows, and then down the columns.
        const glm::vec2 shift = random_point(random);
        const auto blend = [&](int index, int axis, const auto& add) {
            const float place = static_cast<float>(index * cells[axis]) / canvas_side + shift[axis];
            const float t = glm::fract(place);
            const std::array weights{0.5F * (1.0F - t) * (1.0F - t), 0.5F + t * (1.0F - t),
                                     0.5F * t * t};
            for (int i = 0; i < 3; ++i) {
                add((static_cast<int>(place) + i) % cells[axis], 1.25F * weights.at(i));
            }
        };
        Grid<float> rows({canvas_side, cells.y});
        for (int x = 0; x < canvas_side; ++x) {
            blend(x, 0, [&](int knot, float weight) {
                for (int y = 0; y < cells.y; ++y) {
                    rows[{x, y}] += weight * knots[{knot, y}];
                }
            });
        }
        for (int y = 0; y < canvas_side; ++y) {
            blend(y, 1, [&](int knot, float weight) {
                for (int x = 0; x < canvas_side; ++x) {
                    sum[{x, y}] += weight * rows[{x, knot}];
                }
            });
        }
    }
    return sum;
}

}  // namespace wend
