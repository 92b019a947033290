#pragma once

#include <QWidget>

#include "document/editor_context.h"
#include "plan/land_painter.h"
#include "plan/maze_painter.h"

namespace wend {

/// The walker's surroundings, with north at the top.
class SmallMap : public QWidget {
    Q_OBJECT

public:
    explicit SmallMap(EditorContext& context);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    EditorContext& context_;
    LandPainter land_painter_;
    MazePainter maze_painter_;
};

}  // namespace wend
