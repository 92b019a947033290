#include "gpu/texture_cache.h"

#include <algorithm>
#include <bit>

namespace wend {
namespace {

vk::raii::Sampler make_sampler(const Gpu& gpu, vk::SamplerAddressMode beyond, float anisotropy,
                               float coarsest) {
    // Software is many times slower with it. A bias keeps the ground nearly as sharp.
    const bool is_anisotropic = anisotropy > 1.0F && !gpu.is_software() &&
                                gpu.physical.getFeatures().samplerAnisotropy == VK_TRUE;
    return {gpu.device,
            {.magFilter = vk::Filter::eLinear,
             .minFilter = vk::Filter::eLinear,
             .mipmapMode = anisotropy > 1.0F ? vk::SamplerMipmapMode::eLinear
                                             : vk::SamplerMipmapMode::eNearest,
             .addressModeU = beyond,
             .addressModeV = beyond,
             .addressModeW = beyond,
             .mipLodBias = is_anisotropic ? 0.0F : -0.6F,
             .anisotropyEnable = is_anisotropic ? VK_TRUE : VK_FALSE,
             .maxAnisotropy = anisotropy,
             .maxLod = coarsest}};
}

std::array<SharedTexture, TextureCache::count> textures_of(const Scene& scene) {
    static const auto no_heights = std::make_shared<const Texture>(Texture{Grid<float>({1, 1})});
    static const auto no_maps = std::make_shared<const Texture>(
        Texture{Picture({1, map_layers}, {0, 0, 0, 0}), map_layers});
    static const auto no_clouds =
        std::make_shared<const Texture>(Texture{Picture({1, 1}), 1, Texture::Kind::volume});
    const Terrain* const terrain = scene.terrain.get();
    return {surface_textures(),
            terrain ? terrain->heights : no_heights,
            terrain ? terrain->maps : no_maps,
            terrain ? terrain->surroundings->heights : no_heights,
            terrain ? terrain->surroundings->maps : no_maps,
            scene.clouds ? scene.clouds->voxels : no_clouds};
}

vk::Offset3D corner_of(glm::ivec2 size, std::uint32_t level) {
    return {std::max(size.x >> level, 1), std::max(size.y >> level, 1), 1};
}

}  // namespace

TextureCache::TextureCache(const Gpu& gpu, float anisotropy)
    : gpu_(gpu),
      tiling_(make_sampler(gpu, vk::SamplerAddressMode::eRepeat, anisotropy, VK_LOD_CLAMP_NONE)),
      clamping_(
          make_sampler(gpu, vk::SamplerAddressMode::eClampToEdge, anisotropy, VK_LOD_CLAMP_NONE)),
      drifting_(make_sampler(gpu, vk::SamplerAddressMode::eRepeat, 1.0F, 0.0F)) {}

void TextureCache::update(const Commands& commands, const Scene& scene) {
    staging_.clear();
    const auto wanted = textures_of(scene);
    for (std::size_t i = 0; i < count; ++i) {
        if (std::exchange(copies_.at(i).texture, wanted.at(i)) != wanted.at(i)) {
            upload(commands, copies_.at(i));
        }
    }
}

void TextureCache::upload(const Commands& commands, Copy& copy) {
    const Texture& texture = *copy.texture;
    const auto [stack_size, bytes] = std::visit(
        [](const auto& grid) { return std::pair(grid.size(), std::as_bytes(grid.values())); },
        texture.texels);
    const bool is_picture = std::holds_alternative<Picture>(texture.texels);
    const bool is_volume = texture.kind == Texture::Kind::volume;
    const glm::ivec2 size(stack_size.x, stack_size.y / texture.depth);
    const ImageShape shape{
        .format = is_picture ? vk::Format::eR8G8B8A8Unorm : vk::Format::eR32Sfloat,
        .size = size,
        .layers = static_cast<std::uint32_t>(texture.depth),
        .levels = is_picture && !is_volume
                      ? std::bit_width(static_cast<std::uint32_t>(std::max(size.x, size.y)))
                      : 1U,
        .is_volume = is_volume};
    using Usage = vk::ImageUsageFlagBits;
    const vk::Image image =
        *copy.image
             .emplace(gpu_, shape, Usage::eSampled | Usage::eTransferSrc | Usage::eTransferDst)
             .handle;
    const Buffer& staging = staging_.emplace_back(
        gpu_, bytes.size(), vk::BufferUsageFlagBits::eTransferSrc, Buffer::Home::host);
    std::ranges::copy(bytes, staging.bytes.begin());

    const auto layers_at = [&](std::uint32_t level) {
        return vk::ImageSubresourceLayers{vk::ImageAspectFlagBits::eColor, level, 0,
                                          is_volume ? 1 : shape.layers};
    };
    const auto [width, height] = extent_of(size);
    barrier(commands, image, use::texture.discarded(), use::copying);
    commands.copyBufferToImage(
        *staging.handle, image, use::copying.layout,
        vk::BufferImageCopy{.imageSubresource = layers_at(0),
                            .imageExtent = {width, height, is_volume ? shape.layers : 1}});
    for (std::uint32_t level = 1; level < shape.levels; ++level) {
        barrier(commands, image, use::copying, use::copying);
        vk::ImageBlit halving{.srcSubresource = layers_at(level - 1),
                              .dstSubresource = layers_at(level)};
        halving.srcOffsets[1] = corner_of(size, level - 1);
        halving.dstOffsets[1] = corner_of(size, level);
        commands.blitImage(image, use::copying.layout, image, use::copying.layout, halving,
                           vk::Filter::eLinear);
    }
    barrier(commands, image, use::copying, use::texture);
}

std::array<vk::DescriptorImageInfo, TextureCache::count> TextureCache::descriptors() const {
    const std::array samplers{*tiling_, *clamping_, *clamping_, *clamping_, *clamping_, *drifting_};
    std::array<vk::DescriptorImageInfo, count> all;
    for (std::size_t i = 0; i < count; ++i) {
        all.at(i) = {samplers.at(i), *copies_.at(i).image->view, use::texture.layout};
    }
    return all;
}

}  // namespace wend
