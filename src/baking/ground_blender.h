#pragma once

#include "wend/materials/shader_shared.h"
#include "wend/materials/srgb.h"
#include "wend/materials/tiling.h"
#include "wend/world/land.h"

#include "weight_maps.h"

namespace wend {

/// A material's colour map at some size, as a multiple of its mean.
class ColourPattern {
public:
    ColourPattern(const Material& material, float size, float pixel)
        : mean_(material.maps.mean_colour()),
          sampler_(
              material.maps->colour.empty() ? Picture({1, 1}, untinted) : material.maps->colour,
              TilingSampler::Encoding::srgb, size, pixel) {}

    [[nodiscard]] glm::vec3 at(glm::vec2 point) const {
        return glm::vec3(sampler_.at(point)) / mean_;
    }

private:
    glm::vec3 mean_;
    TilingSampler sampler_;
};

/// Blends the ground's layers into one colour, by the same weight maps as the ground's shader.
class GroundBlender {
public:
    GroundBlender(const Land& land, const MaterialTable& materials, float pixel)
        : land_(land),
          maps_(land),
          broad_(noise_texture(), TilingSampler::Encoding::linear, glsl::broad_noise_size, pixel),
          fine_(noise_texture(), TilingSampler::Encoding::linear, glsl::fine_noise_size, pixel),
          macro_(materials[materials.ground.macro], materials.ground.macro_size, pixel),
          water_tint_(water_tint_of(materials)) {
        for (const GroundLayer& layer : materials.ground.layers) {
            const Material& material = materials[layer.material];
            layers_.push_back({layer,
                               mean_colour_of(material),
                               {material.variation.hues, material.variation.brightness}});
            if (layer.cliff_size > 0.0F) {
                layers_.back().cliffs.emplace(material, layer.cliff_size, pixel);
            }
        }
    }

    [[nodiscard]] const WeightMaps& maps() const { return maps_; }

    [[nodiscard]] glm::vec3 albedo_at(glm::vec2 point) const {
        const glm::vec2 turned = glsl::askew(point);
        const glm::vec4 vast = broad_.at(turned * (glsl::broad_noise_size / glsl::vast_noise_size));
        const glm::vec4 broad = broad_.at(point) - 0.5F + 0.4F * (vast - 0.5F);
        // This is fainter and more displaced than in the shader, or its repeats would show from
        // above.
        const glm::vec4 fine =
            0.6F * (fine_.at(turned + 30.0F * glm::vec2(broad.w, broad.y)) - 0.5F);
        const glm::vec3 macro = macro_.at(turned + 9.0F * glm::vec2(broad));
        const float height = land_.ground().height_at(point);
        // Strata follow the contours, as they do on a face that is mapped triplanar.
        const glm::vec2 on_cliff =
            glm::vec2(point.x + 0.6F * point.y, height) + 9.0F * glm::vec2(broad.w, 0.3F * broad.x);

        const GroundWeights weights = maps_.weights_at(point);
        glm::vec3 albedo(0.0F);
        float total = 0.0F;
        for (int i = 0; i < std::ssize(layers_); ++i) {
            const auto& [layer, mean, variation, cliffs] = layers_[i];
            total += weights.at(i);
            if (weights.at(i) > 0.0F) {
                // A material's own maps are finer than a pixel, so only their mean shows.
                const glm::vec3 colour = mean * glsl::ground_variation(variation, broad, fine) *
                                         glm::mix(glm::vec3(1.0F), macro, layer.macro_colour) *
                                         (cliffs ? cliffs->at(on_cliff) : glm::vec3(1.0F));
                albedo = glm::mix(albedo, colour,
                                  glsl::frayed(i, weights.at(i) / total, layer.edge, broad, fine));
            }
        }
        const float above_sea = height - land_.water().sea_level.value_or(Water::dry);
        const float fresh = maps_.fresh_depth_at(point);
        const float depth = above_sea < 0.0F ? -above_sea : fresh;
        albedo *= glsl::wet_darkening(above_sea, fresh, fine);
        return depth > 0.0F ? glsl::under_water(albedo, water_tint_, 2.0F * depth, above_sea < 0.0F)
                            : albedo;
    }

private:
    struct BlendedLayer {
        GroundLayer layer;
        glm::vec3 mean;
        glm::vec4 variation;
        std::optional<ColourPattern> cliffs;
    };

    const Land& land_;
    WeightMaps maps_;
    TilingSampler broad_;
    TilingSampler fine_;
    ColourPattern macro_;
    glm::vec3 water_tint_;
    std::vector<BlendedLayer> layers_;
};

}  // namespace wend
