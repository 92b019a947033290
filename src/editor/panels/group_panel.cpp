#include "panels/group_panel.h"

#include "wend/project/maze_edits.h"
#include "wend/project/theming.h"

#include "document/editor_context.h"
#include "panels/thumbnails.h"

namespace wend {
namespace {

class GroupPanel : public SettingsForm {
public:
    explicit GroupPanel(EditorContext& context) : context_(context) {
        add_heading(tr("%1 objects").arg(context.document.all_selected().size()));
        auto* const advice =
            new QLabel(tr("Drag one to move all that are not locked. Copy, Hide, Lock and Delete "
                          "work on them together."));
        advice->setWordWrap(true);
        add_row(advice);
        if (mazes().empty()) {
            return;
        }

        add_heading(tr("Walls of the mazes"));
        add_row(styles_ = new Thumbnails("style", wall_style_names, [this](std::size_t chosen) {
                    walls_.style = static_cast<WallStyle>(chosen);
                    restyle("style", tr("Style"), 0);
                }));
        Settings settings = themed_settings_of(walls_);
        std::erase_if(settings, [](const Setting& setting) { return setting.key == "style"; });
        add(settings, [this](const Setting& setting, Gesture gesture) {
            restyle(setting.key, qstring_of(setting.label), gesture);
        });
        connect(&context.document, &Document::changed, this, &GroupPanel::follow_document);
        follow_document();
    }

private:
    [[nodiscard]] std::vector<Maze> mazes() const {
        std::vector<Maze> found;
        for (const ObjectId id : context_.editable_selection()) {
            if (const Maze* const maze = context_.document.project().find(id)) {
                found.push_back(*maze);
            }
        }
        return found;
    }

    /// Only the one setting changes, so the mazes keep their other differences.
    void restyle(std::string_view key, const QString& label, Gesture gesture) {
        const auto setting_of = [key](WallSettings& walls) {
            const Settings settings = themed_settings_of(walls);
            return *std::ranges::find(settings, key, &Setting::key);
        };
        Project project = context_.document.project();
        for (const Maze& maze : mazes()) {
            WallSettings walls = maze.walls;
            assign(setting_of(walls), text_of(setting_of(walls_)));
            Maze changed = with_walls(maze, walls);
            changed.own_settings.emplace(key);
            project = with_replaced(std::move(project), std::move(changed));
        }
        context_.document.edit(label, std::move(project), gesture);
    }

    void follow_document() {
        if (const std::vector<Maze> all = mazes(); !all.empty()) {
            walls_ = all.front().walls;
            const bool are_alike = std::ranges::all_of(
                all, [&](const Maze& maze) { return maze.walls.style == walls_.style; });
            styles_->mark(are_alike ? wall_style_names.at(static_cast<std::size_t>(walls_.style))
                                    : "");
            refresh();
        }
    }

    EditorContext& context_;
    WallSettings walls_;
    Thumbnails* styles_ = nullptr;
};

}  // namespace

SettingsForm* new_group_panel(EditorContext& context) {
    return new GroupPanel(context);
}

}  // namespace wend
