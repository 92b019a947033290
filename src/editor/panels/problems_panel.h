#pragma once

#include <QListWidget>
#include <QPushButton>

#include "document/editor_context.h"

namespace wend {

/// The built world's problems, with those of one kind in one row. A click shows one,
/// a further click the next, and Fix cures it.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(EditorContext& context);

private:
    [[nodiscard]] const Problem* current() const;
    void apply(const QString& label, decltype(SlowEdit::change) fix);
    void take_problems();
    void show_current();
    [[nodiscard]] static QString words_for(const std::vector<Problem>& row);
    void enable_buttons();

    EditorContext& context_;
    std::vector<Problem> problems_;
    std::vector<std::vector<Problem>> rows_;  ///< The first of each is the one that it shows.
    bool is_current_shown_ = false;
    QListWidget* list_ = new QListWidget;
    QPushButton* fix_ = new QPushButton(tr("Fix"));
    QPushButton* fix_all_ = new QPushButton(tr("Fix all"));
};

}  // namespace wend
