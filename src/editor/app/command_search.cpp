#include "app/command_search.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <algorithm>
#include <tuple>

#include "app/command_list.h"

namespace wend {
namespace {

class CommandSearch : public QDialog {
public:
    explicit CommandSearch(MainWindow& window) : QDialog(&window), commands_(commands_of(window)) {
        setWindowTitle(QObject::tr("Search"));
        resize(560, 380);
        words_->setPlaceholderText(QObject::tr("Type some words of a command"));
        words_->setAccessibleName(words_->placeholderText());
        found_->setColumnCount(3);
        found_->setHeaderHidden(true);
        found_->setRootIsDecorated(false);
        found_->setFocusPolicy(Qt::NoFocus);
        found_->setColumnWidth(0, 270);
        found_->setColumnWidth(1, 150);
        auto* const column = new QVBoxLayout(this);
        column->addWidget(words_);
        column->addWidget(found_);
        connect(words_, &QLineEdit::textChanged, this, &CommandSearch::find_commands);
        connect(words_, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(found_, &QTreeWidget::itemClicked, this, &QDialog::accept);
        find_commands();
    }

    void run_chosen() const {
        if (const QTreeWidgetItem* const item = found_->currentItem();
            item && !item->isDisabled()) {
            commands_.at(item->data(0, Qt::UserRole).toInt()).run();
        }
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            QKeyEvent passed(QEvent::KeyPress, event->key(), {});
            QCoreApplication::sendEvent(found_, &passed);
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    /// Those whose own names have the words come first, the shortest at the top.
    void find_commands() {
        const QStringList words = words_->text().split(' ', Qt::SkipEmptyParts);
        const auto has_words = [&](const QString& text) {
            return std::ranges::all_of(words, [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            });
        };
        std::vector<std::tuple<bool, bool, qsizetype, int>> ranks;
        for (int i = 0; i < std::ssize(commands_); ++i) {
            const ListedCommand& command = commands_[i];
            if (has_words(command.place + ' ' + command.name + ' ' + command.tip)) {
                ranks.emplace_back(!has_words(command.name), !command.is_enabled,
                                   command.name.size(), i);
            }
        }
        std::ranges::sort(ranks);
        found_->clear();
        for (const auto& rank : ranks) {
            const ListedCommand& command = commands_[std::get<int>(rank)];
            auto* const item =
                new QTreeWidgetItem(found_, {command.name, command.place, command.key});
            item->setData(0, Qt::UserRole, std::get<int>(rank));
            item->setDisabled(!command.is_enabled);
        }
        found_->setCurrentItem(found_->topLevelItem(0));
        if (ranks.empty()) {
            (new QTreeWidgetItem(found_, {QObject::tr("Nothing has those words")}))
                ->setDisabled(true);
        }
    }

    std::vector<ListedCommand> commands_;
    QLineEdit* words_ = new QLineEdit;
    QTreeWidget* found_ = new QTreeWidget;
};

}  // namespace

void search_commands(MainWindow& window) {
    CommandSearch search(window);
    if (search.exec() == QDialog::Accepted) {
        search.run_chosen();
    }
}

}  // namespace wend
