#include "openxr/frame_pacer.h"

#include <algorithm>
#include <utility>

namespace wend {
namespace {

constexpr int run_frames = 60;

/// A step up may double the work, so it is taken only if a frame needs less than this of a refresh.
constexpr double easy_share = 0.45;

}  // namespace

void FramePacer::note_period(std::int64_t period) {
    refresh_ = period > 0 ? std::min(refresh_.value_or(period), period) : refresh_;
}

void FramePacer::note_frame(std::int64_t time, std::optional<double> device_milliseconds) {
    if (const auto last = std::exchange(last_, time); last && refresh_) {
        late_ += 2 * (time - *last) > 3 * *refresh_ ? 1 : 0;
        tight_ +=
            1e6 * device_milliseconds.value_or(0.0) > easy_share * static_cast<double>(*refresh_)
                ? 1
                : 0;
    }
    if (++seen_ == run_frames) {
        judge_run();
        seen_ = late_ = tight_ = 0;
    }
}

void FramePacer::judge_run() {
    easy_runs_ = late_ + tight_ <= 2 ? easy_runs_ + 1 : 0;
    if (4 * late_ > run_frames) {
        steps_ = std::min(steps_ + 1, most_steps_);
        // A step up that did not hold is tried again ever more seldom.
        patience_ *= std::exchange(has_risen_, false) ? 2 : 1;
    } else if (easy_runs_ >= patience_ && steps_ > 0) {
        --steps_;
        easy_runs_ = 0;
        has_risen_ = true;
    }
}

}  // namespace wend
