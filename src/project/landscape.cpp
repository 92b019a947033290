#include "wend/project/landscape.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

struct LandformDefaults {
    Fractal fractal;
    float height;  ///< Metres, on a map of the default size.
    float roughness;
    Weathering weathering;
    float forest;
    float snow_line;  ///< In multiples of the height.
};

/// These are in the order of `Landform`.
constexpr std::array<LandformDefaults, landform_names.size()> landform_defaults{{
    {Fractal::ridged, 150.0F, 0.5F, {.erosion = 0.5F, .scree = 0.3F}, 0.5F, 1.1F},
    {Fractal::ridged, 200.0F, 0.5F, {.erosion = 0.5F, .scree = 0.6F}, 0.45F, 0.7F},
    {Fractal::diamond_square, 100.0F, 0.5F, {.erosion = 0.5F, .scree = 0.3F}, 0.4F, 2.2F},
    {Fractal::diamond_square, 120.0F, 0.5F, {}, 0.0F, 1.5F},
    {Fractal::perlin, 95.0F, 0.6F, {}, 0.25F, 1.45F},
    {Fractal::perlin, 42.0F, 0.2F, {}, 0.1F, 12.0F},
}};

}  // namespace

Bounds Landscape::bounds() const {
    return imported ? (*imported)->bounds() : Bounds{glm::vec2(0.0F), glm::vec2(relief.size)};
}

Landscape::Dabs Landscape::dabs_of(const Brush& brush) {
    if (brush.kind == Brush::Kind::paint) {
        return &Landscape::painting;
    }
    return brush.kind >= Brush::Kind::plant ? &Landscape::planting : &Landscape::sculpting;
}

float Landscape::spacing() const {
    return imported ? (*imported)->spacing
                    : relief.size / static_cast<float>(relief.resolution - 1);
}

Settings settings_of(Landscape& landscape) {
    Settings settings = landscape.imported ? Settings{} : settings_of(landscape.relief);
    std::ranges::move(settings_of(landscape.weathering), std::back_inserter(settings));
    settings.push_back({"sea-level", phrase("Sea level"),
                        OptionalField{&landscape.sea_level, -max_height, max_height}, "m",
                        phrase("All ground below it is sea")});
    std::ranges::move(settings_of(landscape.cover), std::back_inserter(settings));
    return settings;
}

Landscape preset(Landform form, std::uint64_t seed, float size) {
    const LandformDefaults& defaults = landform_defaults.at(static_cast<std::size_t>(form));
    // Larger lands are less steep, as real ones are.
    const float scale = size / ReliefSettings{}.size;
    const float height =
        std::round(defaults.height * std::min(scale, std::sqrt(scale * std::sqrt(scale))));
    return {.relief = {form, defaults.fractal, seed, size, height, defaults.roughness},
            .weathering = defaults.weathering,
            .sea_level = form == Landform::island ? std::optional(0.0F) : std::nullopt,
            .cover = {defaults.forest, std::round(defaults.snow_line * height)}};
}

Landscape landscape_of(Heightfield ground, std::optional<GeoPlace> place) {
    constexpr float temperate_snow_line = 2400.0F;
    constexpr float least_room_for_bands = 300.0F;
    const float lowest = std::ranges::min(ground.heights.values());
    return {.imported = std::move(ground),
            .cover = {.snow_line = std::clamp(std::round(lowest + least_room_for_bands),
                                              temperate_snow_line, max_height)},
            .place = std::move(place)};
}

Landscape brushed(Landscape landscape, const Brush& brush, const Polyline& line) {
    Shared<std::vector<Dab>>& kept = landscape.*Landscape::dabs_of(brush);
    std::vector<Dab> dabs = *kept;
    const Bounds reach = landscape.bounds().grown(brush.radius);
    const auto dab_at = [&](glm::vec2 at) {
        if (reach.contains(at)) {
            dabs.push_back({brush, at, line.front()});
        }
    };
    glm::vec2 last = line.front();
    dab_at(last);
    for (const glm::vec2 point : line) {
        while (glm::distance(last, point) >= brush.pace()) {
            last += glm::normalize(point - last) * brush.pace();
            dab_at(last);
        }
    }
    kept = std::move(dabs);
    return landscape;
}

}  // namespace wend
