#pragma once

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include "wend/files/pictures.h"

#include "files/scratch.h"
#include "sketch/pages.h"

namespace wend {

inline void check_one_line(const Outcome& outcome, int status, const std::string& cause) {
    CHECK(outcome.status == status);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, says(cause));
    CHECK(outcome.err.find('\n') + 1 == outcome.err.size());
}

inline QString warnings_in(const Outcome& outcome) {
    static const QRegularExpression kept(R"(^The project that was in \S+ is kept as \S+\n)");
    return QString::fromStdString(outcome.err).remove(kept);
}

/// A folder with a photo of a known maze in it, in which the real program is run with no display.
class Terminal : public Scratch {
public:
    Terminal() {
        REQUIRE(image_of(photographed(captioned(drawn(known_maze())))).save(path("photo.png")));
    }

    /// `before` holds variables for its environment, and then any program to run it under.
    [[nodiscard]] Outcome wendscape(const QString& words, const QString& before = {}) const {
        return run("env -u DISPLAY -u WAYLAND_DISPLAY -u QT_QPA_PLATFORM " + before +
                   " \"" WENDSCAPE "\" " + words);
    }

    /// It must succeed with nothing to warn of. It may say that it kept a project.
    void must(const QString& words, const QString& before = {}) const {
        const Outcome outcome = wendscape(words, before);
        CAPTURE(words.toStdString(), outcome.err);
        REQUIRE(outcome.status == 0);
        REQUIRE(warnings_in(outcome).isEmpty());
    }

    [[nodiscard]] nlohmann::json report(const QString& words, int status = 0) const {
        const Outcome outcome = wendscape(words + " --json");
        CAPTURE(words.toStdString(), outcome.err);
        REQUIRE(outcome.status == status);
        REQUIRE(warnings_in(outcome).isEmpty());
        return nlohmann::json::parse(outcome.out);
    }
};

}  // namespace wend
