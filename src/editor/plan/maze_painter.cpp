#include "plan/maze_painter.h"

#include <algorithm>

#include "wend/base/parallel.h"
#include "wend/files/qt_shapes.h"
#include "wend/scene/maze_meshes.h"

namespace wend {
namespace {

/// It is dark enough to stand out from the floor, whatever the style.
QColor wall_colour(const Maze& maze) {
    constexpr int brightest = 78;
    const QColor colour = qcolour_of(colour_of(maze.walls.style));
    return QColor::fromHsv(colour.hue(), colour.saturation(), std::min(colour.value(), brightest))
        .toRgb();
}

/// A grid is drawn by looking up the blocks under each pixel, so it costs the same at any size.
void paint_blocks(QPainter& painter, const Maze& maze, const Blocks& blocks, const QColor& floor) {
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform to_device = painter.transform() * QTransform::fromScale(ratio, ratio);
    const QRect device(QPoint(),
                       QSize(painter.device()->width(), painter.device()->height()) * ratio);
    const QRect area =
        to_device.mapRect(rect_of(bounds_of(maze))).intersected(device).toAlignedRect();
    if (area.isEmpty()) {
        return;
    }
    const QTransform to_pitches =
        to_device.inverted() *
        QTransform::fromScale(1.0 / maze.walls.pitch(), 1.0 / maze.walls.pitch());
    const glm::vec2 east(to_pitches.m11(), to_pitches.m12());
    const glm::vec2 south(to_pitches.m21(), to_pitches.m22());
    const Lanes lanes(blocks, maze.walls);

    // Where cells are smaller than pixels, samples would only sparkle, so they fade to the mean.
    const float sharpness = glm::smoothstep(0.5F, 3.0F, 1.0F / glm::length(east));
    const float mean_cover = maze.walls.thickness / maze.walls.pitch();
    const auto rgb = [](const QColor& colour) {
        return glm::vec3(colour.red(), colour.green(), colour.blue());
    };
    constexpr int samples = 4;
    constexpr std::array<glm::vec2, samples> offsets{
        {{0.375F, 0.125F}, {0.875F, 0.375F}, {0.625F, 0.875F}, {0.125F, 0.625F}}};
    // It is indexed by how many samples are inside the maze, and then by how many are in walls.
    std::array<std::array<QRgb, samples + 1>, samples + 1> colours{};
    for (int inside = 1; inside <= samples; ++inside) {
        for (int walls = 0; walls <= inside; ++walls) {
            const float cover =
                glm::mix(mean_cover, static_cast<float>(walls) / static_cast<float>(inside),
                         0.2F + 0.8F * sharpness);
            const glm::ivec3 colour = glm::mix(rgb(floor), rgb(wall_colour(maze)), cover);
            colours[inside][walls] =
                qPremultiply(qRgba(colour.r, colour.g, colour.b, 255 * inside / samples));
        }
    }

    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()),
                           static_cast<std::size_t>(area.width()) * area.height());
    parallel_for(area.height(), [&](int y) {
        const glm::vec2 row = vec_of(to_pitches.map(QPointF(area.left(), area.top() + y)));
        for (int x = 0; x < area.width(); ++x) {
            int inside = 0;
            int walls = 0;
            for (const glm::vec2 offset : offsets) {
                const glm::vec2 point =
                    row + east * (static_cast<float>(x) + offset.x) + south * offset.y;
                const Block block = blocks.value_or(lanes.block_at(point), Block::outside);
                inside += block != Block::outside ? 1 : 0;
                walls += block == Block::wall ? 1 : 0;
            }
            pixels[static_cast<std::size_t>(y) * area.width() + x] = colours[inside][walls];
        }
    });
    image.setDevicePixelRatio(ratio);
    painter.save();
    painter.resetTransform();
    painter.drawImage(QPointF(area.topLeft()) / ratio, image);
    painter.restore();
}

void paint_footbridges(QPainter& painter, const Maze& maze, const QColor& floor) {
    const QTransform& to_device = painter.transform();
    if (maze.walls.corridor * std::hypot(to_device.m11(), to_device.m12()) < 2.0) {
        return;
    }
    const QRectF view = to_device.inverted().mapRect(QRectF(painter.viewport()));
    const Footbridges bridges = footbridges_of(maze);
    for (const Footbridge& bridge : bridges.all()) {
        if (view.intersects(rect_of(bounds_of(bridge.outline())))) {
            painter.fillPath(path_of({bridge.outline()}), floor.darker(125));
            painter.fillPath(path_of(bridge.symbol(bridge.half_width / 5.0F)), QColor(70, 46, 24));
        }
    }
}

}  // namespace

QTransform transform_of(const Placement& placement, const QTransform& from_map) {
    return QTransform(from_map)
        .translate(placement.centre.x, placement.centre.y)
        .rotate(placement.degrees);
}

void MazePainter::paint(QPainter& painter, const Maze& maze, const Site* site, bool floor) {
    if (const GridLayout* const grid = maze.block_layout()) {
        paint_blocks(painter, maze, *grid->blocks, floor_colour_);
        paint_footbridges(painter, maze, floor_colour_);
        return;
    }
    if (!site || !site->footprint) {
        painter.fillRect(rect_of(bounds_of(maze)), floor_colour_);
        return;
    }
    const auto [entry, is_new] = paths_.try_emplace(site->footprint);
    if (is_new) {
        entry->second = {path_of(site->footprint->ground()), path_of(site->footprint->walls())};
    }
    if (floor) {
        painter.fillPath(entry->second.ground, floor_colour_);
    }
    painter.fillPath(entry->second.walls, floor ? wall_colour(maze) : QColor(0, 170, 80));
    paint_footbridges(painter, maze, floor_colour_);
}

void MazePainter::paint_growth(QPainter& painter, const Site& site, const Growth& growth,
                               std::size_t count) const {
    const WallSettings& walls = site.maze.walls;
    const QPainterPath ground = path_of(site.footprint->ground());
    painter.save();
    painter.fillPath(ground, wall_colour(site.maze));
    painter.setClipPath(ground);
    const bool square = site.maze.block_layout() != nullptr;
    const bool by_whole_cells = !growth.empty() && growth.front().shape == Stroke::Shape::area;
    for (std::size_t step = 0; step < count; ++step) {
        const bool is_road = growth[step].paint == Paint::road;
        const QColor colour = is_road ? floor_colour_ : wall_colour(site.maze);
        const bool is_newest = step + 1 == count && count < growth.size();
        if (by_whole_cells) {
            painter.fillPath(path_of({scaled(growth[step].points, walls.pitch())}),
                             is_newest ? qcolour_of(selection_colour) : colour);
            continue;
        }
        painter.setPen(QPen(is_newest ? qcolour_of(selection_colour) : colour,
                            is_road ? walls.corridor : walls.thickness, Qt::SolidLine,
                            square ? Qt::SquareCap : Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(polygon_of(scaled(growth[step].points, walls.pitch())));
    }
    if (by_whole_cells) {
        painter.fillPath(path_of(site.footprint->walls()), wall_colour(site.maze));
    }
    painter.restore();
}

void MazePainter::follow(const World& world) {
    floor_colour_ = qcolour_of(world.project.theme->plan_floor);
    std::erase_if(paths_, [&](const auto& entry) {
        return std::ranges::count(world.sites, entry.first, &Site::footprint) == 0;
    });
}

}  // namespace wend
