// resources/shaders/ground.frag and sward.glsl, as seen from a middling distance.

#include "wend/baking/ground_cover.h"

#include <glm/exponential.hpp>
#include <glm/mat2x2.hpp>

#include "wend/base/parallel.h"
#include "wend/scene/srgb.h"
#include "wend/scene/terrain_making.h"

#include "finishes.h"

namespace wend {
namespace {

constexpr glm::vec3 meadow_albedo{0.108F, 0.158F, 0.036F};
constexpr glm::vec3 upland_albedo{0.098F, 0.128F, 0.04F};
constexpr glm::vec3 woodland_albedo{0.066F, 0.088F, 0.028F};
constexpr glm::vec3 heath_albedo{0.135F, 0.115F, 0.055F};
constexpr glm::vec3 sand_albedo{0.37F, 0.3F, 0.19F};
constexpr glm::vec3 shingle_albedo{0.17F, 0.145F, 0.095F};
constexpr glm::vec3 rock_albedo{0.165F, 0.152F, 0.135F};
constexpr glm::vec3 snow_albedo{0.8F, 0.82F, 0.86F};

/// The maps that terrain.h describes.
class Maps {
public:
    explicit Maps(const Land& land)
        : stride_(map_stride_of(land.ground())),
          spacing_(land.ground().spacing * static_cast<float>(stride_)),
          stack_(std::get<Picture>(map_land(land, stride_, Scene{}.to_sun).texels)),
          size_(stack_.width(), stack_.height() / map_layers) {}

    /// Of sand, rock, snow and heath.
    [[nodiscard]] glm::vec4 cover_at(glm::vec2 point) const { return at(point, 1); }

    /// Forest, upland grass and fresh water.
    [[nodiscard]] glm::vec4 growth_at(glm::vec2 point) const { return at(point, 2); }

private:
    [[nodiscard]] glm::vec4 at(glm::vec2 point, int layer) const {
        return blend_at(point / spacing_, [&](glm::ivec2 texel) {
            return shares_of(stack_[glm::clamp(texel, glm::ivec2(0), size_ - 1) +
                                    glm::ivec2(0, layer * size_.y)]);
        });
    }

    int stride_;
    float spacing_;
    Picture stack_;
    glm::ivec2 size_;
};

class GroundPainter {
public:
    GroundPainter(const Land& land, float pixel)
        : land_(land),
          maps_(land),
          sea_(land.water().sea_level.value_or(Water::dry)),
          broad_(Surface::patches, 230.0F, pixel),
          fine_(Surface::patches, 27.0F, pixel),
          tussocks_(Surface::heath, 17.0F, pixel),
          rock_(Surface::rock, 46.0F, pixel) {}

    [[nodiscard]] glm::vec3 albedo_at(glm::vec2 at) const {
        const glm::vec2 askew = glm::mat2(0.8F, 0.6F, -0.6F, 0.8F) * at;
        const glm::vec4 broad = broad_.at(at) - 0.5F + 0.4F * (broad_.at(askew / 17.3F) - 0.5F);
        // Fainter than near by, for its repeats would show from the air.
        const glm::vec4 fine =
            0.6F * (fine_.at(askew + 30.0F * glm::vec2(broad.w, broad.y)) - 0.5F);
        const glm::vec4 growth = maps_.growth_at(at);
        const glm::vec4 cover = frayed(maps_.cover_at(at), broad, fine);
        const glm::vec3 tussocks =
            tint_of(tussocks_.at(askew + 9.0F * glm::vec2(broad)), plant_hues);
        const auto tufted = [&](float share) { return glm::mix(glm::vec3(1.0F), tussocks, share); };
        const float height = land_.ground().height_at(at);

        glm::vec3 albedo = glm::mix(glm::mix(meadow_albedo, upland_albedo, growth.g),
                                    woodland_albedo, 0.85F * growth.r) *
                           (1.0F + (broad.x + 0.9F * fine.x) * plant_hues) *
                           (1.0F + 0.5F * broad.z + 0.55F * fine.y) * tufted(0.45F);
        const glm::vec3 earth =
            heath_albedo * (1.0F + 0.9F * broad.z + (broad.x + fine.x) * plant_hues) * tufted(0.6F);
        albedo = glm::mix(albedo, 0.7F * earth,
                          0.7F * growth.r * glm::smoothstep(-0.15F, 0.15F, fine.z));
        albedo = glm::mix(albedo, earth, cover.a);
        if (cover.r > 0.0F) {
            const float wetness =
                std::max(glm::smoothstep(0.7F, 0.15F, std::min(height - sea_, 9.0F) + fine.x),
                         glm::smoothstep(0.0F, 0.05F, growth.b));
            const glm::vec3 shore =
                height < sea_ + 3.0F ? sand_albedo * (1.0F + 0.5F * fine.z) : shingle_albedo;
            albedo = glm::mix(albedo, shore * tufted(0.3F) * (1.0F - 0.35F * wetness), cover.r);
        }
        if (cover.g > 0.0F) {
            // Its strata follow the contours, as they do on a face that is projected from the side.
            const glm::vec4 texel = rock_.at(glm::vec2(at.x + 0.6F * at.y, height) +
                                             9.0F * glm::vec2(broad.w, 0.3F * broad.x));
            albedo = glm::mix(albedo,
                              rock_albedo * tint_of(texel, stone_hues) *
                                  (1.0F + 0.7F * broad.y + 2.0F * broad.x * stone_hues),
                              cover.g);
        }
        return drowned(glm::mix(albedo, snow_albedo, cover.b), height, growth.b);
    }

private:
    static glm::vec4 frayed(glm::vec4 cover, glm::vec4 broad, glm::vec4 fine) {
        const glm::vec4 noise(fine.z, 1.3F * (fine.z + broad.z), fine.y + broad.z,
                              1.6F * (fine.y + broad.y));
        return glm::smoothstep(glm::vec4(0.3F, 0.3F, 0.35F, 0.05F),
                               glm::vec4(0.6F, 0.55F, 0.55F, 0.95F),
                               cover + noise * glm::min(4.0F * cover * (1.0F - cover), 1.0F));
    }

