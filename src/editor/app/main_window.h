#pragma once

#include <QMainWindow>

#include "document/editor_context.h"
#include "io/exporting.h"
#include "io/filing.h"

namespace wend {

/// Lays out the views and the panels around one `EditorContext`.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Project project, const FileStamp& stamp);
    ~MainWindow() override;

    [[nodiscard]] EditorContext& context() { return context_; }
    [[nodiscard]] Filing& filing() { return filing_; }
    [[nodiscard]] Saving& saving() { return saving_; }
    [[nodiscard]] Exporting& exporting() { return exporting_; }
    [[nodiscard]] bool is_busy() const {
        return context_.is_busy() || saving_.is_busy() || exporting_.is_busy();
    }

    /// The welcome page takes the place of the panes until something is chosen.
    void show_welcome();

    /// These keep the window's place and its panes' sizes from one run to the next.
    void remember_layout() const;
    void recall_layout();

signals:
    /// It is emitted once the work has been saved, or given up by the user.
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// A picture that is dropped on the plan or the 3D view may be a texture or a drawing, so this
    /// asks which. It returns false for any other drop.
    bool offer_uses_of(const QDropEvent& drop);

    void add_status_bar();
    void arrange_panes();
    void show_title();

    EditorContext context_;
    Saving saving_{context_, *this};
    Filing filing_{context_, saving_, *this};
    Exporting exporting_{context_, *this};
    QWidget* welcome_ = nullptr;
    bool walks_in_full_screen_ = false;
    QWidget* panes_ = nullptr;
    QWidget* plan_pane_ = nullptr;
    QWidget* scene_pane_ = nullptr;
    std::vector<QWidget*> chrome_;  ///< All that a walk in full screen puts away.
};

}  // namespace wend
