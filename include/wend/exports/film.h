#pragma once

#include <QString>

#include "wend/exports/still.h"
#include "wend/scene/tour.h"

namespace wend {

struct Film {
    static constexpr glm::ivec2 largest{3840, 2160};
    static constexpr float most_seconds = 600.0F;

    TourKind tour = TourKind::orbit;
    std::optional<float> seconds;  ///< With none it goes at a comfortable pace.
    int frames_a_second = 30;
    Shot shot;

    [[nodiscard]] float seconds_of(const Tour& path) const {
        return seconds.value_or(std::min(path.usual_seconds(), most_seconds));
    }
};

/// These are `tour`, `seconds` and `fps`. Its shot has settings of its own.
[[nodiscard]] Settings settings_of(Film& film);

/// Throws a Failure if its size is not allowed, or there is no `ffmpeg` program.
void check_film(const Film& film);

/// Writes H.264 in MP4. An old file at `path` stays until the new one is whole.
void write_film(const Scene& scene, const Tour& tour, const Film& film, const QString& path,
                const Task& task = {});

}  // namespace wend
