#include "panels/tags_editor.h"

#include <QLineEdit>
#include <QVBoxLayout>

#include "panels/widgets.h"

namespace wend {

TagsEditor::TagsEditor(EditorContext& context, const std::function<void(Tags)>& changed)
    : remove_(new_button("remove-tag", QObject::tr("Remove tag"),
                         QObject::tr("Takes away the chosen tag"), [this, changed] {
                             Tags tags = tags_;
                             tags.erase(std::next(tags.begin(), std::max(list_->currentRow(), 0)));
                             changed(std::move(tags));
                         })) {
    auto* const typing = new QLineEdit;
    typing->setObjectName("tag");
    typing->setAccessibleName(QObject::tr("New tag"));
    typing->setPlaceholderText(QObject::tr("loot=gold, then Return"));
    typing->setToolTip(QObject::tr("Tags are exported with it, for a game to read"));
    connect(typing, &QLineEdit::returnPressed, this, [this, typing, changed, &context] {
        try {
            Tags tags = tags_;
            add_tag(tags, typing->text().toStdString());
            typing->clear();
            changed(std::move(tags));
        } catch (const Failure& failure) {
            emit context.remarked(failure.what());
        }
    });
    list_->setObjectName("tags");
    list_->setAccessibleName(QObject::tr("Tags"));
    list_->setMaximumHeight(72);

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* const widget : std::initializer_list<QWidget*>{typing, list_, remove_}) {
        column->addWidget(widget);
    }
    show_tags({});
}

void TagsEditor::show_tags(const Tags& tags) {
    tags_ = tags;
    list_->clear();
    for (const auto& [key, value] : tags) {
        list_->addItem(qstring_of(key) + '=' + qstring_of(value));
    }
    list_->setVisible(!tags.empty());
    remove_->setVisible(!tags.empty());
}

}  // namespace wend
