#include "gpu/texture_cache.h"

#include <utility>

#include "wend/materials/tiling.h"
#include "wend/scene/map_layers.h"

#include "gpu/packed_maps.h"

namespace wend {
namespace {

auto textures_of(const Scene& scene) {
    static const auto noise = std::make_shared<const Texture>(Texture{noise_texture()});
    static const auto no_heights = std::make_shared<const Texture>(Texture{Grid<float>({1, 1})});
    static const auto no_maps = std::make_shared<const Texture>(
        Texture{Picture({1, glsl::map_layer_count}, {0, 0, 0, 0}), glsl::map_layer_count});
    static const auto no_clouds =
        std::make_shared<const Texture>(Texture{Picture({1, 1}), 1, Texture::Kind::volume});
    const Terrain* const terrain = scene.terrain.get();
    return std::array{noise,
                      terrain ? terrain->heights : no_heights,
                      terrain ? terrain->maps : no_maps,
                      terrain ? terrain->surroundings->heights : no_heights,
                      terrain ? terrain->surroundings->maps : no_maps,
                      scene.clouds ? scene.clouds->voxels : no_clouds,
                      scene.sky.dome,
                      terrain ? terrain->water_levels : no_heights,
                      terrain ? terrain->surroundings->mist_floor : no_heights,
                      scene.lamps->shadows ? scene.lamps->shadows : noise,
                      scene.lamps->cells ? scene.lamps->cells : no_heights};
}

}  // namespace

void TextureCache::replace(Commands& commands, std::size_t index, const Texture& texture) {
    commands.keep(std::exchange(images_.at(index), upload_texture(commands, gpu_, texture)));
}

void TextureCache::update(Commands& commands, const Scene& scene) {
    const std::array<SharedTexture, shared_count> wanted = textures_of(scene);
    for (std::size_t i = 0; i < shared_count; ++i) {
        if (std::exchange(sources_.at(i), wanted.at(i)) != wanted.at(i)) {
            replace(commands, i, *wanted.at(i));
        }
    }
    // A scene with no ground need not wait for the ground's maps to be painted.
    const auto ground_source = scene.terrain ? scene.materials : nullptr;
    if (std::exchange(ground_source_, ground_source) != ground_source || !images_.back()) {
        const Texture blank{Picture({1, 2}), 2};
        const PackedMaps ground =
            ground_source ? pack_ground_maps(*ground_source) : PackedMaps{blank, blank};
        replace(commands, shared_count, ground.colour);
        replace(commands, shared_count + 1, ground.detail);
    }
}

std::vector<vk::DescriptorImageInfo> TextureCache::descriptors(const Samplers& samplers) const {
    const vk::Sampler tiling = *samplers.tiling;
    const vk::Sampler clamping = *samplers.clamping;
    const vk::Sampler flat = *samplers.flat_clamping;
    const std::array<vk::Sampler, count> each{
        tiling, flat, clamping, flat,   clamping, *samplers.flat_tiling, flat, flat,
        flat,   flat, flat,     tiling, tiling};
    std::vector<vk::DescriptorImageInfo> all(count);
    for (std::size_t i = 0; i < count; ++i) {
        all[i] = sampled(each.at(i), *images_.at(i)->view);
    }
    return all;
}

}  // namespace wend
