#include <fmt/format.h>

#include "wend/base/failure.h"
#include "wend/base/parallel.h"
#include "wend/footprint/shapes.h"
#include "wend/project/maze_edits.h"
#include "wend/world/fixes.h"

#include "pages.h"
#include "support/catch.h"
#include "support/snapshots/snapshots.h"

namespace wend {
namespace {

struct Verdict {
    std::string complaint;  ///< Empty if every wall is right.
    bool has_marks = false;
    bool marks_found = false;
    bool in_perspective = false;
    bool straightened = false;
};

Verdict judge(std::uint64_t seed) {
    const Snapshot photo = take_snapshot(seed);
    Verdict verdict{.has_marks = photo.start.has_value(),
                    .in_perspective = photo.faults.find("perspective") != std::string::npos};
    try {
        const Trace found = trace({.drawing = Drawing(photo.picture)});
        if (const int wrong = wrong_walls(photo, found); wrong > 0) {
            verdict.complaint = fmt::format("{} ({}): {} wrong\n", seed, photo.faults, wrong);
        }
        const auto is_at = [&](const std::optional<glm::vec2>& end,
                               const std::optional<glm::vec2>& mark) {
            return end && mark && glm::distance(*end, found.from_picture(*mark)) < 0.5F;
        };
        verdict.marks_found = is_at(found.start, photo.start) && is_at(found.goal, photo.goal);

        // Opposite sides are equal again, and so are the diagonals, in the paper's proportions.
        const Polyline corners =
            found.from_picture(Polyline(photo.corners.begin(), photo.corners.end()));
        const auto ratio = [&](int a, int b, int c, int d) {
            return glm::distance(corners[a], corners[b]) / glm::distance(corners[c], corners[d]);
        };
        verdict.straightened = ratio(0, 1, 3, 2) == Approx(1).epsilon(0.06) &&
                               ratio(0, 3, 1, 2) == Approx(1).epsilon(0.06) &&
                               ratio(0, 2, 1, 3) == Approx(1).epsilon(0.06) &&
                               ratio(0, 1, 0, 3) == Approx(photo.aspect).epsilon(0.15);
    } catch (const Failure& failure) {
        verdict.complaint = fmt::format("{} ({}): {}\n", seed, photo.faults, failure.what());
    }
    return verdict;
}

/// The known maze, with a gap of `pixels` in the middle of its north wall's third cell.
Maze with_break(int pixels) {
    Picture page = drawn(known_maze());
    const glm::ivec2 middle = pixel_of({5, 0});
    blot(page, middle - glm::ivec2(pixels / 2, 8), middle + glm::ivec2(pixels - pixels / 2, 8),
         white_paper);
    return traced_from(page);
}

bool is_wall_at(const Maze& maze, glm::ivec2 pixel) {
    const auto& [recipe, layout] = std::get<SketchDesign>(maze.design);
    const glm::vec2 place =
        layout.trace->from_picture(glm::vec2(pixel) / glm::vec2(recipe.drawing.picture().size()));
    return footprint_of(maze).in_wall(place * pitch_of(maze));
}

}  // namespace

TEST_CASE("photos of drawn mazes are traced with no settings") {
    constexpr int photos = 80;  // `bench photos` judges any number of them.
    std::vector<Verdict> verdicts(photos);
    parallel_for(photos, [&](int seed) { verdicts[seed] = judge(seed); });

    std::string complaints;
    for (const Verdict& verdict : verdicts) {
        complaints += verdict.complaint;
    }
    INFO(complaints);
    CHECK(std::ranges::count(verdicts, "", &Verdict::complaint) >= photos * 95 / 100);

    const auto share = [&](bool Verdict::* of, bool Verdict::* that) {
        const auto both = [&](const Verdict& verdict) { return verdict.*of && verdict.*that; };
        return static_cast<double>(std::ranges::count_if(verdicts, both)) /
               static_cast<double>(std::ranges::count(verdicts, true, of));
    };
    CHECK(share(&Verdict::has_marks, &Verdict::marks_found) >= 0.85);
    CHECK(share(&Verdict::in_perspective, &Verdict::straightened) >= 0.85);
}

TEST_CASE("a bold solution is not taken for the walls, however faint they are") {
    Picture page = drawn(known_maze());
    for (Colour& pixel : page.values()) {
        pixel = pixel == white_paper ? pixel : Colour{175, 175, 175};
    }
    const WallSettings walls;
    const Polyline route = survey(GridLayout{known_maze()}, walls, {}).route;
    const glm::vec2 middle = pixel_of(known_maze().size() / 2);
    for (const glm::vec2 point : subdivided(scaled(route, page_pitch / walls.pitch()), 1.0F)) {
        blot(page, glm::ivec2(middle + point) - 4, glm::ivec2(middle + point) + 4, {200, 0, 0});
    }
    Random random(1);
    for (Colour& pixel : page.values()) {
        const auto dim = [grain = random.between(0.85F, 0.9F)](float value) {
            return static_cast<std::uint8_t>(value * grain);
        };
        pixel = {dim(pixel.r), dim(pixel.g), dim(pixel.b)};
    }
    const Maze maze = traced_from(page);
    CHECK(is_wall_at(maze, pixel_of({0, 0})));
    CHECK_FALSE(is_wall_at(maze, middle + route[route.size() / 2] * (page_pitch / walls.pitch())));
}

TEST_CASE("the judge of photos misses neither a lost wall nor an invented one") {
    const Snapshot photo = take_snapshot(1);
    const glm::ivec2 size = photo.picture.size();
    const auto wrong_with_flipped = [&](const WallPlace* flipped) {
        std::vector<Polyline> lines;
        for (const WallPlace& place : photo.places) {
            if (place.stands != (&place == flipped)) {
                lines.push_back({place.from * glm::vec2(size), place.to * glm::vec2(size)});
            }
        }
        return wrong_walls(photo, rasterise(thicken(lines, 4.0F, Ends::round), {.size = size}));
    };
    CHECK(wrong_with_flipped(nullptr) == 0);
    for (const bool stands : {true, false}) {
        CHECK(wrong_with_flipped(&*std::ranges::find(photo.places, stands, &WallPlace::stands)) >
              0);
    }
}

TEST_CASE("a slip of the pen is closed, an opening is not, and what lies between is a problem") {
    const glm::ivec2 middle = pixel_of({5, 0});
    CHECK(is_wall_at(with_break(10), middle));
    CHECK_FALSE(is_wall_at(with_break(34), middle));
    CHECK(build_world(project_around(with_break(34))).problems.empty());

    const Project doubtful = project_around(with_break(17));
    CHECK_FALSE(is_wall_at(doubtful.all<Maze>().front(), middle));
    const std::vector<Problem> problems = build_world(doubtful).problems;
    const auto gap = std::ranges::find(problems, Problem::Kind::doubtful_gap, &Problem::kind);
    REQUIRE(gap != problems.end());
    const Project mended = fixed(doubtful, *gap);
    CHECK(is_wall_at(mended.all<Maze>().front(), middle));
    CHECK(build_world(mended).problems.empty());
}

TEST_CASE("hand edits keep their places on the page through any change of tracing") {
    Maze maze = laid_out({.design = SketchDesign{{Drawing(photographed(drawn(known_maze())))}}});
    auto& [recipe, layout] = std::get<SketchDesign>(maze.design);
    const glm::ivec2 cell = pixel_of({3, 3});
    const glm::vec2 size = recipe.drawing.picture().size();
    REQUIRE_FALSE(is_wall_at(maze, cell));
    layout.strokes.push_back(
        {.paint = Paint::wall, .points = {layout.trace->from_picture(glm::vec2(cell) / size)}});
    const float width = bounds_of(maze).size().x;

    recipe.threshold = 170;
    CHECK(is_wall_at(laid_out(maze), cell));
    CHECK(bounds_of(laid_out(maze)).size().x == Approx(width).epsilon(0.02));
    recipe.corners = Quad{{{0.2F, 0.1F}, {0.8F, 0.0F}, {1.0F, 1.0F}, {0.0F, 0.9F}}};
    CHECK(is_wall_at(laid_out(maze), cell));
    CHECK(bounds_of(laid_out(maze)).size().x != Approx(width).epsilon(0.02));
}

TEST_CASE("hand edits stay on the maze when its picture is cropped") {
    const Picture page = drawn(known_maze());
    Maze maze = traced_from(page);
    auto& [recipe, layout] = std::get<SketchDesign>(maze.design);
    const glm::ivec2 cell = pixel_of({3, 9});
    layout.strokes.push_back(
        {.paint = Paint::wall,
         .points = {layout.trace->from_picture(glm::vec2(cell) / glm::vec2(page.size()))}});
    Picture cropped(page.size() - glm::ivec2(0, 70));
    for_each_place(cropped.size(), [&](glm::ivec2 at) { cropped[at] = page[at]; });
    CHECK(is_wall_at(retraced(maze, {.drawing = Drawing(cropped)}), cell));
}

TEST_CASE("a photo of walls as thick as its corridors is traced") {
    const Blocks blocks = known_maze();
    const int half = GENERATE(11, 13);
    Picture page = drawn(blocks);
    for_each_place(blocks.size(), [&](glm::ivec2 block) {
        for (const glm::ivec2 next : {block + grid_sides[0], block + grid_sides[1]}) {
            if (blocks[block] == Block::wall &&
                blocks.value_or(next, Block::outside) == Block::wall) {
                blot(page, pixel_of(block) - half, pixel_of(next) + half);
            }
        }
    });
    const Maze maze = laid_out({.design = SketchDesign{{Drawing(photographed(page))}}});
    for_each_place(blocks.size(), [&](glm::ivec2 block) {
        REQUIRE(is_wall_at(maze, pixel_of(block)) == (blocks[block] == Block::wall));
    });
}

TEST_CASE("blank squared paper is refused") {
    const Drawing paper = Drawing(photographed(drawn(Blocks({17, 13}, Block::wall))));
    CHECK_THROWS_WITH(trace({.drawing = paper}), says("squared paper"));
}

TEST_CASE("light lines on dark, and coloured ones, trace as black ones do") {
    const Picture page = drawn(known_maze());
    const auto [ink, paper] = GENERATE(table<Colour, Colour>({{{255, 255, 255}, {0, 0, 0}},
                                                              {{20, 60, 220}, {255, 255, 255}},
                                                              {{250, 220, 0}, {255, 255, 255}}}));
    Picture recoloured = page;
    for (Colour& pixel : recoloured.values()) {
        pixel = pixel == white_paper ? paper : ink;
    }
    CHECK(trace({.drawing = Drawing(recoloured)}).walls == trace({.drawing = Drawing(page)}).walls);
}

}  // namespace wend
