#pragma once

#include "wend/project/landscape.h"
#include "wend/project/project.h"

#include "command.h"

namespace wend {

/// The option `--theme`.
class ThemeArgument {
public:
    explicit ThemeArgument(const Command& command);

    /// Applies the theme to `project`, if one was given.
    [[nodiscard]] Project applied_to(Project project) const;

private:
    Command command_;
    QString name_;
};

/// A landscape as the command line describes it, for `new` and `set` alike.
class LandscapeArguments {
public:
    LandscapeArguments(const Command& command, Purpose purpose);

    /// Applies the options that were given to `present`. The land starts afresh if there is a
    /// preset or a heightmap, or no project yet.
    [[nodiscard]] Project applied_to(const std::optional<Project>& present);

    /// What the user should know of how a heightmap was read.
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

private:
    void refuse(std::initializer_list<std::string_view> keys, std::string_view reason) const;
    [[nodiscard]] Landscape generated(const std::optional<Landscape>& present) const;
    [[nodiscard]] Landscape imported();

    Command command_;
    ThemeArgument theme_;
    Landform form_ = Landform::valley;
    Landscape asked_;  ///< Only the settings that were given count.
    QString heightmap_;
    glm::vec2 height_range_{0.0F};
    glm::ivec2 raw_size_{0};
    std::vector<std::string> notes_;
};

/// The options of the weather. What is not given stays as it is.
class WeatherArguments {
public:
    explicit WeatherArguments(const Command& command) : command_(command) {
        command.settings(settings_of(asked_), Purpose::change);
    }

    [[nodiscard]] Project applied_to(Project project) {
        command_.overrule(settings_of(project.weather), settings_of(asked_));
        return project;
    }

private:
    Command command_;
    Weather asked_;
};

}  // namespace wend
