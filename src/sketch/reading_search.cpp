#include "reading_search.h"

#include <algorithm>
#include <cmath>

#include "wend/base/parallel.h"

#include "colours.h"
#include "components.h"
#include "doubts.h"
#include "illumination.h"
#include "maze_ink.h"
#include "perspective.h"

namespace wend {
namespace {

/// How much a kind of reading is believed beforehand. Walls are usually the darker part and the
/// thinner, and following strokes is the way least often fooled.
float prior_of(const Reading& reading, bool is_light, const FloorPlan& plan) {
    const bool has_light_walls = is_light == (reading.ink == Ink::walls);
    const int floor = std::max(cv::countNonZero(plan.floor()), 1);
    const float breadth = static_cast<float>(cv::countNonZero(plan.enclosure.ground) - floor) /
                          static_cast<float>(floor);
    const float thick = breadth > 1.3F ? 0.3F : 0.9F;
    // These are in the order of `Extraction`.
    constexpr std::array trust{0.0F, 1.0F, 1.0F, 0.95F, 0.95F, 0.95F, 0.7F, 0.88F};
    // Gaps of a pixel or two in a photograph are grain.
    const float sharpness = reading.exact ? 1.0F : std::min(reading.corridor() / 4.0F, 1.0F);
    return sharpness * (has_light_walls ? thick : 1.0F) *
           trust.at(static_cast<std::size_t>(reading.extraction)) *
           (reading.ink == Ink::paths ? 0.9F : 1.0F) / (1.0F + breadth * breadth / 25.0F);
}

/// In an exact picture the dark parts are the ink, unless the light parts form much thinner lines.
bool has_light_lines(const Page& page) {
    cv::Mat light;
    cv::threshold(grey_of(page.colours), light, 0, 255, cv::THRESH_OTSU);
    return cv::countNonZero(light) > 0 && stroke_width_of(light) < 0.4F * stroke_width_of(~light);
}

/// How much of the picture's fine detail is lighter than its surroundings, from 0 to 1.
float share_of_light_detail(const cv::Mat& colours) {
    const cv::Mat grey = grey_of(reduced_to(colours, 600.0F));
    cv::Mat usual;
    cv::medianBlur(grey, usual, 21);
    const double lighter = cv::norm(grey - usual, cv::NORM_L2SQR);
    const double darker = cv::norm(usual - grey, cv::NORM_L2SQR);
    return static_cast<float>(lighter / std::max(lighter + darker, 1.0));
}

/// Thin strokes far apart are extracted at a size that the later stages do not need.
void reduce_if_roomy(Reading& reading) {
    const float factor = std::max(64.0F / reading.gap, 3.5F / reading.stroke);
    if (factor < 0.85F && !reading.exact) {
        reading.grey = grey_picture_of(resized(mat_of(*reading.grey), factor));
        reading.stroke *= factor;
        reading.gap *= factor;
    }
}

bool is_colourful(const cv::Mat& colours) {
    cv::Mat chroma;
    cv::cvtColor(reduced_to(colours, 300.0F), chroma, cv::COLOR_RGB2YCrCb);
    cv::Scalar mean;
    cv::Scalar spread;
    cv::meanStdDev(chroma, mean, spread);
    return spread[1] + spread[2] > 4.0;
}

}  // namespace

Page ReadingSearch::page() const {
    Page page{.is_exact = is_exact_};
    cv::cvtColor(mat_of(picture_), page.colours, cv::COLOR_RGBA2RGB);
    return page;
}

/// Reads the ink as walls, and as paths too if it is mostly one piece.
std::vector<ReadingSearch::Candidate> ReadingSearch::candidates_from(const ExtractedInk& extracted,
                                                                     Extraction extraction) const {
    Candidate candidate{{.extraction = extraction,
                         .grey = extracted.grey,
                         .exact = is_exact_,
                         .first_hull = extracted.first_hull},
                        extracted.is_light};
    Reading& reading = candidate.reading;
    if (extracted.first_hull.empty()) {
        return {candidate};
    }
    const cv::Mat all = mat_of(extracted.grey) < 128;
    const cv::Mat known = all & mask_of(pixels_of(extracted.first_hull, all.size()), all.size());
    const auto measure = [&](const cv::Mat& ink) {
        const InkWidths widths = widths_of(ink);
        reading.stroke = widths.stroke;
        reading.gap = widths.gap;
    };
    measure(known);
    const cv::Mat maze = maze_ink(all, reading);
    if (cv::countNonZero(maze != known) > cv::countNonZero(maze) / 50) {
        measure(maze);
    }
    if (reading.gap == 0.0F) {
        return {candidate};
    }
    reading.outline = convex_hull(fractions_of(hull_of(maze), maze.size()));
    const float span = glm::length(bounds_of(reading.outline).size() * size_of(maze));
    reading.coloured_marks = coloured_marks_in(extracted.other_inks, span, mat_of(picture_));

    const FloorPlan plan = rough_plan_of(maze, reading);
    reduce_if_roomy(reading);
    const float explained = edges_.share_explained_by(plan);
    std::vector<Candidate> both;
    for (const Ink ink : {Ink::walls, Ink::paths}) {
        reading.ink = ink;
        const FloorPlan taken = ink == Ink::walls ? plan : swapped(plan);
        const MazeMeasures measures = measures_of(taken);
        candidate.rough_score =
            score_of(measures, explained) * prior_of(reading, candidate.is_light, taken);
        both.push_back(candidate);
        if (measures.is_grain()) {
            both.back().rough_score = 0.0F;
            both.back().reading.outline.clear();
        }
    }
    return both;
}

void ReadingSearch::judge(Candidate& candidate) const {
    Reading& reading = candidate.reading;
    if (std::exchange(candidate.is_judged, true) || reading.outline.empty()) {
        return;
    }
    const Stages stages = threshold_and_fill(reading);
    const cv::Mat ink = ~mat_of(stages.holes_filled);
    const cv::Mat maze = maze_ink(ink, reading);
    const FloorPlan plan = floor_plan_of(maze, ink, reading);
    if (plan.walls.empty()) {
        return;
    }
    const MazeMeasures measures = measures_of(plan);
    const float explained = edges_.share_explained_by(plan);
    // Walls that are on the whole much thicker than usual have taken in a shadow or a table.
    const float plain = std::min(1.15F * reading.wall() / stroke_width_of(plan.walls), 1.0F);
    reading.score = score_of(measures, explained) * prior_of(reading, candidate.is_light, plan) *
                    fourth_root(plain);
    candidate.walls = walls_on_page(plan, reduced_to(ink, longest_search_side).size());
    candidate.is_flawless = measures.is_flawless();
    candidate.is_convincing = likeness_of(measures) > least_convincing && explained > 0.65F;
    Ring hull = fractions_of(hull_of(plan.walls), {1, 1});
    reading.outline = convex_hull(plan.to_picture(std::move(hull)));
    if (!is_exact_) {
        const Page whole = candidate.is_light ? page().inverted() : page();
        reading.corners =
            find_corners(resized(coarse_background(grey_of(whole.colours)), ink.size()),
                         maze & mask_of(pixels_of(reading.outline, ink.size()), ink.size()));
    }
}

std::vector<ReadingSearch::Candidate> ReadingSearch::candidates_by(Extraction extraction) const {
    const Page dark = page();
    const std::vector<ExtractedInk> inks = [&]() -> std::vector<ExtractedInk> {
        switch (extraction) {
        case Extraction::dark_strokes:
            return {extract_strokes(dark)};
        case Extraction::light_strokes:
            return {extract_strokes(dark.inverted())};
        case Extraction::dark_areas:
            return {extract_areas(dark)};
        case Extraction::light_areas:
            return {extract_areas(dark.inverted())};
        case Extraction::faint_lines:
            return {extract_faint_lines(looks_light_ ? dark.inverted() : dark)};
        case Extraction::bold_lines:
            return bold_lines_of(extract_areas(looks_light_ ? dark.inverted() : dark));
        case Extraction::colours:
            return extract_by_colour(dark);
        case Extraction::automatic:
            break;
        }
        return {};
    }();
    std::vector<Candidate> candidates;
    for (const ExtractedInk& ink : inks) {
        std::ranges::move(candidates_from(ink, extraction), std::back_inserter(candidates));
    }
    return candidates;
}

std::vector<ReadingSearch::Candidate*> ReadingSearch::finalists(
    std::span<const Extraction> extractions, Ink ink, std::size_t most) {
    parallel_for(static_cast<int>(extractions.size()), [&](int i) {
        if (auto& candidates = candidates_.at(static_cast<std::size_t>(extractions[i]));
            !candidates) {
            candidates = candidates_by(extractions[i]);
        }
    });
    std::vector<Candidate*> wanted;
    for (const Extraction extraction : extractions) {
        for (Candidate& candidate : *candidates_.at(static_cast<std::size_t>(extraction))) {
            if ((ink == Ink::automatic || ink == candidate.reading.ink) &&
                !candidate.reading.grey->empty()) {
                wanted.push_back(&candidate);
            }
        }
    }
    std::ranges::stable_sort(wanted, std::greater(), &Candidate::rough_score);
    const float hopeless = wanted.empty() ? 0.0F : 0.4F * wanted.front()->rough_score;
    std::erase_if(wanted, [&](const Candidate* one) { return one->rough_score < hopeless; });
    // The rough score flatters paths, so they are not allowed to crowd out every reading of walls.
    if (const auto walls = std::ranges::find(wanted, Ink::walls,
                                             [](const Candidate* one) { return one->reading.ink; });
        walls != wanted.end()) {
        std::rotate(wanted.begin(), walls, walls + 1);
    }
    wanted.resize(std::min(wanted.size(), most));
    parallel_for(static_cast<int>(wanted.size()), [&](int i) { judge(*wanted[i]); });
    return wanted;
}

std::vector<ReadingSearch::Candidate*> ReadingSearch::ranked(Extraction extraction, Ink ink) {
    constexpr float least_score = 0.1F;
    bool is_first = true;
    std::vector<Candidate*> found;
    const auto consider = [&](const std::vector<Extraction>& extractions, Ink as,
                              std::size_t most) {
        for (Candidate* const candidate : finalists(extractions, as, most)) {
            // Some reading of any picture, even of grain, is a little like a maze. Only the first
            // is kept regardless, as it can say what is wrong with the picture.
            const bool is_a_maze = candidate->reading.score > least_score || is_first;
            if (is_a_maze && std::ranges::find(found, candidate) == found.end()) {
                found.push_back(candidate);
            }
        }
        is_first = false;
        std::ranges::stable_sort(found, std::greater(),
                                 [](const Candidate* one) { return one->reading.score; });
    };
    if (extraction != Extraction::automatic) {
        consider({extraction}, ink, 2);
        return found;
    }
    const auto toned = [](bool is_light, Extraction dark, Extraction light) {
        return is_light ? light : dark;
    };
    const Extraction strokes =
        toned(looks_light_, Extraction::dark_strokes, Extraction::light_strokes);
    const Extraction areas = toned(looks_light_, Extraction::dark_areas, Extraction::light_areas);
    const Extraction first = is_exact_ ? areas : strokes;
    consider({first}, ink == Ink::automatic ? Ink::walls : ink, 1);
    if (!found.empty() && found.front()->is_flawless) {
        return found;
    }
    consider(is_exact_ ? std::vector{Extraction::faint_lines, areas}
                       : std::vector{areas, Extraction::faint_lines, strokes},
             ink, 3);
    if (!found.empty() && found.front()->is_convincing) {
        return found;
    }
    if (ink != Ink::automatic) {
        // That says what the lines are, so the paper between them must not be taken for the ink.
        consider({Extraction::bold_lines}, ink, 1);
        return found;
    }
    std::vector others{Extraction::bold_lines,
                       toned(!looks_light_, Extraction::dark_areas, Extraction::light_areas)};
    if (is_colourful(page().colours)) {
        others.insert(others.begin(), Extraction::colours);
    }
    if (!is_exact_ && light_detail_ > 0.3F && light_detail_ < 0.8F) {
        others.insert(others.begin(),
                      toned(!looks_light_, Extraction::dark_strokes, Extraction::light_strokes));
    }
    consider(others, ink, 2);
    return found;
}

void ReadingSearch::begin() {
    const Page whole = page();
    edges_ = PictureEdges(whole.colours);
    light_detail_ = share_of_light_detail(whole.colours);
    looks_light_ = is_exact_ ? has_light_lines(whole) : light_detail_ > 0.6F;

    const std::vector<Candidate*> found = ranked(Extraction::automatic, Ink::automatic);
    if (found.size() < 2 || found[1]->reading.score == 0.0F) {
        return;
    }
    Reading& best = found.front()->reading;
    std::vector<cv::Mat> rivals;
    for (const Candidate* const rival : std::span(found).subspan(1)) {
        if (rival->reading.score > (found.front()->is_convincing ? 0.85F : 0.7F) * best.score) {
            rivals.push_back(rival->walls);
        }
    }
    const cv::Mat& walls = found.front()->walls;
    best.disputes = disputed_places(
        walls, rivals, best.corridor() * size_of(walls).x / size_of(mat_of(*best.grey)).x);
}

const Reading& ReadingSearch::best(Extraction extraction, Ink ink) {
    static const Reading none{.grey = GreyPicture({1, 1}, 255)};
    if (picture_.empty()) {
        return none;
    }
    const std::scoped_lock lock(mutex_);
    if (!has_begun_) {
        begin();
        has_begun_ = true;
    }
    const Reading*& best = best_[{extraction, ink}];
    if (best == nullptr) {
        const std::vector<Candidate*> found = ranked(extraction, ink);
        best = found.empty() ? &none : &found.front()->reading;
    }
    return *best;
}

std::vector<Reading> ReadingSearch::alternatives() {
    const Reading& chosen = best(Extraction::automatic, Ink::automatic);
    std::vector<Reading> readings;
    for (std::size_t extraction = 1; extraction < extraction_names.size(); ++extraction) {
        for (const Ink ink : {Ink::walls, Ink::paths}) {
            const Reading& reading = best(static_cast<Extraction>(extraction), ink);
            // The same ink the other way round is offered, however poor it is.
            const bool is_worthy =
                reading.score > 0.25F * chosen.score ||
                (reading.extraction == chosen.extraction && !reading.outline.empty());
            if (&reading != &chosen && is_worthy) {
                readings.push_back(reading);
            }
        }
    }
    std::ranges::stable_sort(readings, std::greater(), &Reading::score);
    readings.insert(readings.begin(), chosen);
    return readings;
}

}  // namespace wend