    [[nodiscard]] glm::vec3 drowned(glm::vec3 albedo, float height, float fresh) const {
        const bool is_sea = height < sea_;
        const float depth = is_sea ? sea_ - height : deepest_water * fresh * fresh;
        if (depth == 0.0F) {
            return albedo;
        }
        const glm::vec3 absorption =
            is_sea ? glm::vec3(0.42F, 0.12F, 0.11F) : glm::vec3(0.95F, 0.5F, 0.55F);
        const glm::vec3 deeps =
            is_sea ? glm::vec3(0.004F, 0.03F, 0.058F) : glm::vec3(0.007F, 0.028F, 0.036F);
        return glm::mix(deeps, albedo, glm::exp(-2.0F * absorption * depth));
    }

    const Land& land_;
    Maps maps_;
    float sea_;
    Swatch broad_;
    Swatch fine_;
    Swatch tussocks_;
    Swatch rock_;
};

}  // namespace

Picture sample_colours(const Land& land, const Sampling& sampling, const Task& task) {
    constexpr int band = 64;
    const GroundPainter painter(land, sampling.spacing.x);
    Picture picture(sampling.size);
    for (int top = 0; top < picture.height(); top += band) {
        task.report("ground texture",
                    static_cast<float>(top) / static_cast<float>(picture.height()));
        parallel_for_each_place({picture.width(), std::min(band, picture.height() - top)},
                                [&](glm::ivec2 at) {
                                    at.y += top;
                                    picture[at] = srgb_of(painter.albedo_at(sampling.point_of(at)));
                                });
    }
    return picture;
}

Grid<CoverWeights> sample_cover(const Land& land, const Sampling& sampling) {
    const Maps maps(land);
    return grid_of(sampling.size, [&](glm::ivec2 at) {
        const glm::vec4 cover = maps.cover_at(sampling.point_of(at));
        const glm::vec4 growth = maps.growth_at(sampling.point_of(at));
        const float green = std::max(1.0F - cover.r - cover.g - cover.b - cover.a, 0.0F);
        const float high = std::min(growth.g, green);
        const std::array shares{(green - high) * (1.0F - growth.r),
                                high * (1.0F - growth.r),
                                green * growth.r,
                                cover.a,
                                cover.r,
                                cover.g,
                                cover.b};
        // Rounding the running total, and not each share, keeps the sum exact.
        CoverWeights weights{};
        float total = 0.0F;
        int given = 0;
        for (std::size_t i = 0; i < shares.size(); ++i) {
            total += shares.at(i);
            weights.at(i) = static_cast<std::uint8_t>(byte_of(total) - given);
            given += weights.at(i);
        }
        return weights;
    });
}

Finish finish_of_cover(std::size_t cover) {
    constexpr std::array surfaces{Surface::grass, Surface::grass, Surface::heath, Surface::heath,
                                  Surface::sand,  Surface::rock,  Surface::sand};
    constexpr std::array albedos{meadow_albedo, upland_albedo, woodland_albedo, heath_albedo,
                                 sand_albedo,   rock_albedo,   snow_albedo};
    const bool is_plant = surfaces.at(cover) <= Surface::heath;
    Finish finish =
        baked(surfaces.at(cover), albedos.at(cover), is_plant ? plant_hues : stone_hues);
    finish.name = cover_names.at(cover);
    return finish;
}

}  // namespace wend
