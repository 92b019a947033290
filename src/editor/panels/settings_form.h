#pragma once

#include <QFormLayout>
#include <QWidget>
#include <functional>
#include <map>

#include "wend/base/setting.h"

#include "document/document.h"
#include "panels/widgets.h"

namespace wend {

/// Rows of controls for settings. Each control is named by its setting's key.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    /// Called once a control has written to its field.
    using Changed = std::function<void(const Setting&, Gesture)>;

    SettingsForm();

    /// The fields must outlive the form. The rare settings go under the More button.
    void add(const Settings& settings, const Changed& changed = {});

    void add_heading(const QString& text);
    void add_row(QWidget* widget);
    void add_row(const QString& label, QWidget* widget, bool rare = false);

    /// Shows what the fields hold now.
    void refresh();

    /// From now on its controls change nothing, not even by a number left half typed.
    void retire() { refreshing_ = true; }

    /// Gives the value that an automatic setting came to, which its slider shows while it is on
    /// Auto.
    void show_automatic(std::string_view key, int value);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Control;

    /// Shows a note under the control for some seconds.
    void explain(const QWidget& control, const QString& words);

    QFormLayout* common_ = new QFormLayout;
    QFormLayout* rare_ = new QFormLayout;
    QWidget* fold_button_;
    std::vector<std::function<void()>> refreshers_;
    std::map<std::string_view, int> automatic_values_;
    Gesture gesture_ = new_gesture();
    bool refreshing_ = false;
};

/// Makes a number that is still being typed count, as Return would. Toolbar buttons and shortcuts
/// take no focus, so nothing else tells the control.
void finish_typing();

}  // namespace wend
