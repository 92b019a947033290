#pragma once

#include <QMessageBox>

namespace wend {

class SettingsForm;

// Each function that asks for a file returns an empty name if the user cancels.

[[nodiscard]] QString ask_for_picture(QWidget* parent, const QString& suggestion = {});
[[nodiscard]] QString ask_for_project_or_picture(QWidget* parent);
[[nodiscard]] QStringList ask_for_walks(QWidget* parent);

/// Returns the name that a project lends to what is made from it, even if it has no file yet.
[[nodiscard]] std::string stem_of_project(const QString& project_path);

/// Returns a path in the folder of `project_path`, from `name` with hyphens for unsafe characters.
[[nodiscard]] QString file_suggested_by(const std::string& name, const QString& project_path);

/// `filters` are as "PNG picture (*.png)". The name that is given ends in one of their extensions.
[[nodiscard]] QString ask_where_to_save(QWidget* parent, const QString& title,
                                        const QString& suggestion, const QStringList& filters);

/// Shows `form`, which it takes over, and returns whether the user went ahead.
[[nodiscard]] bool ask_for_settings(QWidget* parent, const QString& title, SettingsForm* form);

/// Does the same, with a further row for a folder that need not exist yet.
[[nodiscard]] QString ask_for_folder(QWidget* parent, const QString& title, SettingsForm* form,
                                     const QString& suggestion);

/// Shows the message, and returns without waiting for it to be dismissed.
void show_message(QWidget* parent, QMessageBox::Icon icon, const QString& text);

/// Shows one message with a line for each note, if there are any.
void show_notes(QWidget* parent, const std::vector<std::string>& notes);

}  // namespace wend
