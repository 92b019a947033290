#pragma once

#include <QListWidget>
#include <QPushButton>

#include "document/editor_context.h"

namespace wend {

/// The built world's problems. A click shows one, and Fix cures it.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(EditorContext& context);

private:
    [[nodiscard]] const Problem* current() const;
    void apply(const QString& label, decltype(SlowEdit::change) fix);
    void take_problems();
    void show_current();
    void enable_buttons();

    EditorContext& context_;
    std::vector<Problem> problems_;
    QListWidget* list_ = new QListWidget;
    QPushButton* fix_ = new QPushButton(tr("Fix"));
    QPushButton* fix_all_ = new QPushButton(tr("Fix all"));
};

}  // namespace wend
