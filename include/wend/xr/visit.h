#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>

#include "wend/maze/stroke.h"
#include "wend/render/quality.h"
#include "wend/scene/staging.h"
#include "wend/scene/view.h"
#include "wend/walk/pose.h"
#include "wend/world/body.h"

namespace wend {

/// What pushing the right stick forward does. The left one always glides.
enum class Movement : std::uint8_t { teleport, smooth };

/// These are in the order of `Movement`.
inline constexpr std::array<std::string_view, 2> movement_names{"teleport", "smooth"};

/// Callbacks to whoever holds the project, which make the edits that the wearer asks for. All are
/// called on the visit's thread, and should return at once.
struct EditCallbacks {
    std::function<void(ObjectId maze, const Stroke&)> paint;
    std::function<void()> undo;
    std::function<void(const PropEdit&)> edit_prop;
};

/// A frame that was shown.
struct FrameInfo {
    int count = 0;  ///< The first frame is 1.
    View view;      ///< The view from between the eyes.
    Body body;      ///< It stays where it was while the wearer looks at the model.
    bool at_model = false;
    std::array<std::optional<Pose>, 2> hands;  ///< The left and the right, in the landscape.
};

struct VisitOptions {
    Body arrival;                    ///< Where the wearer's head begins, and the way it faces.
    std::optional<Quality> quality;  ///< If it is empty, the quality is chosen for the device.
    Movement movement = Movement::teleport;
    /// Asked for each frame. The solution is shown or hidden whenever the answer changes.
    std::function<bool()> wants_solution;
    std::optional<int> frames;  ///< Leave after showing this many.

    /// A CSV file to create, which gets one row for each frame.
    std::optional<std::filesystem::path> record;

    /// Without these the visit is a test, which allows only walking and has no editing,
    /// overview or hints.
    std::optional<EditCallbacks> editing;

    /// Asked for each frame, on the visit's thread, for the figures of those who are there too.
    std::function<std::vector<Part>()> company;

    /// Called after each frame, on the visit's thread.
    std::function<void(const FrameInfo&)> on_frame;
};

/// Shows the landscape in the headset until `stop` is asked for, `options.frames` are shown, or the
/// wearer leaves. `surroundings` is called on this thread for every frame.
///
/// Throws a Failure if the record exists or cannot be written, if there is no OpenXR runtime or no
/// headset, or if either is lost. A visit that shows no frame leaves no record.
void visit_in_headset(const VisitOptions& options, const std::function<Staged()>& surroundings,
                      const std::stop_token& stop = {});

}  // namespace wend
