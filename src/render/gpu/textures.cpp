#include "gpu/textures.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "budget.h"

namespace wend {
namespace {

vk::Offset3D corner_of(glm::ivec2 size, std::uint32_t level) {
    return {std::max(size.x >> level, 1), std::max(size.y >> level, 1), 1};
}

using Beyond = vk::SamplerAddressMode;

/// With an `anisotropy` of 1 it does not blend between mipmaps either.
vk::raii::Sampler make_sampler(const Gpu& gpu, Beyond beyond, float anisotropy,
                               float coarsest_lod) {
    // Software is many times slower with anisotropy. A bias keeps the ground nearly as sharp.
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
             .maxLod = coarsest_lod}};
}

}  // namespace

Image upload_texture(Commands& commands, const Gpu& gpu, const Texture& texture) {
    const auto [stack_size, bytes] = std::visit(
        [](const auto& grid) { return std::pair(grid.size(), std::as_bytes(grid.values())); },
        texture.texels);
    const bool is_picture = std::holds_alternative<Picture>(texture.texels);
    const bool is_volume = texture.kind == Texture::Kind::volume;
    const bool has_mipmaps = is_picture && !is_volume && texture.kind != Texture::Kind::table;
    constexpr std::array formats{vk::Format::eR8G8B8A8Unorm, vk::Format::eR32Sfloat,
                                 vk::Format::eR32G32B32A32Sfloat};
    const glm::ivec2 size(stack_size.x, stack_size.y / texture.depth);
    ImageShape shape{
        .format = formats.at(texture.texels.index()),
        .size = size,
        .layers = static_cast<std::uint32_t>(texture.depth),
        .levels =
            has_mipmaps ? std::bit_width(static_cast<std::uint32_t>(std::max(size.x, size.y))) : 1U,
        .is_volume = is_volume};
    if (texture.kind == Texture::Kind::colours) {
        // Its mipmaps are averaged in linear light, but the shaders decode it themselves.
        shape.view_format = std::exchange(shape.format, vk::Format::eR8G8B8A8Srgb);
    }
    using Usage = vk::ImageUsageFlagBits;
    Image copy(gpu, shape, Usage::eSampled | Usage::eTransferSrc | Usage::eTransferDst);
    const vk::Image image = *copy.handle;
    const Buffer& staging = staged(commands, gpu, bytes);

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
    return copy;
}

Samplers::Samplers(const Gpu& gpu, Quality quality)
    : tiling(make_sampler(gpu, Beyond::eRepeat, budget_for(quality).anisotropy, VK_LOD_CLAMP_NONE)),
      clamping(make_sampler(gpu, Beyond::eClampToEdge, budget_for(quality).anisotropy,
                            VK_LOD_CLAMP_NONE)),
      flat_tiling(make_sampler(gpu, Beyond::eRepeat, 1.0F, 0.0F)),
      flat_clamping(make_sampler(gpu, Beyond::eClampToEdge, 1.0F, 0.0F)),
      exact(gpu.device, vk::SamplerCreateInfo{}) {}

}  // namespace wend
