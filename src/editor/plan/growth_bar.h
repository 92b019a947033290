#pragma once

#include <QSlider>
#include <QTimer>
#include <QToolButton>

#include "document/editor_context.h"

namespace wend {

/// Plays a maze's generation on the plan, with a slider to step through it. It is hidden at other
/// times.
class GrowthBar : public QWidget {
    Q_OBJECT

public:
    explicit GrowthBar(EditorContext& context);

private:
    void follow_context();
    void advance();

    EditorContext& context_;
    std::shared_ptr<const Growth> growth_;
    QToolButton* play_ = new QToolButton;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QTimer timer_;
};

}  // namespace wend
