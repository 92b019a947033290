#pragma once

#include <string>

#include <opencv2/core.hpp>

#include "wend/base/geometry.h"
#include "wend/base/random.h"

#include "snapshots.h"

// What the stages of `take_snapshot` share. Points on the page are in cells from the maze's top
// left corner. Everything is drawn straight into the camera's view, so nothing is resampled.

namespace wend {

inline constexpr glm::ivec2 photo_size{900, 700};

/// Red, green and blue, from 0 to 255.
using Tint = cv::Vec3f;

struct PhotoScene {
    explicit PhotoScene(std::uint64_t seed) : random(seed) {}

    Random random;
    Snapshot truth;
    cv::Matx33f view;    ///< From the page to pixels.
    float pixel = 0.0F;  ///< A pixel's size in cells, at the maze's middle.
    Bounds page;         ///< Reaches past the picture unless `on_table`.
    bool on_table = false;
    cv::Mat3b image = cv::Mat3b(photo_size.y, photo_size.x);

    void note(const std::string& fault);

    /// True with this probability, and then the fault is noted.
    bool suffers(const std::string& fault, float probability);

    [[nodiscard]] glm::vec2 to_pixels(glm::vec2 on_page) const;
    [[nodiscard]] glm::vec2 to_fractions(glm::vec2 on_page) const;

    /// Smooth noise from `low` to `high` over the picture, with features of `grain` pixels.
    cv::Mat1f mottle(glm::vec2 grain, float low, float high);

    /// Covers the picture with `tint`, as far as `cover` (0 to 255) says.
    void paint(const cv::Mat1b& cover, const Tint& tint, float opacity = 1.0F);
};

/// Shapes on the page, kept finer than the picture so that thin lines cover parts of pixels.
class Stencil {
public:
    explicit Stencil(const PhotoScene& scene);

    /// `shape` must be convex.
    void fill(const Ring& shape);
    void dot(glm::vec2 centre, float radius);
    void line(glm::vec2 from, glm::vec2 to, float width);
    [[nodiscard]] cv::Mat1b cover() const;

private:
    const PhotoScene* scene_;
    cv::Mat1b fine_;
};

/// Paints the paper and the maze over the whole picture, and records the truth about them.
void draw_maze(PhotoScene& scene);

}  // namespace wend
