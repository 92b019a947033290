#pragma once

#include <QMessageBox>

namespace wend {

class SettingsForm;

// Each that asks for a file gives an empty name if the user thinks better of it.

[[nodiscard]] QString ask_for_picture(QWidget* parent, const QString& suggestion = {});
[[nodiscard]] QString ask_for_project_or_picture(QWidget* parent);
[[nodiscard]] QStringList ask_for_walks(QWidget* parent);

/// Returns the name that a project lends to what is made from it, even if it has no file yet.
[[nodiscard]] std::string stem_of_project(const QString& project_path);

/// `name` with nothing in it that a file system would take amiss, in the folder of `project_path`.
[[nodiscard]] QString file_suggested_by(const std::string& name, const QString& project_path);

/// `filters` are as "PNG picture (*.png)". The name that is given ends in one of their extensions.
[[nodiscard]] QString ask_where_to_save(QWidget* parent, const QString& title,
                                        const QString& suggestion, const QStringList& filters);

/// Shows `form`, which it takes over, and returns whether the user went ahead.
[[nodiscard]] bool ask_for_settings(QWidget* parent, const QString& title, SettingsForm* form);

/// The same, with a row for a folder that need not exist yet.
[[nodiscard]] QString ask_for_folder(QWidget* parent, const QString& title, SettingsForm* form,
                                     const QString& suggestion);

/// Returns at once.
void show_message(QWidget* parent, QMessageBox::Icon icon, const QString& text);

/// One message with a line for each, if there are any.
void show_notes(QWidget* parent, const std::vector<std::string>& notes);

}  // namespace wend
