#pragma once

#include <QElapsedTimer>
#include <QLabel>
#include <QWidget>

#include "document/editor_context.h"

namespace wend {

/// Lies under the 3D view during a walk. It shows a compass, the direction faced, the small map,
/// and at a goal the time that it took.
class WalkBar : public QWidget {
    Q_OBJECT

public:
    explicit WalkBar(EditorContext& context);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow_walker();

    EditorContext& context_;
    QLabel* facing_ = new QLabel;
    QLabel* news_ = new QLabel;
    std::optional<glm::vec2> last_place_;
    QElapsedTimer since_setting_out_;
    bool has_arrived_ = false;
};

}  // namespace wend
