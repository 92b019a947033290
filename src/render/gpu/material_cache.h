#pragma once

#include <map>
#include <memory>

#include "gpu/bindings.h"
#include "gpu/textures.h"

namespace wend {

/// The device's copies of the maps of the materials that have been drawn with.
class MaterialCache {
public:
    MaterialCache(const Gpu& gpu, const Bindings& bindings, std::span<const Samplers> samplers)
        : gpu_(gpu), bindings_(bindings), samplers_(samplers) {}

    /// Uploads the maps in `wanted` that are new, and drops those that no longer exist.
    void update(Commands& commands, std::span<const Material* const> wanted);

    [[nodiscard]] const DescriptorSet& set_of(const Material& material, Quality quality) const {
        return copies_.at(material.maps.identity()).sets.at(static_cast<std::size_t>(quality));
    }

private:
    struct Copy {
        Image colour;
        Image detail;
        std::vector<DescriptorSet> sets;  ///< By quality.
    };

    const Gpu& gpu_;
    const Bindings& bindings_;
    std::span<const Samplers> samplers_;
    std::map<std::weak_ptr<const void>, Copy, std::owner_less<>> copies_;
};

}  // namespace wend
