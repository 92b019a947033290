#include "panels/brush_panels.h"

namespace wend {
namespace {

class BrushPanel : public SettingsForm {
public:
    explicit BrushPanel(EditorContext& context) : draft_(context.view_state().brush) {
        add_heading(tr("Brush"));
        add(settings_of(draft_), [this, &context](const Setting&, Gesture) {
            context.set(&ViewState::brush, draft_);
            enable_what_applies();
        });
        enable_what_applies();
        const auto clearing = [&context](const char* name, const QString& text,
                                         Landscape::Dabs dabs) {
            return new_button(name, text, tr("Takes away every such stroke"),
                              [&context, text, dabs] {
                                  Project project = context.document.project();
                                  project.landscape.*dabs = {};
                                  context.document.edit(text, std::move(project));
                              });
        };
        add_row(clearing("clear-sculpting", tr("Remove all sculpting"), &Landscape::sculpting));
        add_row(clearing("clear-planting", tr("Remove all forest painting"), &Landscape::planting));
        add_row(clearing("clear-painting", tr("Remove all ground painting"), &Landscape::painting));
    }

private:
    void enable_what_applies() {
        findChild<QWidget*>("species")->setEnabled(draft_.kind == Brush::Kind::plant);
        findChild<QWidget*>("layer")->setEnabled(draft_.kind == Brush::Kind::paint);
    }

    Brush draft_;
};

class RestylePanel : public SettingsForm {
public:
    explicit RestylePanel(EditorContext& context) : draft_(context.view_state().coat_brush) {
        add_heading(tr("Restyle"));
        add(settings_of(draft_), [this, &context](const Setting&, Gesture) {
            context.set(&ViewState::coat_brush, draft_);
        });
        const QString text = tr("Remove all restyling");
        add_row(new_button("clear-restyling", text, tr("Takes away every such stroke on this maze"),
                           [&context, text] {
                               if (const Maze* const selected = context.document.selected_maze();
                                   selected && context.is_editable(selected->id)) {
                                   Maze maze = *selected;
                                   maze.coats.clear();
                                   context.document.edit(text, std::move(maze));
                               }
                           }));
    }

private:
    CoatBrush draft_;
};

}  // namespace

SettingsForm* new_brush_panel(EditorContext& context) {
    return new BrushPanel(context);
}

SettingsForm* new_restyle_panel(EditorContext& context) {
    return new RestylePanel(context);
}

}  // namespace wend
