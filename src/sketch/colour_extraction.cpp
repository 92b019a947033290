#include <algorithm>
#include <array>
#include <functional>

#include "extraction.h"
#include "thresholding.h"

namespace wend {
namespace {

/// Turns a picture in luma and chroma into a darkness.
using DarknessOf = std::function<cv::Mat(const cv::Mat& yuv)>;

cv::Mat luma_and_chroma_of(const cv::Mat& colours) {
    cv::Mat yuv;
    cv::cvtColor(colours, yuv, cv::COLOR_RGB2YCrCb);
    return yuv;
}

/// Samples the flat colours where the picture is busy, which is where the maze is.
std::vector<cv::Vec3f> colours_of_maze(const cv::Mat& yuv) {
    const cv::Mat reduced = reduced_to(yuv, 320.0F);
    const cv::Mat change =
        strongest_channel(morphed(reduced, cv::MORPH_GRADIENT, 1.0F, cv::MORPH_RECT));
    cv::Mat busy;
    cv::blur(change, busy, {21, 21});
    const cv::Mat wanted = (busy >= otsu_level(busy)) & (change <= busy);
    std::vector<cv::Vec3f> samples;
    for_each_place({reduced.cols, reduced.rows}, [&](glm::ivec2 at) {
        if ((at.x + at.y) % 3 == 0 && wanted.at<std::uint8_t>(at.y, at.x) != 0) {
            samples.emplace_back(reduced.at<cv::Vec3b>(at.y, at.x));
        }
    });
    return samples;
}

/// The two commonest distinct colours, by k-means.
std::vector<cv::Vec3f> commonest_of(std::vector<cv::Vec3f> samples) {
    constexpr int clusters = 4;
    // The clusters begin as bands of lightness, so that no random numbers are needed.
    std::ranges::stable_sort(samples, {}, [](const cv::Vec3f& colour) { return colour[0]; });
    std::vector<int> labels(samples.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        labels[i] = static_cast<int>(i * clusters / labels.size());
    }
    cv::Mat centres;
    cv::kmeans(samples, clusters, labels, {cv::TermCriteria::COUNT, 12, 0.0}, 1,
               cv::KMEANS_USE_INITIAL_LABELS, centres);
    std::array<int, clusters> order{0, 1, 2, 3};
    std::ranges::stable_sort(order, std::greater(),
                             [&](int i) { return std::ranges::count(labels, i); });
    std::vector<cv::Vec3f> colours;
    for (const int cluster : order) {
        const cv::Vec3f colour(centres.ptr<float>(cluster));
        if (colours.empty() || (colours.size() == 1 && cv::norm(colour - colours.front()) > 25.0)) {
            colours.push_back(colour);
        }
    }
    return colours;
}

/// Lightness counts for half, as shade changes it and leaves the hue.
DarknessOf difference_from(const cv::Vec3f& colour) {
    return [colour](const cv::Mat& yuv) {
        cv::Mat differences;
        cv::absdiff(yuv, cv::Scalar(colour[0], colour[1], colour[2]), differences);
        cv::Mat sum;
        cv::transform(differences, sum, cv::Matx13f(0.7F, 1.4F, 1.4F));
        return sum;
    };
}

/// Measures along the axis in which the chroma varies most, from the commoner end. That ignores
/// shadows, and the pattern of a brick or a leaf.
DarknessOf along_main_hues(const std::vector<cv::Vec3f>& samples) {
    const cv::Mat chroma = cv::Mat(samples).reshape(1).colRange(1, 3);
    const cv::PCA axes(chroma, cv::noArray(), cv::PCA::DATA_AS_ROW, 1);
    const cv::Mat along = axes.project(chroma);
    const bool is_reversed = 2 * cv::countNonZero(along > 0.0F) > along.rows;
    const float spread = std::max(std::sqrt(axes.eigenvalues.at<float>(0)), 2.0F);
    const cv::Vec2f axis =
        cv::Vec2f(axes.eigenvectors.ptr<float>()) * ((is_reversed ? -50.0F : 50.0F) / spread);
    const cv::Matx14f weights(0.0F, axis[0], axis[1],
                              40.0F - axis.dot(cv::Vec2f(axes.mean.ptr<float>())));
    return [weights](const cv::Mat& yuv) {
        cv::Mat darkness;
        cv::transform(yuv, darkness, weights);
        // Chroma is stored more coarsely than lightness, and is noisier.
        cv::medianBlur(darkness, darkness, 5);
        return darkness;
    };
}

}  // namespace

std::vector<ExtractedInk> extract_by_colour(const Page& page) {
    const cv::Mat reduced =
        luma_and_chroma_of(page.is_exact ? page.colours : reduced_to(page.colours, 700.0F));
    const std::vector<cv::Vec3f> samples = colours_of_maze(reduced);
    std::vector<ExtractedInk> inks;
    const auto extract = [&](const DarknessOf& darkness_of) {
        const RoughWalls rough = rough_walls_in(darkness_of(reduced));
        if (!rough.wall.empty()) {
            const cv::Mat yuv = page.is_exact
                                    ? reduced
                                    : luma_and_chroma_of(at_working_size(
                                          page.colours, rough.thinnest / longest_side_of(reduced)));
            inks.push_back(thresholded(page, darkness_of(yuv), rough, 0.35F));
            const cv::Rect box = cv::boundingRect(rough.wall);
            inks.back().is_light = cv::mean(reduced, rough.wall)[0] > cv::mean(reduced(box))[0];
        }
    };
    if (constexpr std::size_t fewest_samples = 16; samples.size() >= fewest_samples) {
        for (const cv::Vec3f& floor : commonest_of(samples)) {
            extract(difference_from(floor));
        }
        extract(along_main_hues(samples));
    }
    return inks;
}

}  // namespace wend
