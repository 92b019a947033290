#include "arrows.h"

#include <algorithm>
#include <array>
#include <functional>
#include <span>

namespace wend {
namespace {

constexpr int arrow_slices = 10;

/// A shape cut into slices across one heading, from its back to its front.
struct Silhouette {
    std::array<float, arrow_slices> widths{};
    float lopsidedness = 0.0F;  ///< How far the slices' middles wander, as a share of its width.
    glm::vec2 front{0.0F};
};

Silhouette silhouette_of(const Polyline& outline, glm::vec2 heading) {
    const auto turned = [&](glm::vec2 point) {
        return glm::vec2(glm::dot(point, heading), cross(heading, point));
    };
    Bounds whole;
    for (const glm::vec2 point : outline) {
        whole.include(turned(point));
    }
    std::array<Bounds, arrow_slices> slices;
    for (const glm::vec2 point : outline) {
        const float along = (turned(point).x - whole.low.x) / (whole.size().x + 0.01F);
        slices.at(static_cast<std::size_t>(along * arrow_slices)).include(turned(point));
    }
    Silhouette silhouette{.front =
                              heading * whole.high.x + quarter_turn(heading) * whole.centre().y};
    for (std::size_t i = 0; i < slices.size(); ++i) {
        const Bounds& slice = slices.at(i).empty() ? whole : slices.at(i);
        silhouette.widths.at(i) = slice.size().y + 1.0F;
        silhouette.lopsidedness =
            std::max(silhouette.lopsidedness,
                     std::abs(slice.centre().y - whole.centre().y) / (whole.size().y + 1.0F));
    }
    return silhouette;
}

/// An arrow has an even shaft, which widens at once into a head, which tapers.
bool is_arrow(const Silhouette& silhouette) {
    const std::span widths(silhouette.widths);
    const auto widest = std::ranges::max_element(widths);
    const auto [thinnest, thickest] = std::ranges::minmax(widths.subspan(1, 2));
    if (widest - widths.begin() < 3 || widths.end() - widest < 2) {
        return false;
    }
    const bool has_shaft = thickest < 0.65F * *widest && thickest < 1.3F * thinnest + 1.0F &&
                           widths.front() < 0.8F * *widest && *(widest - 2) < 0.75F * *widest;
    // The cross of two walls is as wide, but narrows in one step and no further.
    const auto narrower =
        std::find_if(widest, widths.end(), [&](float width) { return width < 0.9F * *widest; });
    const bool tapers = narrower != widths.end() && *narrower > 0.4F * *widest &&
                        widths.back() < 0.65F * *widest &&
                        std::ranges::is_sorted(std::span(widest, widths.end()), std::greater());
    return has_shaft && tapers;
}

/// A triangle is taken for an arrowhead only along the picture's axes, as it has three corners.
bool is_arrowhead(const Silhouette& silhouette) {
    const std::span widths(silhouette.widths);
    const float middle = widths[arrow_slices / 2] / widths.front();
    return std::ranges::is_sorted(widths, std::greater()) && middle > 0.4F && middle < 0.62F &&
           widths.back() < 0.25F * widths.front();
}

}  // namespace

std::optional<glm::vec2> arrow_tip_of(const Contour& outline) {
    constexpr int headings = 72;
    Ring ring(outline.size());
    std::ranges::transform(outline, ring.begin(), vector_of);
    const float span = bounds_of(ring).longest_side();
    if (span < static_cast<float>(arrow_slices)) {
        return std::nullopt;
    }
    const Polyline points = subdivided(closed(ring), span / 50.0F);
    const bool has_no_dent = cv::contourArea(outline) > 0.9 * cv::contourArea(hull_of(outline));
    std::optional<glm::vec2> tip;
    float least = 0.16F;
    for (int heading = 0; heading < headings; ++heading) {
        const Silhouette silhouette =
            silhouette_of(points, direction_at(static_cast<float>(heading) / headings));
        const bool is_on_axis = heading % (headings / 4) == 0;
        if (silhouette.lopsidedness < least &&
            (is_arrow(silhouette) || (is_on_axis && has_no_dent && is_arrowhead(silhouette)))) {
            least = silhouette.lopsidedness;
            tip = silhouette.front;
        }
    }
    return tip;
}

}  // namespace wend
