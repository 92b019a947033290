#pragma once

#include <QLabel>

#include "wend/render/frame_figures.h"

#include "desk/desk.h"

namespace wend {

/// Over a corner of the 3D view, when asked for: what the last frame and the last build cost.
class Statistics : public QLabel {
    Q_OBJECT

public:
    Statistics(Desk& desk, QWidget& view);

    void show_frame(const FrameFigures& figures);

private:
    Desk& desk_;
};

}  // namespace wend
