#include "app/dialogs.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

#include "wend/files/bytes.h"
#include "wend/files/pictures.h"

#include "panels/settings_form.h"

namespace wend {
namespace {

QString picture_patterns() {
    return "*." + picture_formats().join(" *.");
}

}  // namespace

QString ask_for_picture(QWidget* parent, const QString& suggestion) {
    return QFileDialog::getOpenFileName(
        parent, QWidget::tr("Open a picture"), suggestion,
        QWidget::tr("Pictures (%1);;All files (*)").arg(picture_patterns()), nullptr,
        QFileDialog::HideNameFilterDetails);
}

QString ask_for_project_or_picture(QWidget* parent) {
    return QFileDialog::getOpenFileName(
        parent, QWidget::tr("Open a project, or a picture to trace"), {},
        QWidget::tr("Projects and pictures (*.wend *.bak %1);;All files (*)")
            .arg(picture_patterns()),
        nullptr, QFileDialog::HideNameFilterDetails);
}

QStringList ask_for_walks(QWidget* parent) {
    return QFileDialog::getOpenFileNames(parent, QObject::tr("Show recorded walks"), {},
                                         QObject::tr("Recorded walks (*.csv)"));
}

std::string stem_of_project(const QString& project_path) {
    return project_path.isEmpty() ? "landscape"
                                  : QFileInfo(project_path).completeBaseName().toStdString();
}

QString file_suggested_by(const std::string& name, const QString& project_path) {
    static const QRegularExpression unsafe(R"([/\\:*?"<>|.])");
    return QFileInfo(project_path)
        .dir()
        .absoluteFilePath(QString::fromStdString(name).replace(unsafe, "-"));
}

QString ask_where_to_save(QWidget* parent, const QString& title, const QString& suggestion,
                          const QStringList& filters) {
    const auto extension_in = [](const QString& filter) {
        return filter.section('.', -1).chopped(1);
    };
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extension_in(filters.front()));
    dialog.selectFile(suggestion + '.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(extension_in(filter)); });
    // A name with another extension is offered again with the right one, so that the dialog gets
    // to warn if that file exists.
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().front();
        if (filters.join("").contains("*." + extension_of(path) + ')')) {
            return path;
        }
        dialog.selectFile(path + '.' + dialog.defaultSuffix());
    }
    return {};
}

bool ask_for_settings(QWidget* parent, const QString& title, SettingsForm* form) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(380);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* const column = new QVBoxLayout(&dialog);
    column->addWidget(form);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted;
}

QString ask_for_folder(QWidget* parent, const QString& title, SettingsForm* form,
                       const QString& suggestion) {
    const QDir beside = QFileInfo(suggestion).dir();
    QString folder = suggestion;
    auto* const name = new QLineEdit(suggestion);
    name->setAccessibleName(QObject::tr("Folder"));
    name->setPlaceholderText(suggestion);
    name->setMinimumWidth(320);
    QObject::connect(name, &QLineEdit::textChanged, form, [&](QString typed) {
        typed.replace(QRegularExpression("^~(?=/|$)"), QDir::homePath());
        folder = typed.isEmpty() ? suggestion : QDir::cleanPath(beside.absoluteFilePath(typed));
    });
    auto* const choose = new QPushButton(QObject::tr("C&hoose…"));
    choose->setAutoDefault(false);
    QObject::connect(choose, &QPushButton::clicked, form, [&] {
        const QString chosen = QFileDialog::getExistingDirectory(form, title, beside.path());
        name->setText(chosen.isEmpty() ? name->text() : chosen);
    });
    form->add_row(QObject::tr("Folder"), row_of({name, choose}));
    return ask_for_settings(parent, title, form) ? folder : QString();
}

void show_notes(QWidget* parent, const std::vector<std::string>& notes) {
    QStringList lines;
    std::ranges::transform(notes, std::back_inserter(lines), QString::fromStdString);
    if (!lines.isEmpty()) {
        show_message(parent, QMessageBox::Information, lines.join('\n'));
    }
}

void show_message(QWidget* parent, QMessageBox::Icon icon, const QString& text) {
    auto* const box = new QMessageBox(icon, "Wendscape", text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

}  // namespace wend
