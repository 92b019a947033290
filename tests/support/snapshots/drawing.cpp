// The maze, the paper and the pen of a snapshot.

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <opencv2/imgproc.hpp>

#include "scene.h"

namespace wend {
namespace {

enum class Nib : std::uint8_t { marker, pencil, hatched, print, coloured, chalk };

struct Pen {
    Nib nib;
    const char* name;
    float width;  ///< Cells.
    Tint ink;
    float wobble;    ///< Cells to either side.
    float swell;     ///< The share by which the width varies.
    float faintest;  ///< The opacity in the pits of the paper's grain.
};

/// For each cell, the next cell on the way to the first one: a spanning tree.
using Ways = Grid<glm::ivec2>;

glm::vec2 middle_of(glm::ivec2 cell) {
    return glm::vec2(cell) + 0.5F;
}

glm::vec2 shake(Random& random, float reach) {
    return {random.between(-reach, reach), random.between(-reach, reach)};
}

Ways carve(glm::ivec2 cells, glm::ivec2 first, Random& random) {
    constexpr glm::ivec2 unvisited{-9, -9};
    Ways ways(cells, unvisited);
    ways[first] = first;
    std::vector<glm::ivec2> trail{first};
    while (!trail.empty()) {
        const glm::ivec2 here = trail.back();
        auto sides = grid_sides;
        random.shuffle<glm::ivec2>(sides);
        const auto* const side = std::ranges::find_if(
            sides, [&](glm::ivec2 step) { return ways.value_or(here + step, here) == unvisited; });
        if (side == sides.end()) {
            trail.pop_back();
        } else {
            ways[here + *side] = here;
            trail.push_back(here + *side);
        }
    }
    return ways;
}

Pen choose_pen(PhotoScene& scene) {
    static const std::array<Pen, 6> pens{{
        {Nib::marker, "marker", 0.17F, {42, 34, 36}, 0.05F, 0.35F, 0.85F},
        {Nib::pencil, "pencil", 0.05F, {95, 95, 102}, 0.05F, 0.2F, 0.4F},
        {Nib::hatched, "hatched", 0.28F, {38, 30, 72}, 0.03F, 0.0F, 0.8F},
        {Nib::print, "print", 0.045F, {35, 35, 38}, 0.0F, 0.0F, 0.95F},
        {Nib::coloured, "coloured", 0.1F, {}, 0.05F, 0.2F, 0.8F},
        {Nib::chalk, "chalk", 0.11F, {235, 235, 225}, 0.05F, 0.3F, 0.45F},
    }};
    static const std::array<Tint, 5> inks{
        {{30, 65, 180}, {115, 45, 155}, {15, 120, 135}, {195, 40, 45}, {30, 125, 60}}};
    Pen pen = pens[scene.random.below(pens.size())];
    pen.width = std::max(pen.width * scene.random.between(0.75F, 1.25F), 2.0F * scene.pixel);
    if (pen.nib == Nib::coloured) {
        // Nobody marks the start and the goal in the colour of the walls.
        pen.ink = inks[scene.random.below(scene.truth.start ? 3 : 5)];
    }
    scene.note(pen.name);
    return pen;
}

void rule_paper(PhotoScene& scene, const Pen& pen, const std::string& pattern) {
    // On half of the sheets the walls follow the ruling, as most people draw them.
    const bool followed = scene.random.chance(0.5F);
    const float fitting = scene.pixel < 1.0F / 50 ? 0.5F : 1.0F;
    const float pitch = followed ? fitting : scene.random.between(18, 34) * scene.pixel;
    const glm::vec2 offset = shake(scene.random, followed ? 0.0F : pitch);
    const float width = std::min(pen.width * 0.5F, scene.random.between(1.0F, 1.6F) * scene.pixel);
    const Bounds& page = scene.page;
    Stencil ruling(scene);
    for_each_place(glm::ivec2(page.low / pitch) - 1, glm::ivec2(page.high / pitch) + 1,
                   [&](glm::ivec2 knot) {
                       const glm::vec2 at = glm::vec2(knot) * pitch + offset;
                       if (pattern == "dotted") {
                           ruling.dot(at, width * 0.9F);
                           return;
                       }
                       if (knot.x == 0) {
                           ruling.line({page.low.x, at.y}, {page.high.x, at.y}, width);
                       }
                       if (knot.y == 0 && pattern == "squared") {
                           ruling.line({at.x, page.low.y}, {at.x, page.high.y}, width);
                       }
                   });
    const Tint tint = scene.random.chance(0.5F) ? Tint(90, 130, 195) : Tint(105, 110, 122);
    const float strength = scene.random.between(0.45F, 0.9F);
    scene.paint(ruling.cover(), tint, strength * (pen.nib == Nib::pencil ? 0.55F : 1.0F));
}

void lay_paper(PhotoScene& scene, const Pen& pen) {
    static const std::array<std::string, 5> papers{"plain", "grainy", "ruled", "squared", "dotted"};
    const std::string& paper = papers[scene.random.below(papers.size())];
    scene.note(paper);
    const bool grainy = paper == "grainy";
    if (pen.nib == Nib::chalk) {
        scene.image = scene.random.chance(0.5F) ? cv::Vec3b(42, 66, 55) : cv::Vec3b(40, 41, 47);
    } else {
        scene.image = grainy ? cv::Vec3b(232, 208, 165) : cv::Vec3b(238, 238, 236);
    }
    if (grainy) {
        scene.paint(scene.mottle({2, 2}, 0, 255), {135, 115, 85}, 0.22F);
    } else if (paper != "plain") {
        rule_paper(scene, pen, paper);
    }
}

/// A wall as a ballpoint fills it: many thin lines along it, with paper showing between them.
void hatch(PhotoScene& scene, Stencil& ink, const Pen& pen, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 along = glm::normalize(to - from) * pen.width / 2.0F;
    const glm::vec2 side = quarter_turn(along);
    const float thin = 1.5F * scene.pixel;
    const int lines = static_cast<int>(1.3F * pen.width / thin) + 2;
    for (int i = 0; i < lines; ++i) {
        const glm::vec2 lane =
            side * (2.0F * static_cast<float>(i) / static_cast<float>(lines - 1) - 1);
        const glm::vec2 first = from - along + lane + shake(scene.random, 0.035F);
        ink.line(first, to + along + lane + shake(scene.random, 0.035F), thin);
    }
}

void stroke(PhotoScene& scene, Stencil& ink, const Pen& pen, glm::vec2 from, glm::vec2 to,
            bool broken) {
    constexpr int steps = 16;
    Random& random = scene.random;
    const glm::vec2 bow = shake(random, pen.wobble * 0.7F);
    const glm::vec2 wave = shake(random, pen.wobble * 0.3F);
    const float pressure = random.between(-pen.swell, pen.swell);
    const auto point_at = [&](float t) {
        return glm::mix(from, to, t) + bow * direction_at(t / 2).y + wave * direction_at(t).y;
    };
    const auto width_at = [&](float t) {
        return pen.width * (1 + pressure * direction_at(t / 2).y);
    };
    const auto draw = [&](float first, float last) {
        glm::vec2 before = point_at(first);
        for (int i = 0; i <= steps; ++i) {
            const float t = glm::mix(first, last, static_cast<float>(i) / steps);
            const float width = width_at(t);
            ink.dot(point_at(t), (width - scene.pixel / 2) / 2);
            if (i > 0) {
                ink.line(before, point_at(t), width);
            }
            before = point_at(t);
        }
    };
    if (!broken) {
        draw(0, 1);
        return;
    }
    // The bare paper between the two round ends stays under a quarter of a corridor.
    const float where = random.between(0.3F, 0.7F);
    const float gap = random.between(0.06F, 0.2F) * (1 - pen.width) + width_at(where);
    draw(0, where - gap / 2);
    draw(where + gap / 2, 1);
}

void draw_walls(PhotoScene& scene, const Pen& pen, const Ways& ways, glm::ivec2 start,
                glm::ivec2 goal) {
    Grid<glm::vec2> posts(ways.size() + 1);
    for_each_place(posts.size(), [&](glm::ivec2 at) {
        posts[at] = glm::vec2(at) + shake(scene.random, pen.wobble);
    });
    const bool breaks =
        pen.nib != Nib::hatched && pen.nib != Nib::print && scene.suffers("breaks", 0.35F);
    Stencil ink(scene);
    for_each_place(posts.size(), [&](glm::ivec2 at) {
        for (const glm::ivec2 along : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
            if (!posts.contains(at + along)) {
                continue;
            }
            const glm::ivec2 other = at - glm::ivec2(along.y, along.x);
            const bool entrance =
                !scene.truth.closed && along.x == 1 && (at == start || other == goal);
            const bool stands =
                !entrance && ways.value_or(at, at) != other && ways.value_or(other, other) != at;
            const glm::vec2 from = posts[at];
            const glm::vec2 to = posts[at + along];
            scene.truth.places.push_back(
                {scene.to_fractions(from),
                 scene.to_fractions(to),
                 {scene.to_fractions(middle_of(at)), scene.to_fractions(middle_of(other))},
                 stands});
            if (stands && pen.nib == Nib::hatched) {
                hatch(scene, ink, pen, from, to);
            } else if (stands) {
                stroke(scene, ink, pen, from, to, breaks && scene.random.chance(0.06F));
            }
        }
    });
    cv::Mat1b cover;
    cv::multiply(ink.cover(), scene.mottle({2, 2}, pen.faintest, 1), cover, 1, CV_8U);
    scene.paint(cover, pen.ink);
}

void draw_solution(PhotoScene& scene, const Pen& pen, const Ways& ways, glm::ivec2 goal) {
    const float width = std::max(scene.random.between(0.05F, 0.11F), 2 * scene.pixel);
    Stencil ink(scene);
    glm::vec2 before = middle_of(goal);
    for (glm::ivec2 at = goal; ways[at] != at; at = ways[at]) {
        const glm::vec2 next = middle_of(ways[at]) + shake(scene.random, 0.1F);
        ink.line(before, next, width);
        ink.dot(next, width / 2);
        before = next;
    }
    const bool red_walls = pen.nib == Nib::coloured && pen.ink[0] > 150;
    const bool blue = red_walls || (pen.nib != Nib::coloured && pen.nib != Nib::hatched &&
                                    scene.random.chance(0.4F));
    const Tint warm = scene.truth.start ? Tint(240, 145, 30) : Tint(220, 50, 50);
    scene.paint(ink.cover(), blue ? Tint(50, 120, 225) : warm, 0.9F);
}

void draw_mark(PhotoScene& scene, glm::ivec2 cell, const Tint& tint) {
    Stencil ink(scene);
    const float radius = scene.random.between(0.17F, 0.25F);
    for (int dab = 0; dab < 4; ++dab) {
        ink.dot(middle_of(cell) + shake(scene.random, 0.06F), radius);
    }
    scene.paint(ink.cover(), tint, 0.92F);
}

void write_caption(PhotoScene& scene, const Pen& pen) {
    static const std::array<const char*, 3> captions{"Find the way out!", "My maze, by Sam",
                                                     "Puzzle no. 14"};
    cv::Mat1b text = cv::Mat1b::zeros(50, 320);
    cv::putText(text, captions[scene.random.below(captions.size())], {4, 32},
                cv::FONT_HERSHEY_SIMPLEX, 1.0, 255, 2, cv::LINE_AA);
    const glm::vec2 size(scene.truth.cells);
    const float scale = size.x * scene.random.between(0.55F, 0.85F) / 320;
    const cv::Matx33f on_page(scale, 0, size.x * 0.12F, 0, scale, size.y + 0.7F, 0, 0, 1);
    cv::Mat1b cover;
    cv::warpPerspective(text, cover, scene.view * on_page, scene.image.size());
    scene.paint(cover, pen.ink, (1 + pen.faintest) / 2);
}

}  // namespace

void draw_maze(PhotoScene& scene) {
    Snapshot& truth = scene.truth;
    truth.closed = scene.random.chance(0.4F);
    // Entrances are in the top and bottom rows. Marks in a closed frame may lie further in.
    const int inset = truth.closed ? scene.random.below(truth.cells.y / 2) : 0;
    const glm::ivec2 start{scene.random.below(truth.cells.x), inset};
    const glm::ivec2 goal{scene.random.below(truth.cells.x), truth.cells.y - 1 - inset};
    if (truth.closed || scene.random.chance(0.15F)) {
        truth.start = scene.to_fractions(middle_of(start));
        truth.goal = scene.to_fractions(middle_of(goal));
    }
    const Ways ways = carve(truth.cells, start, scene.random);
    const Pen pen = choose_pen(scene);
    lay_paper(scene, pen);
    draw_walls(scene, pen, ways, start, goal);
    if (scene.suffers("solution", 0.18F)) {
        draw_solution(scene, pen, ways, goal);
    }
    if (truth.start) {
        scene.note("marks");
        draw_mark(scene, start, {45, 165, 75});
        draw_mark(scene, goal, {220, 50, 55});
    }
    if (scene.suffers("caption", 0.25F)) {
        write_caption(scene, pen);
    }
}

}  // namespace wend
