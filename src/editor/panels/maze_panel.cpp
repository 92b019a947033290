#include "panels/maze_panel.h"

#include "wend/project/maze_edits.h"

namespace wend {

MazePanel::MazePanel(EditorContext& context)
    : context_(context), draft_(*context.document.selected_maze()) {
    connect(&context.document, &Document::changed, this, &MazePanel::follow_document);
    connect(&context.slow_edits, &SlowEdits::busy_changed, this, &MazePanel::follow_document);
    connect(&context.builder, &Builder::built, this, &MazePanel::show_figures);
}

void MazePanel::add_common_rows() {
    figures_->setObjectName("figures");
    figures_->setWordWrap(true);
    add_row(figures_);
    add_heading(tr("Walls"));
    add(settings_of(draft_.walls), [this](const Setting& setting, Gesture gesture) {
        context_.document.edit(qstring_of(setting.label), with_walls(maze(), draft_.walls),
                               gesture);
    });
    add(placement_settings_of(draft_), [this](const Setting& setting, Gesture gesture) {
        Maze moved = maze();
        moved.placement = draft_.placement;
        moved.footing = draft_.footing;
        context_.document.edit(qstring_of(setting.label), std::move(moved), gesture);
    });
    follow_draft();
    show_figures();
}

void MazePanel::follow_document() {
    const Maze* const current = context_.document.project().find(draft_.id);
    // While edits wait, the controls are ahead of the project, and must not be pulled back.
    if (current && &current->kind() == &draft_.kind() && !context_.slow_edits.is_busy()) {
        draft_ = *current;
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
