#include "panels/inspector.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QSlider>

#include "panels/brush_panels.h"
#include "panels/group_panel.h"
#include "panels/landscape_panel.h"
#include "panels/maze_panel.h"
#include "panels/prop_panels.h"
#include "panels/shape_panel.h"

namespace wend {
namespace {

/// Returns the tool, if it has a panel of its own.
std::optional<Tool> brush_in(const ViewState& state) {
    return state.tool == Tool::brush || state.tool == Tool::restyle || state.tool == Tool::prop
               ? std::optional(state.tool)
               : std::nullopt;
}

}  // namespace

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
        if (shown_ && shown_->brush != brush_in(context_.view_state())) {
            follow_context();
        }
    });
    // Another project may well select the same id.
    connect(&context.document, &Document::replaced, this, [this] { shown_.reset(); });
    QApplication::instance()->installEventFilter(this);
}

/// The wheel scrolls the panel. It must not change whichever setting passes under the pointer.
bool Inspector::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel &&
        (qobject_cast<QAbstractSpinBox*>(watched) || qobject_cast<QComboBox*>(watched) ||
         qobject_cast<QSlider*>(watched)) &&
        isAncestorOf(qobject_cast<QWidget*>(watched))) {
        event->ignore();
        return true;
    }
    return QScrollArea::eventFilter(watched, event);
}

void Inspector::follow_context() {
    const Document& document = context_.document;
    // The palette stays as it is while each prop that it places becomes the selection.
    const std::optional<Tool> brush = brush_in(context_.view_state());
    const Subject subject{brush == Tool::prop ? landscape_id : document.selection(), brush,
                          document.project().landscape.imported.has_value(),
                          brush ? 0 : document.all_selected().size(),
                          !brush && document.project().locked.contains(document.selection())};
    if (std::exchange(shown_, subject) == subject) {
        return;
    }
    // The old panel may be in the middle of the edit that changed the selection.
    if (auto* const old = qobject_cast<SettingsForm*>(widget())) {
        old->retire();
        takeWidget()->deleteLater();
    }
    if (subject.brush == Tool::restyle) {
        setWidget(new_restyle_panel(context_));
    } else if (subject.brush == Tool::brush) {
        setWidget(new_brush_panel(context_));
    } else if (subject.brush == Tool::prop) {
        setWidget(new_prop_palette(context_));
    } else if (subject.count > 1) {
        setWidget(new_group_panel(context_));
    } else if (document.project().find<Prop>(subject.selection)) {
        setWidget(new_prop_panel(context_));
    } else if (const Maze* const maze = document.selected_maze()) {
        setWidget(maze->is_generated() ? new_generator_panel(context_)
                                       : new_sketch_panel(context_));
    } else {
        setWidget(subject.selection == landscape_id ? new_landscape_panel(context_)
                                                    : new_shape_panel(context_));
    }
    widget()->setDisabled(subject.is_locked && subject.count == 1);
}

}  // namespace wend
