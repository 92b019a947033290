#include "builtin.h"

namespace wend {
namespace {

/// Paints a long leaf that rises from the stalk, and then arches over to one `side`.
void paint_maize_leaf(Canvas& canvas, glm::vec2 root, float side, float reach, float droop,
                      Texel look) {
    constexpr int steps = 26;
    const auto point_at = [&](float share) {
        return root + reach * glm::vec2(side * share, share * (1.5F - droop * share * share));
    };
    for (int step = 0; step < steps; ++step) {
        const float share = static_cast<float>(step) / steps;
        const float half_width = 0.0125F * std::sqrt((share + 0.15F) * (1.0F - share)) / 0.57F;
        const glm::vec2 axis = point_at(share + 1.0F / steps) - point_at(share);
        canvas.stamp(point_at(share), axis, half_width, [&](Texel& texel, glm::vec2 at) {
            texel = look;
            texel.brightness *=
                (at.y * side > 0.0F ? 1.15F : 0.8F) + (std::abs(at.y) < 0.14F ? 0.35F : 0.0F);
            texel.hue += 0.5F * share * share;
        });
    }
}

void paint_maize_plant(Canvas& canvas, float x, Random& random) {
    const float top = random.between(0.8F, 0.87F);
    canvas.stamp({x, top / 2.0F}, {0.0F, top / 2.0F}, 0.0055F, [](Texel& texel, glm::vec2 at) {
        texel = {0.0F, 1.1F - 0.3F * at.y, 0.4F - 0.4F * at.x};
    });
    for (int spike = -3; spike <= 3; ++spike) {
        const glm::vec2 way = direction_at(0.25F + 0.028F * static_cast<float>(spike));
        const float brightness = random.between(0.8F, 1.1F);
        canvas.leaf({x, top - 0.01F}, glm::vec2(x, top) + way * random.between(0.07F, 0.12F),
                    0.0035F, {.brightness = brightness, .ink = 1});
    }
    constexpr int leaves = 13;
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const float share = static_cast<float>(leaf) / leaves;
        const float side = leaf % 2 == 0 ? 1.0F : -1.0F;
        // The lowest leaves are the first to dry and to hang down.
        const Texel look{0.0F, random.between(0.75F, 1.2F),
                         0.7F - 1.3F * share + random.between(-0.4F, 0.4F)};
        const float reach = random.between(0.085F, 0.118F);
        paint_maize_leaf(canvas, {x, 0.13F + 0.78F * top * share}, side, reach,
                         random.between(1.9F, 2.4F) - 1.6F * share, look);
    }
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec2 root(x, random.between(0.36F, 0.54F));
        canvas.leaf(root, root + glm::vec2(0.04F * side, 0.095F), 0.0125F, {.ink = 2});
        canvas.leaf(root, root + glm::vec2(0.034F * side, 0.045F), 0.011F, {0.0F, 1.5F, 0.8F});
    }
}

Canvas paint_maize() {
    Random random(22);
    Canvas canvas(clear_texel);
    for (const float x : {0.125F, 0.375F, 0.625F, 0.875F}) {
        paint_maize_plant(canvas, x, random);
    }
    return canvas;
}

}  // namespace

/// It has four plants side by side, which grow from its first row.
Material maize_material() {
    return {.maps = SharedMaps([] {
                return paint_maize().cutout({.albedo = linear_of({118, 122, 54}),
                                             .hues = {0.6F, 0.15F, 0.05F},
                                             .inks = {{176, 140, 74}, {212, 164, 48}}});
            }),
            .mapping = Mapping::fitted,
            .roughness = 0.55F,
            .translucency = 0.6F,
            .variation = {0.0F, glsl::plant_hues},
            .is_cutout = true,
            .is_plant = true};
}

}  // namespace wend
