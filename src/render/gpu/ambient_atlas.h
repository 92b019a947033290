#pragma once

#include <map>
#include <optional>

#include "wend/scene/scene.h"

#include "gpu/textures.h"

namespace wend {

/// The device's copy of an ambient map: an atlas of its tiles, and a page table that gives each
/// place on the map its slot in that. The first slot is open ground.
class AmbientAtlas {
public:
    explicit AmbientAtlas(const Gpu& gpu) : gpu_(gpu) {}

    /// Uploads only the tiles that are new.
    void update(Commands& commands, const Shared<AmbientMap>& map);

    /// The tile at which the page table begins.
    [[nodiscard]] glm::ivec2 first_page() const { return first_page_; }

    [[nodiscard]] vk::ImageView pages() const { return *pages_->view; }
    [[nodiscard]] vk::ImageView tiles() const { return *atlas_->view; }

private:
    using Texels = std::shared_ptr<const Picture>;

    void place_tiles(Commands& commands, const std::vector<Texels>& wanted);
    [[nodiscard]] glm::ivec2 place_of(int slot) const { return {slot % side_, slot / side_}; }

    const Gpu& gpu_;
    Shared<AmbientMap> source_;
    glm::ivec2 first_page_{0};
    int side_ = 0;  ///< In slots.
    std::map<Texels, int> slots_;
    std::optional<Image> pages_;
    std::optional<Image> atlas_;
};

}  // namespace wend
