// From an edit to its result.

#include <QFileInfo>
#include <QTemporaryDir>

#include "wend/base/random.h"
#include "wend/exports/export.h"
#include "wend/files/pictures.h"
#include "wend/files/project_file.h"
#include "wend/files/themes.h"
#include "wend/project/theming.h"
#include "wend/scene/staging.h"

#include "bench.h"
#include "specimens.h"
#include "support/snapshots/snapshots.h"

namespace wend {
namespace {

void report_share(std::string_view edit, double seconds, std::string_view whole, double of) {
    fmt::print("{:28}{:8.1f} ms, {:5.1f}% of {} ({:.0f} ms)\n", edit, 1000.0 * seconds,
               100.0 * seconds / of, whole, 1000.0 * of);
}

void toggle_walls(const char* theme, float hour) {
    Project project = with_theme(maze_in_valley(200, 2049), open_theme(theme));
    project.weather.hour = hour;
    Staged staged;
    const double whole = cost_of([&] { staged = stage(project); }).seconds;
    Random random(1);
    std::vector<double> times(21);
    for (double& time : times) {
        const glm::vec2 slot(random.below(190) - 95, static_cast<float>(random.below(190)) - 94.5F);
        time = seconds_for([&] {
            const Maze& maze = project.all<Maze>().front();
            project = with_replaced(project, painted(maze, click_at(maze, nullptr, slot)));
            staged = stage(project, staged);
        });
    }
    std::ranges::sort(times);
    fmt::print("In {} at {} h, with {} props:\n", theme, hour, staged.world->props->all().size());
    report_share("toggle a wall, median", times[times.size() / 2], "a full build", whole);
    report_share("toggle a wall, slowest", times.back(), "a full build", whole);
}

/// Each change ends when the scene is built and all its maps exist, as the first frame needs them.
void change_themes() {
    Project project = starter_project();
    Staged staged;
    const auto change_to = [&](std::string_view name) {
        project = with_theme(project, open_theme(QString::fromUtf8(QByteArrayView(name))));
        staged = stage(project, staged);
        const Scene& scene = *staged.scene;
        for (const GroundLayer& layer : scene.materials->ground.layers) {
            std::ignore = *(*scene.materials)[layer.material].maps;
        }
        for (const Part& part : scene.parts) {
            std::ignore = *(*scene.materials)[part.material].maps;
        }
        std::ignore = *scene.impostors.material.maps;
    };
    std::ranges::for_each(builtin_theme_names, change_to);
    for (const std::string_view name : builtin_theme_names) {
        fmt::print("{:28}{:8.1f} ms\n", fmt::format("change the theme to {}", name),
                   1000.0 * seconds_for([&] { change_to(name); }));
    }
}

void change_hours() {
    Project project = open_project(WEND_EXAMPLES "/mountain-park.wend");
    Staged staged = stage(project);
    for (const float hour : {9.0F, 15.0F, 18.0F}) {
        project.weather.hour = hour;
        const double first =
            seconds_for([&] { staged = stage(project, staged, {}, Bounce::may_lag); });
        const double settling = seconds_for([&] { staged = stage(project, staged); });
        fmt::print("{:28}{:8.1f} ms, and {:.0f} more for the bounced light\n",
                   fmt::format("change the hour to {}", hour), 1000.0 * first, 1000.0 * settling);
    }
}

void move_threshold() {
    const QByteArray jpeg = phone_photo();
    Picture photo;
    const double decoding = cost_of([&] { photo = decode_picture(jpeg, "photo"); }).seconds;
    const SketchRecipe recipe{.drawing = Drawing(photo), .threshold = 140};
    report_share("threshold, to the stages",
                 cost_of([&] {
                     std::ignore = threshold_and_fill(recipe.reading(), recipe.threshold);
                 }).seconds,
                 "decoding", decoding);
    report_share("threshold, to the walls", cost_of([&] { std::ignore = trace(recipe); }).seconds,
                 "decoding", decoding);
}

}  // namespace

QByteArray phone_photo() {
    const Snapshot snapshot = take_snapshot(1);
    Picture picture =
        picture_of(image_of(snapshot.picture)
                       .scaled(4000, 3000, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    Random random(1);
    for (Colour& pixel : picture.values()) {
        const int grain = random.below(13) - 6;
        for (std::uint8_t* const channel : {&pixel.r, &pixel.g, &pixel.b}) {
            *channel = static_cast<std::uint8_t>(std::clamp(*channel + grain, 0, 255));
        }
    }
    return jpeg_of(image_of(picture));
}

void bench_edits(Words words) {
    take_words(words, {});
    toggle_walls("plain", 14.5F);
    toggle_walls("garden", 14.5F);
    toggle_walls("ruin", 23.0F);
    change_themes();
    change_hours();
    move_threshold();
}

void bench_export(Words words) {
    take_words(words, {});
    const QTemporaryDir folder;
    const Export order{.path = folder.filePath("valley.glb")};
    const Project project = maze_in_valley(50, 1025);
    const Cost cost = cost_of([&] { write_export(build_world(project), order); });
    fmt::print("{:.1f} s, {:.1f} MB\n", cost.seconds,
               1e-6 * static_cast<double>(QFileInfo(order.path).size()));
}

}  // namespace wend
