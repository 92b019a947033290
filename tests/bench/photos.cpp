// Traces generated photos, and prints those with a wrong wall. Of a single photo it also writes the
// stages into the current folder.

#include <algorithm>

#include "wend/base/parallel.h"
#include "wend/files/bytes.h"
#include "wend/files/pictures.h"

#include "bench.h"
#include "support/snapshots/snapshots.h"

namespace wend {
namespace {

void show_stages(const Snapshot& photo) {
    SketchRecipe recipe;
    const double studying = seconds_for([&] {
        recipe.drawing = Drawing(photo.picture);
        std::ignore = recipe.reading();
    });
    const double tracing = seconds_for([&] { static_cast<void>(trace(recipe)); });
    fmt::print("{}: {:.2f} s to study, and {:.2f} s to trace.\n", photo.faults, studying, tracing);
    const Stages stages = threshold_and_fill(recipe.reading());
    write_files({{"photo.png", png_of(image_of(photo.picture))},
                 {"grey.png", png_of(image_of(*recipe.reading().grey))},
                 {"filled.png", png_of(image_of(stages.holes_filled))}});
}

}  // namespace

void bench_photos(Words words) {
    int first = 0;
    int count = 200;
    take_words(words, {{"first", "", CountField{&first, 0, 1e6}},
                       {"count", "", CountField{&count, 1, 1e6}}});
    if (count == 1) {
        show_stages(take_snapshot(first));
    }
    std::vector<std::string> complaints(count);
    parallel_for(count, [&](int i) {
        const Snapshot photo = take_snapshot(first + i);
        try {
            if (const int wrong = wrong_walls(photo, trace({.drawing = Drawing(photo.picture)}));
                wrong > 0) {
                complaints[i] = fmt::format("{} ({}): {} wrong\n", first + i, photo.faults, wrong);
            }
        } catch (const Failure& failure) {
            complaints[i] = fmt::format("{} ({}): {}\n", first + i, photo.faults, failure.what());
        }
    });
    for (const std::string& complaint : complaints) {
        fmt::print("{}", complaint);
    }
    fmt::print("{} of {} have no wrong wall.\n", std::ranges::count(complaints, ""), count);
}

}  // namespace wend
