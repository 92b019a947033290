#include "wend/files/pictures.h"
#include "wend/scene/relief_map.h"

#include "print/sheet.h"

namespace wend {
namespace {

constexpr float pixels_a_millimetre = 8.0F;
constexpr float most_pixels = 4096.0F;
constexpr float name_size = 2.8F;  ///< Millimetres.

Bounds built_part_of(const World& world) {
    Bounds built;
    const auto include = [&](const Polyline& line) {
        std::ranges::for_each(line, [&](glm::vec2 point) { built.include(point); });
    };
    for (const Site& site : world.sites) {
        include(site.plot.outline);
    }
    for (const Roadway& way : world.land->roads().ways()) {
        include(way.course());
    }
    for (const Marker& marker : world.project.all<Marker>()) {
        built.include(marker.shape.at);
    }
    const Bounds map = world.ground().bounds();
    if (built.empty()) {
        return map;
    }
    built = built.grown(10.0F + 0.08F * built.longest_side());
    return {glm::max(built.low, map.low), glm::min(built.high, map.high)};
}

glm::ivec2 relief_size_of(const Sheet& sheet) {
    const float pixel = std::max(1.0F / (pixels_a_millimetre * sheet.scale),
                                 sheet.area.longest_side() / most_pixels);
    // The size is rounded down, so that no pixel lies off the map.
    return glm::max(glm::ivec2(sheet.area.size() / pixel), 1);
}

SheetLayer relief_of(const Sheet& sheet, const Land& land) {
    Picture relief = relief_map(land, sheet.area, relief_size_of(sheet));
    // The relief is paler than on a screen, so that what is built stands out.
    for (Colour& colour : relief.values()) {
        for (std::uint8_t* const channel : {&colour.r, &colour.g, &colour.b}) {
            *channel += (255 - *channel) / 3;
        }
    }
    return {.name = "relief", .in_metres = true, .picture = image_of(relief).copy()};
}

/// A bridge has a heavy casing, and a tunnel is dotted.
SheetLayer roads_of(const Sheet& sheet, const Land& land) {
    SheetLayer layer{.name = "roads", .in_metres = true};
    std::vector<Shape> pavings;
    for (const Roadway& way : land.roads().ways()) {
        const Polyline course = way.course();
        const float width = std::max(way.section.width, 0.45F / sheet.scale);
        for (const auto& [structure, first, end] : way.runs()) {
            const auto run =
                std::span(course).subspan(first, std::min(end + 1, course.size()) - first);
            const std::vector<Polyline> lines{
                simplified({run.begin(), run.end()}, 0.02F / sheet.scale)};
            if (structure == Structure::tunnel) {
                layer.shapes.push_back({lines, qRgb(40, 40, 40), 0.6F * width, true});
            } else {
                const float casing = (structure == Structure::bridge ? 0.8F : 0.25F) / sheet.scale;
                layer.shapes.push_back({lines, qRgb(40, 40, 40), width + casing});
                pavings.push_back(
                    {lines, way.paving == Paving::asphalt ? white : qRgb(240, 224, 180), width});
            }
        }
    }
    layer.shapes.insert(layer.shapes.end(), pavings.begin(), pavings.end());
    return layer;
}

/// Returns the legend, which says what the lines of this plan stand for.
QString key_to(const Sheet& sheet, const Land& land) {
    const float pixel = sheet.area.size().x / static_cast<float>(relief_size_of(sheet).x);
    const auto has = [&](Structure wanted) {
        return std::ranges::any_of(land.roads().ways(), [&](const Roadway& way) {
            return std::ranges::any_of(
                way.runs(), [&](const Roadway::Run& run) { return run.structure == wanted; });
        });
    };
    return QStringLiteral("Contours every %1 m.").arg(contour_interval_of(land, pixel)) +
           (has(Structure::bridge) ? " Bridges have heavy edges." : "") +
           (has(Structure::tunnel) ? " Tunnels are dotted." : "");
}

std::vector<Polyline> on_the_map(const Site& site, std::vector<Polyline> lines) {
    for (Polyline& line : lines) {
        line = site.maze.placement.to_map(std::move(line));
    }
    return lines;
}

/// Puts `name` on a white plate above or below `thing`, which is in the page's millimetres. The
/// name moves farther off if a road or another name is in the way.
void add_name(SheetLayer& layer, std::vector<Bounds>& taken, const std::vector<Bounds>& roads,
              const Sheet& sheet, const std::string& name, const Bounds& thing) {
    constexpr qsizetype longest = 32;
    const QString text = QString::fromStdString(name).simplified();
    Label label{
        text.size() > longest ? text.left(longest - 1) + QChar(0x2026) : text, {}, name_size};
    const glm::vec2 half(static_cast<float>(-baseline_of(label).x()) * name_size / type_size + 0.6F,
                         0.65F * name_size);
    const float left = sheet.origin.x + sheet.area.low.x * sheet.scale + half.x;
    const float right = sheet.origin.x + sheet.area.high.x * sheet.scale - half.x;
    label.at.x = std::max(std::min(thing.centre().x, right), left);
    const auto plate = [&] { return Bounds{label.at - half, label.at + half}; };
    const auto covers = [&](const std::vector<Bounds>& others) {
        return std::ranges::any_of(others,
                                   [&](const Bounds& other) { return other.overlaps(plate()); });
    };
    std::pair best(std::numeric_limits<int>::max(), 0.0F);
    for (int tried = 0; tried < 8; ++tried) {
        const int rows_off = tried / 2;
        const float off = half.y * (1.3F + 2.1F * static_cast<float>(rows_off));
        label.at.y = tried % 2 == 0 ? thing.low.y - off : thing.high.y + off;
        // A name two rows away no longer seems to belong to its object, so covering a road is
        // better.
        const int cost = tried + (covers(roads) ? 3 : 0) + (covers(taken) ? 100 : 0);
        best = std::min(best, {cost, label.at.y});
    }
    label.at.y = best.second;
    taken.push_back(plate());
    layer.shapes.push_back({{plate().corners()}, white});
    layer.labels.push_back(label);
}

SheetLayer names_of(const Sheet& sheet, const World& world) {
    SheetLayer layer{.name = "names"};
    std::vector<std::pair<std::string, Bounds>> things;
    things.reserve(world.sites.size() + world.project.all<Marker>().size());
    for (const Site& site : world.sites) {
        things.emplace_back(
            site.maze.name,
            bounds_of(Placement{sheet.origin}.to_map(scaled(site.plot.outline, sheet.scale))));
    }
    for (const Marker& marker : world.project.all<Marker>()) {
        const Placement place{sheet.on_page(marker.shape.at), marker.shape.yaw_degrees};
        const Ring arrow =
            place.to_map(Ring{{0.0F, -1.4F}, {1.0F, 1.1F}, {0.0F, 0.5F}, {-1.0F, 1.1F}});
        layer.shapes.push_back({{arrow}, route_red});
        things.emplace_back(marker.name, bounds_of(arrow));
    }
    std::vector<Bounds> taken(things.size());
    std::ranges::transform(things, taken.begin(), [](const auto& thing) { return thing.second; });
    std::vector<Bounds> roads;
    for (const Roadway& way : world.land->roads().ways()) {
        for (const glm::vec2 point : way.course()) {
            const glm::vec2 at = sheet.on_page(point);
            roads.push_back(Bounds{at, at}.grown(way.section.width * sheet.scale / 2.0F));
        }
    }
    for (const auto& [name, place] : things) {
        add_name(layer, taken, roads, sheet, name, place);
    }
    return layer;
}

}  // namespace

Sheet compose(const World& world, PrintSettings print, bool close_up, const QString& title) {
    print.setting_out = true;
    Sheet sheet{
        .title = title.simplified(),
        .frame = "Roads, mazes and solutions are in metres from the map's north-west corner.",
        .page = print.page,
        .area = close_up ? built_part_of(world) : world.ground().bounds()};
    place(sheet, print);

    SheetLayer mazes{.name = "mazes", .in_metres = true};
    SheetLayer solutions{.name = "solution", .in_metres = true};
    for (const Site& site : world.sites) {
        require_standing(site.maze);
        mazes.shapes.push_back({on_the_map(site, site.footprint->ground()), white});
        mazes.shapes.push_back({on_the_map(site, site.footprint->walls()), black});
        std::ranges::move(shapes_of(*site.bridges, site.maze.placement),
                          std::back_inserter(mazes.shapes));
        if (print.solution) {
            solutions.shapes.push_back(
                {on_the_map(site, site.bridges->seen_from_above(site.survey->route)), route_red,
                 0.4F * site.maze.walls.corridor});
        }
    }
    sheet.layers = {relief_of(sheet, *world.land),
                    setting_out_of(sheet, print, glm::vec2(0.0F)),
                    roads_of(sheet, *world.land),
                    std::move(mazes),
                    std::move(solutions),
                    names_of(sheet, world),
                    captions_of(sheet, print, key_to(sheet, *world.land))};
    return sheet;
}

}  // namespace wend
