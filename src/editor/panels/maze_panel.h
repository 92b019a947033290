#pragma once

#include <QLabel>

#include "document/editor_context.h"
#include "panels/settings_form.h"
#include "panels/texture_slot.h"
#include "panels/thumbnails.h"

namespace wend {

/// What the inspector shows for every maze: its walls, its place and its figures. The panel of
/// each kind adds its own rows first.
class MazePanel : public SettingsForm {
    Q_OBJECT

protected:
    explicit MazePanel(EditorContext& context);

    void add_common_rows();

    /// It is called after the draft has been brought up to date.
    virtual void follow_draft() = 0;

    [[nodiscard]] EditorContext& context() const { return context_; }

    /// The copy of the maze that the controls write into.
    [[nodiscard]] Maze& draft() { return draft_; }

    /// The maze as the project has it.
    [[nodiscard]] const Maze& maze() const { return *context_.document.project().find(draft_.id); }

private:
    void change_walls(std::string_view key, const QString& label, Gesture gesture);
    void add_texture_rows();
    void show_look();
    void follow_document();
    void show_figures();

    EditorContext& context_;
    Maze draft_;
    QLabel* figures_ = new_paragraph("figures");
    Thumbnails* styles_ = nullptr;
    QPushButton* follow_theme_ = new QPushButton(tr("Follow the theme"));
    TextureSlot* wall_texture_ = nullptr;
    TextureSlot* floor_texture_ = nullptr;
};

/// These return the panel of the selected maze.
[[nodiscard]] MazePanel* new_generator_panel(EditorContext& context);
[[nodiscard]] MazePanel* new_sketch_panel(EditorContext& context);

}  // namespace wend
