#include <QProcess>
#include <array>
#include <cstdio>

#include "bench.h"

namespace wend {
namespace {

struct Subject {
    std::string_view name;
    void (*run)(Words);
    std::string_view words;
    std::string_view measures;
};

constexpr std::array<Subject, 13> subjects{{
    {"peers", bench_peers,
     "[daedalus=PATH] [fastnoise=PATH] [richdem=PATH] [skimage=PATH] [only=PEER]",
     "Mazes, noise, lakes and a road, beside other programs, on one thread"},
    {"edits", bench_edits, "",
     "Toggling a wall, changing the theme and the hour, and moving a photo's threshold"},
    {"pauses", bench_pauses, "", "The longest that the window stands still; needs a display"},
    {"scaling", bench_scaling, "", "Each stage, with ten times the cells or samples"},
    {"growth", bench_growth, "",
     "A freestyle maze and the roads between mazes, at ten times the area"},
    {"threads", bench_threads, "", "Relief, erosion and meshing on one thread and on two"},
    {"export", bench_export, "", "A maze of 50 x 50 in a valley of 1025 x 1025, to glb"},
    {"frames", bench_frames, "QUALITY WxH EYES PROJECT...", "A fixed path from each viewpoint"},
    {"cycles", bench_cycles, "BLENDER [HOUR [WALL-HEIGHT]]",
     "The light in a stone maze, beside a path tracer's"},
    {"mazes", bench_mazes, "[WxH [DIFFICULTY [BRAID]]]", "Generating and solving, by algorithm"},
    {"roads", bench_roads, "[COUNT [PRESET [RESOLUTION [THREADS]]]]",
     "A road across each of many landscapes"},
    {"photos", bench_photos, "[FIRST [COUNT]]", "Which generated photos are traced wrongly"},
    {"pictures", bench_pictures, "FOLDER",
     "Which labelled pictures get their true route, or their true walls"},
}};

void run(Words words) {
    std::string usage = "Name a subject:";
    for (const Subject& subject : subjects) {
        if (!words.empty() && words.front() == subject.name) {
            subject.run(words.subspan(1));
            return;
        }
        usage += fmt::format("\n  {} {}\n      {}", subject.name, subject.words, subject.measures);
    }
    throw bad_input("{}", usage);
}

}  // namespace

QByteArray last_line_of(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw bad_input("{} {} failed. {}", program.toStdString(), arguments.first().toStdString(),
                        process.readAll().toStdString());
    }
    return process.readAll().trimmed().split('\n').back();
}

void take_words(Words words, const Settings& settings) {
    if (words.size() > settings.size()) {
        throw bad_input("There are at most {} arguments.", settings.size());
    }
    for (std::size_t i = 0; i < words.size(); ++i) {
        assign(settings[i], words[i]);
    }
}

}  // namespace wend

int main(int argc, char** argv) {
    try {
        wend::run(std::span(argv, argc).subspan(1));
        return 0;
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        std::fputs("\n", stderr);
        return 2;
    }
}
