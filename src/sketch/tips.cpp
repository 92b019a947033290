#include "tips.h"

#include <algorithm>

namespace wend {

std::vector<Tip> tips_of(const cv::Mat& walls, float stroke) {
    std::vector<Contour> contours;
    cv::findContours(walls, contours, cv::RETR_LIST, cv::CHAIN_APPROX_NONE);
    std::vector<Tip> tips;
    for (const Contour& contour : contours) {
        const auto count = static_cast<int>(contour.size());
        const int reach = std::min(std::max(cvRound(2.0F * stroke), 4), count / 4);
        const auto at = [&](int i) {
            const cv::Point point = contour[(i % count + count) % count];
            return glm::vec2(point.x, point.y);
        };
        const auto base = [&](int i) { return (at(i - reach) + at(i + reach)) / 2.0F; };
        const auto sharpness = [&](int i) { return glm::distance(at(i), base(i)); };
        for (int i = 0; i < count && reach > 1; ++i) {
            if (glm::distance(at(i - reach), at(i + reach)) >
                    1.25F * sharpness(i) + 0.4F * stroke ||
                !holds(walls, (at(i) + base(i)) / 2.0F)) {
                continue;
            }
            bool sharpest = true;
            for (int step = 1; step <= reach; ++step) {
                sharpest = sharpest && sharpness(i) > sharpness(i - step) &&
                           sharpness(i) >= sharpness(i + step);
            }
            // A square end is sharpest at a corner, so three points are averaged to find its
            // middle.
            const int half = std::max(cvRound(stroke / 2.0F), 1);
            const glm::vec2 end = (at(i - half) + at(i) + at(i + half)) / 3.0F;
            const glm::vec2 onward = at(i) + end - 2.0F * base(i);
            if (sharpest && glm::length(onward) > 0.0F) {
                tips.push_back({end, glm::normalize(onward)});
            }
        }
    }
    return tips;
}

std::vector<Polyline> gaps_ahead(const cv::Mat& walls, const Tip& tip, float reach, float turns) {
    std::vector<Polyline> gaps;
    constexpr int rays_a_side = 8;
    for (int ray = -rays_a_side; ray <= rays_a_side; ++ray) {
        const glm::vec2 turn = direction_at(static_cast<float>(ray) * turns / rays_a_side);
        const glm::vec2 step = 0.5F * (tip.onward * turn.x + quarter_turn(tip.onward) * turn.y);
        glm::vec2 from = tip.at;
        while (holds(walls, from + step) && glm::distance(from, tip.at) < reach / 2.0F) {
            from += step;
        }
        glm::vec2 to = from + step;
        while (!holds(walls, to) && glm::distance(to, from) <= reach) {
            to += step;
        }
        if (const float width = glm::distance(to, from); width > 1.2F && width <= reach) {
            gaps.push_back({from, to});
        }
    }
    return gaps;
}

std::optional<Polyline> gap_ahead(const cv::Mat& walls, const Tip& tip, float reach) {
    const std::vector<Polyline> gaps = gaps_ahead(walls, tip, reach, 0.112F);
    return gaps.empty() ? std::nullopt : std::optional(std::ranges::min(gaps, {}, length_of));
}

}  // namespace wend
