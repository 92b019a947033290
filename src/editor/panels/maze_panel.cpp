#include "panels/maze_panel.h"

#include "wend/project/maze_edits.h"
#include "wend/project/theming.h"

namespace wend {

MazePanel::MazePanel(EditorContext& context)
    : context_(context), draft_(*context.document.selected_maze()) {
    connect(&context.document, &Document::changed, this, &MazePanel::follow_document);
    connect(&context.slow_edits, &SlowEdits::busy_changed, this, &MazePanel::follow_document);
    connect(&context.builder, &Builder::built, this, &MazePanel::show_figures);
}

void MazePanel::add_common_rows() {
    add_row(figures_);
    add_heading(tr("Walls"));
    add_row(styles_ = new Thumbnails("style", wall_style_names, [this](std::size_t chosen) {
                draft_.walls.style = static_cast<WallStyle>(chosen);
                change_walls("style", tr("Style"), 0);
            }));
    Settings walls = settings_of(draft_.walls);
    std::erase_if(walls, [](const Setting& setting) { return setting.key == "style"; });
    add(walls, [this](const Setting& setting, Gesture gesture) {
        change_walls(setting.key, qstring_of(setting.label), gesture);
    });
    follow_theme_->setObjectName("follow-theme");
    follow_theme_->setToolTip(
        tr("Drops the style, height and ruin that this maze has set for itself"));
    connect(follow_theme_, &QPushButton::clicked, this, [this] {
        context_.document.edit(follow_theme_->text(),
                               following(maze(), *context_.document.project().theme));
    });
    add_row(follow_theme_);
    add(placement_settings_of(draft_), [this](const Setting& setting, Gesture gesture) {
        Maze moved = maze();
        moved.placement = draft_.placement;
        moved.footing = draft_.footing;
        context_.document.edit(qstring_of(setting.label), std::move(moved), gesture);
    });
    add_texture_rows();
    show_look();
    follow_draft();
    show_figures();
}

void MazePanel::change_walls(std::string_view key, const QString& label, Gesture gesture) {
    Maze changed = with_walls(maze(), draft_.walls);
    if (std::ranges::count(themed_settings_of(changed.walls), key, &Setting::key) > 0) {
        changed.own_settings.emplace(key);
    }
    context_.document.edit(label, std::move(changed), gesture);
}

void MazePanel::add_texture_rows() {
    const Settings settings = finish_settings_of(draft_);
    const auto change = [this](const Setting& setting, Gesture gesture) {
        Maze changed = maze();
        changed.wall_finish = draft_.wall_finish;
        changed.floor_finish = draft_.floor_finish;
        context_.document.edit(qstring_of(setting.label), std::move(changed), gesture);
    };
    const auto slot_for = [this](const char* name, TextureTarget::Kind kind) {
        return new TextureSlot(context_, name,
                               [kind, id = draft_.id] { return TextureTarget{kind, id}; });
    };
    add_heading(tr("Your own textures"));
    add_row(tr("Walls"), wall_texture_ = slot_for("wall-texture", TextureTarget::Kind::walls));
    add({settings[0], settings[1]}, change);
    add_row(tr("Floor"), floor_texture_ = slot_for("floor-texture", TextureTarget::Kind::floor));
    add({settings[2], settings[3]}, change);
}

void MazePanel::show_look() {
    styles_->mark(wall_style_names.at(static_cast<std::size_t>(draft_.walls.style)));
    const Maze themed = following(draft_, *context_.document.project().theme);
    follow_theme_->setVisible(themed.walls != draft_.walls || !draft_.own_settings.empty());
    wall_texture_->show_finish(draft_.wall_finish);
    floor_texture_->show_finish(draft_.floor_finish);
}

void MazePanel::follow_document() {
    const Maze* const current = context_.document.project().find(draft_.id);
    // While edits wait, the controls are ahead of the project, and must not be pulled back.
    if (current && &current->kind() == &draft_.kind() && !context_.slow_edits.is_busy()) {
        draft_ = *current;
        show_look();
        follow_draft();
        refresh();
    }
}

void MazePanel::show_figures() {
    const auto world = context_.builder.staged().world;
    if (const Site* const site = world ? world->find(draft_.id) : nullptr) {
        const QString summary = QString::fromStdString(summary_of(site->maze, *site->survey));
        figures_->setText(summary.section(", ", 0, 1) + '\n' + summary.section(", ", 2));
    }
}

}  // namespace wend
