#include "components.h"

#include <algorithm>

namespace wend {

Components::Components(const cv::Mat& mask, int connectivity) {
    // OpenCV's own statistics take several times as long as its labels.
    const int count = cv::connectedComponents(mask, labels_, connectivity, CV_32S);
    extents_.resize(count);
    for (int y = 0; y < labels_.rows; ++y) {
        const std::span row(labels_[y], labels_.cols);
        for (auto run = row.begin(); run != row.end();) {
            const auto end = std::find_if(run, row.end(), [&](int label) { return label != *run; });
            Extent& extent = extents_[*run];
            extent.area += static_cast<int>(end - run);
            extent.box |=
                cv::Rect(static_cast<int>(run - row.begin()), y, static_cast<int>(end - run), 1);
            run = end;
        }
    }
}

float Components::length(int label) const {
    return longest_side_of(box(label));
}

int Components::largest() const {
    const auto most =
        std::max_element(extents_.begin() + 1, extents_.end(),
                         [](const Extent& a, const Extent& b) { return a.area < b.area; });
    return most == extents_.end() ? 0 : static_cast<int>(most - extents_.begin());
}

int Components::nearest(glm::vec2 point, float reach) const {
    const cv::Rect box = grown_within({pixel_of(point), cv::Size(1, 1)}, reach, labels_);
    int nearest = 0;
    for_each_place({box.x, box.y}, {box.br().x, box.br().y}, [&](glm::ivec2 at) {
        const float distance = glm::distance(glm::vec2(at), point);
        if (labels_(at.y, at.x) != 0 && distance <= reach) {
            nearest = labels_(at.y, at.x);
            reach = distance;
        }
    });
    return nearest;
}

Contour Components::outline(int label) const {
    std::vector<Contour> contours;
    cv::findContours(mask(label, box(label)), contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE,
                     box(label).tl());
    return contours.front();
}

std::vector<int> Components::overlaps_with(const cv::Mat& mask) const {
    std::vector<int> counts(count());
    std::vector<cv::Point> pixels;
    cv::findNonZero(mask, pixels);
    for (const cv::Point pixel : pixels) {
        ++counts[labels_(pixel)];
    }
    return counts;
}

cv::Mat Components::touched_by(const cv::Mat& mask) const {
    return mask_where([overlaps = overlaps_with(mask)](int label) { return overlaps[label] > 0; });
}

cv::Mat Components::painted_with(std::span<const std::uint8_t> values) const {
    cv::Mat painted(labels_.size(), CV_8U);
    std::ranges::transform(std::span(labels_[0], labels_.total()), painted.ptr(),
                           [&](int label) { return values[label]; });
    return painted;
}

}  // namespace wend
