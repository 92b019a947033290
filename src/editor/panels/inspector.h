#pragma once

#include <QScrollArea>

#include "document/editor_context.h"

namespace wend {

/// The settings of whatever is selected, or of the brush while that is in hand.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(EditorContext& context);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// All that decides which rows there are.
    struct Subject {
        ObjectId selection;
        std::optional<Tool> brush;
        bool imported;
        std::size_t count;  ///< Of the selected objects.
        bool is_locked;

        bool operator==(const Subject&) const = default;
    };

    void follow_context();

    EditorContext& context_;
    std::optional<Subject> shown_;
};

}  // namespace wend
