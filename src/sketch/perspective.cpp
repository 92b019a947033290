#include "perspective.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

/// The directions in space of a rectangle's two sides, each as long as the side, if it was seen at
/// `corners` (Zhang and He, 2007). The lens is taken to be a phone's usual one.
std::pair<glm::vec3, glm::vec3> sides_in_space(const Quad& corners, glm::vec2 picture_size) {
    const float focal_length = 0.7F * glm::length(picture_size);
    const glm::vec2 scale = picture_size / focal_length;
    const glm::mat3 camera =
        Projection::onto(corners).then(Projection::scaling(scale, -scale / 2.0F)).matrix;
    return {camera[0], camera[1]};
}

/// Fits a quadrilateral round a convex ring. Returns nothing unless the ring nearly fills it.
std::optional<Quad> enclosing_quad(Ring ring) {
    // Sides are removed until four are left. Each time it is the side whose neighbours, extended
    // until they meet, add the least area.
    const float area = signed_area(ring);
    while (ring.size() > 4) {
        float least = std::numeric_limits<float>::max();
        std::size_t side = 0;
        glm::vec2 corner(0.0F);
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const auto at = [&](std::size_t step) { return ring[(i + step) % ring.size()]; };
            const float turn = cross(at(1) - at(0), at(3) - at(2));
            const glm::vec2 meeting =
                at(1) + (at(1) - at(0)) * cross(at(2) - at(1), at(3) - at(2)) / turn;
            if (const float added = cross(meeting - at(1), at(2) - at(1));
                turn > 0.0F && added < least) {
                least = added;
                side = (i + 1) % ring.size();
                corner = meeting;
            }
        }
        ring[side] = corner;
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>((side + 1) % ring.size()));
    }
    if (ring.size() != 4 || area < 0.88F * signed_area(ring)) {
        return std::nullopt;
    }
    // The top is the side that runs most nearly to the right.
    Quad quad{ring[0], ring[1], ring[2], ring[3]};
    const auto rightward = [&](std::size_t i) {
        return glm::normalize(ring[(i + 1) % 4] - ring[i]).x;
    };
    std::ranges::rotate(quad, quad.begin() + std::ranges::max({0U, 1U, 2U, 3U}, {}, rightward));
    return is_convex(quad) ? std::optional(quad) : std::nullopt;
}

constexpr int face_probes = 40;

/// Probes inward from the side that runs `along` from `from`, and returns where each probe first
/// meets `solid`.
Polyline face_behind(const cv::Mat& solid, glm::vec2 from, glm::vec2 along) {
    const glm::vec2 inward = glm::normalize(quarter_turn(along));
    const int depth = cvCeil(0.2F * glm::length(along));
    Polyline face;
    for (int probe = 1; probe < face_probes; ++probe) {
        const glm::vec2 outside = from + along * (static_cast<float>(probe) / face_probes);
        for (int step = 0; step < depth; ++step) {
            if (const glm::vec2 point = outside + inward * static_cast<float>(step);
                holds(solid, point)) {
                face.push_back(point + 0.5F);
                break;
            }
        }
    }
    return face;
}

/// Of all the lines through two points of `face`, returns the one that the most points lie near, as
/// in RANSAC. Returns nothing if too few do.
std::optional<glm::vec3> consensus_line(const Polyline& face, float tolerance) {
    glm::vec3 best(0.0F);
    float most = 0.0F;
    for (std::size_t a = 0; a < face.size(); ++a) {
        for (std::size_t b = a + face_probes / 4; b < face.size(); ++b) {
            const glm::vec3 line = glm::cross(glm::vec3(face[a], 1.0F), glm::vec3(face[b], 1.0F)) /
                                   glm::distance(face[a], face[b]);
            float support = 0.0F;
            for (const glm::vec2 point : face) {
                support += std::max(
                    1.0F - std::abs(glm::dot(line, glm::vec3(point, 1.0F))) / tolerance, 0.0F);
            }
            if (support > most) {
                most = support;
                best = line;
            }
        }
    }
    return most < 0.35F * face_probes ? std::nullopt : std::optional(best);
}

/// Fits each side of `quad` to the outer face of `solid`, ignoring spurs and entrances. Returns
/// nothing if a side has no straight face to lie along.
std::optional<Quad> fitted_to(const cv::Mat& solid, const Quad& quad) {
    const glm::vec2 size = size_of(solid);
    // These are homogeneous lines, whose dot product with (x, y, 1) is zero for the points on them.
    std::array<glm::vec3, 4> lines{};
    for (std::size_t side = 0; side < 4; ++side) {
        const glm::vec2 from = quad[side] * size;
        const glm::vec2 along = quad[(side + 1) % 4] * size - from;
        const auto line =
            consensus_line(face_behind(solid, from, along), 0.012F * glm::length(along) + 1.0F);
        if (!line) {
            return std::nullopt;
        }
        lines[side] = *line;
    }
    Quad fitted{};
    for (std::size_t side = 0; side < 4; ++side) {
        const glm::vec3 corner = glm::cross(lines[(side + 3) % 4], lines[side]);
        fitted[side] = glm::vec2(corner) / corner.z / size;
    }
    return is_convex(fitted) ? std::optional(fitted) : std::nullopt;
}

/// A mask of the bright patch that the maze lies on, unless that runs off the picture.
cv::Mat page_mask(const cv::Mat& blank, const Ring& maze) {
    cv::Mat bright;
    cv::threshold(blank, bright, 0, 255, cv::THRESH_OTSU);
    for (const Contour& patch : outer_contours(bright)) {
        const Ring outline = fractions_of(patch, blank.size());
        const auto is_on = [&](glm::vec2 point) { return encloses(outline, point); };
        if (!runs_off(cv::boundingRect(patch), blank) && std::ranges::all_of(maze, is_on)) {
            return mask_of(patch, blank.size());
        }
    }
    return cv::Mat::zeros(blank.size(), CV_8U);
}

}  // namespace

std::optional<Quad> find_corners(const cv::Mat& blank, const cv::Mat& walls) {
    const auto outline_of = [](const cv::Mat& mask) {
        return convex_hull(fractions_of(hull_of(mask), mask.size()));
    };
    for (const cv::Mat& solid : {page_mask(blank, outline_of(walls)), walls}) {
        const auto rough = enclosing_quad(outline_of(solid));
        if (const auto quad = rough ? fitted_to(solid, *rough) : std::nullopt) {
            // A shape that could not be a rectangle from any angle was drawn crooked on purpose.
            const auto [across, down] = sides_in_space(*quad, size_of(blank));
            if (std::abs(glm::dot(glm::normalize(across), glm::normalize(down))) < 0.3F) {
                return quad;
            }
        }
    }
    return std::nullopt;
}

Projection rectifying_homography(const Quad& corners, glm::vec2 picture_size) {
    const auto [across, down] = sides_in_space(corners, picture_size);
    return Projection::onto(corners).inverse().then(
        Projection::scaling({glm::length(across), glm::length(down)}));
}

}  // namespace wend
