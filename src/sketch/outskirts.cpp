#include "outskirts.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "arrows.h"
#include "components.h"
#include "enclosure.h"
#include "symbols.h"
#include "tips.h"

namespace wend {
namespace {

/// Each piece is tried by enclosing the whole maze again, which is done with corridors this many
/// pixels wide.
constexpr float trial_corridor = 8.0F;

/// The labels of at most `most` pieces that satisfy `is_wanted`, from the longest down.
template <typename IsWanted>
std::vector<int> longest_of(const Components& pieces, std::size_t most, IsWanted&& is_wanted) {
    std::vector<int> labels(pieces.count() - 1);
    std::iota(labels.begin(), labels.end(), 1);
    std::erase_if(labels, std::not_fn(is_wanted));
    std::ranges::stable_sort(labels, std::greater(),
                             [&](int label) { return pieces.length(label); });
    labels.resize(std::min(labels.size(), most));
    return labels;
}

/// Whether `piece` is long, and most of it lies from `least` to `most` away from `rest`.
bool runs_beside(const cv::Mat& piece, const cv::Mat& rest, float least, float most, float pitch) {
    if (longest_side_of(cv::boundingRect(piece)) < 2.0F * pitch) {
        return false;
    }
    const cv::Mat distances = distance_to(rest);
    return 2 * cv::countNonZero((distances > least) & (distances < most) & piece) >
           cv::countNonZero(piece);
}

/// Whether `piece` is part of a wall that a slip of the pen has cut off from the rest.
bool continues_a_wall(const Components& pieces, int label, const cv::Mat& walls, float stroke,
                      float corridor) {
    const cv::Rect box = grown_within(pieces.box(label), corridor, walls);
    const cv::Mat own = pieces.mask(label, box);
    if (stroke_width_of(own) > 1.6F * stroke || arrow_tip_of(pieces.outline(label)) ||
        (pieces.length(label) < corridor && is_in_a_word(pieces, label))) {
        return false;
    }
    const std::vector<Tip> own_tips = tips_of(own, stroke);
    const bool is_a_stroke = own_tips.size() <= 3 && pieces.length(label) > corridor;
    const bool is_straight =
        static_cast<float>(pieces.area(label)) < 1.3F * stroke * pieces.length(label);
    const auto bridges = [&](const Tip& tip, bool to_piece) {
        const auto gap = gap_ahead(walls(box), tip, widest_break * corridor);
        return gap && holds(own, gap->back()) == to_piece;
    };
    return std::ranges::any_of(tips_of(walls(box) & ~own, stroke),
                               [&](const Tip& tip) { return bridges(tip, true); }) ||
           ((is_a_stroke || (is_straight && pieces.length(label) > 0.5F * corridor)) &&
            std::ranges::any_of(own_tips, [&](const Tip& tip) { return bridges(tip, false); }));
}

/// What comes of taking one piece away from the walls.
struct Removal {
    cv::Mat piece;
    cv::Mat rest;
    Enclosure before;
    Enclosure after;
    float stroke;
    float corridor;

    [[nodiscard]] float pitch() const { return stroke + corridor; }

    /// By how many pitches the maze then lies more open.
    [[nodiscard]] float opening() const {
        return (after.open_length - before.open_length) / pitch();
    }

    /// A frame shuts in a maze that has an outer wall of its own, and leaves no corridor round it.
    [[nodiscard]] bool is_frame() const {
        const cv::Rect within = cv::boundingRect(rest);
        return before.open_length == 0.0F && after.open_share() < 0.1F &&
               (cv::boundingRect(piece) & within) == within &&
               !runs_beside(piece, rest, 0.6F * corridor, 1.4F * corridor + stroke, pitch());
    }

    /// A shadow or a page's edge hugs the outer wall, and may pass before an entrance.
    [[nodiscard]] bool is_shadow() const {
        return opening() < 1.5F &&
               runs_beside(piece, rest, 0.0F, 0.55F * corridor + stroke, pitch());
    }

    [[nodiscard]] bool loses_a_corridor() const {
        const float length = longest_side_of(cv::boundingRect(piece));
        const auto lost_floor =
            static_cast<float>(cv::countNonZero(before.ground & ~after.ground & ~piece));
        return length > 2.0F * pitch() && lost_floor > 0.7F * corridor * length;
    }

