#include "wend/exports/print.h"

#include <QGuiApplication>
#include <QImage>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include "wend/exports/series.h"

#include "dock.h"
#include "files/scratch.h"
#include "project/specimens.h"
#include "support/gardens.h"

namespace wend {
namespace {

/// A folder to print into, and the application that fonts need.
class PrintShop : public Scratch {
public:
    /// As Poppler draws it, in grey, at ten pixels a millimetre.
    [[nodiscard]] QImage proof(const Maze& maze, const PrintSettings& print) const {
        put("a.pdf", print_pdf({maze}, print));
        REQUIRE(run("pdftoppm -gray -r 254 -singlefile a.pdf a").status == 0);
        return QImage(path("a.pgm"));
    }

private:
    std::array<std::string, 3> words_{"test", "-platform", "offscreen"};
    std::array<char*, 3> arguments_{words_[0].data(), words_[1].data(), words_[2].data()};
    int count_ = 3;
    QGuiApplication application_{count_, arguments_.data()};
};

struct Blot {
    Bounds bounds;
    int pixels = 0;
};

Blot ink_of(const QImage& page, const QRect& within) {
    Blot ink;
    for_each_place({within.left(), within.top()}, {within.right() + 1, within.bottom() + 1},
                   [&](glm::ivec2 at) {
                       if (qGray(page.pixel(at.x, at.y)) < 128) {
                           ink.bounds.include(at);
                           ++ink.pixels;
                       }
                   });
    return ink;
}

struct SvgLayer {
    bool hidden = false;
    QString path;
};

std::map<QString, SvgLayer> layers_of(const QByteArray& svg) {
    std::map<QString, SvgLayer> layers;
    QXmlStreamReader reader(svg);
    QString layer;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (reader.name() == u"g") {
            layer = reader.attributes().value("id").toString();
            layers[layer].hidden = reader.attributes().value("style") == u"display:none";
        } else if (reader.name() == u"path") {
            layers[layer].path += reader.attributes().value("d");
        }
    }
    REQUIRE_FALSE(reader.hasError());
    return layers;
}

/// The end of each step of a path.
Polyline points_of(const QString& path) {
    Polyline points;
    for (const QString& step : path.split(QRegularExpression("[MLAZ]"), Qt::SkipEmptyParts)) {
        const QStringList numbers = step.split(' ');
        points.emplace_back(numbers[numbers.size() - 2].toFloat(), numbers.back().toFloat());
    }
    return points;
}

constexpr PrintSettings card{.page = {100, 120}, .margin = 8};

}  // namespace

TEST_CASE_METHOD(PrintShop, "an SVG has layers in metres, whatever the maze is called") {
    for (Maze maze : one_of_each(1)) {
        CAPTURE(maze.name);
        maze.name = "<Tom & \"Jerry\">\x01 迷路";
        const QByteArray svg = print_svg(maze, {});
        const auto layers = layers_of(svg);
        CHECK(svg.contains("width=\"210mm\" height=\"297mm\""));
        CHECK_FALSE(layers.at("walls").hidden);
        CHECK((layers.at("solution").hidden && layers.at("centre-lines").hidden));
        CHECK_FALSE(layers_of(print_svg(maze, {.solution = true})).at("solution").hidden);
        CHECK(bounds_of(points_of(layers.at("walls").path)).size().x ==
              Approx(bounds_of(maze).size().x).epsilon(0.25));
        CHECK(glm::distance(points_of(layers.at("solution").path).back(), *survey(maze).goal) <
              0.01F);
    }
    const Bounds walls =
        bounds_of(points_of(layers_of(print_svg(grid_maze({4, 6}), {})).at("walls").path));
    CHECK(walls.size() == glm::vec2(10.5F, 15.5F));
}

TEST_CASE_METHOD(PrintShop, "a circular maze's walls are true arcs") {
    const Maze maze = laid_out(
        {.design = CircularDesign{{.pattern = GENERATE(Pattern::gates, Pattern::branching)}}});
    const QString path = layers_of(print_svg(maze, {})).at("walls").path;
    CHECK(path.contains(QRegularExpression(R"(A(17\.99\d|18\.00\d) )")));
    CHECK(path.count('A') > 40);
    CHECK(path.count('L') < 6 * path.count('A'));
}

TEST_CASE_METHOD(PrintShop, "a PDF is the size asked for, and carries its fonts") {
    const auto [page, points] = GENERATE(table<glm::vec2, std::string>(
        {{{210, 297}, "595 x 842"}, {{215.9F, 279.4F}, "612 x 792"}, {{254, 127}, "720 x 360"}}));
    put("a.pdf", print_pdf({grid_maze({5, 5})}, {.page = page}));
    CHECK_THAT(run("pdfinfo a.pdf").out, says(points) && says("Pages:           1"));
    CHECK_THAT(run("pdffonts a.pdf").out, says("DejaVuSans") && says("Identity-H       yes"));
}

TEST_CASE_METHOD(PrintShop, "a book has a maze a page, and the solutions at the back") {
    const std::vector<Maze> mazes = series_from(grid_maze({6, 6}, 40), {3});
    CHECK(mazes[2].design == grid_maze({6, 6}, 42).design);
    put("a.pdf", print_pdf(mazes, {}));
    CHECK_THAT(run("pdfinfo a.pdf").out, says("Pages:           6"));
    CHECK_THAT(run("pdftotext -f 3 -l 3 a.pdf -").out, says("Maze 3"));
    CHECK_THAT(run("pdftotext -f 4 -l 4 a.pdf -").out, says("Solution 1"));
}

