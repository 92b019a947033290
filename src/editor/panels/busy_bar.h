#pragma once

#include <QWidget>

namespace wend {

class EditorContext;
class Exporting;

/// Appears once work has gone on for a moment, with its stage, its progress and a way to cancel it.
class BusyBar : public QWidget {
    Q_OBJECT

public:
    BusyBar(EditorContext& context, Exporting& exporting);
};

}  // namespace wend
