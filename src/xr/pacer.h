#pragma once

#include <cstdint>
#include <optional>
#include <utility>

namespace wend {

/// Notices when frames are missed for long enough that less should be drawn.
class Pacer {
public:
    /// Takes in a frame that will be seen at `time`, where one is due every `period`. True when
    /// over a quarter of a run of them were late. One stall, however long, is one late frame.
    [[nodiscard]] bool is_struggling(std::int64_t time, std::int64_t period) {
        constexpr int run = 60;
        const auto last = std::exchange(last_, time);
        late_ += last && 2 * (time - *last) > 3 * period ? 1 : 0;
        return ++seen_ % run == 0 && 4 * std::exchange(late_, 0) > run;
    }

private:
    std::optional<std::int64_t> last_;
    int seen_ = 0;
    int late_ = 0;
};

}  // namespace wend