TEST_CASE_METHOD(PrintShop, "no ink strays into the margins, and a solution shows in grey") {
    for (Maze maze : one_of_each(2)) {
        CAPTURE(maze.name);
        maze.name = "The long and winding way through the walled garden of the old rectory";
        PrintSettings print = card;
        const QImage puzzle = proof(maze, print);
        print.solution = true;
        const QImage solved = proof(maze, print);
        CHECK(ink_of(solved, solved.rect()).pixels > ink_of(puzzle, puzzle.rect()).pixels + 2000);
        print.setting_out = true;
        for (const QImage& page : {solved, proof(maze, print)}) {
            const Bounds ink = ink_of(page, page.rect()).bounds;
            CHECK(std::min(ink.low.x, ink.low.y) >= 79);
            CHECK(ink.high.x <= 921);
            CHECK(ink.high.y <= 1121);
        }
    }
}

TEST_CASE_METHOD(PrintShop, "lines print as thick as asked") {
    PrintSettings print = card;
    print.line = GENERATE(0.5F, 2.0F);
    // One cell between its side walls, or between its top and bottom ones.
    const QImage page = proof(grid_maze({1, 1}), print);
    const int across = ink_of(page, {50, 450, 900, 1}).pixels;
    const int down = ink_of(page, {350, 200, 1, 800}).pixels;
    CHECK(std::max(across, down) == Approx(20.0F * print.line).margin(2));
    print.line = 30.0F;
    CHECK_THROWS_WITH(print_pdf({grid_maze({9, 9})}, print), says("fill the corridors"));
}

TEST_CASE_METHOD(PrintShop, "the marks for start and goal leave the entrances open") {
    // 70 mm for 10.5 m, about the middle of the card.
    const Maze maze = grid_maze({4, 4});
    const QImage page = proof(maze, card);
    const std::vector<Entrance> entrances = survey(maze).entrances;
    REQUIRE(entrances.size() == 2);
    for (const Entrance& entrance : entrances) {
        const auto ink_at = [&](float outward, int half) {
            const glm::ivec2 at =
                glm::vec2(500, 600) + entrance.at * (700.0F / 10.5F) + outward * entrance.outward;
            return ink_of(page, {at.x - half, at.y - half, 2 * half, 2 * half}).pixels;
        };
        CHECK(ink_at(-10, 14) == 0);
        CHECK(ink_at(50, 25) > 100);
    }
}

TEST_CASE_METHOD(PrintShop, "a setting-out plan is true to the round scale that it states") {
    const QImage page = proof(grid_maze({12, 12}), {.setting_out = true});
    CHECK_THAT(run("pdftotext -raw a.pdf -").out,
               says("Scale 1:200") && says("28") && (says("8 m") || says("8m")));
    // Across a row that passes between the grid's numbers.
    CHECK(ink_of(page, {270, 1440, 1560, 1}).bounds.size().x == Approx(30.5 * 50).margin(45));
}

TEST_CASE_METHOD(PrintShop, "a printed PNG has 300 dots an inch, and the PDF's ink") {
    const Maze maze = grid_maze({6, 6});
    const QImage page = QImage::fromData(print_png(maze, card));
    CHECK(page.size() == QSize(1181, 1417));
    CHECK(page.dotsPerMeterX() == 11811);
    const QImage pdf = proof(maze, card);
    CHECK(ink_of(page, page.rect()).pixels / (1.181 * 1.181) ==
          Approx(ink_of(pdf, pdf.rect()).pixels).epsilon(0.04));
}

TEST_CASE_METHOD(PrintShop, "a park's plan is true to its scale, with north up") {
    put("a.pdf", print_park(lopsided_world(), {}, false, "Park", "pdf"));
    const std::string words = run("pdftotext a.pdf -").out;
    CHECK_THAT(words, says("Scale 1:2500") && says("Hedges") && says("Lookout"));
    CHECK_THAT(words, says("Contours every") && says("Bridges have") && says("Tunnels are"));
    REQUIRE(run("pdftoppm -r 254 -singlefile a.pdf a").status == 0);
    const QImage page(path("a.ppm"));
    const auto colour_at = [&](glm::vec2 point) {
        const glm::ivec2 pixel = glm::vec2(1050, 1485) + 4.0F * (point - glm::vec2(200, 150));
        return page.pixelColor(pixel.x, pixel.y);
    };
    CHECK(colour_at({90, 6}).blue() > colour_at({90, 6}).red() + 40);
    CHECK(colour_at({40, 260}).green() > colour_at({40, 260}).blue() + 20);
    const Site& site = lopsided_world().sites[2];
    CHECK(
        colour_at(site.maze.placement.to_map(site.footprint->bounds().low + glm::vec2(0.25F, 6.0F)))
            .value() < 120);

    const QByteArray svg = print_park(lopsided_world(), {.solution = true}, true, "<&", "svg");
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        reader.readNext();
    }
    CHECK(!reader.hasError());
    CHECK(svg.contains("id=\"roads\""));
}

}  // namespace wend
