#pragma once

#include <map>
#include <memory>

#include "gpu/bindings.h"

namespace wend {

/// The device's copies of the maps of the materials that have been drawn with.
class MaterialCache {
public:
    MaterialCache(const Gpu& gpu, const Bindings& bindings, float anisotropy);

    /// Uploads the maps in `wanted` that are new, and drops those that no longer exist.
    /// No earlier frame may be in flight.
    void update(const Commands& commands, TextureUploader& uploader,
                std::span<const Material* const> wanted);

    [[nodiscard]] const DescriptorSet& set_of(const Material& material) const {
        return copies_.at(material.maps.identity()).set;
    }

private:
    struct Copy {
        Image colour;
        Image detail;
        DescriptorSet set;
    };

    const Bindings& bindings_;
    vk::raii::Sampler sampler_;
    std::map<std::weak_ptr<const void>, Copy, std::owner_less<>> copies_;
};

}  // namespace wend
