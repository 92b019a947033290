#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace wend {

/// Notices when frames are missed for long enough that less should be drawn.
class FramePacer {
public:
    /// Records the time between frames that the runtime predicts. Monado and others raise it by
    /// whole refreshes for a slow program, so only the shortest is the display's own.
    void note_period(std::int64_t period) {
        refresh_ = period > 0 ? std::min(refresh_.value_or(period), period) : refresh_;
    }

    /// Records a frame that will be seen at `time`. Returns true at the end of a run of frames if
    /// over a quarter of them were late. One stall, however long, counts as one late frame.
    [[nodiscard]] bool is_struggling(std::int64_t time) {
        constexpr int run = 60;
        const auto last = std::exchange(last_, time);
        late_ += last && refresh_ && 2 * (time - *last) > 3 * *refresh_ ? 1 : 0;
        return ++seen_ % run == 0 && 4 * std::exchange(late_, 0) > run;
    }

private:
    std::optional<std::int64_t> refresh_;
    std::optional<std::int64_t> last_;
    int seen_ = 0;
    int late_ = 0;
};

}  // namespace wend
