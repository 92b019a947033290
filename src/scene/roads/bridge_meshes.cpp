#include "roads/road_parts.h"
#include "roads/sweeping.h"

namespace wend {
namespace {

constexpr Colour steel_colour{74, 92, 88};
constexpr Colour timber_colour{98, 80, 62};
constexpr float kerb_height = 0.16F;
constexpr float post_spacing = 1.6F;
constexpr float footing_depth = 1.5F;  ///< Metres below the lowest ground under a pier.

/// Returns how far below the road the lowest ground under a pier or an abutment is.
float depth_under(const Station& station, float half, const Heightfield& ground) {
    float lowest = station.height();
    for (const glm::vec2 way : grid_ways) {
        lowest = std::min(lowest, ground.height_at(station.on_map() + half * way));
    }
    return station.height() - lowest + footing_depth;
}

void add_pier(MaterialMeshes& meshes, const Station& station, const CrossSection& section,
              const Heightfield& ground) {
    const float half = section.pier_half();
    const float head = -section.deck_depth();
    const float neck = head - 0.32F - 0.03F * section.width;
    const float depth = std::max(depth_under(station, 1.5F * half, ground), 0.5F - neck);
    const float thickness = 0.22F + 0.05F * section.width + 0.006F * depth;
    const float brim = 0.64F * section.clear_half();
    add_slab(meshes[MaterialId::stone], station,
             mirrored({{0.85F * half, neck}, {0.85F * half + 0.02F * depth, -depth}}), -thickness,
             thickness, masonry_tint);
    add_slab(meshes[MaterialId::concrete], station,
             mirrored({{brim, head + 0.2F}, {brim, head - 0.3F}, {half, neck}}), -thickness - 0.1F,
             thickness + 0.1F, untinted);
}

/// `outward` is 1 at the bridge's far end, and -1 at its near one.
void add_abutment(Mesh& mesh, const Station& station, float outward, const CrossSection& section,
                  const Heightfield& ground) {
    const float half = section.clear_half() + 0.2F;
    const float depth = depth_under(station, half, ground) + section.deck_depth();
    const float length = 1.0F + 0.25F * section.width;
    const float sunk = 0.1F + length * std::abs(station.grade);
    add_slab(mesh, station, oblong(-half, half, -depth, -sunk), outward > 0.0F ? -length : -0.3F,
             outward > 0.0F ? 0.3F : length, masonry_tint);
    for (const float side : {-1.0F, 1.0F}) {
        const float middle = side * (section.half() + 0.36F);
        add_slab(mesh, station,
                 oblong(middle - 0.3F, middle + 0.3F, -1.0F, CrossSection::railing + 0.12F), -0.32F,
                 0.32F, masonry_tint);
    }
}

void add_railing(Mesh& mesh, const Roadway& way, std::span<const std::size_t> rows, float right) {
    const bool is_timber = way.paving == Paving::gravel;
    const Colour colour = is_timber ? timber_colour : steel_colour;
    const float bar = is_timber ? 0.045F : 0.032F;
    for (const float share : {0.42F, 0.7F, 1.0F}) {
        const float height = share * CrossSection::railing;
        const float half = share < 1.0F ? 0.65F * bar : 1.3F * bar;
        sweep(mesh, way, rows,
              closed(oblong(right - half, right + half, height - 2.0F * half, height)),
              [&](std::size_t) { return colour; });
    }
    for (std::size_t i = rows.front(); i < rows.back(); i += way.stations_in(post_spacing)) {
        add_slab(mesh, way.stations[i],
                 oblong(right - bar, right + bar, 0.0F, CrossSection::railing - bar), -bar, bar,
                 colour);
    }
}

}  // namespace

void add_bridge(MaterialMeshes& meshes, const Roadway& way, const Roadway::Run& run,
                const Heightfield& ground) {
    const CrossSection& section = way.section;
    const std::size_t last = last_station_of(way, run);
    const std::vector<std::size_t> rows = stations_between(way, run.first, last);

    // The profile runs from one kerb, round under the girder, to the other.
    const float edge = section.clear_half();
    Polyline deck{{section.half(), -0.05F},
                  {section.half(), kerb_height},
                  {edge, kerb_height},
                  {edge, -0.3F * section.deck_depth()},
                  {0.72F * edge, -0.45F * section.deck_depth()},
                  {0.62F * edge, -section.deck_depth()}};
    for (std::size_t i = deck.size(); i-- > 0;) {
        deck.push_back(deck[i] * glm::vec2(-1.0F, 1.0F));
    }
    sweep(meshes[MaterialId::concrete], way, rows, deck, [](std::size_t) { return untinted; });

    for (const float side : {-1.0F, 1.0F}) {
        add_railing(meshes[MaterialId::paint], way, rows,
                    side * (section.half() + CrossSection::verge / 2.0F));
        add_abutment(meshes[MaterialId::stone], way.stations[side < 0.0F ? run.first : last], side,
                     section, ground);
    }
    for (const std::size_t i : way.piers) {
        if (i >= run.first && i < run.end) {
            add_pier(meshes, way.stations[i], section, ground);
        }
    }
}

}  // namespace wend
