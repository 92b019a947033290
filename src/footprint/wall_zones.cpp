#include "wend/footprint/wall_zones.h"

#include <algorithm>

#include "wend/footprint/shapes.h"

namespace wend {
namespace {

WallSettings coated(WallSettings walls, const WallCoat& coat) {
    walls.style = coat.style.value_or(walls.style);
    walls.height = coat.height.value_or(walls.height);
    walls.ruin = coat.ruin.value_or(walls.ruin);
    return walls;
}

/// Returns the region that lies within `reach` of the edges of `region`, with mitred corners.
Outlines band_round(const Outlines& region, float reach) {
    std::vector<Polyline> edges(region.size());
    std::ranges::transform(region, edges.begin(), closed);
    return thicken(edges, 2.0F * reach, Ends::square);
}

}  // namespace

WallCoat CoatBrush::coat_along(Polyline points, float pitch) const {
    const auto chosen = style == Style::unchanged
                            ? std::nullopt
                            : std::optional(static_cast<WallStyle>(static_cast<int>(style) - 1));
    return {std::move(points), radius / pitch, chosen, height, ruin};
}

Settings settings_of(CoatBrush& brush) {
    static constexpr auto style_names = [] {
        std::array<std::string_view, wall_style_names.size() + 1> names{"unchanged"};
        std::ranges::copy(wall_style_names, names.begin() + 1);
        return names;
    }();
    return {{"radius", phrase("Radius"), NumberField{&brush.radius, 0.1, 200}, "m",
             phrase("How far it reaches")},
            {"style", phrase("Style"), ChoiceField{&brush.style, style_names}, "",
             phrase("What the walls that it touches are then made of")},
            {"wall-height", phrase("Height"), OptionalField{&brush.height, 0.1, 50}, "m",
             phrase("Their height; with none it stays")},
            {"ruin", phrase("Ruin"), OptionalField{&brush.ruin, 0, 1}, "",
             phrase("How broken they are; with none it stays")}};
}

WallZoning::WallZoning(const Footprint& footprint, const WallSettings& walls,
                       std::span<const WallCoat> coats, float pitch)
    : walls_(walls) {
    const auto add = [&](Outlines area, const WallCoat& coat) {
        const Bounds bounds = bounds_of(area);
        patches_.push_back({std::move(area), bounds, coat});
    };
    if (walls.outer_height) {
        add(band_round(footprint.ground(), 0.05F * walls.thickness),
            {.height = walls.outer_height});
    }
    for (const WallCoat& coat : coats) {
        add(thicken({scaled(coat.points, pitch)}, 2.0F * coat.radius * pitch, Ends::round), coat);
    }
}

std::vector<WallZone> WallZoning::zones_of(const Outlines& region) const {
    std::vector<WallZone> zones{{region, walls_}};
    const Bounds bounds = bounds_of(region);
    for (const Patch& patch : patches_) {
        const Outlines touched =
            patch.bounds.overlaps(bounds) ? intersect(region, patch.area) : Outlines{};
        if (touched.empty()) {
            continue;
        }
        const Outlines taken = unite(touched, band_round(touched, 1.02F * walls_.thickness));
        const auto add = [&](Outlines part, const WallSettings& walls) {
            if (const auto twin = std::ranges::find(zones, walls, &WallZone::walls);
                twin != zones.end()) {
                twin->region = unite(twin->region, part);
            } else if (!part.empty()) {
                zones.push_back({std::move(part), walls});
            }
        };
        for (const WallZone& zone : std::exchange(zones, {})) {
            add(subtract(zone.region, taken), zone.walls);
            add(intersect(zone.region, taken), coated(zone.walls, patch.coat));
        }
    }
    return zones;
}

WallSettings WallZoning::at(glm::vec2 point) const {
    WallSettings walls = walls_;
    for (const Patch& patch : patches_) {
        const auto is_beside = [&](const Ring& ring) {
            return glm::distance(nearest_on_ring(ring, point), point) < walls_.thickness;
        };
        if (patch.bounds.grown(walls_.thickness).contains(point) &&
            (encloses(patch.area, point) || std::ranges::any_of(patch.area, is_beside))) {
            walls = coated(walls, patch.coat);
        }
    }
    return walls;
}

}  // namespace wend
