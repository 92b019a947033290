// The Select tool: moving and turning a maze, and moving its start, goal and entrances.

#include <algorithm>
#include <cmath>

#include "wend/project/maze_edits.h"

#include "tools/drags.h"
#include "tools/picking.h"

namespace wend {
namespace {

class PlacementDrag : public MazeDrag {
public:
    PlacementDrag(EditorContext& context, glm::vec2 press, bool turning)
        : MazeDrag(context), press_(press), turning_(turning), moved_(maze()) {}

    void update(glm::vec2 point) override {
        const Placement& before = maze().placement;
        const Snapping& snapping = context().view_state().snapping;
        if (turning_) {
            const float degrees =
                snapping.angle(360.0F * turns_of(quarter_turn(point - before.centre)));
            moved_.placement.degrees = degrees > 180.0F ? degrees - 360.0F : degrees;
            emit context().remarked(
                EditorContext::tr("Turned to %1°").arg(moved_.placement.degrees));
        } else {
            const glm::vec2 centre = snapping.place(before.centre + point - press_);
            moved_.placement.centre = glm::clamp(
                centre, glm::vec2(0.0F), context().document.project().landscape.bounds().high);
        }
        context().document.preview(moved_);
    }

    void finish() override {
        context().document.edit(turning_ ? EditorContext::tr("Turn") : EditorContext::tr("Move"),
                                moved_);
    }

private:
    glm::vec2 press_;
    bool turning_;
    Maze moved_;
};

/// Moves an entrance, an end, or an end that stands in an entrance and takes it along the outer
/// wall.
class MarkDrag : public MazeDrag {
public:
    struct Mark {
        glm::vec2 at;  ///< Metres from the maze's centre.
        std::optional<End> end;
        std::optional<Entrance> entrance;
    };

    MarkDrag(EditorContext& context, const Site& site, const Mark& mark)
        : MazeDrag(context), footprint_(site.footprint), mark_(mark) {}

    void update(glm::vec2 point) override { drop_ = in_pitches(point); }

    void finish() override {
        if (!drop_) {
            return;
        }
        const bool takes_entrance = mark_.entrance && (!mark_.end || is_by_outer_wall(*drop_));
        const auto move = [takes_entrance, mark = mark_, drop = *drop_](Maze maze, const auto&) {
            return takes_entrance ? with_entrance_moved(std::move(maze), *mark.entrance, drop)
                                  : with_end(std::move(maze), *mark.end, drop);
        };
        context().slow_edits.submit({takes_entrance ? EditorContext::tr("Move an entrance")
                                                    : EditorContext::tr("Move an end"),
                                     changing(maze().id, move)});
    }

    [[nodiscard]] Trail trail() const override {
        return {drop_ ? on_map({mark_.at / pitch_of(maze()), *drop_}) : Polyline{}};
    }

private:
    [[nodiscard]] bool is_by_outer_wall(glm::vec2 pitches) const {
        const float pitch = pitch_of(maze());
        const Ring outline = footprint_
                                 ? *std::ranges::max_element(footprint_->ground(), {}, signed_area)
                                 : bounds_of(maze()).corners();
        const glm::vec2 point = pitches * pitch;
        return !encloses(outline, point) ||
               glm::distance(nearest_on_ring(outline, point), point) < pitch / 2.0F;
    }

    std::shared_ptr<const Footprint> footprint_;
    Mark mark_;
    std::optional<glm::vec2> drop_;
};

std::vector<MarkDrag::Mark> marks_of(const Site& site) {
    std::vector<MarkDrag::Mark> marks;
    for (const auto& [end, at] :
         {std::pair(End::start, site.survey->start), {End::goal, site.survey->goal}}) {
        if (at) {
            marks.push_back({.at = *at, .end = end});
        }
    }
    for (const Entrance& entrance : site.survey->entrances) {
        const auto end = std::ranges::find_if(marks, [&](const MarkDrag::Mark& mark) {
            return mark.end && glm::distance(mark.at, entrance.at) < 0.4F * pitch_of(site.maze);
        });
        (end == marks.end() ? marks.emplace_back(MarkDrag::Mark{entrance.at}) : *end).entrance =
            entrance;
    }
    return marks;
}

}  // namespace

glm::vec2 turning_handle_of(const Maze& maze, float reach) {
    return {0.0F, bounds_of(maze).low.y - 3.0F * reach};
}

glm::vec2 moving_handle_of(const Maze& maze, float reach) {
    return {0.0F, bounds_of(maze).high.y + 3.0F * reach};
}

std::unique_ptr<Drag> begin_mark_drag(EditorContext& context, glm::vec2 point, float reach) {
    const Maze* const maze = context.document.selected_maze();
    const auto world = context.builder.staged().world;
    const Site* const site = world && maze ? world->find(maze->id) : nullptr;
    if (site == nullptr || context.view_state().tool != Tool::select ||
        !context.is_editable(maze->id)) {
        return nullptr;
    }
    const auto distance = [local = maze->placement.to_local(point)](const MarkDrag::Mark& mark) {
        return glm::distance(mark.at, local);
    };
    const auto marks = marks_of(*site);
    const auto nearest = std::ranges::min_element(marks, {}, distance);
    return nearest != marks.end() && distance(*nearest) < reach
               ? std::make_unique<MarkDrag>(context, *site, *nearest)
               : nullptr;
}

std::unique_ptr<Drag> begin_handle_drag(EditorContext& context, glm::vec2 point, float reach) {
    const Maze& maze = *context.document.selected_maze();
    const glm::vec2 local = maze.placement.to_local(point);
    const bool turning = glm::distance(turning_handle_of(maze, reach), local) < reach;
    if (turning || glm::distance(moving_handle_of(maze, reach), local) < reach ||
        object_at(context, point) == maze.id) {
        return std::make_unique<PlacementDrag>(context, point, turning);
    }
    return nullptr;
}

}  // namespace wend
