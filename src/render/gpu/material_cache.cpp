#include "gpu/material_cache.h"

#include <algorithm>
#include <tuple>

#include "wend/base/parallel.h"

#include "gpu/packed_maps.h"

namespace wend {

void MaterialCache::update(Commands& commands, std::span<const Material* const> wanted) {
    for (auto entry = copies_.begin(); entry != copies_.end();) {
        if (const auto held = entry++; held->first.expired()) {
            commands.keep(copies_.extract(held));
        }
    }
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
        const PackedMaps packed = pack_maps(*material);
        Copy copy{upload_texture(commands, gpu_, packed.colour),
                  upload_texture(commands, gpu_, packed.detail)};
        for (const Samplers& samplers : samplers_) {
            bindings_.write(copy.sets.emplace_back(bindings_.make_draw_set()),
                            std::array{sampled(*samplers.tiling, *copy.colour.view),
                                       sampled(*samplers.tiling, *copy.detail.view)});
        }
        copies_.emplace(material->maps.identity(), std::move(copy));
    }
}

}  // namespace wend
