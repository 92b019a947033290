#include "document/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

#include "wend/files/project_file.h"
#include "wend/project/maze_edits.h"
#include "wend/world/fixes.h"

namespace wend {
namespace {

constexpr auto objects_type = "application/x-wendscape-objects";

glm::vec2 offset_for(const Project& excerpt, const World& world, const Bounds& in_view) {
    Bounds extent = bounds_of_points(excerpt, ids_in(excerpt));
    if (excerpt.all<Maze>().empty()) {
        return extent.empty() || in_view.contains(extent.centre())
                   ? glm::round(glm::min(in_view.size(), world.ground().bounds().size()) / 12.0F)
                   : glm::round(in_view.centre() - extent.centre());
    }
    // For several mazes, look for room for one stand-in that is as large as all of them.
    Maze room = excerpt.all<Maze>().front();
    if (excerpt.all<Maze>().size() > 1) {
        for (const Maze& maze : excerpt.all<Maze>()) {
            std::ranges::for_each(corners_of(maze),
                                  [&](glm::vec2 corner) { extent.include(corner); });
        }
        room = {.placement = {extent.centre()}, .design = GridDesign{}};
        room.walls.corridor = extent.longest_side() / 12.0F;
        room = laid_out(std::move(room));
    }
    room.id = landscape_id;  // A copy must keep clear of its original too.
    return free_spot(world, room, in_view) - room.placement.centre;
}

/// `read` is called off the UI thread.
void add_copies(EditorContext& context, const QString& label, std::function<Project()> read) {
    const auto newest = std::make_shared<ObjectId>();
    context.slow_edits.submit(
        {.label = label,
         .change =
             [read = std::move(read), newest, in_view = context.in_view,
              built = context.builder.staged().world](Project project,
                                                      const std::stop_token& stop) {
                 Project excerpt = read();
                 const glm::vec2 offset =
                     offset_for(excerpt, build_world(project, built.get(), stop), in_view);
                 *newest = project.newest();
                 return with_pasted(std::move(project), std::move(excerpt), offset);
             },
         .on_done =
             [&context, newest] {
                 // What came along with a maze follows it, and need not be selected.
                 const Project& project = context.document.project();
                 ObjectIds added = ids_in(project);
                 added.erase(added.begin(), added.upper_bound(*newest));
                 ObjectIds mazes;
                 std::ranges::copy_if(added, std::inserter(mazes, mazes.end()),
                                      [&](ObjectId id) { return project.find(id) != nullptr; });
                 context.document.select_all_of(mazes.empty() ? added : mazes);
                 if (!mazes.empty()) {
                     context.frame(mazes.size() == 1 ? std::optional(*mazes.begin())
                                                     : std::nullopt);
                 }
             }});
}

}  // namespace

void copy_selection(EditorContext& context) {
    const auto bytes = std::make_shared<QByteArray>();
    context.slow_edits.submit(
        {.change =
             [bytes, ids = context.document.all_selected()](Project project, const auto&) {
                 *bytes = encode_project(excerpt_of(project, ids));
                 return project;
             },
         .on_done =
             [bytes] {
                 auto* const data = new QMimeData;
                 data->setData(objects_type, *bytes);
                 QGuiApplication::clipboard()->setMimeData(data);
             }});
}

bool holds_objects(const QMimeData& data) {
    return data.hasFormat(objects_type);
}

void paste_objects(EditorContext& context, const QMimeData& data) {
    add_copies(context, EditorContext::tr("Paste"), [bytes = data.data(objects_type)] {
        return decode_project(bytes, EditorContext::tr("The clipboard"));
    });
}

void duplicate_selection(EditorContext& context) {
    add_copies(context, EditorContext::tr("Duplicate"),
               [project = context.document.project(), ids = context.document.all_selected()] {
                   return excerpt_of(project, ids);
               });
}

}  // namespace wend
