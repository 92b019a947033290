#include "wend/sketch/drawing.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "reading_search.h"

namespace wend {
namespace {

/// Tells a program's picture from a photograph. The former is nearly all two greys, with nothing
/// much darker or lighter, while a camera's noise spreads even blank paper over many. A very small
/// picture is never a photograph.
bool looks_exact(const Picture& picture) {
    constexpr int smallest_photo_side = 160;
    if (std::max(picture.width(), picture.height()) < smallest_photo_side) {
        return true;
    }
    std::vector<double> shares(256);
    const double share = 1.0 / static_cast<double>(picture.values().size());
    for (const Colour colour : picture.values()) {
        shares[(colour.r + colour.g + colour.b + 1) / 3] += share;
    }
    const auto first = std::ranges::max_element(shares);
    const double commonest = std::exchange(*first, 0.0);
    const auto second = std::ranges::max_element(shares);
    const auto [darker, lighter] = std::minmax(first, second);
    const double between = commonest + std::accumulate(darker, lighter + 1, 0.0);
    return commonest + *second > 0.85 && *second >= 0.3 * (0.9999 - commonest) && between > 0.995;
}

Picture reduced_if_photo(Picture picture) {
    if (longest_side_of(mat_of(picture)) <= longest_photo_side || looks_exact(picture)) {
        return picture;
    }
    const cv::Mat pixels = reduced_to(mat_of(picture), longest_photo_side);
    Picture reduced({pixels.cols, pixels.rows});
    pixels.copyTo(mat_of(reduced));
    return reduced;
}

}  // namespace

struct Drawing::State {
    explicit State(Picture whole) : picture(reduced_if_photo(std::move(whole))) {}

    Picture picture;
    bool is_exact = looks_exact(picture);
    ReadingSearch search{picture, is_exact};
};

Drawing::Drawing(Picture picture) : state_(std::make_shared<State>(std::move(picture))) {}

const Picture& Drawing::picture() const {
    return state_->picture;
}

bool Drawing::is_exact() const {
    return state_->is_exact;
}

const Reading& Drawing::reading(Extraction extraction, Ink ink) const {
    return state_->search.best(extraction, ink);
}

std::vector<Reading> Drawing::readings() const {
    return state_->search.alternatives();
}

bool Drawing::operator==(const Drawing& other) const {
    return state_ == other.state_ || picture() == other.picture();
}

}  // namespace wend
