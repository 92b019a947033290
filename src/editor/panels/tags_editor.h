#pragma once

#include <QListWidget>

#include "document/editor_context.h"

namespace wend {

/// Lists an object's tags, with a line on which to type another.
class TagsEditor : public QWidget {
public:
    TagsEditor(EditorContext& context, const std::function<void(Tags)>& changed);

    void show_tags(const Tags& tags);

private:
    Tags tags_;
    QListWidget* list_ = new QListWidget;
    QWidget* remove_;
};

}  // namespace wend
