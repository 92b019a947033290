#include "wend/base/parallel.h"

#include "textures/canvas.h"

namespace wend {
namespace {

Picture painted(Surface surface) {
    switch (surface) {
    case Surface::asphalt:
    case Surface::concrete:
    case Surface::masonry:
        return paint_built(surface);
    case Surface::leaves:
        return paint_plant(surface);
    default:
        return surface < Surface::bark ? paint_ground(surface) : paint_plant(surface);
    }
}

Texture paint_surfaces() {
    std::vector<Picture> layers(surface_count - 1);
    parallel_for(surface_count - 1,
                 [&](int layer) { layers[layer] = painted(static_cast<Surface>(layer)); });
    layers.push_back(paint_far_trees(
        [&](Surface part) -> const Picture& { return layers.at(static_cast<std::size_t>(part)); }));
    Picture stack({surface_side, surface_side * surface_count});
    auto next = stack.values().begin();
    for (const Picture& layer : layers) {
        next = std::ranges::copy(layer.values(), next).out;
    }
    return {std::move(stack), surface_count};
}

}  // namespace

const SharedTexture& surface_textures() {
    static const auto textures = std::make_shared<const Texture>(paint_surfaces());
    return textures;
}

}  // namespace wend
