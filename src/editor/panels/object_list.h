#pragma once

#include <QListWidget>

#include "document/editor_context.h"

namespace wend {

/// The landscape and the objects, by name.
class ObjectList : public QListWidget {
    Q_OBJECT

public:
    explicit ObjectList(EditorContext& context);

    void rename_selected() { editItem(currentItem()); }

private:
    void follow_document();
    void take_name(const QListWidgetItem* renamed);

    EditorContext& context_;
};

}  // namespace wend
