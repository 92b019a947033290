#include "panels/inspector.h"

#include "panels/land_panels.h"
#include "panels/maze_panel.h"

namespace wend {

Inspector::Inspector(EditorContext& context) : context_(context) {
    setObjectName("inspector");
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(310);
    connect(&context.document, &Document::selection_changed, this, &Inspector::follow_context);
    connect(&context.document, &Document::changed, this, &Inspector::follow_context);
    connect(&context, &EditorContext::view_state_changed, this, [this] {
        if (shown_ && shown_->brushing != (context_.view_state().tool == Tool::brush)) {
            follow_context();
        }
    });
    // Another project may well select the same id.
    connect(&context.document, &Document::replaced, this, [this] { shown_.reset(); });
}

void Inspector::follow_context() {
    const Document& document = context_.document;
    const Subject subject{document.selection(), context_.view_state().tool == Tool::brush,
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
        setWidget(new_brush_panel(context_));
    } else if (const Maze* const maze = document.selected_maze()) {
        setWidget(maze->is_generated() ? new_generator_panel(context_)
                                       : new_sketch_panel(context_));
    } else {
        setWidget(subject.selection == landscape_id ? new_landscape_panel(context_)
                                                    : new_shape_panel(context_));
    }
}

}  // namespace wend
