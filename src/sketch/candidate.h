#pragma once

#include "overview.h"

namespace wend {

/// A reading that may turn out to be the best.
struct Candidate {
    Reading reading;
    bool is_light = false;
    bool has_other_inks = false;  ///< Whether enough of another colour was left out to be walls.
    float rough_score = 0.0F;

    // These are set once it is judged, as are the reading's score and corners.
    bool is_judged = false;
    bool is_flawless = false;
    bool is_convincing = false;
    cv::Mat walls;  ///< It covers the whole picture.
};

/// Extracts the ink in one way, and gives it a rough score both as walls and as paths.
[[nodiscard]] std::vector<Candidate> candidates_by(Extraction extraction, const Overview& overview);

/// Tidies and mends the candidate's walls as tracing will, and scores them. It does so only once.
void judge(Candidate& candidate, const Overview& overview);

}  // namespace wend
