#include "scene.h"

#include <algorithm>
#include <vector>

#include <opencv2/imgproc.hpp>

namespace wend {
namespace {

constexpr int fineness = 2;
constexpr int fraction_bits = 4;

}  // namespace

void PhotoScene::note(const std::string& fault) {
    truth.faults += (truth.faults.empty() ? "" : " ") + fault;
}

bool PhotoScene::suffers(const std::string& fault, float probability) {
    const bool chosen = random.chance(probability);
    if (chosen) {
        note(fault);
    }
    return chosen;
}

glm::vec2 PhotoScene::to_pixels(glm::vec2 on_page) const {
    const cv::Vec3f seen = view * cv::Vec3f(on_page.x, on_page.y, 1.0F);
    return glm::vec2(seen[0], seen[1]) / seen[2];
}

glm::vec2 PhotoScene::to_fractions(glm::vec2 on_page) const {
    return to_pixels(on_page) / glm::vec2(photo_size);
}

cv::Mat1f PhotoScene::mottle(glm::vec2 grain, float low, float high) {
    const glm::ivec2 knots = glm::ivec2(glm::vec2(photo_size) / grain) + 1;
    cv::Mat1f coarse(knots.y, knots.x);
    cv::RNG(random.next()).fill(coarse, cv::RNG::UNIFORM, low, high);
    cv::Mat1f smooth;
    cv::resize(coarse, smooth, image.size());
    return smooth;
}

void PhotoScene::paint(const cv::Mat1b& cover, const Tint& tint, float opacity) {
    for_each_place(photo_size, [&](glm::ivec2 at) {
        if (const std::uint8_t amount = cover(at.y, at.x); amount != 0) {
            const Tint under = image(at.y, at.x);
            image(at.y, at.x) =
                under + (tint - under) * (opacity * static_cast<float>(amount) / 255);
        }
    });
}

Stencil::Stencil(const PhotoScene& scene)
    : scene_(&scene), fine_(cv::Mat1b::zeros(scene.image.size() * fineness)) {}

void Stencil::fill(const Ring& shape) {
    std::vector<cv::Point> points;
    for (const glm::vec2 point : shape) {
        // OpenCV puts whole numbers at the middles of pixels.
        const glm::vec2 fine = scene_->to_pixels(point) * float{fineness} - 0.5F;
        const glm::ivec2 fixed(fine * float{1U << fraction_bits});
        points.emplace_back(fixed.x, fixed.y);
    }
    cv::fillConvexPoly(fine_, points, 255, cv::LINE_8, fraction_bits);
}

void Stencil::dot(glm::vec2 centre, float radius) {
    Ring rim(16);
    float turns = 0.0F;
    for (glm::vec2& point : rim) {
        point = centre + direction_at(turns) * radius;
        turns += 1.0F / 16;
    }
    fill(rim);
}

void Stencil::line(glm::vec2 from, glm::vec2 to, float width) {
    // OpenCV fills a polygon's outline too, which adds one fine pixel to its width.
    const float inner = std::max(width - scene_->pixel / fineness, 0.0F);
    const glm::vec2 side = quarter_turn(glm::normalize(to - from)) * inner / 2.0F;
    fill({from - side, to - side, to + side, from + side});
}

cv::Mat1b Stencil::cover() const {
    cv::Mat1b coarse;
    cv::resize(fine_, coarse, scene_->image.size(), 0, 0, cv::INTER_AREA);
    return coarse;
}

}  // namespace wend
