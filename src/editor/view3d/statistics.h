#pragma once

#include <QRasterWindow>
#include <QTextDocument>

#include "wend/render/frame_figures.h"

#include "document/editor_context.h"

namespace wend {

/// Shows what the last frame and the last build cost, over a corner of the 3D view.
/// Only another window can lie over the canvas. A widget made into one would hide all of it.
class Statistics : public QRasterWindow {
    Q_OBJECT

public:
    Statistics(EditorContext& context, QWindow& canvas);

    void show_frame(const FrameFigures& figures);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    EditorContext& context_;
    QTextDocument table_;
};

}  // namespace wend
