#include "panels/inspector.h"

#include "panels/land_panels.h"
#include "panels/maze_panel.h"

namespace wend {

Inspector::Inspector(Desk& desk) : desk_(desk) {
    setObjectName("inspector");
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(310);
    connect(&desk.document, &Document::selection_changed, this, &Inspector::follow_desk);
    connect(&desk.document, &Document::changed, this, &Inspector::follow_desk);
    connect(&desk, &Desk::outlook_changed, this, [this] {
        if (shown_ && shown_->brushing != (desk_.outlook().tool == Tool::brush)) {
            follow_desk();
        }
    });
    // Another project may well select the same id.
    connect(&desk.document, &Document::replaced, this, [this] { shown_.reset(); });
}

void Inspector::follow_desk() {
    const Document& document = desk_.document;
    const Subject subject{document.selection(), desk_.outlook().tool == Tool::brush,
                          document.project().landscape.imported.has_value()};
    if (std::exchange(shown_, subject) == subject) {
        return;
    }
    // The old panel may be in the middle of the edit that changed the selection.
    if (auto* const old = qobject_cast<SettingsForm*>(widget())) {
        old->retire();
        takeWidget()->deleteLater();
    }
    if (subject.brushing) {
        setWidget(new_brush_panel(desk_));
    } else if (const Maze* const maze = document.selected_maze()) {
        setWidget(maze->is_generated() ? new_generator_panel(desk_) : new_sketch_panel(desk_));
    } else {
        setWidget(subject.selection == landscape_id ? new_landscape_panel(desk_)
                                                    : new_shape_panel(desk_));
    }
}

}  // namespace wend
