#include "gpu/ambient_atlas.h"

#include <cmath>
#include <utility>

namespace wend {
namespace {

constexpr int slot_texels = glsl::ambient_tile_squares + 1;

/// Every device takes a texture of this size, which spans over 60 km.
constexpr int most_pages = 4096;

const std::shared_ptr<const Picture>& open_ground_tile() {
    static const auto tile = [] {
        Picture texels({slot_texels, 2 * slot_texels}, {0, 0, 85, 85});
        std::ranges::fill(texels.values().first(texels.values().size() / 2),
                          Colour{255, 0, 255, 0});
        return std::make_shared<const Picture>(std::move(texels));
    }();
    return tile;
}

}  // namespace

void AmbientAtlas::place_tiles(Commands& commands, const std::vector<Texels>& wanted) {
    Use before = use::texture;
    if (std::ssize(wanted) > std::ptrdiff_t{side_} * side_) {
        side_ = static_cast<int>(std::sqrt(1.5 * static_cast<double>(wanted.size()))) + 1;
        commands.keep(std::exchange(
            atlas_,
            Image(gpu_, {vk::Format::eR8G8B8A8Unorm, glm::ivec2(side_ * slot_texels), 2},
                  vk::ImageUsageFlagBits::eSampled | vk::ImageUsageFlagBits::eTransferDst)));
        slots_.clear();
        before = before.discarded();
    }
    std::map<Texels, int> kept;
    std::vector<bool> is_taken(static_cast<std::size_t>(side_) * side_);
    for (const Texels& texels : wanted) {
        if (const auto held = slots_.find(texels); held != slots_.end()) {
            kept.insert(*held);
            is_taken[held->second] = true;
        }
    }
    std::vector<Colour> arrivals;
    std::vector<vk::BufferImageCopy> copies;
    int slot = 0;
    for (const Texels& texels : wanted) {
        if (!kept.contains(texels)) {
            for (; is_taken[slot]; ++slot) {
            }
            const glm::ivec2 corner = place_of(slot) * slot_texels;
            copies.push_back({.bufferOffset = arrivals.size() * sizeof(Colour),
                              .imageSubresource = {vk::ImageAspectFlagBits::eColor, 0, 0, 2},
                              .imageOffset = {corner.x, corner.y, 0},
                              .imageExtent = {slot_texels, slot_texels, 1}});
            arrivals.insert(arrivals.end(), texels->values().begin(), texels->values().end());
            kept[texels] = slot++;
        }
    }
    slots_ = std::move(kept);
    if (!copies.empty()) {
        barrier(commands, *atlas_->handle, before, use::copying);
        commands.copyBufferToImage(
            *staged(commands, gpu_, std::as_bytes(std::span(arrivals))).handle, *atlas_->handle,
            use::copying.layout, copies);
        barrier(commands, *atlas_->handle, use::copying, use::texture);
    }
}

void AmbientAtlas::update(Commands& commands, const Shared<AmbientMap>& map) {
    if (&*std::exchange(source_, map) == &*map) {
        return;
    }
    std::vector<Texels> wanted{open_ground_tile()};
    Bounds area;
    for (const AmbientMap::Tile& tile : map->tiles) {
        wanted.push_back(tile.texels);
        area.include(tile.place);
    }
    place_tiles(commands, wanted);

    // The table has a border of open ground, to which the shaders clamp.
    area = (area.empty() ? Bounds{{0.0F, 0.0F}, {0.0F, 0.0F}} : area).grown(1.0F);
    first_page_ = area.low;
    Picture table(glm::min(glm::ivec2(area.size()) + 1, most_pages));
    for (const AmbientMap::Tile& tile : map->tiles) {
        if (const glm::ivec2 page = tile.place - first_page_; table.contains(page + 1)) {
            const glm::ivec2 place = place_of(slots_.at(tile.texels));
            table[page] = {static_cast<std::uint8_t>(place.x), static_cast<std::uint8_t>(place.y)};
        }
    }
    commands.keep(std::exchange(
        pages_, upload_texture(commands, gpu_, {std::move(table), 1, Texture::Kind::table})));
}

}  // namespace wend
