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
                      scene.clouds ? scene.clouds->voxels : no_clouds};
}

}  // namespace

TextureCache::TextureCache(const Gpu& gpu, float anisotropy)
    : tiling_(make_sampler(gpu, vk::SamplerAddressMode::eRepeat, anisotropy)),
      clamping_(make_sampler(gpu, vk::SamplerAddressMode::eClampToEdge, anisotropy)),
      volume_(make_sampler(gpu, vk::SamplerAddressMode::eRepeat, 1.0F, 0.0F)) {}

void TextureCache::update(const Commands& commands, TextureUploader& uploader, const Scene& scene) {
    const std::array<SharedTexture, shared_count> wanted = textures_of(scene);
    for (std::size_t i = 0; i < shared_count; ++i) {
        if (std::exchange(sources_.at(i), wanted.at(i)) != wanted.at(i)) {
            images_.at(i).emplace(uploader.upload(commands, *wanted.at(i)));
        }
    }
    // A scene with no ground need not wait for the ground's maps to be painted.
    const auto ground_source = scene.terrain ? scene.materials : nullptr;
    if (std::exchange(ground_source_, ground_source) != ground_source || !images_.back()) {
        const Texture blank{Picture({1, 2}), 2};
        const PackedMaps ground =
            ground_source ? pack_ground_maps(*ground_source) : PackedMaps{blank, blank};
        images_.at(shared_count).emplace(uploader.upload(commands, ground.colour));
        images_.at(shared_count + 1).emplace(uploader.upload(commands, ground.detail));
    }
}

std::array<vk::DescriptorImageInfo, TextureCache::count> TextureCache::descriptors() const {
    const std::array samplers{*tiling_,   *clamping_, *clamping_, *clamping_,
                              *clamping_, *volume_,   *tiling_,   *tiling_};
    std::array<vk::DescriptorImageInfo, count> all;
    for (std::size_t i = 0; i < count; ++i) {
        all.at(i) = {samplers.at(i), *images_.at(i)->view, use::texture.layout};
    }
    return all;
}

}  // namespace wend
