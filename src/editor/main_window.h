#pragma once

#include <QMainWindow>

#include "desk/desk.h"
#include "exporting.h"
#include "filing.h"

namespace wend {

/// Lays out the views and the panels round one desk.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `path` is empty for a project that has no file yet.
    MainWindow(Project project, const QString& path);
    ~MainWindow() override;

    [[nodiscard]] Desk& desk() { return desk_; }
    [[nodiscard]] Filing& filing() { return filing_; }
    [[nodiscard]] Exporting& exporting() { return exporting_; }
    [[nodiscard]] bool is_busy() const { return desk_.is_busy() || exporting_.is_busy(); }

    void offer_examples();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void add_status_bar();
    void show_title();

    Desk desk_;
    Filing filing_{desk_, *this};
    Exporting exporting_{desk_, *this};
};

}  // namespace wend
