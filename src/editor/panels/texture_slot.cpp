#include "panels/texture_slot.h"

#include <QDropEvent>
#include <QHBoxLayout>
#include <QMimeData>
#include <QUrl>

#include "app/dialogs.h"
#include "app/icons.h"
#include "io/theming.h"
#include "panels/widgets.h"

namespace wend {

TextureSlot::TextureSlot(EditorContext& context, const QString& name,
                         std::function<TextureTarget()> target)
    : context_(context), target_(std::move(target)) {
    setAcceptDrops(true);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(choose_, 1);
    row->addWidget(remove_);
    choose_->setObjectName(name);
    choose_->setToolTip(
        tr("Choose a picture, or drop one here. Its normal and roughness maps are found by their "
           "names"));
    choose_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    remove_->setObjectName("remove-" + name);
    remove_->setIcon(icon_named("delete"));
    remove_->setText(tr("Remove the texture"));
    remove_->setToolTip(remove_->text());
    connect(choose_, &QPushButton::clicked, this,
            [this] { use_texture(context_, target_(), ask_for_picture(window())); });
    connect(remove_, &QToolButton::clicked, this, [this] {
        context_.document.edit(remove_->text(),
                               with_texture(context_.document.project(), target_(), std::nullopt));
    });
}

void TextureSlot::show_finish(const Finish& finish) {
    choose_->setText(finish.texture ? qstring_of(finish.texture->name).replace('&', "&&")
                                    : tr("Choose a picture…"));
    remove_->setEnabled(finish.texture.has_value());
}

void TextureSlot::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void TextureSlot::dropEvent(QDropEvent* event) {
    use_texture(context_, target_(), event->mimeData()->urls().front().toLocalFile());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

}  // namespace wend
