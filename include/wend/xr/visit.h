#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>

#include "wend/render/quality.h"
#include "wend/scene/staging.h"
#include "wend/walk/body.h"

namespace wend {

/// What a push of the stick does.
enum class Movement : std::uint8_t {
    teleport,  ///< One short hop for each push.
    smooth,    ///< Glides at walking speed.
};

/// In the order of the enumerators.
inline constexpr std::array<std::string_view, 2> movement_names{"teleport", "smooth"};

struct VisitOptions {
    Body arrival;                    ///< Where the wearer's head begins, and the way it faces.
    std::optional<Quality> quality;  ///< With none, the device chooses.
    Movement movement = Movement::teleport;
    std::optional<int> frames;                    ///< Leave after showing this many.
    std::optional<std::filesystem::path> record;  ///< A new CSV file, to get a row a frame.

    /// Called after each frame is shown, on the visit's thread, with the count so far: 1 first.
    std::function<void(int)> on_frame;
};

/// Shows the landscape in the headset until `stop` is asked for, `options.frames` are shown, or the
/// wearer leaves through the runtime. `surroundings` is called on this thread for every frame.
///
/// Throws a Failure if the record exists or cannot be written, if there is no OpenXR runtime or no
/// headset, or if either is lost. A visit that shows no frame leaves no record.
void visit_in_headset(const VisitOptions& options, const std::function<Staged()>& surroundings,
                      const std::stop_token& stop = {});

}  // namespace wend
