#include "uniforms.h"

#include <algorithm>

namespace wend {
namespace {

/// Each pixel near a tunnel's mouth tests this many. Farther mouths are too small to show that
/// they are not open.
constexpr std::size_t most_bores = 24;

/// The lower the sun, the more air reddens it. The eye opens as the day dims, so these dim less.
void set_daylight(FrameUniforms& frame, const Scene& scene) {
    const float height = std::max(scene.to_sun.y, 0.0F);
    const float dusk = 1.0F - glm::smoothstep(0.0F, 0.42F, height);
    const glm::vec3 extinction =
        glm::vec3(0.015F, 0.075F, 0.165F) * (1.0F + 0.7F * dusk) + 0.03F * scene.haze;
    frame.sunlight = (3.15F + 1.5F * dusk) * glm::exp(-extinction / (height + 0.045F));
    frame.skyline = glm::mix(glm::vec3(0.62F, 0.76F, 0.96F), glm::vec3(0.66F, 0.5F, 0.42F), dusk);
    frame.zenith =
        glm::mix(glm::mix(glm::vec3(0.05F, 0.17F, 0.56F), glm::vec3(0.07F, 0.14F, 0.34F), dusk),
                 frame.skyline, 0.6F * scene.haze * scene.haze);
    frame.visibility = 1.6F * scene.horizon * std::exp2(-5.5F * scene.haze);
}

void set_ground(FrameUniforms& frame, const Terrain& terrain) {
    std::ranges::transform(terrain.levels, frame.levels.begin(), [](const Terrain::Level& level) {
        return glm::ivec4(level.origin, level.size);
    });
    frame.sea_level = terrain.sea_level.value_or(frame.sea_level);
    frame.map_size = terrain.bounds.size();
    frame.spacing = terrain.spacing;
    frame.map_spacing = terrain.map_spacing;
}

void set_ground_layers(FrameUniforms& frame, const MaterialTable& materials) {
    // The shaders divide by a mean colour, so it must not be black.
    const auto mean_of = [](const Material& material) {
        return glm::max(mean_colour_of(material), 1e-4F);
    };
    std::ranges::transform(
        materials.ground.layers, frame.ground_layers.begin(), [&](const GroundLayer& layer) {
            const Material& material = materials[layer.material];
            return GroundLayerUniforms{
                .mean_colour = mean_of(material),
                .size = material.size,
                .variation = {material.variation.hues, material.variation.brightness},
                .edge = layer.edge,
                .cliff_size = layer.cliff_size,
                .macro_colour = layer.macro_colour,
                .macro_relief = layer.macro_relief,
                .blades = layer.blades,
                .blade_brightness = layer.blade_brightness,
                .detail_falloff = 8.0F / std::max(material.size, 4.0F * layer.cliff_size)};
        });
    frame.macro_mean_colour = mean_of(materials[materials.ground.macro]);
    frame.macro_size = materials.ground.macro_size;
}

glm::vec4 cube_of(const Cascade& cascade) {
    return {cascade.centre, cascade.half_side};
}

}  // namespace

FrameUniforms uniforms_for(const ViewContext& context, const Cascades& cascades,
                           const Cascade& top_down_depth, float seconds,
                           std::vector<InstanceData>& instances) {
    const Scene& scene = context.scene;
    const Budget& budget = context.budget;
    const glm::quat head =
        glm::slerp(context.eyes.front().orientation, context.eyes.back().orientation, 0.5F);
    FrameUniforms frame{.sun_from_world = glm::mat4(cascades.front().sun_from_world),
                        .top_down_depth = cube_of(top_down_depth),
                        .gaze = head * glm::vec3(0.0F, 0.0F, -1.0F),
                        .vignette = context.guides.vignette,
                        .to_sun = scene.to_sun,
                        .seconds = seconds,
                        .horizon = scene.horizon,
                        .sea_level = -10.0F * max_height,
                        .focus = context.focus,
                        .altitude = context.altitude,
                        .wind = scene.wind,
                        .cloud_base = scene.clouds ? scene.clouds->base : 0.0F,
                        .cloud_thickness = scene.clouds ? scene.clouds->thickness : 0.0F,
                        .map_size = glm::vec2(1.0F),
                        .spacing = 1.0F,
                        .map_spacing = 1.0F,
                        .clearing = context.eyes.front().clearing,
                        .patch_squares = static_cast<float>(budget.patch_squares),
                        .grass_range = budget.grass_range,
                        .grass_shells = static_cast<float>(budget.grass_shells),
                        .tree_range = budget.tree_range,
                        .forest_range = budget.forest_range,
                        .card_range = budget.card_range,
                        .cards_a_metre = static_cast<float>(budget.cards_a_metre),
                        .outline_range = budget.outline_range,
                        .blackness = context.guides.blackness};
    std::ranges::transform(context.eyes, frame.eyes.begin(), [](const View& view) {
        const glm::mat4 clip = clip_from_sight(view);
        return EyeUniforms{clip, glm::inverse(clip), glm::vec4(view.eye, 1.0F)};
    });
    std::ranges::transform(cascades, frame.cascades.begin(), cube_of);
    set_daylight(frame, scene);
    if (scene.terrain) {
        set_ground(frame, *scene.terrain);
        set_ground_layers(frame, *scene.materials);
    }
    if (context.guides.as_model) {
        frame.is_model = 1;
        frame.visibility = 100.0F * scene.horizon;
    }

    std::vector<Bore> bores = scene.bores;
    std::ranges::sort(bores, {},
                      [&](const Bore& bore) { return glm::distance(bore.from, context.focus); });
    frame.bores.x = static_cast<int>(instances.size());
    for (const Bore& bore : std::span(bores).first(std::min(bores.size(), most_bores))) {
        instances.push_back({{bore.from, bore.half_width}, {bore.to, bore.height}});
    }
    frame.bores.y = frame.swells.x = static_cast<int>(instances.size());
    for (const Swell& swell : scene.swells) {
        instances.push_back({{swell.epicentre, swell.height},
                             {swell.wavelength, swell.speed, swell.roughness, 0.0F}});
    }
    frame.swells.y = static_cast<int>(instances.size());
    return frame;
}

DrawConstants constants_for(const Draw& draw, int cascade) {
    DrawConstants constants{.world_from_mesh = draw.transform, .size = 1.0F, .cascade = cascade};
    if (const Material* const material = draw.material) {
        constants.tint = material->tint;
        constants.size = material->mapping == Mapping::fitted ? 1.0F : material->size;
        constants.variation = {material->variation.hues, material->variation.brightness};
        constants.mean_colour = material->maps.mean_colour();
        constants.foliage_shade = material->foliage ? material->foliage->shade : 0.0F;
        constants.roughness = material->roughness;
    }
    return constants;
}

}  // namespace wend
