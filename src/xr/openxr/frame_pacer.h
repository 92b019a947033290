#pragma once

#include <cstdint>
#include <optional>

namespace wend {

/// Chooses how many steps to economise by: more when frames are often late, and fewer again when
/// there has long been time to spare.
class FramePacer {
public:
    explicit FramePacer(int most_steps) : most_steps_(most_steps) {}

    /// Records the nanoseconds between frames that the runtime predicts. Monado and others raise it
    /// by whole refreshes for a slow program, so only the shortest is the display's own.
    void note_period(std::int64_t period);

    /// Records a frame that will be seen at `time`, and the device's time for a recent one if that
    /// is known. One stall, however long, counts as one late frame.
    void note_frame(std::int64_t time, std::optional<double> device_milliseconds);

    [[nodiscard]] int steps() const { return steps_; }

private:
    void judge_run();

    int most_steps_;
    int steps_ = 0;
    std::optional<std::int64_t> refresh_;
    std::optional<std::int64_t> last_;
    int seen_ = 0;  ///< These three count the frames of the present run.
    int late_ = 0;
    int tight_ = 0;
    int easy_runs_ = 0;
    int patience_ = 3;  ///< This many easy runs in a row earn a step back up.
    bool has_risen_ = false;
};

}  // namespace wend
