#include "wall_repair.h"

#include <algorithm>
#include <optional>

#include "tips.h"

namespace wend {
namespace {

// These are shares of the usual corridor's width.
constexpr float widest_break = 0.36F;
constexpr float narrowest_opening = 0.5F;

cv::Point pixel_of(glm::vec2 point) {
    return {cvRound(point.x), cvRound(point.y)};
}

glm::vec2 centre_of(const Contour& contour) {
    const cv::Point2f centre = cv::minAreaRect(contour).center;
    return {centre.x, centre.y};
}

void draw(cv::Mat& walls, const Polyline& line, float stroke) {
    cv::line(walls, pixel_of(line.front()), pixel_of(line.back()), 255,
             std::max(cvRound(0.7F * stroke), 2));
}

/// Returns the line from the tip's own edge to the nearest ink ahead of it, if that is within
/// `reach`.
std::optional<Polyline> gap_ahead(const cv::Mat& walls, const Tip& tip, float reach) {
    std::optional<Polyline> nearest;
    constexpr int rays_a_side = 8;
    constexpr float ray_turns = 0.014F;
    for (int ray = -rays_a_side; ray <= rays_a_side; ++ray) {
        const glm::vec2 turn = direction_at(static_cast<float>(ray) * ray_turns);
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
            reach = width;
            nearest = {from, to};
        }
    }
    return nearest;
}

/// The ink that lies on some straight line of ink at least `length` long.
cv::Mat straight_runs(const cv::Mat& ink, float length) {
    constexpr int headings = 24;
    const int half = cvCeil(length / 2.0F);
    cv::Mat runs = cv::Mat::zeros(ink.size(), CV_8U);
    for (int heading = 0; heading < headings; ++heading) {
        const cv::Point reach =
            pixel_of(direction_at(0.5F * static_cast<float>(heading) / headings) * length / 2.0F);
        cv::Mat line = cv::Mat::zeros(2 * half + 1, 2 * half + 1, CV_8U);
        cv::line(line, cv::Point(half, half) - reach, cv::Point(half, half) + reach, 1);
        cv::Mat run;
        cv::morphologyEx(ink, run, cv::MORPH_OPEN, line, {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
        runs |= run;
    }
    return runs;
}

/// Fills the holes of a scribble, and removes symbols such as dots, letters and arrows. A symbol is
/// a piece that stands alone, is smaller than a corridor, and is not merely a bit of one stroke.
Polyline remove_symbols(cv::Mat& walls, float stroke, float corridor) {
    std::vector<Contour> contours;
    std::vector<cv::Vec4i> hierarchy;
    cv::findContours(walls, contours, hierarchy, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    std::vector<Contour> holes;
    std::vector<Contour> symbols;
    for (std::size_t i = 0; i < contours.size(); ++i) {
        const cv::Size2f size = cv::minAreaRect(contours[i]).size;
        const auto [across, along] = std::minmax(size.width, size.height);
        if (hierarchy[i][3] >= 0 && cv::contourArea(contours[i]) < 0.25 * corridor * corridor) {
            holes.push_back(contours[i]);
        } else if (hierarchy[i][3] < 0 && along < 0.95F * corridor && across > 2.2F * stroke &&
                   along < 1.8F * across) {
            symbols.push_back(contours[i]);
        }
    }
    cv::fillPoly(walls, holes, 255);

    // A wall's corner between two breaks is as small as a symbol, but the end of a wall points at
    // it.
    cv::Mat others = walls.clone();
    cv::fillPoly(others, symbols, 0);
    for (const Tip& tip : symbols.empty() ? std::vector<Tip>{} : tips_of(others, stroke)) {
        if (const auto gap = gap_ahead(walls, tip, widest_break * corridor)) {
            std::erase_if(symbols, [&](const Contour& symbol) {
                return cv::pointPolygonTest(symbol, pixel_of(gap->back()), false) >= 0 &&
                       cv::contourArea(symbol) < 0.6 * stroke * cv::arcLength(symbol, true);
            });
        }
    }
    cv::fillPoly(walls, symbols, 0);
    Polyline centres(symbols.size());
    std::ranges::transform(symbols, centres.begin(), centre_of);
    return centres;
}

}  // namespace

Polyline remove_blobs(cv::Mat& walls, float stroke, float corridor) {
    Polyline centres = remove_symbols(walls, stroke, corridor);
    const float least_radius = std::max(1.5F * stroke, 0.3F * corridor);
    // A blob may have a white letter in it, which is closed up first.
    const cv::Mat solid = morphed(walls, cv::MORPH_CLOSE, std::min(0.7F * stroke, 0.1F * corridor));
    const cv::Mat depths = distance_to(~solid);
    for (const Contour& core : outer_contours(depths > least_radius)) {
        const cv::Size2f size = cv::minAreaRect(core).size + cv::Size2f(2.0F, 2.0F) * least_radius;
        const auto [across, along] = std::minmax(size.width, size.height);
        if (along > 1.5F * across || along > 1.2F * corridor + 3.0F * stroke) {
            continue;
        }
        // A wall that touches the blob is recognised, and kept, because it runs straight along the
        // rim.
        const float length = std::min(along + 3.0F * stroke, corridor + stroke);
        const cv::Point margin(cvCeil(length), cvCeil(length));
        const cv::Rect around = cv::boundingRect(core);
        const cv::Rect box =
            cv::Rect(around.tl() - margin, around.br() + margin) & cv::Rect({}, walls.size());
        const cv::Mat blob =
            distance_to(mask_of(core, walls.size())(box)) < least_radius + 0.6F * stroke;
        const cv::Mat rest =
            walls(box) &
            (~blob | straight_runs(walls(box) & (depths(box) < 1.5F * stroke), length));
        morphed(rest, cv::MORPH_OPEN, 0.2F * stroke).copyTo(walls(box), blob);
        centres.push_back(centre_of(core));
    }
    return centres;
}

std::vector<Polyline> close_breaks(cv::Mat& walls, float stroke, float corridor) {
    std::vector<Polyline> breaks;
    std::vector<Polyline> doubtful;
    for (const Tip& tip : tips_of(walls, stroke)) {
        if (const auto gap = gap_ahead(walls, tip, narrowest_opening * corridor)) {
            (length_of(*gap) <= widest_break * corridor ? breaks : doubtful).push_back(*gap);
        }
    }
    for (const Polyline& gap : breaks) {
        draw(walls, gap, stroke);
    }
    // Two tips that face one another find the same gap.
    std::vector<Polyline> distinct;
    for (const Polyline& gap : doubtful) {
        const glm::vec2 middle = bounds_of(gap).centre();
        const auto is_same = [&](const Polyline& other) {
            return glm::distance(bounds_of(other).centre(), middle) < corridor / 2.0F;
        };
        if (!holds(walls, middle) && std::ranges::none_of(distinct, is_same)) {
            distinct.push_back(gap);
        }
    }
    return distinct;
}

}  // namespace wend
