// Finds the horizon round each texel, and takes what rises to it as an upright wall. The sky, the
// lit and the shaded band of that wall, and the floor before it then have form factors in closed
// form. Light is counted as a share of the direct light and the sky's together.

#include "light/ambient_tracing.h"

#include <algorithm>
#include <cmath>

#include "wend/materials/srgb.h"

namespace wend {
namespace {

constexpr int ray_count = 16;

/// Each texel in a block of two by two turns its rays a little further. The blur merges them.
constexpr int ray_turns = 4;

/// The texels under a ray, as offsets into a raster.
struct RasterRay {
    glm::vec2 way;
    std::array<int, ambient_reach> offsets;
    std::array<float, ambient_reach> distances;  ///< Metres.

    RasterRay(glm::vec2 direction, const HeightRaster& raster) : way(direction) {
        for (int i = 0; i < ambient_reach; ++i) {
            const glm::vec2 step = glm::round(way * static_cast<float>(i + 1));
            offsets.at(i) =
                static_cast<int>(step.y) * raster.solid.width() + static_cast<int>(step.x);
            distances.at(i) = glm::length(step) * raster.texel;
        }
    }
};

/// What one ray meets. With no wall, its height is 0.
struct RayHit {
    glm::vec2 way;
    float distance = 1e3F;
    float height = 0.0F;
    float shaded = 0.0F;     ///< The wall is in shadow up to this height.
    float incidence = 0.0F;  ///< The cosine at which the direct light falls on it.
    glm::vec3 albedo{0.0F};
    float lit_floor = 0.0F;  ///< The share of the floor before it that is in the direct light.
};

/// The values of one texel, in the order of their channels in map_layers.h.
struct AmbientSample {
    glm::vec4 sky{0.0F};
    glm::vec2 face_bounce{0.0F};
    glm::vec3 bounce_colour{0.0F};
};

/// The share of the light on level ground that comes from below a `slope`.
float level_form_factor(float slope) {
    return slope * slope / (1.0F + slope * slope);
}

/// The same for an upright face, from the horizontal to a `slope` up or down. It is a close fit.
float upright_form_factor(float slope) {
    return 0.5F * slope / std::sqrt(slope * slope + 0.62F);
}

class AmbientTracer {
public:
    AmbientTracer(const HeightRaster& raster, const AmbientMap::Light& light)
        : raster_(raster),
          light_(light),
          solid_(raster.solid.values()),
          tallest_(std::ranges::max(solid_)),
          has_overhangs_(std::ranges::max(raster.overhang.values()) > 0.0F),
          shadows_(shadow_heights()) {
        for (int i = 0; i < ray_count * ray_turns; ++i) {
            rays_.emplace_back(
                direction_at((static_cast<float>(i) + 0.5F) / (ray_count * ray_turns)), raster);
        }
    }

    [[nodiscard]] AmbientSample sample_at(glm::ivec2 at) const {
        const auto index = static_cast<std::ptrdiff_t>(raster_.solid.index_of(at));
        const int turn = (at.x & 1) * 2 + ((at.x ^ at.y) & 1);
        std::array<RayHit, ray_count> hits;
        glm::vec2 spanned(0.0F);
        for (int i = 0; i < ray_count; ++i) {
            const RasterRay& ray = rays_[i * ray_turns + turn];
            hits.at(i) = cast(ray, index);
            spanned += has_overhangs_ ? span_over(ray, index) / float{ray_count} : glm::vec2(0.0F);
        }
        return shade(hits, raster_.albedo[at], shadows_[at] == 0.0F, spanned);
    }

private:
    /// Returns how high the shadow of the walls lies over each texel.
    [[nodiscard]] Grid<float> shadow_heights() const {
        const glm::vec2 sunward = plan_of(light_.to_light) + 1e-5F;
        const RasterRay ray(glm::normalize(sunward), raster_);
        const float slope = light_.to_light.y / glm::length(sunward);
        Grid<float> heights(raster_.solid.size());
        for (int i = 0; i < ambient_reach && slope * ray.distances.at(i) < tallest_; ++i) {
            const glm::ivec2 step = glm::round(ray.way * static_cast<float>(i + 1));
            const float drop = slope * ray.distances.at(i);
            for_each_place(glm::max(-step, 0), heights.size() - glm::max(step, 0),
                           [&](glm::ivec2 at) {
                               heights[at] = std::max(heights[at], raster_.solid[at + step] - drop);
                           });
        }
        return heights;
    }

