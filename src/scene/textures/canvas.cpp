#include "textures/canvas.h"

#include <cmath>

#include <glm/vec3.hpp>

namespace wend {
namespace {

constexpr glm::ivec2 canvas_size(surface_side);

glm::vec2 mean_look_of(const Grid<Grain>& grains) {
    glm::dvec3 sum(0.0);
    for (const Grain& grain : grains.values()) {
        sum += glm::dvec3(grain.brightness, grain.hue, 1.0) * double{grain.coverage};
    }
    return sum / sum.z;
}

}  // namespace

void Canvas::leaf(glm::vec2 stalk, glm::vec2 tip, float half_width, Grain look) {
    stamp((stalk + tip) / 2.0F, (tip - stalk) / 2.0F, half_width, [&](Grain& grain, glm::vec2 at) {
        const float width = (1.0F - at.x * at.x) * (1.0F - 0.25F * at.x) / 1.02F;
        if (std::abs(at.y) < width) {
            const float rim = std::abs(at.y) / width;
            grain = {look.height + 0.5F * half_width * (std::abs(at.y) + at.x),
                     look.brightness * (0.94F + 0.14F * at.x + (at.y > 0.0F ? 0.08F : -0.08F) +
                                        0.12F * rim * rim),
                     look.hue + 0.15F * at.x, 1.0F};
        }
    });
}

Picture Canvas::surface() const {
    const glm::vec2 mean = mean_look_of(grains_);
    Picture picture(canvas_size);
    for_each_place(canvas_size, [&](glm::ivec2 at) {
        const auto slope = [&](glm::ivec2 way) {
            const float rise = grains_[(at + way) & (surface_side - 1)].height -
                               grains_[(at - way) & (surface_side - 1)].height;
            return byte_of(0.5F + rise * surface_side / 8.0F);
        };
        picture[at] = {byte_of(0.5F * grains_[at].brightness / mean.x),
                       byte_of(0.5F + 0.5F * (grains_[at].hue - mean.y)), slope({1, 0}),
                       slope({0, 1})};
    });
    return picture;
}

Picture Canvas::cutout() const {
    // What is not covered has the mean colour, so that no filter darkens the edges.
    const glm::vec2 mean = mean_look_of(grains_);
    Picture picture(canvas_size);
    std::ranges::transform(grains_.values(), picture.values().begin(), [&](const Grain& grain) {
        return grain.coverage == 0.0F ? Colour{128, 128, 128, 0}
                                      : Colour{byte_of(0.5F * grain.brightness / mean.x),
                                               byte_of(0.5F + 0.5F * (grain.hue - mean.y)), 128,
                                               byte_of(grain.coverage)};
    });
    return picture;
}

Grid<float> mottling(glm::ivec2 cells, int octaves, float persistence, Random& random) {
    Grid<float> sum(canvas_size);
    float share = 0.75F;
    for (int octave = 0; octave < octaves; ++octave, cells *= 2, share *= persistence) {
        Grid<float> knots(cells);
        std::ranges::generate(knots.values(), [&] { return share * random.between(-1.0F, 1.0F); });

        // Quadratic B-splines, which show no lattice: along the rows, and then down the columns.
        const glm::vec2 shift = anywhere(random);
        const auto blend = [&](int texel, int axis, const auto& add) {
            const float place =
                static_cast<float>(texel * cells[axis]) / surface_side + shift[axis];
            const float t = glm::fract(place);
            const std::array weights{0.5F * (1.0F - t) * (1.0F - t), 0.5F + t * (1.0F - t),
                                     0.5F * t * t};
            for (int i = 0; i < 3; ++i) {
                add((static_cast<int>(place) + i) % cells[axis], 1.25F * weights.at(i));
            }
        };
        Grid<float> rows({surface_side, cells.y});
        for (int x = 0; x < surface_side; ++x) {
            blend(x, 0, [&](int knot, float weight) {
                for (int y = 0; y < cells.y; ++y) {
                    rows[{x, y}] += weight * knots[{knot, y}];
                }
            });
        }
        for (int y = 0; y < surface_side; ++y) {
            blend(y, 1, [&](int knot, float weight) {
                for (int x = 0; x < surface_side; ++x) {
                    sum[{x, y}] += weight * rows[{x, knot}];
                }
            });
        }
    }
    return sum;
}

}  // namespace wend
