// What lies around the page of a snapshot, and what the light and the camera do to it.

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <opencv2/imgproc.hpp>

#include "scene.h"

namespace wend {
namespace {

void add_table(PhotoScene& scene) {
    Stencil sheet(scene);
    sheet.fill(scene.page.corners());
    const cv::Mat1b around = ~sheet.cover();
    const bool wood = scene.random.chance(0.55F);
    scene.note(wood ? "wood" : "cloth");
    scene.paint(around, wood ? Tint(176, 128, 80) : Tint(62, 64, 78));
    const cv::Mat1f grain = scene.mottle(wood ? glm::vec2(170, 5) : glm::vec2(3, 3), 0, 1);
    cv::Mat1b streaks;
    cv::multiply(around, grain, streaks, 1, CV_8U);
    scene.paint(streaks, wood ? Tint(92, 56, 30) : Tint(14, 14, 20), 0.8F);
}

void add_binding(PhotoScene& scene) {
    const Bounds& page = scene.page;
    const float pitch = page.size().y / 20;
    Stencil wire(scene);
    Stencil shine(scene);
    for (int loop = 1; loop < 20; ++loop) {
        const glm::vec2 hole = page.low + glm::vec2(0.7F, loop) * pitch;
        const glm::vec2 end = hole + glm::vec2(-1.3F, 0.3F) * pitch;
        wire.dot(hole, pitch * 0.22F);
        wire.line(hole, end, pitch * 0.26F);
        shine.line(hole, end, pitch * 0.08F);
    }
    scene.paint(wire.cover(), {28, 28, 32});
    scene.paint(shine.cover(), {205, 205, 210});
}

void add_finger(PhotoScene& scene) {
    const Bounds& page = scene.page;
    const float margin = page.high.x - static_cast<float>(scene.truth.cells.x);
    const float radius = page.size().y * 0.05F;
    const glm::vec2 tip{page.high.x - margin * 0.6F + radius,
                        page.low.y + page.size().y * scene.random.between(0.3F, 0.7F)};
    const glm::vec2 outward = direction_at(scene.random.between(0.0F, 0.1F));
    Stencil finger(scene);
    finger.dot(tip, radius);
    finger.line(tip, tip + outward * radius * 5.0F, 2 * radius);
    finger.dot(tip + outward * radius * 7.0F, 3 * radius);
    const cv::Mat1b cover = finger.cover();
    cv::Mat1b shade;
    cv::blur(cover, shade, {19, 19});
    scene.paint(shade, {20, 15, 15}, 0.6F);
    scene.paint(cover, Tint(215, 155, 128) * scene.random.between(0.5F, 1.0F));
}

/// A field over the picture, worked out coarsely because light changes slowly. `value` is given
/// points in picture heights from the middle.
template <typename Value>
cv::Mat1f light_field(const PhotoScene& scene, Value value) {
    const glm::ivec2 size = photo_size / 5;
    cv::Mat1f coarse(size.y, size.x);
    for_each_place(size, [&](glm::ivec2 at) {
        coarse(at.y, at.x) = value(glm::vec2(at - size / 2) / static_cast<float>(size.y));
    });
    cv::Mat1f field;
    cv::resize(coarse, field, scene.image.size());
    return field;
}

void light(PhotoScene& scene) {
    Random& random = scene.random;
    const float exposure = random.between(0.78F, 1.02F);
    const float slope = scene.suffers("uneven", 0.5F) ? random.between(0.25F, 0.5F) : 0.0F;
    const float shadow = scene.suffers("shadow", 0.3F) ? random.between(0.25F, 0.5F) : 0.0F;
    const float vignette = scene.suffers("vignette", 0.3F) ? random.between(0.3F, 0.6F) : 0.0F;
    const glm::vec2 downhill = direction_at(random.unit());
    // The shadow of a phone or a hand: a rounded shape that reaches in from one side.
    const glm::vec2 shadow_centre = direction_at(random.unit()) * 0.65F;
    const float radius = random.between(0.45F, 0.7F);
    const float penumbra = random.between(0.012F, 0.07F);
    const cv::Mat1f gain = light_field(scene, [&](glm::vec2 at) {
        const float lit =
            glm::smoothstep(-penumbra, penumbra, glm::distance(at, shadow_centre) - radius);
        return exposure * (1 - slope * (0.4F + 0.7F * glm::dot(at, downhill))) *
               (1 - shadow * (1 - lit)) * (1 - vignette * glm::dot(at, at) / 0.66F);
    });
    Tint cast(1, 1, 1);
    if (scene.suffers("cast", 0.4F)) {
        const float by = random.between(0.12F, 0.3F);
        cast = random.chance(0.6F) ? Tint(1, 1 - by * 0.45F, 1 - by)
                                   : Tint(1 - by * 0.7F, 1 - by * 0.4F, 1);
    }
    for_each_place(photo_size, [&](glm::ivec2 at) {
        cv::Vec3b& colour = scene.image(at.y, at.x);
        colour = Tint(colour).mul(cast) * gain(at.y, at.x);
    });
}

/// A lamp's reflection adds the same light to ink and paper, so it takes contrast away.
void add_glare(PhotoScene& scene) {
    const glm::vec2 centre{scene.random.between(-0.3F, 0.3F), scene.random.between(-0.3F, 0.3F)};
    const float radius = scene.random.between(0.1F, 0.22F);
    const cv::Mat1b cover = light_field(scene, [&](glm::vec2 at) {
        return 255 * (1 - glm::smoothstep(0.0F, 1.7F * radius, glm::distance(at, centre)));
    });
    scene.paint(cover, {255, 255, 252}, scene.random.between(0.35F, 0.6F));
}

void add_noise(PhotoScene& scene) {
    const float reach = scene.random.between(7, 16);
    const cv::Mat1f noise = scene.mottle({1.3F, 1.3F}, -reach, reach);
    const cv::Mat1f blotches = scene.mottle({4, 4}, -reach / 2, reach / 2);
    for_each_place(photo_size, [&](glm::ivec2 at) {
        cv::Vec3b& colour = scene.image(at.y, at.x);
        colour =
            Tint(colour) + Tint::all(noise(at.y, at.x)) + Tint(1, -0.3F, -1) * blotches(at.y, at.x);
    });
}

/// Rounds each 8 by 8 block's cosine transform, more coarsely at high frequencies, much as the
/// tables in annex K of the JPEG standard do.
void quantise(cv::Mat& plane, float coarseness) {
    cv::Mat1f values = plane;
    cv::Mat1f block(8, 8);
    for_each_place({values.cols / 8, values.rows / 8}, [&](glm::ivec2 at) {
        cv::Mat1f pixels = values(cv::Rect(at.x * 8, at.y * 8, 8, 8));
        cv::dct(pixels, block);
        for_each_place({8, 8}, [&](glm::ivec2 wave) {
            const float step = coarseness * static_cast<float>(10 + 7 * (wave.x + wave.y));
            float& amount = block(wave.y, wave.x);
            amount = static_cast<float>(cvRound(amount / step)) * step;
        });
        cv::idct(block, pixels);
    });
    values.convertTo(plane, CV_8U);
}

void compress(PhotoScene& scene) {
    const float coarseness = scene.random.between(0.4F, 1.1F);  // Quality 80 down to 45.
    cv::cvtColor(scene.image, scene.image, cv::COLOR_RGB2YCrCb);
    std::vector<cv::Mat> planes;
    cv::split(scene.image, planes);
    quantise(planes[0], coarseness);
    for (cv::Mat& chroma : std::span(planes).subspan(1)) {
        cv::resize(chroma, chroma, {}, 0.5, 0.5, cv::INTER_AREA);
        quantise(chroma, coarseness * 1.7F);
        cv::resize(chroma, chroma, scene.image.size());
    }
    cv::merge(planes, scene.image);
    cv::cvtColor(scene.image, scene.image, cv::COLOR_YCrCb2RGB);
}

/// Sets the view so that the whole maze is in the picture.
void aim(PhotoScene& scene, bool tilted, bool turned) {
    Random& random = scene.random;
    const glm::vec2 size(scene.truth.cells);
    const float longest = std::max(size.x, size.y);
    const glm::vec2 turn = direction_at(random.between(-1, 1) * (turned ? 0.07F : 0.006F));
    // A pinhole 1.7 mazes away, leaning mostly toward the top of the page, as a seated person does.
    const glm::vec2 lean = direction_at(tilted ? random.between(0.04F, 0.1F) : 0.005F);
    const float distance = 1.7F * longest;
    const float sideways = tilted ? random.between(-0.15F, 0.15F) : 0.0F;
    scene.view = cv::Matx33f(1, 0, 0, 0, lean.x, 0, sideways / distance, -lean.y / distance, 1) *
                 cv::Matx33f(turn.x, -turn.y, 0, turn.y, turn.x, 0, 0, 0, 1) *
                 cv::Matx33f(1, 0, -size.x / 2, 0, 1, -size.y / 2, 0, 0, 1);
    const Bounds maze{{0, 0}, size};
    Bounds seen;
    for (const glm::vec2 corner : maze.grown(0.6F).corners()) {
        seen.include(scene.to_pixels(corner));
    }
    const glm::vec2 frame(photo_size);
    const glm::vec2 fit = frame / seen.size();
    const float share =
        scene.on_table ? random.between(0.45F, 0.65F) : random.between(0.78F, 0.96F);
    const float scale = std::min(fit.x, fit.y) * share;
    const glm::vec2 place{random.between(0.25F, 0.75F), random.between(0.25F, 0.6F)};
    const glm::vec2 shift = (frame - seen.size() * scale) * place - seen.low * scale;
    scene.view = cv::Matx33f(scale, 0, shift.x, 0, scale, shift.y, 0, 0, 1) * scene.view;
    scene.pixel = 1 / scale;
    scene.page = maze.grown(longest * (scene.on_table ? random.between(0.2F, 0.4F) : 1.2F));
    if (scene.on_table) {
        scene.page.high.y += 0.8F;  // Room for a caption.
    }
}

void add_surroundings(PhotoScene& scene) {
    add_table(scene);
    if (scene.suffers("binding", 0.35F)) {
        add_binding(scene);
    }
    if (scene.suffers("finger", 0.35F)) {
        add_finger(scene);
    }
}

void photograph(PhotoScene& scene) {
    light(scene);
    if (scene.suffers("glare", 0.2F)) {
        add_glare(scene);
    }
    // No lens is perfectly sharp.
    const float blur = scene.suffers("blur", 0.25F) ? scene.random.between(0.9F, 1.5F) : 0.5F;
    cv::GaussianBlur(scene.image, scene.image, {}, blur);
    if (scene.suffers("noise", 0.4F)) {
        add_noise(scene);
    }
    if (scene.suffers("jpeg", 0.4F)) {
        compress(scene);
    }
}

}  // namespace

Snapshot take_snapshot(std::uint64_t seed) {
    PhotoScene scene(seed);
    Snapshot& truth = scene.truth;
    scene.on_table = scene.random.chance(0.35F);
    // From further away, only a maze of fewer cells is still easy to read.
    const int most = scene.on_table ? 10 : 14;
    truth.cells.y = 5 + scene.random.below(most - 4);
    truth.cells.x = std::clamp(truth.cells.y - 2 + scene.random.below(7), 5, most);
    const glm::vec2 size(truth.cells);
    truth.aspect = size.x / size.y;
    const bool tilted = scene.random.chance(0.4F);
    const bool turned = scene.random.chance(0.35F);
    aim(scene, tilted, turned);
    std::ranges::transform(Bounds{{0, 0}, size}.corners(), truth.corners.begin(),
                           [&](glm::vec2 corner) { return scene.to_fractions(corner); });

    draw_maze(scene);
    if (tilted) {
        scene.note("perspective");
    }
    if (turned) {
        scene.note("rotation");
    }
    if (scene.on_table) {
        add_surroundings(scene);
    }
    photograph(scene);

    truth.picture = Picture(photo_size);
    cv::Mat rgba(scene.image.size(), CV_8UC4, truth.picture.values().data());
    cv::cvtColor(scene.image, rgba, cv::COLOR_RGB2RGBA);
    return std::move(truth);
}

}  // namespace wend