    [[nodiscard]] RayHit cast(const RasterRay& ray, std::ptrdiff_t from) const {
        RayHit hit{ray.way};
        float slope = 0.0F;
        int last = -1;
        int open = 0;
        int lit = 0;
        for (int i = 0; i < ambient_reach && 0.95F * tallest_ > slope * ray.distances[i]; ++i) {
            const std::ptrdiff_t index = from + ray.offsets[i];
            if (solid_[index] > slope * ray.distances[i]) {
                slope = solid_[index] / ray.distances[i];
                last = i;
            } else if (last < 0) {
                ++open;
                lit += shadows_.values()[index] == 0.0F ? 1 : 0;
            }
        }
        hit.lit_floor = open == 0 ? 1.0F : static_cast<float>(lit) / static_cast<float>(open);
        if (last >= 0) {
            const std::ptrdiff_t index = from + ray.offsets[last];
            // A wall seems to recede toward the end of the reach, so that its shade has no edge.
            const float share = static_cast<float>(last) / ambient_reach;
            hit.distance = ray.distances[last] / (1.0F - share * share * share * share);
            hit.height = solid_[index];
            hit.shaded = std::min(
                shadows_.values()[last == 0 ? from : from + ray.offsets[last - 1]], hit.height);
            hit.incidence = std::max(glm::dot(normal_at(index), plan_of(light_.to_light)), 0.0F);
            hit.albedo = raster_.albedo.values()[index];
        }
        return hit;
    }

    [[nodiscard]] glm::vec2 normal_at(std::ptrdiff_t index) const {
        glm::vec2 sum(1e-6F);
        for (const glm::ivec2 way : grid_ways) {
            const std::ptrdiff_t beside =
                index + std::ptrdiff_t{way.y} * raster_.solid.width() + way.x;
            sum += solid_[beside] < 0.7F * solid_[index] ? glm::vec2(way) : glm::vec2(0.0F);
        }
        return glm::normalize(sum);
    }

    /// Returns the share of the sky that overhangs hide along a ray, and that times their height.
    [[nodiscard]] glm::vec2 span_over(const RasterRay& ray, std::ptrdiff_t from) const {
        glm::vec2 sum(0.0F);
        for (int i = 0; i < ambient_reach; ++i) {
            if (const float height = raster_.overhang.values()[from + ray.offsets[i]];
                height > 0.0F) {
                const float slope = raster_.texel * static_cast<float>(i) / height;
                const float share = static_cast<float>(i) / ambient_reach;
                sum +=
                    (level_form_factor(slope + raster_.texel / height) - level_form_factor(slope)) *
                    (1.0F - share * share) * glm::vec2(1.0F, height);
            }
        }
        return sum;
    }

