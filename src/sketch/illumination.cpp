#include "illumination.h"

#include <algorithm>

namespace wend {

cv::Mat estimate_background(const cv::Mat& colours, float window) {
    const int side = cvRound(window) / 2 * 2 + 1;
    cv::Mat blank;
    cv::morphologyEx(colours, blank, cv::MORPH_CLOSE, cv::Mat::ones(side, side, CV_8U));
    return blank;
}

cv::Mat inpainted(const cv::Mat& colours, const cv::Mat& ink, float stroke) {
    cv::Mat paper;
    cv::Mat with_weight;
    cv::cvtColor(colours, with_weight, cv::COLOR_RGB2RGBA);
    with_weight.setTo(cv::Scalar::all(0), ink).convertTo(paper, CV_32F);
    const cv::Size window = cv::Size(1, 1) * (2 * cvRound(1.2F * stroke) + 1);
    cv::blur(paper, paper, window);
    cv::blur(paper, paper, window);
    cv::Mat blank = colours.clone();
    for_each_place({ink.cols, ink.rows}, [&](glm::ivec2 at) {
        const auto& sum = paper.at<cv::Vec4f>(at.y, at.x);
        if (ink.at<std::uint8_t>(at.y, at.x) != 0 && sum[3] > 1.0F) {
            blank.at<cv::Vec3b>(at.y, at.x) = cv::Vec3f(sum.val) * (255.0F / sum[3]);
        }
    });
    return blank;
}

cv::Mat coarse_background(const cv::Mat& colours, float share) {
    // Reducing first is quicker, and averages away the grain that closing would take for paper.
    constexpr float side = 240.0F;
    cv::Mat reduced = resized(colours, std::min(side / longest_side_of(colours), 1.0F));
    cv::GaussianBlur(reduced, reduced, {3, 3}, 0.0);
    return resized(estimate_background(reduced, share * longest_side_of(reduced)), colours.size());
}

cv::Mat absorbance(const cv::Mat& colours, const cv::Mat& blank) {
    // Dividing by a black table top would only magnify its noise.
    constexpr double deepest_shade = 50.0;
    cv::Mat taken;
    cv::divide(blank - colours, cv::max(blank, cv::Scalar::all(deepest_shade)), taken, 255.0);
    return taken;
}

cv::Mat solid_ink(const cv::Mat& colours, const cv::Mat& broad_background, const Ring& hull,
                  float stroke) {
    constexpr int nearly_black = 185;
    const cv::Mat black = absorbance(grey_of(colours), grey_of(broad_background)) > nearly_black;
    return morphed(black, cv::MORPH_OPEN, 1.5F * stroke, cv::MORPH_RECT) &
           mask_of(hull, black.size());
}

cv::Mat grey_of(const cv::Mat& colours) {
    cv::Mat grey;
    cv::transform(colours, grey, cv::Matx13f::all(1.0F / 3.0F));
    return grey;
}

}  // namespace wend
