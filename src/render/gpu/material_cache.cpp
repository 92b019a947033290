#include "gpu/material_cache.h"

#include <algorithm>
#include <tuple>

#include "wend/base/parallel.h"

#include "gpu/packed_maps.h"

namespace wend {

MaterialCache::MaterialCache(const Gpu& gpu, const Bindings& bindings, float anisotropy)
    : bindings_(bindings),
      sampler_(make_sampler(gpu, vk::SamplerAddressMode::eRepeat, anisotropy)) {}

void MaterialCache::update(const Commands& commands, TextureUploader& uploader,
                           std::span<const Material* const> wanted) {
    std::erase_if(copies_, [](const auto& entry) { return entry.first.expired(); });
    std::vector<const Material*> arrivals;
    for (const Material* const material : wanted) {
        if (!copies_.contains(material->maps.identity()) &&
            std::ranges::count(arrivals, material) == 0) {
            arrivals.push_back(material);
        }
    }
    // Reading the maps paints them, which is worth doing on every thread.
    parallel_for(static_cast<int>(arrivals.size()),
                 [&](int i) { std::ignore = *arrivals[i]->maps; });
    for (const Material* const material : arrivals) {
        // Two materials may share their maps.
        if (copies_.contains(material->maps.identity())) {
            continue;
        }
        const PackedMaps packed = pack_maps(*material->maps);
        Copy copy{uploader.upload(commands, packed.colour),
                  uploader.upload(commands, packed.detail), bindings_.make_draw_set()};
        const std::array<vk::DescriptorImageInfo, 2> images{
            {{*sampler_, *copy.colour.view, use::texture.layout},
             {*sampler_, *copy.detail.view, use::texture.layout}}};
        bindings_.write(copy.set, images);
        copies_.emplace(material->maps.identity(), std::move(copy));
    }
}

}  // namespace wend
