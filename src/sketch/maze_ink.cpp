#include "maze_ink.h"

#include <algorithm>
#include <span>

#include "components.h"
#include "tips.h"

namespace wend {
namespace {

/// One connected piece of ink.
struct Piece {
    int label = 0;
    int area = 0;
    Contour edge;
};

std::vector<Piece> pieces_in(const cv::Mat& labels, int count) {
    std::vector<Piece> pieces(count);
    for (int y = 0; y < labels.rows; ++y) {
        const int* const row = labels.ptr<int>(y);
        for (int x = 0; x < labels.cols; ++x) {
            if (row[x] == 0) {
                continue;
            }
            Piece& piece = pieces[row[x]];
            piece.label = row[x];
            ++piece.area;
            if (x == 0 || x + 1 == labels.cols || row[x - 1] == 0 || row[x + 1] == 0 ||
                x % 8 == 0) {
                piece.edge.emplace_back(x, y);
            }
        }
    }
    pieces.erase(pieces.begin());  // Label 0 is the paper.
    return pieces;
}

/// Whether two convex hulls share much of the smaller one, as those of a maze's two halves do.
bool interlock(const Contour& one, const Contour& other) {
    std::vector<cv::Point2f> shared;
    return cv::intersectConvexConvex(one, other, shared) >
           0.1 * std::min(cv::contourArea(one), cv::contourArea(other));
}

}  // namespace

InkWidths widths_of(const cv::Mat& ink) {
    const cv::Rect box = cv::boundingRect(ink);
    if (box.empty()) {
        return {};
    }
    const cv::Mat inked = padded(ink(box), 1);
    const cv::Mat floor = hull_mask_of(inked) & ~inked;
    std::vector<RidgePoint> gaps = ridges_between(inked, floor);
    const Components parts(floor, 4);
    const int least_area = parts.area(parts.largest()) / 200;
    std::erase_if(gaps, [&](const RidgePoint& gap) {
        return parts.area(parts.labels()(gap.at)) < least_area;
    });
    return {std::min(stroke_width_of(inked),
                     1.2F * width_quantile(ridges_between(~inked, inked), 0.5F)),
            width_quantile(std::move(gaps), 0.5F)};
}

cv::Mat maze_ink(const cv::Mat& ink, const Reading& reading) {
    Contour hull = pixels_of(reading.first_hull, ink.size());
    const cv::Mat known = ink & mask_of(hull, ink.size());
    const float stroke = reading.stroke;
    const float corridor = reading.gap;
    const float pitch = stroke + corridor;

    cv::Mat labels;
    const int count = cv::connectedComponents(ink, labels, 8, CV_32S);
    std::vector<Piece> pieces = pieces_in(labels, count);
    // Specks are dropped, and so are stretches of ruled line, which are thin. But where strokes are
    // one pixel wide, a lone pixel is a post and is kept.
    std::erase_if(pieces, [&](const Piece& piece) {
        const cv::Rect box = cv::boundingRect(piece.edge);
        const float length = longest_side_of(box);
        const float width = corridor > 0.0F ? std::min(stroke, corridor) : stroke;
        const bool is_faint_line =
            reading.extraction == Extraction::faint_lines && length > 0.5F * corridor;
        return width >= 2.0F && !is_faint_line &&
               static_cast<float>(piece.area) < width * std::max(0.8F * width, 0.45F * length);
    });

    // Grain and cloth are far more crowded with marks than the maze is.
    cv::Mat crowding;
    cv::blur(ink, crowding, cv::Size(1, 1) * std::max(cvRound(2.0F * pitch), 1));
    const int most_crowding = 3 * quantile(crowding, known, 0.8F) / 2;

    // A piece is another wall if it lies mostly within the hull found so far, or begins a pen break
    // away from it. A long piece may be as far away as an entrance is wide. That leaves out a
    // caption's letters, which are short, and a page's edge, which is mostly far away.
    std::vector<std::uint8_t> kept(count);
    const auto follows_break = [&](const Piece& piece) {
        const cv::Rect around =
            grown_within(cv::boundingRect(piece.edge), 0.4F * corridor + 5.0F * stroke, ink);
        std::vector<Tip> tips = stroke < 2.0F ? std::vector<Tip>{} : tips_of(ink(around), stroke);
        for (Tip& tip : tips) {
            tip.at += vector_of(around.tl());
        }
        return std::ranges::any_of(tips, [&](const Tip& tip) {
            const auto label_at = [&](float ahead) {
                const glm::ivec2 at = glm::clamp(tip.at + ahead * tip.onward + 0.5F,
                                                 glm::vec2(0.0F), size_of(ink) - 1.0F);
                return labels.at<int>(at.y, at.x);
            };
            const auto is_ahead = [&](cv::Point point) {
                const glm::vec2 gap = glm::vec2(point.x, point.y) - tip.at;
                return glm::length(gap) < 0.4F * corridor &&
                       glm::dot(gap, tip.onward) > 0.8F * glm::length(gap);
            };
            return kept[label_at(-stroke / 2.0F)] != 0 && std::ranges::any_of(piece.edge, is_ahead);
        });
    };
    const bool has_no_margin = runs_off(cv::boundingRect(hull), ink);
    const auto take = [&](const Piece& piece) {
        const cv::Rect box = cv::boundingRect(piece.edge);
        const std::size_t stride = 1 + piece.edge.size() / 64;
        std::vector<float> distances;
        int excess = 0;
        for (std::size_t i = 0; i < piece.edge.size(); i += stride) {
            excess += crowding.at<std::uint8_t>(piece.edge[i]) - most_crowding;
            distances.push_back(
                static_cast<float>(-cv::pointPolygonTest(hull, piece.edge[i], true)));
        }
        std::ranges::sort(distances);
        const float middle = distances[distances.size() / 2];
        const auto span = static_cast<float>(std::sqrt(cv::contourArea(hull)));
        const float length = longest_side_of(box);
        const bool is_long =
            length > std::max(0.3F * span, 1.5F * pitch) && (has_no_margin || !runs_off(box, ink));

        const float reach = is_long ? 1.3F * pitch : 0.4F * pitch;
        const bool adjoins = distances.front() < reach && middle < span && excess < 0 &&
                             ((length > 0.8F * pitch &&
                               (!reading.is_close_knit || interlock(hull, hull_of(piece.edge)))) ||
                              follows_break(piece));
        if (middle > 0.3F * pitch && !adjoins) {
            return false;
        }
        kept[piece.label] = 255;
        if (stride > 1 || distances.back() > 0.0F) {
            hull.insert(hull.end(), piece.edge.begin(), piece.edge.end());
            hull = hull_of(hull);
        }
        return true;
    };
    while (!hull.empty() && std::erase_if(pieces, take) > 0) {
    }

    cv::Mat maze(ink.size(), CV_8U);
    std::ranges::transform(std::span(labels.ptr<int>(), labels.total()), maze.ptr<std::uint8_t>(),
                           [&](int label) { return kept[label]; });
    return maze;
}

}  // namespace wend
