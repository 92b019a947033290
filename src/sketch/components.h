#pragma once

#include <span>

#include "opencv_bridge.h"

namespace wend {

/// The connected components of a mask, numbered from 1. Label 0 is all the rest.
class Components {
public:
    /// Ink is connected through corners, with a `connectivity` of 8, and floor only through sides.
    Components(const cv::Mat& mask, int connectivity);

    /// One more than the last label.
    [[nodiscard]] int count() const { return static_cast<int>(extents_.size()); }

    [[nodiscard]] const cv::Mat_<int>& labels() const { return labels_; }
    [[nodiscard]] int area(int label) const { return extents_[label].area; }
    [[nodiscard]] cv::Rect box(int label) const { return extents_[label].box; }

    /// The longer side of its box.
    [[nodiscard]] float length(int label) const;

    /// The label of the component with the most pixels, or 0 if there is none.
    [[nodiscard]] int largest() const;

    /// The label of the nearest component within `reach` of `point`, or 0 if there is none.
    [[nodiscard]] int nearest(glm::vec2 point, float reach) const;

    /// Masks one component within `box`.
    [[nodiscard]] cv::Mat mask(int label, const cv::Rect& box) const {
        return labels_(box) == label;
    }

    /// Its outer contour, in pixels of the whole mask.
    [[nodiscard]] Contour outline(int label) const;

    /// For each label, the number of its pixels that `mask` covers.
    [[nodiscard]] std::vector<int> overlaps_with(const cv::Mat& mask) const;

    /// Masks the components that `mask` touches.
    [[nodiscard]] cv::Mat touched_by(const cv::Mat& mask) const;

    /// Masks the components whose labels satisfy `is_wanted`.
    template <typename IsWanted>
    [[nodiscard]] cv::Mat mask_where(IsWanted&& is_wanted) const {
        std::vector<std::uint8_t> values(count());
        for (int label = 1; label < count(); ++label) {
            values[label] = is_wanted(label) ? 255 : 0;
        }
        return painted_with(values);
    }

private:
    struct Extent {
        int area = 0;
        cv::Rect box;
    };

    [[nodiscard]] cv::Mat painted_with(std::span<const std::uint8_t> values) const;

    cv::Mat_<int> labels_;
    std::vector<Extent> extents_;
};

}  // namespace wend
