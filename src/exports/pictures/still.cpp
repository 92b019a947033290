#include "wend/exports/still.h"

#include <numbers>

#include "wend/base/failure.h"
#include "wend/base/parallel.h"
#include "wend/files/bytes.h"
#include "wend/files/pictures.h"
#include "wend/materials/srgb.h"
#include "wend/materials/tiling.h"

namespace wend {
namespace {

/// Returns a function that reports one more of `count` steps at each call.
auto reporter_of(const Task& task, int count) {
    return [&task, count, done = 0]() mutable {
        task.report("drawing", static_cast<float>(done++) / static_cast<float>(count));
    };
}

/// `place` is in pixels from the picture's corner.
glm::vec3 light_at(const Picture& picture, glm::vec2 place) {
    return sample_bilinear(place - 0.5F, [&](glm::ivec2 pixel) {
        return glm::vec4(linear_of(picture.nearest(pixel)), 1.0F);
    });
}

}  // namespace

Settings settings_of(Shot& shot) {
    return {
        {"size", phrase("Size"), CountPairField{&shot.size, 1, 16000}, "pixels",
         phrase("The size of the picture")},
        {"supersample", phrase("Supersampling"), CountField{&shot.supersampling, 1, 4}, "",
         phrase("Samples across each pixel; 2 is smoother, and takes four times as long")},
        {"solution", phrase("Solution"), SwitchField{&shot.solution}, "",
         phrase("Show the way from start to goal")},
    };
}

Supersampler::Supersampler(const Scene& scene, const Shot& shot)
    : scene_(scene), shot_(shot), renderer_(shot.size, shot.quality) {}

/// The samples are whole pictures, each shifted by a part of a pixel. The device then needs no more
/// memory than for one.
Picture Supersampler::take(const View& view, float later, const std::function<void()>& on_sample) {
    const auto draw = [&](glm::vec2 pixels) {
        on_sample();
        const Frustum& whole = view.frustum;
        const glm::vec2 shift = pixels / glm::vec2(shot_.size) *
                                glm::vec2(whole.right - whole.left, whole.up - whole.down);
        View shifted = view;
        shifted.frustum = {whole.left + shift.x, whole.right + shift.x, whole.down + shift.y,
                           whole.up + shift.y};
        return renderer_.render(scene_, shifted, {.solution = shot_.solution},
                                shot_.seconds + later);
    };
    if (shot_.supersampling == 1) {
        return draw({0.0F, 0.0F});
    }
    const auto side = static_cast<float>(shot_.supersampling);
    Grid<glm::vec3> light(shot_.size, glm::vec3(0.0F));
    for_each_place(glm::ivec2(shot_.supersampling), [&](glm::ivec2 sample) {
        const Picture picture = draw((glm::vec2(sample) + 0.5F) / side - 0.5F);
        parallel_for(light.height(), [&](int row) {
            for (glm::ivec2 at(0, row); at.x < light.width(); ++at.x) {
                light[at] += linear_of(picture[at]);
            }
        });
    });
    return grid_of(shot_.size, [&](glm::ivec2 at) { return srgb_of(light[at] / (side * side)); });
}

Picture still_of(const Scene& scene, const View& view, const Shot& shot, const Task& task) {
    return Supersampler(scene, shot)
        .take(view, 0.0F, reporter_of(task, shot.supersampling * shot.supersampling));
}

Picture panorama_of(const Scene& scene, const Camera& camera, Shot shot, const Task& task) {
    constexpr float pi = std::numbers::pi_v<float>;
    // The faces of a cube overlap a little and are blended, so that no seam shows.
    constexpr float lens = 98.0F;
    const float edge = std::tan(glm::radians(lens / 2.0F));
    const glm::ivec2 size(shot.size.x, std::max(shot.size.x / 2, 1));
    shot.size = glm::ivec2(1 + static_cast<int>(static_cast<float>(size.x) * edge / pi));

    Supersampler supersampler(scene, shot);
    const std::function<void()> report =
        reporter_of(task, 6 * shot.supersampling * shot.supersampling);
    std::vector<std::pair<glm::mat3, Picture>> faces;
    for (const glm::vec2 angles :
         {glm::vec2(0, 0), {90, 0}, {180, 0}, {270, 0}, {0, 90}, {0, -90}}) {
        const View view =
            Camera{camera.eye, camera.yaw_degrees + angles.x, angles.y, lens, camera.clearing}.view(
                shot.size);
        faces.emplace_back(glm::mat3_cast(glm::inverse(view.orientation)),
                           supersampler.take(view, 0.0F, report));
    }
    return grid_of(size, [&](glm::ivec2 at) {
        const glm::vec2 share = (glm::vec2(at) + 0.5F) / glm::vec2(size) - 0.5F;
        const glm::vec2 level = direction_at(share.x + camera.yaw_degrees / 360.0F - 0.25F);
        const glm::vec3 ray = lifted_to(std::cos(pi * share.y) * level, -std::sin(pi * share.y));
        glm::vec4 sum(0.0F);
        for (const auto& [to_face, picture] : faces) {
            const glm::vec3 seen = to_face * ray;
            const glm::vec2 place = glm::vec2(seen.x, -seen.y) / (-seen.z * edge);
            if (const float weight = 1.0F - std::max(std::abs(place.x), std::abs(place.y));
                seen.z < 0.0F && weight > 0.0F) {
                sum += weight *
                       glm::vec4(light_at(picture, (place + 1.0F) / 2.0F * glm::vec2(shot.size)),
                                 1.0F);
            }
        }
        return srgb_of(glm::vec3(sum) / sum.w);
    });
}

void write_picture(const Picture& picture, const QString& path) {
    const QImage image = image_of(picture);
    write_files({{path, extension_of(path) == "png" ? png_of(image) : jpeg_of(image)}});
}

}  // namespace wend
