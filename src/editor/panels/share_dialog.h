#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include "document/editor_context.h"

namespace wend {

/// Starts and stops the sharing, shows the link, and has what the artist can ask of the visitors.
/// Closing it stops nothing.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    ShareDialog(EditorContext& context, QWidget* parent);

    /// Shares with whoever is chosen in it, which at first is only this machine.
    void start();

private:
    void add_link(QBoxLayout& column);
    void add_visitors(QBoxLayout& column);

    /// The host is running when `act` is called, and a Failure that it throws is shown.
    QPushButton* new_button(const char* name, const QString& text,
                            const std::function<void(Host&)>& act);
    void summon(bool is_race);
    void record(bool is_wanted);
    void show_link();
    void show_guests();

    EditorContext& context_;
    QComboBox* audience_ = new QComboBox;
    QLabel* code_ = new QLabel;
    QLineEdit* link_ = new QLineEdit;
    QListWidget* guests_ = new QListWidget;
    QCheckBox* records_ = new QCheckBox(tr("&Record the walks, and tell the visitors so"));
};

}  // namespace wend
