#include "wend/exports/film.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>

#include "wend/base/failure.h"
#include "wend/files/bytes.h"

namespace wend {
namespace {

QString ffmpeg_program() {
    QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty()) {
        throw system_failure(
            "A film needs the ffmpeg program, which is not on the path. Install it with \"sudo apt "
            "install ffmpeg\", or from ffmpeg.org.");
    }
    return program;
}

/// Pipes frames to ffmpeg. If it is destroyed unfinished, ffmpeg is stopped.
class Encoder {
public:
    Encoder(const Film& film, const QString& path) {
        const QString input = QStringLiteral("-f rawvideo -pix_fmt rgba -s %1x%2 -r %3 -i -")
                                  .arg(film.shot.size.x)
                                  .arg(film.shot.size.y)
                                  .arg(film.frames_a_second);
        // Players guess the colours of a film that does not name them.
        const QString output =
            "-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 "
            "-color_primaries bt709 -color_trc iec61966-2-1 "
            "-c:v libx264 -crf 18 -movflags +faststart -f mp4";
        process_.start(ffmpeg_program(), ("-loglevel error -y " + input + ' ' + output).split(' ')
                                             << "file:" + path);
        require(process_.waitForStarted(-1));
    }
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder() {
        process_.kill();
        process_.waitForFinished(-1);
    }

    void add(const Picture& frame) {
        const auto bytes = std::as_bytes(frame.values());
        process_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
        while (process_.bytesToWrite() > 0) {
            require(process_.waitForBytesWritten(-1));
        }
    }

    void finish() {
        process_.closeWriteChannel();
        require(process_.waitForFinished(-1) && process_.exitStatus() == QProcess::NormalExit &&
                process_.exitCode() == 0);
    }

private:
    void require(bool went_well) {
        if (!went_well) {
            process_.waitForFinished(1000);
            const QString said = QString::fromLocal8Bit(process_.readAllStandardError()).trimmed();
            throw system_failure(
                "ffmpeg could not make the film: {}",
                (said.isEmpty() ? process_.errorString() : said.section('\n', 0, 0)).toStdString());
        }
    }

    QProcess process_;
};

}  // namespace

Settings settings_of(Film& film) {
    return {
        {"tour", phrase("Tour"), ChoiceField{&film.tour, tour_names}, "",
         phrase("A film walks the solution, circles the mazes, or flies through the markers in "
                "their order")},
        {"seconds", phrase("Length"), OptionalField{&film.seconds, 0.1, Film::most_seconds}, "s",
         phrase("The length of a film; with none it goes at a comfortable pace")},
        {"fps", phrase("Frames a second"), CountField{&film.frames_a_second, 1, 120}, "",
         phrase("The frame rate of a film")},
    };
}

void check_film(const Film& film) {
    const glm::ivec2 size = film.shot.size;
    if (std::max(size.x, size.y) > Film::largest.x || std::min(size.x, size.y) > Film::largest.y) {
        throw bad_input("A film of {}x{} is past the limit of {}x{}.", size.x, size.y,
                        Film::largest.x, Film::largest.y);
    }
    if (size.x % 2 != 0 || size.y % 2 != 0) {
        throw bad_input("A film's sides must be even, so use {}x{}.", size.x + size.x % 2,
                        size.y + size.y % 2);
    }
    std::ignore = ffmpeg_program();
}

void write_film(const Scene& scene, const Tour& tour, const Film& film, const QString& path,
                const Task& task) {
    check_film(film);
    const auto rate = static_cast<float>(film.frames_a_second);
    const float frames = std::max(std::round(film.seconds_of(tour) * rate), 1.0F);
    // An orbit ends one frame short of where it began, so that it can be played in a loop.
    const float steps = film.tour == TourKind::orbit ? frames : std::max(frames - 1.0F, 1.0F);

    QTemporaryFile encoded;
    if (!encoded.open()) {
        throw system_failure("There is nowhere to keep the film while it is made: {}.",
                             encoded.errorString().toStdString());
    }
    Supersampler supersampler(scene, film.shot);
    Encoder encoder(film, encoded.fileName());
    for (int frame = 0; frame < static_cast<int>(frames); ++frame) {
        const auto done = static_cast<float>(frame);
        encoder.add(supersampler.take(tour.camera_at(done / steps).view(film.shot.size),
                                      done / rate, [&] { task.report("filming", done / frames); }));
    }
    encoder.finish();

    task.report("writing");
    const auto* const bytes = reinterpret_cast<const char*>(encoded.map(0, encoded.size()));
    if (bytes == nullptr) {
        throw system_failure("ffmpeg could not make the film: {}",
                             encoded.errorString().toStdString());
    }
    write_files({{path, QByteArray::fromRawData(bytes, encoded.size())}});
}

}  // namespace wend
