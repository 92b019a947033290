#include "mazes/wall_shape.h"

#include "wend/terrain/noise.h"
#include "wend/world/ruin.h"

namespace wend {
namespace {

constexpr float ruin_step = 0.6F;  ///< Metres between the columns of a ruined wall.

/// Returns how a corner moves when the faces on either hand move out by one. A seam stays where it
/// is, or the two chunks' faces would overlap and flicker.
glm::vec2 mitre_of(std::array<glm::vec2, 2> outward, std::array<bool, 2> is_seam) {
    if (is_seam[0] == is_seam[1]) {
        const glm::vec2 sum = is_seam[0] ? glm::vec2(0.0F) : outward[0] + outward[1];
        return 2.0F * sum / std::max(glm::dot(sum, sum), 1.0F);
    }
    const glm::vec2 along = quarter_turn(outward.at(is_seam[0] ? 0 : 1));
    const float share = glm::dot(along, outward.at(is_seam[0] ? 1 : 0));
    return along * share / std::max(share * share, 0.25F);
}

}  // namespace

Ring with_short_edges(const Ring& ring, float step) {
    Ring fine = subdivided(closed(ring), step);
    fine.pop_back();
    return fine;
}

Random random_at(glm::vec2 point, std::uint64_t purpose) {
    const glm::i64vec2 place = glm::floor(point * 61.0F + 0.37F);
    return Random(scramble(scramble(purpose) + place.x) + place.y);
}

WallContour contour_of(const Ring& ring, const Footprint* whole) {
    const std::size_t count = ring.size();
    const auto outward = [&](std::size_t edge) {
        return -quarter_turn(glm::normalize(ring[(edge + 1) % count] - ring[edge]));
    };
    WallContour contour(count);
    for (std::size_t i = 0; i < count; ++i) {
        const glm::vec2 middle = (ring[i] + ring[(i + 1) % count]) / 2.0F;
        contour[i] = {.at = ring[i],
                      .is_seam = whole != nullptr && whole->in_wall(middle + 0.004F * outward(i))};
    }
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t before = (i + count - 1) % count;
        contour[i].mitre =
            mitre_of({outward(before), outward(i)}, {contour[before].is_seam, contour[i].is_seam});
    }
    return contour;
}

WallShape::WallShape(const Footprint& whole, const WallZone& zone, WallDetail wanted)
    : footprint(whole),
      region(zone.region),
      walls(zone.walls),
      detail(wanted),
      section(traits_of(walls.style).section(walls, detail)) {
    const bool is_fine = detail == WallDetail::full && !is_level();
    for (const Ring& ring : region) {
        contours_.push_back(contour_of(
            is_fine ? with_short_edges(ring, section.relief ? section.relief->step : ruin_step)
                    : ring,
            &whole));
    }
}

std::vector<WallFace> WallShape::faces(float longest) const {
    std::vector<WallFace> all;
    const auto add_run = [&](const Polyline& run) {
        if (run.size() < 2) {
            return;
        }
        const Polyline points = subdivided(simplified(run, 0.02F), longest);
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (glm::distance(points[i - 1], points[i]) > 0.02F) {
                all.push_back({points[i - 1], points[i]});
            }
        }
    };
    for (const WallContour& contour : contours_) {
        Polyline run;
        for (const WallColumn& column : contour) {
            run.push_back(column.at);
            if (column.is_seam) {
                add_run(std::exchange(run, {}));
            }
        }
        run.push_back(contour.front().at);
        add_run(run);
    }
    return all;
}

std::vector<WallCorner> WallShape::corners() const {
    constexpr float shortest_face = 0.15F;
    const std::vector<WallFace> all = faces(1e9F);
    std::map<std::pair<float, float>, const WallFace*> by_start;
    for (const WallFace& face : all) {
        by_start[{face.from.x, face.from.y}] = &face;
    }
    std::vector<WallCorner> found;
    for (const WallFace& face : all) {
        const auto next = by_start.find({face.to.x, face.to.y});
        if (next != by_start.end() && cross(face.along(), next->second->along()) > 0.93F &&
            std::min(face.length(), next->second->length()) > shortest_face) {
            found.push_back({face.to, {face.from - face.to, next->second->to - face.to}});
        }
    }
    return found;
}

float WallShape::depth_behind(glm::vec2 point, glm::vec2 outward) const {
    // A traced wall may be thinner than its settings say.
    for (const float share : {0.5F, 0.3F, 0.15F}) {
        const float depth = share * walls.thickness;
        if (footprint.nearest_wall(point - depth * outward)->distance < -0.8F * depth) {
            return depth;
        }
    }
    return 0.0F;
}

float WallShape::standing_share(glm::vec2 point, glm::vec2 outward) const {
    // What is left is still too high to step over.
    constexpr float least_height = 1.0F;
    const float least = std::clamp(least_height / walls.height, 0.3F, 0.75F);
    const float crest =
        section.relief
            ? section.relief->crest *
                  std::clamp(0.5F + 1.1F * fractal_noise(point / 6.1F, {52, 3, 0.45F}), 0.0F, 1.0F)
            : 0.0F;
    return glm::mix(1.0F - crest, least, damage_at(walls, point, outward));
}

std::vector<ProfilePoint> WallShape::profile_at(const WallColumn& column,
                                                std::vector<ProfilePoint> profile) const {
    const bool is_recessed =
        section.relief || std::ranges::min(profile, {}, &ProfilePoint::out).out < 0.0F;
    const float deepest = is_recessed ? 0.85F * depth_behind(column.at, column.mitre) : 0.0F;
    const float share = standing_share(column.at, column.mitre);
    // A face runs down to the columns on either hand, and must not lean out too low on its way.
    float lowest_share = share;
    for (std::size_t way = 0; section.flare < 0.0F && walls.ruin > 0.0F && way < grid_ways.size();
         ++way) {
        lowest_share = std::min(
            lowest_share,
            standing_share(column.at + ruin_step * glm::normalize(glm::vec2(grid_ways.at(way))),
                           column.mitre));
    }
    float below = 0.0F;
    for (ProfilePoint& point : profile) {
        const float level = point.height;
        point.height *= share;
        if (const std::optional<WallRelief>& relief = section.relief) {
            const glm::vec2 place = column.at / relief->size;
            const float swell = fractal_noise(place + 0.3F * level, {53, 2});
            const float freedom =
                std::clamp(std::min(level, walls.height - level) / 0.35F, 0.0F, 1.0F);
            const float leaning = std::clamp(
                0.85F + 1.6F * fractal_noise(0.55F * place - 0.1F * level, {54, 1}), 0.1F, 1.35F);
            point.height += freedom * share * relief->warp *
                            fractal_noise(0.8F * place + 0.2F * level, {55, 1});
            point.out *= point.out > 0.0F ? leaning : 1.0F;
            point.out -= relief->depth * std::clamp(0.4F + 1.2F * swell, 0.0F, 1.0F);
            point.out = std::min(point.out, 1.5F * std::max(below - wall_headroom, 0.0F));
        }
        point.out = std::max(point.out, -deepest);
        below = point.height * lowest_share / share;
    }
    return profile;
}

bool WallShape::has_room(const WallFace& face, float reach) const {
    const float half_way = reach + body_width / 2.0F + 0.05F;
    return std::ranges::all_of(std::array{face.from, face.middle(), face.to}, [&](glm::vec2 point) {
        const glm::vec2 within = glm::mix(point, face.middle(), 0.2F) + half_way * face.outward();
        return footprint.nearest_wall(within)->distance > 0.95F * half_way;
    });
}

}  // namespace wend
