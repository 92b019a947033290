#include "uniforms.h"

#include <algorithm>

#include "wend/materials/srgb.h"

namespace wend {
namespace {

/// Each pixel near a tunnel's mouth tests this many. Farther mouths are too small to show that
/// they are not open.
constexpr std::size_t most_bores = 24;

static_assert(glsl::nearest_depth == View::nearest);

SkyUniforms sky_uniforms_of(const Scene& scene) {
    const Sky& sky = scene.sky;
    return {.to_light = sky.to_light,
            .overcast = sky.overcast,
            .direct = sky.direct,
            .night = sky.night,
            .above = sky.above,
            .mist = sky.mist,
            .beside = sky.beside,
            .exposure = sky.exposure,
            .sunward = sky.sunward,
            .cloud_light = sky.cloud_light,
            .cloud_shade = sky.cloud_shade,
            .haze = {{{sky.haze[0], 0.0F}, {sky.haze[1], 0.0F}, {sky.haze[2], 0.0F}}},
            .to_sun = sky.to_sun,
            .sun_disc = sky.sun_disc,
            .to_moon = sky.to_moon,
            .moon_disc = sky.moon_disc,
            .land_albedo = scene.terrain ? mean_colour_of((*scene.materials)[GroundRole::grass])
                                         : glm::vec3(0.15F),
            .sun_bearing = glm::normalize(plan_of(sky.to_sun) + 1e-6F)};
}

void set_ground(FrameUniforms& frame, const Terrain& terrain) {
    std::ranges::transform(terrain.levels, frame.levels.begin(), [](const Terrain::Level& level) {
        return glm::ivec4(level.origin, level.size);
    });
    frame.sea_level = terrain.sea_level.value_or(frame.sea_level);
    frame.map_size = terrain.bounds.size();
    frame.spacing = terrain.spacing;
    frame.map_spacing = terrain.map_spacing;
    frame.water_spacing = terrain.water_spacing;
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
                .roughness = material.roughness,
                .folding = layer.folding,
                .flowers = layer.flowers};
        });
    frame.macro_mean_colour = mean_of(materials[materials.ground.macro]);
    frame.macro_size = materials.ground.macro_size;
    frame.canopy = linear_of(materials.ground.canopy);
}

glm::vec4 cube_of(const Cascade& cascade) {
    return {cascade.centre, cascade.half_side};
}

}  // namespace

void set_budget(FrameUniforms& frame, const ViewContext& context) {
    const Budget& budget = context.budget;
    const int shells = context.quality == Quality::low ? glsl::low_slab_shells : glsl::slab_shells;
    frame.patch_squares = static_cast<float>(budget.patch_squares);
    frame.grass_range = budget.grass_range;
    frame.grass_shells = static_cast<float>(budget.grass_slabs * shells);
    frame.tree_range = budget.tree_range;
    frame.forest_range = budget.forest_range;
    frame.card_range = budget.card_range;
    frame.cards_a_metre = static_cast<float>(budget.cards_a_metre);
    frame.detail_range = std::max(budget.detail_range, 1e-3F);
    frame.outline_range = budget.outline_range;
}

FrameUniforms uniforms_for(const ViewContext& context, const Cascades& cascades,
                           const Cascade& top_down_depth, float seconds,
                           std::vector<InstanceData>& instances) {
    const Scene& scene = context.scene;
    const glm::quat head =
        glm::slerp(context.eyes.front().orientation, context.eyes.back().orientation, 0.5F);
    FrameUniforms frame{.sky = sky_uniforms_of(scene),
                        .sun_from_world = glm::mat4(cascades.front().sun_from_world),
                        .top_down_depth = cube_of(top_down_depth),
                        .water_tint = water_tint_of(*scene.materials),
                        .gaze = head * glm::vec3(0.0F, 0.0F, -1.0F),
                        .vignette = context.guides.vignette,
                        .seconds = seconds,
                        .horizon = scene.horizon,
                        .visibility = visibility_of(scene.haze, scene.horizon),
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
                        .blackness = context.guides.blackness,
                        .ambient_texel = scene.ambient->texel,
                        .water_spacing = 1.0F,
                        .mirror_level = context.mirror_level_at(plan_of(context.focus)),
                        .mirror_range = context.mirror_range()};
    std::ranges::transform(context.eyes, frame.eyes.begin(), [](const View& view) {
        const glm::mat4 clip = clip_from_sight(view);
        const auto [left, right, down, up] = view.frustum;
        return EyeUniforms{clip, glm::inverse(clip), {view.eye, 1.0F}, {left, right, down, up}};
    });
    std::ranges::transform(cascades, frame.cascades.begin(), cube_of);
    set_budget(frame, context);
    const glm::vec2 below = plan_of(context.focus);
    const float height = context.height_over_ground();
    frame.sky.exposure *= height > 0.0F ? adaptation_at(*scene.ambient, below, height) : 1.0F;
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
    frame.swells.y = frame.first_lamp = static_cast<int>(instances.size());
    for (const Lamp& lamp : scene.lamps->lamps) {
        instances.push_back(
            {{lamp.position, lamp.range}, {lamp.light, lamp.is_downlight ? 1.0F : 0.0F}});
    }
    return frame;
}

DrawConstants constants_for(const Draw& draw, int cascade) {
    DrawConstants constants{.world_from_mesh = draw.transform, .size = 1.0F, .cascade = cascade};
    if (const Material* const material = draw.material) {
        constants.tint = material->tint;
        constants.size = material->size;
        constants.variation = {material->variation.hues, material->variation.brightness};
        constants.mean_colour = material->maps.mean_colour();
        constants.foliage_shade = material->foliage ? material->foliage->shade : 0.0F;
        constants.roughness = material->roughness;
        constants.metalness = material->metalness;
        constants.translucency = material->translucency;
    }
    return constants;
}

}  // namespace wend
