#include "document/editor_context.h"

#include "wend/base/cancel.h"
#include "wend/project/maze_edits.h"
#include "wend/world/connecting.h"
#include "wend/world/fixes.h"

namespace wend {

EditorContext::EditorContext() {
    connect(&builder, &Builder::failed, this, &EditorContext::failed);
    connect(&slow_edits, &SlowEdits::failed, this, &EditorContext::failed);
    connect(&headset, &HeadsetLink::failed, this, &EditorContext::failed);
    connect(&sharing, &Sharing::failed, this, &EditorContext::failed);
    connect(&sharing, &Sharing::remarked, this, &EditorContext::remarked);
    sharing.artist = [this] { return figure_of_artist(); };
    connect(&builder, &Builder::busy_changed, this, &EditorContext::frame_if_built);
    connect(&document, &Document::changed, this, [this] {
        view_state_.tool = suits(view_state_.tool) ? view_state_.tool : Tool::select;
        set(&ViewState::growth, nullptr);
    });
    // The park moves when the map is resized, by an edit or by undoing one.
    connect(&document, &Document::changed, this, [this] {
        const Bounds map = document.project().landscape.bounds();
        if (std::exchange(map_, map) != map) {
            frame_pending_ = true;
            to_frame_.reset();
        }
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, [this](int index) {
        std::erase_if(ahead_after, [&](const auto& maze) { return index <= maze.second; });
    });
    connect(this, &EditorContext::view_state_changed, this, [this] {
        if (view_state_.tool != Tool::road) {
            view_state_.road_start.reset();
        }
        headset.show_solution(view_state_.solution);
        view_state_.full_screen = view_state_.full_screen && view_state_.walker;
        // These work on what only the plan shows.
        if (view_state_.panes == Panes::scene && !view_state_.walker &&
            (view_state_.tool == Tool::ink || view_state_.tool == Tool::shape ||
             view_state_.growth)) {
            view_state_.panes = Panes::both;
        }
    });
    const auto start_afresh = [this] {
        view_state_.tool = suits(view_state_.tool) ? view_state_.tool : Tool::select;
        view_state_.underlay = {};
        view_state_.picked.reset();
        view_state_.camera = nullptr;
        set(&ViewState::growth, nullptr);
    };
    connect(&document, &Document::selection_changed, this, start_afresh);
    connect(&document, &Document::replaced, this, [this, start_afresh] {
        view_state_.tool = Tool::select;
        view_state_.walker.reset();
        view_state_.walks.clear();
        frame_pending_ = true;
        to_frame_.reset();
        start_afresh();
    });
}

bool EditorContext::attempt(const std::function<void()>& act) {
    try {
        act();
        return true;
    } catch (const Failure& failure) {
        emit failed(failure);
        return false;
    }
}

std::optional<Figure> EditorContext::figure_of_artist() const {
    const std::shared_ptr<const World> world = builder.staged().world;
    if (const std::optional<FrameInfo>& frame = headset.last_frame(); frame && !frame->at_model) {
        return Figure{{frame->view.eye, frame->view.orientation},
                      feet_of(*world, frame->body).y,
                      frame->hands};
    }
    if (!world || !view_state_.walker) {
        return std::nullopt;
    }
    const glm::vec3 feet = feet_of(*world, *view_state_.walker);
    const glm::vec3 up(0.0F, 1.0F, 0.0F);
    return Figure{{feet + eye_height * up,
                   glm::angleAxis(-glm::radians(view_state_.walker->yaw_degrees), up)},
                  feet.y};
}

Body EditorContext::arrival() const {
    if (const auto* const marker = document.project().find<Marker>(document.selection())) {
        return body_at(*builder.staged().world, *marker);
    }
    const Maze* const maze = document.selected_maze();
    return wend::arrival(*builder.staged().world, maze && builder.staged().world->find(maze->id)
                                                      ? std::optional(maze->id)
                                                      : std::nullopt);
}

const PlacedProp* EditorContext::picked_prop(const World& world) const {
    const std::optional<PropHandle>& picked = view_state_.picked;
    return !is_editable(document.selection()) || document.all_selected().size() > 1
               ? nullptr
               : world.props->find(picked && picked->prop == document.selection()
                                       ? *picked
                                       : PropHandle{document.selection()});
}

bool EditorContext::is_editable(ObjectId id) const {
    return !document.project().locked.contains(id) && !document.project().hidden.contains(id);
}

ObjectIds EditorContext::editable_selection() const {
    ObjectIds ids = document.all_selected();
    std::erase_if(ids, [&](ObjectId id) { return !is_editable(id); });
    return ids;
}

void EditorContext::reveal(Panes pane) {
    set(&ViewState::panes, view_state_.panes == pane ? pane : Panes::both);
}

bool EditorContext::suits(Tool tool) const {
    // These two take whichever maze they are used on.
    if (tool == Tool::edit || tool == Tool::restyle) {
        return !document.project().all<Maze>().empty();
    }
    const Maze* const maze = document.selected_maze();
    const bool needs_maze = tool != Tool::select && tool < Tool::pin;
    if (!needs_maze || !maze || !is_editable(maze->id)) {
        return !needs_maze;
    }
    if (tool == Tool::pen || tool == Tool::eraser) {
        return !maze->has_cells();
    }
    if (tool == Tool::crossing) {
        return maze->takes_crossings();
    }
    if (tool == Tool::ink) {
        return !maze->is_generated();
    }
    if (tool == Tool::shape) {
        return mask_of(*maze) != nullptr;
    }
    return (tool != Tool::lock && tool != Tool::route) || maze->is_generated();
}

void EditorContext::add_maze(std::function<Maze()> make, EditNotes notes) {
    const auto add = [make = std::move(make), area = in_view, built = builder.staged().world](
                         Project project, const std::stop_token& stop) {
        Maze maze = make();
        maze.id = landscape_id;  // A copy must keep clear of its original too.
        maze.placement.centre = free_spot(build_world(project, built.get(), stop), maze, area);
        throw_if_cancelled(stop);
        return with_added(std::move(project), std::move(maze));
    };
    slow_edits.submit({.label = tr("Add a maze"),
                       .change = add,
                       .on_done = [this] { frame(document.selection()); },
                       .notes = std::move(notes)});
}

Road::Shape EditorContext::road_pattern() const {
    const Project& project = document.project();
    const Road* const selected = project.find<Road>(document.selection());
    const Road first{
        .shape = road_of(project.all<Maze>().empty() ? RoadPreset::lane : RoadPreset::footpath)};
    const Road newest = project.all<Road>().empty() ? first : project.all<Road>().back();
    Road::Shape pattern = selected ? selected->shape : newest.shape;
    pattern.stops.clear();
    return pattern;
}

void EditorContext::connect_entrances(Doors which) {
    const bool has_pattern = document.project().find<Road>(document.selection()) != nullptr;
    slow_edits.submit(
        {.label = tr("Connect entrances"),
         .change =
             [pattern = has_pattern ? road_pattern() : road_of(RoadPreset::footpath), which,
              built = builder.staged().world](const Project& project, const std::stop_token& stop) {
                 return with_entrances_connected(project, build_world(project, built.get(), stop),
                                                 pattern, which, stop);
             },
         .on_done =
             [this, roads = document.project().all<Road>().size()] {
                 if (document.project().all<Road>().size() == roads) {
                     const auto world = builder.staged().world;
                     emit remarked(world && unbuilt_road_to_a_door(*world) != nullptr
                                       ? tr("No more entrances can be connected; see the problems")
                                       : tr("The entrances are connected already"));
                 }
             }});
}

void EditorContext::frame(std::optional<ObjectId> id) {
    frame_pending_ = true;
    to_frame_ = id;
    frame_if_built();
}

void EditorContext::frame_if_built() {
    if (frame_pending_ && !builder.is_busy() && builder.staged().world) {
        frame_pending_ = false;
        emit frame_wanted(to_frame_ && document.project().has(*to_frame_) ? to_frame_
                                                                          : std::nullopt);
    }
}

}  // namespace wend
