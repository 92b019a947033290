#pragma once

#include <QString>
#include <functional>
#include <vector>

#include "app/main_window.h"

namespace wend {

struct ListedCommand {
    QString place;  ///< The menu or the panel that offers it.
    QString name;
    QString key;
    QString tip;
    bool is_enabled;
    std::function<void()> run;
};

/// Returns the commands of the menus, the buttons of the inspector and the settings of the
/// landscape.
[[nodiscard]] std::vector<ListedCommand> commands_of(MainWindow& window);

}  // namespace wend