    /// Whether the piece lies outside the rest, which is as good a maze without it.
    [[nodiscard]] bool is_harmless() const {
        const bool lies_outside =
            2 * cv::countNonZero(piece & after.ground & ~rest) < cv::countNonZero(piece);
        return lies_outside &&
               (is_frame() || (!loses_a_corridor() && (opening() < 0.25F || is_shadow())));
    }

    [[nodiscard]] bool is_gain() const { return opening() < -0.5F || is_frame() || is_shadow(); }
};

}  // namespace

void add_outer_walls(cv::Mat& walls, const cv::Mat& ink, float stroke, float corridor) {
    const float scale = std::min(trial_corridor / corridor, 1.0F);
    const float pitch = (stroke + corridor) * scale;
    if (longest_side_of(walls) * scale > 100.0F * pitch) {
        return;
    }
    const auto enclosed = [&](const cv::Mat& mask) {
        const cv::Mat coarse = reduced_mask(mask(cv::boundingRect(mask)), scale);
        return enclosure_of(coarse, enclosing_radius_for(coarse, pitch));
    };
    constexpr float leaky = 0.15F;
    Enclosure before = enclosed(walls);
    if (before.open_share() < leaky) {
        return;
    }
    const Components others(ink & ~walls, 8);
    const cv::Rect box = cv::boundingRect(walls);
    const float least = 0.5F * static_cast<float>(std::min(box.width, box.height));
    for (const int label : longest_of(others, 4, [&](int i) { return others.length(i) > least; })) {
        const cv::Mat with = walls | (others.labels() == label);
        const Enclosure after = enclosed(with);
        if (before.open_share() >= leaky && after.open_length < 0.7F * before.open_length &&
            after.perimeter < 2.5F * before.perimeter) {
            walls = with;
            before = after;
        }
    }
}

void drop_outlying_pieces(cv::Mat& walls, float stroke, float corridor) {
    const Components pieces(walls, 8);
    const int largest = pieces.largest();
    const float scale = std::min(trial_corridor / corridor, 1.0F);
    const float pitch = (stroke + corridor) * scale;
    const cv::Mat coarse = reduced_mask(walls, scale);
    const float radius = enclosing_radius_for(coarse, pitch);
    Enclosure before = enclosure_of(coarse, radius);

    const cv::Mat depths = distance_to(~padded(before.ground, 1));
    const auto is_outermost = [&](int label) {
        return label != largest && std::ranges::any_of(pieces.outline(label), [&](cv::Point point) {
                   return depths.at<float>(pixel_of(vector_of(point) * scale) + cv::Point(1, 1)) <
                          0.3F * pitch + 1.0F;
               });
    };
    // A maze of many thousand cells gets few trials, as each takes long.
    const std::size_t trials = std::min<std::size_t>(1'200'000 / coarse.total(), 40);
    for (const int label : longest_of(pieces, trials, is_outermost)) {
        const cv::Mat piece = pieces.labels() == label;
        const cv::Mat rest = reduced_mask(walls & ~piece, scale);
        const Removal removal{reduced_mask(piece, scale), rest,           before,
                              enclosure_of(rest, radius), stroke * scale, corridor * scale};
        if (removal.is_harmless() &&
            (removal.is_gain() || !continues_a_wall(pieces, label, walls, stroke, corridor))) {
            walls.setTo(0, piece);
            before = removal.after;
        }
    }
}

void drop_rest_of_words(cv::Mat& walls, const cv::Mat& ink, float stroke, float corridor) {
    const Components pieces(ink, 8);
    const std::vector<int> standing = pieces.overlaps_with(walls);
    std::vector<int> letters;
    std::vector<int> doubtful;
    for (int label = 1; label < pieces.count(); ++label) {
        if (pieces.length(label) > 2.0F * stroke && pieces.length(label) < 1.3F * corridor) {
            (standing[label] == 0 ? letters : doubtful).push_back(label);
        }
    }
    // The list grows as it is read, as each letter that is dropped may lead to another.
    for (std::size_t i = 0; i < letters.size() && !doubtful.empty(); ++i) {
        const int letter = letters[i];
        std::erase_if(doubtful, [&](int label) {
            if (!stands_in_a_row(pieces, label, letter)) {
                return false;
            }
            walls(pieces.box(label)).setTo(0, pieces.mask(label, pieces.box(label)));
            letters.push_back(label);
            return true;
        });
    }
}

}  // namespace wend
