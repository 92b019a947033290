#pragma once

#include <QPainter>
#include <QPainterPath>
#include <map>

#include "wend/world/world.h"

namespace wend {

/// The painter's transform from a maze's own metres, given one from the map's.
[[nodiscard]] QTransform transform_of(const Placement& placement, const QTransform& from_map);

/// Draws mazes' floors and walls on the plan. The painter is in the maze's own metres.
class MazePainter {
public:
    /// `site` is the maze as last built, and may be null. With `floor` false, what is under the
    /// maze shows through.
    void paint(QPainter& painter, const Maze& maze, const Site* site, bool floor);

    /// Draws the first `count` steps of the maze's generation.
    void paint_growth(QPainter& painter, const Site& site, const Growth& growth,
                      std::size_t count) const;

    /// Takes the colours of its theme, and lets go of the outlines of mazes that it no longer has.
    void follow(const World& world);

private:
    struct Paths {
        QPainterPath ground;
        QPainterPath walls;
    };

    std::map<std::shared_ptr<const Footprint>, Paths> paths_;
    QColor floor_colour_;
};

}  // namespace wend
