#pragma once

#include <array>
#include <chrono>
#include <map>
#include <optional>
#include <span>

#include "wend/scene/part.h"
#include "wend/walk/pose.h"

namespace wend {

/// How someone stands, in the landscape.
struct Figure {
    Pose head;
    float feet = 0.0F;                         ///< The height of the floor under them.
    std::array<std::optional<Pose>, 2> hands;  ///< Only someone in a headset has these.
};

/// The artist's number. Those of visitors count up from it.
inline constexpr int artist_number = 0;

/// Each number has a colour of its own, which is the same on the page and in the editor.
[[nodiscard]] Colour colour_of_figure(int number);

/// Draws figures, and eases each toward its latest pose, since poses come more seldom than frames.
class FigureMeshes {
public:
    [[nodiscard]] std::vector<Part> parts_for(const std::map<int, Figure>& figures);

private:
    struct Shown {
        Figure figure;
        std::shared_ptr<const Mesh> head;
        std::shared_ptr<const Mesh> body;
        std::shared_ptr<const Mesh> hand;
    };

    std::map<int, Shown> shown_;
    std::chrono::steady_clock::time_point last_frame_;
};

}  // namespace wend
