#include "design_json.h"

#include <glm/gtc/type_ptr.hpp>

#include "wend/files/pictures.h"

namespace wend {
namespace {

/// These are in the order of `Block`. The first two are also those of `Paint`.
constexpr std::string_view block_letters = ".#-";

/// A tile's open sides are the bits of a base64 digit. The last letter is for no tile.
constexpr std::string_view tile_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-";

constexpr std::array<std::string_view, 2> paint_names{"road", "wall"};
constexpr std::array<std::string_view, 4> shape_names{"freehand", "ruled", "area", "doorway"};
constexpr std::array<std::string_view, 4> doubt_names{"disputed", "opening", "room", "poor"};

template <typename Enum>
std::string letters_of(std::span<const Enum> values) {
    std::string letters(values.size(), ' ');
    std::ranges::transform(values, letters.begin(), [](Enum value) {
        return block_letters[static_cast<std::size_t>(value)];
    });
    return letters;
}

void check_letters(const JsonField& field, std::string_view allowed, std::size_t count) {
    const std::string& letters = field.text();
    field.require(
        letters.size() == count && letters.find_first_not_of(allowed) == std::string::npos,
        phrase("{} of the letters {}", count, allowed));
}

/// The letters must have passed `check_letters`.
template <typename Enum>
void read_letters(const JsonField& field, std::span<Enum> values) {
    std::ranges::transform(field.text(), values.begin(), [](char letter) {
        return static_cast<Enum>(block_letters.find(letter));
    });
}

std::string base64_png(const QImage& image) {
    return png_of(image).toBase64().toStdString();
}

Picture read_png(const JsonField& field) {
    return decode_picture(QByteArray::fromBase64(QByteArray::fromStdString(field.text())),
                          QString::fromStdString(field.place()));
}

void write_mask(const Mask& mask, Json& maze) {
    if (!mask.empty()) {
        GreyPicture picture(mask.size());
        std::ranges::transform(mask.values(), picture.values().begin(),
                               [](std::uint8_t inside) { return inside != 0 ? 0 : 255; });
        maze["mask"] = base64_png(image_of(picture));
    }
}

Mask read_mask(const JsonField& maze) {
    if (!maze.has("mask")) {
        return {};
    }
    const Picture picture = read_png(maze["mask"]);
    Mask mask(picture.size());
    std::ranges::transform(picture.values(), mask.values().begin(),
                           [](Colour colour) { return colour.g < 128 ? 1 : 0; });
    return mask;
}

Json strokes_json(const std::vector<Stroke>& strokes) {
    Json array = Json::array();
    for (const Stroke& stroke : strokes) {
        array.push_back({{"paint", paint_names.at(static_cast<std::size_t>(stroke.paint))},
                         {"shape", shape_names.at(static_cast<std::size_t>(stroke.shape))},
                         {"points", json_of(stroke.points)}});
        if (stroke.width) {
            array.back()["width"] = *stroke.width;
        }
    }
    return array;
}

std::vector<Stroke> read_strokes(const JsonField& field) {
    std::vector<Stroke> strokes;
    for (const JsonField& item : field.items()) {
        strokes.push_back({static_cast<Paint>(item["paint"].choice(paint_names)),
                           static_cast<Stroke::Shape>(item["shape"].choice(shape_names)),
                           item["points"].line(1)});
        if (item.has("width")) {
            strokes.back().width = item["width"].number(0.0F, 1.0F);
        }
    }
    return strokes;
}

Json doubts_json(const std::vector<Doubt>& doubts) {
    Json array = Json::array();
    for (const Doubt& doubt : doubts) {
        array.push_back({{"kind", doubt_names.at(static_cast<std::size_t>(doubt.kind))},
                         {"at", json_of(doubt.at)}});
    }
    return array;
}

Outlines read_ground(const JsonField& field) {
    Outlines ground = field.lines(3);
    field.require(
        std::ranges::any_of(ground, [](const Ring& ring) { return signed_area(ring) > 0.01F; }),
        "rings that enclose some ground");
    return ground;
}

Json crossings_json(const std::vector<Crossing>& crossings) {
    Json array = Json::array();
    for (const auto& [cell, side, flight] : crossings) {
        array.push_back({{"column", cell.x}, {"row", cell.y}, {"side", side}, {"flight", flight}});
    }
    return array;
}

void read_crossings(const JsonField& field, Weavable auto& layout) {
    for (const JsonField& item : field.items_of("crossings")) {
        layout.crossings.push_back(
            {{item["column"].count(0, max_grid_cells), item["row"].count(0, max_grid_cells)},
             item["side"].count(0, 2),
             item["flight"].count(1, Crossing::longest_flight)});
    }
    if (!layout.crossings.empty()) {
        field["crossings"].require(
            has_sound_crossings(layout),
            "apart from one another, on straight passages with walls on both sides");
    }
}

Json layout_json(const GridLayout& layout) {
    const Blocks& blocks = *layout.blocks;
    Json rows = Json::array();
    for (int y = 0; y < blocks.height(); ++y) {
        rows.push_back(letters_of(blocks.row(y)));
    }
    return {{"blocks", std::move(rows)}, {"crossings", crossings_json(layout.crossings)}};
}

GridLayout read_blocks(const JsonField& layout) {
    const JsonField field = layout["blocks"];
    const std::vector<JsonField> rows = field.items();
    const auto fits = [](std::size_t count) {
        return count % 2 == 1 && count > 1 && count / 2 <= max_grid_cells;
    };
    field.require(
        fits(rows.size()) && fits(rows.front().text().size()),
        phrase("an odd number of rows and of columns, from 3 to {}", 2 * max_grid_cells + 1));
    for (const JsonField& row : rows) {
        check_letters(row, block_letters, rows.front().text().size());
    }
    Blocks blocks({rows.front().text().size(), rows.size()});
    for (int y = 0; y < blocks.height(); ++y) {
        read_letters(rows[y], blocks.row(y));
    }
    bool has_cells = false;
    for_each_place(blocks.size() / 2, [&](glm::ivec2 cell) {
        has_cells = has_cells || blocks[2 * cell + 1] != Block::outside;
    });
    field.require(has_cells, "a maze of at least one cell");
    GridLayout read{std::move(blocks)};
    read_crossings(layout, read);
    return read;
}

Json layout_json(const TiledLayout& layout) {
    const Tiles& tiles = layout.tiles;
    std::vector rows(tiles.size().y, std::string(tiles.size().x, ' '));
    for_each_place(tiles.size(), [&](glm::ivec2 at) {
        const TileWalls cell = layout[tiles.cell(at)];
        rows[at.y][at.x] =
            tile_letters[cell.is_in_maze() ? cell.bits % TileWalls::in_maze : TileWalls::in_maze];
    });
    return {{"tiling", tiling_names.at(static_cast<std::size_t>(tiles.tiling()))},
            {"tiles", rows},
            {"crossings", crossings_json(layout.crossings)}};
}

TiledLayout read_tiles(const JsonField& layout) {
    const JsonField field = layout["tiles"];
    const std::vector<JsonField> rows = field.items();
    const auto fits = [](std::size_t count) { return count > 0 && count <= max_grid_cells; };
    field.require(fits(rows.size()) && fits(rows.front().text().size()),
                  phrase("from 1 to {} rows and columns", max_grid_cells));
    for (const JsonField& row : rows) {
        check_letters(row, tile_letters, rows.front().text().size());
    }
    const Tiles tiles(
        static_cast<Tiling>(1 + layout["tiling"].choice(std::span(tiling_names).subspan(1))),
        {rows.front().text().size(), rows.size()});
    std::vector<TileWalls> cells(tiles.cell_count());
    for_each_place(tiles.size(), [&](glm::ivec2 at) {
        if (const std::size_t open = tile_letters.find(rows[at.y].text()[at.x]);
            open < TileWalls::in_maze) {
            const Tiles::Cell cell = tiles.cell(at);
            cells[cell].bits |= TileWalls::in_maze;
            tiles.for_each_side(cell, [&](int side) {
                if (TileWalls{static_cast<std::uint8_t>(open)}.is_open(side)) {
                    set_side(tiles, cells, cell, side, true);
                }
            });
        }
    });
    field.require(std::ranges::any_of(cells, &TileWalls::is_in_maze),
                  "a maze of at least one cell");
    TiledLayout read{tiles, std::move(cells)};
    read_crossings(layout, read);
    return read;
}

Json layout_json(const CircularLayout& layout) {
    return {{"hub", layout.rings.hub_radius()},
            {"rings", layout.rings.rim() - 1},
            {"gated", layout.gated},
            {"razed", layout.razed},
            {"walls", letters_of(std::span(*layout.walls))}};
}

CircularLayout read_rings(const JsonField& layout) {
    const Rings rings(layout["hub"].number(1.0F, 2.0F), layout["rings"].count(1, max_rings));
    check_letters(layout["walls"], block_letters.substr(0, 2), rings.wall_count());
    std::vector<Paint> walls(rings.wall_count());
    read_letters(layout["walls"], std::span(walls));
    CircularLayout read{rings, std::move(walls), layout["gated"].truth()};
    for (const JsonField& arc : layout.items_of("razed")) {
        read.razed.insert(arc.count(0, rings.wall_count() - 1));
    }
    return read;
}

Json layout_json(const FreestyleLayout& layout) {
    return {{"area", json_of(*layout.area)},
            {"paths", json_of(*layout.paths)},
            {"strokes", strokes_json(layout.strokes)}};
}

FreestyleLayout read_paths(const JsonField& layout) {
    return {read_ground(layout["area"]), layout["paths"].lines(2), read_strokes(layout["strokes"])};
}

void write(const GridDesign& design, Json& maze) {
    maze["layout"] =
        std::visit([](const auto& layout) { return layout_json(layout); }, design.layout);
    write_mask(*design.recipe.mask, maze);
}

void read(const JsonField& maze, GridDesign& design) {
    const JsonField layout = maze["layout"];
    design.layout = layout.has("tiles") ? AnyGridLayout(read_tiles(layout)) : read_blocks(layout);
    design.recipe.mask = read_mask(maze);
}

void write(const CircularDesign& design, Json& maze) {
    maze["layout"] =
        std::visit([](const auto& layout) { return layout_json(layout); }, design.layout);
}

void read(const JsonField& maze, CircularDesign& design) {
    const JsonField layout = maze["layout"];
    design.layout =
        layout.has("paths") ? AnyCircularLayout(read_paths(layout)) : read_rings(layout);
}

void write(const FreestyleDesign& design, Json& maze) {
    maze["layout"] = layout_json(design.layout);
    write_mask(*design.recipe.mask, maze);
}

void read(const JsonField& maze, FreestyleDesign& design) {
    design.layout = read_paths(maze["layout"]);
    design.recipe.mask = read_mask(maze);
}

void write(const SketchDesign& design, Json& maze) {
    const Trace& trace = *design.layout.trace;
    const std::span matrix(glm::value_ptr(trace.from_picture.matrix), 9);
    maze["layout"] = {{"from-picture", std::vector(matrix.begin(), matrix.end())},
                      {"stroke-width", trace.stroke_width},
                      {"walls", json_of(trace.walls)},
                      {"ground", json_of(trace.ground)},
                      {"start", json_of(trace.start)},
                      {"goal", json_of(trace.goal)},
                      {"doubtful-gaps", json_of(trace.doubtful_gaps)},
                      {"doubts", doubts_json(trace.doubts)},
                      {"narrows", json_of(trace.narrows)},
                      {"strokes", strokes_json(design.layout.strokes)}};
    if (const auto& corners = design.recipe.corners) {
        maze["corners"] = json_of(Polyline(corners->begin(), corners->end()));
    }
    for (const InkChoice& choice : design.recipe.choices) {
        maze["ink-choices"].push_back({{"at", json_of(choice.at)}, {"kept", choice.kept}});
    }
    maze["source"] = design.recipe.source;
    maze["picture"] = base64_png(image_of(design.recipe.drawing.picture()));
}

Projection read_projection(const JsonField& field) {
    constexpr float largest = 1e9F;
    const std::vector<JsonField> numbers = field.items();
    field.require(numbers.size() == 9, "nine numbers");
    Projection projection;
    std::ranges::transform(numbers, glm::value_ptr(projection.matrix), [](const JsonField& number) {
        return number.number(-largest, largest);
    });
    field.require(glm::determinant(projection.matrix) > 0.0F,
                  "a matrix that neither flattens nor mirrors");
    return projection;
}

void read(const JsonField& maze, SketchDesign& design) {
    const JsonField layout = maze["layout"];
    Trace trace{layout["walls"].lines(3),
                read_ground(layout["ground"]),
                read_projection(layout["from-picture"]),
                layout["stroke-width"].number(0.0F, 0.9999F),
                layout["start"].point_or_null(),
                layout["goal"].point_or_null(),
                layout["doubtful-gaps"].lines(2)};
    for (const JsonField& doubt : layout.items_of("doubts")) {
        trace.doubts.push_back(
            {static_cast<Doubt::Kind>(doubt["kind"].choice(doubt_names)), doubt["at"].point()});
    }
    if (layout.has("narrows")) {
        trace.narrows = layout["narrows"].lines(1);
    }
    design.layout = {std::move(trace), read_strokes(layout["strokes"])};
    for (const JsonField& choice : maze.items_of("ink-choices")) {
        design.recipe.choices.push_back({choice["at"].point(), choice["kept"].truth()});
    }
    if (maze.has("corners")) {
        const Polyline points = maze["corners"].line(4);
        design.recipe.corners = Quad{points[0], points[1], points[2], points[3]};
        maze["corners"].require(points.size() == 4 && is_convex(*design.recipe.corners),
                                "four points, clockwise, with no dent");
    }
    design.recipe.source = maze["source"].text();
    design.recipe.drawing = Drawing(read_png(maze["picture"]));
}

}  // namespace

void write_design(const AnyDesign& design, Json& maze) {
    std::visit([&](const auto& kind) { write(kind, maze); }, design);
}

void read_design(const JsonField& maze, AnyDesign& design) {
    std::visit([&](auto& kind) { read(maze, kind); }, design);
}

}  // namespace wend