    [[nodiscard]] AmbientSample shade(std::span<const RayHit> hits, glm::vec3 floor_albedo,
                                      bool is_lit, glm::vec2 spanned) const {
        float hidden = 0.0F;
        float lit_floor = 0.0F;
        glm::vec3 nearness(1e-9F);  // It sums the walls' directions and weights.
        float height = 0.0F;
        float nearest = 1e3F;
        for (const RayHit& hit : hits) {
            const float share = level_form_factor(hit.height / hit.distance) / ray_count;
            hidden += share;
            height += share * hit.height;
            lit_floor += hit.lit_floor / ray_count;
            nearness += glm::vec3(hit.way, 1.0F) / (hit.distance * hit.distance);
            nearest = std::min(nearest, hit.distance);
        }
        height = (height + spanned.y) / (hidden + spanned.x + 1e-6F);
        const float sky = (1.0F - hidden) * (1.0F - spanned.x);

        const float direct = light_.direct_share;
        const auto floor_radiance = [&](float lit) {
            return floor_albedo * (direct * light_.to_light.y * lit + (1.0F - direct) * sky);
        };
        // Even in shadow, a wall has about this from the sky, the floor and the other walls.
        const glm::vec3 on_walls =
            0.36F * floor_radiance(lit_floor) + (1.0F - direct) * (0.2F + 0.3F * sky);

        // A face here belongs to the nearest wall, and looks away from it.
        const glm::vec2 outward = -glm::normalize(glm::vec2(nearness));
        glm::vec3 on_ground(0.0F);
        std::array<glm::vec3, 2> on_face{};
        float face_sky = 0.0F;
        float weights = 0.0F;
        for (const RayHit& hit : hits) {
            const auto bounced = [&](float eye, float distance, auto form_factor) {
                const float top = form_factor((hit.height - eye) / distance);
                return hit.albedo * (on_walls * (top - form_factor(-eye / distance)) +
                                     direct * hit.incidence *
                                         (top - form_factor((hit.shaded - eye) / distance)));
            };
            on_ground += bounced(0.0F, hit.distance, level_form_factor) / float{ray_count};
            const float weight = glm::dot(hit.way, outward);
            if (weight <= 0.0F) {
                continue;
            }
            const float distance = hit.distance + weight * std::min(nearest, 0.5F);
            weights += weight;
            face_sky += weight * (1.0F - 2.0F * upright_form_factor(hit.height / distance));
            for (const int end : {0, 1}) {
                const float eye = height * (end == 0 ? 0.1F : 0.9F);
                const float lit =
                    end == 0 ? glm::mix(hit.lit_floor, is_lit ? 1.0F : 0.0F, 0.6F) : hit.lit_floor;
                on_face.at(end) +=
                    weight * (bounced(eye, distance, upright_form_factor) +
                              floor_radiance(lit) * (0.5F - upright_form_factor(eye / distance)));
            }
        }
        return {{sky, height, face_sky / weights * (1.0F - spanned.x), luminance_of(on_ground)},
                glm::vec2(luminance_of(on_face[0]), luminance_of(on_face[1])) / weights,
                on_ground + (on_face[0] + on_face[1]) / (2.0F * weights)};
    }

    const HeightRaster& raster_;
    AmbientMap::Light light_;
    std::span<const float> solid_;
    float tallest_;
    bool has_overhangs_;
    Grid<float> shadows_;
    std::vector<RasterRay> rays_;
};

void encode_ambient(Picture& tile, glm::ivec2 at, const AmbientSample& sample) {
    const auto root = [](float value, float most) { return byte_of(std::sqrt(value / most)); };
    const glm::vec3 colour = sample.bounce_colour + 1e-7F;
    const glm::vec3 hue = colour / (colour.r + colour.g + colour.b);
    tile[at] = {byte_of(sample.sky.x), root(sample.sky.y, glsl::tallest_occluder),
                byte_of(sample.sky.z), root(sample.sky.w, 1.0F)};
    tile[at + glm::ivec2(0, tile.width())] = {root(sample.face_bounce.x, 1.0F),
                                              root(sample.face_bounce.y, 1.0F), byte_of(hue.r),
                                              byte_of(hue.b)};
}

}  // namespace

Picture trace_ambient(const HeightRaster& raster, const AmbientMap::Light& light) {
    constexpr int side = glsl::ambient_tile_squares + 1;
    const AmbientTracer tracer(raster, light);
    Grid<std::optional<AmbientSample>> samples(glm::ivec2(side + 2));
    for_each_place(samples.size(), [&](glm::ivec2 at) {
        if (const glm::ivec2 place = at + ambient_margin - 1; raster.solid[place] == 0.0F) {
            samples[at] = tracer.sample_at(place);
        }
    });

    // The blur also carries the values at a wall's foot in under it, where a filter will read them.
    Picture tile({side, 2 * side});
    for_each_place(glm::ivec2(side), [&](glm::ivec2 at) {
        const float top = raster.solid[at + ambient_margin];
        AmbientSample sum;
        float weights = 0.0F;
        for_each_place(glm::ivec2(3), [&](glm::ivec2 step) {
            if (const auto& sample = samples[at + step]) {
                const auto weight = static_cast<float>((1 + step.x % 2) * (1 + step.y % 2));
                sum = {sum.sky + weight * sample->sky,
                       sum.face_bounce + weight * sample->face_bounce,
                       sum.bounce_colour + sample->bounce_colour};
                weights += weight;
            }
        });
        encode_ambient(tile, at,
                       weights == 0.0F ? AmbientSample{{0.6F, top, 0.7F, 0.0F}}
                                       : AmbientSample{sum.sky / weights, sum.face_bounce / weights,
                                                       sum.bounce_colour});
    });
    return tile;
}

}  // namespace wend
