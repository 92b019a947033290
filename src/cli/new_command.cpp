#include <algorithm>

#include "wend/base/failure.h"
#include "wend/base/random.h"
#include "wend/exports/heightmap.h"
#include "wend/files/bytes.h"
#include "wend/files/heightmaps.h"
#include "wend/files/locked_project.h"

#include "command.h"
#include "report.h"

namespace wend {
namespace {

class NewCommand {
public:
    explicit NewCommand(const Command& command) : command_(command) {
        command.file("PROJECT", path_, "The .wend file to write");
        command.settings({{"preset", "", ChoiceField{&form_, landform_names}, "",
                           "The kind of land, which gives the defaults of the other options"}});
        for (Setting setting : settings_of(asked_)) {
            if (setting.key == "size") {
                setting.field = NumberField{&asked_.relief.size, 1, max_map_size};
                setting.help =
                    "The length of each side, up to 16000 m, or of a heightmap's longer side";
            }
            command.optional_setting(setting);
        }
        command.option(
            "--heightmap", "FILE",
            "Take the ground from a GeoTIFF, ESRI ASCII, PNG, EXR, .hgt, .img, .bil, .xyz or .r16 "
            "file, or a .zip of one",
            [this](const std::string& text) { heightmap_ = QString::fromLocal8Bit(text); });
        command.optional_setting({"height-range", "",
                                  NumberPairField{{&height_range_, -max_height, max_height}, ','},
                                  "m",
                                  "The heights of a heightmap's black and white, or else of its "
                                  "lowest and highest ground"});
        command.optional_setting({"raw-size", "", CountPairField{&raw_size_, 2, max_samples_a_side},
                                  "",
                                  "The columns and rows of a raw heightmap that is not square"});
    }

    Status run() {
        require_extension(path_, {"wend"});
        check_destination(path_);
        Landscape landscape = command_.given("heightmap") ? imported() : generated();
        command_.overrule(settings_of(landscape), settings_of(asked_));
        print_note(LockedProject(path_).replace({landscape}));
        print_warnings(notes_);
        const ReliefSettings& relief = landscape.relief;
        fmt::print("{}\n",
                   landscape.imported
                       ? summary_of(**landscape.imported)
                       : fmt::format("{0}, seed {1}: {2} × {2} samples, {3} × {3} m",
                                     landform_names.at(static_cast<std::size_t>(relief.form)),
                                     relief.seed, relief.resolution, relief.size));
        return Status::done;
    }

private:
    void refuse(std::initializer_list<std::string_view> keys, std::string_view reason) const {
        for (const std::string_view key : keys) {
            if (command_.given(key)) {
                throw bad_input("--{} {}.", key, reason);
            }
        }
    }

    template <typename T>
    [[nodiscard]] std::optional<T> if_given(std::string_view key, T value) const {
        return command_.given(key) ? std::optional(value) : std::nullopt;
    }

    [[nodiscard]] Landscape generated() const {
        refuse({"height-range", "raw-size"}, "needs --heightmap");
        return preset(form_, command_.given("seed") ? asked_.relief.seed : fresh_seed(),
                      asked_.relief.size);
    }

    Landscape imported() {
        refuse({"preset", "form", "fractal", "height", "roughness"},
               "shapes generated land, and does not go with --heightmap");
        auto [ground, notes] = read_heightmap(
            heightmap_, {if_given("size", asked_.relief.size),
                         if_given("height-range", height_range_), if_given("raw-size", raw_size_)});
        notes_ = std::move(notes);
        if (command_.given("resolution")) {
            ground = resampled(ground, asked_.relief.resolution);
        }
        return landscape_of(std::move(ground));
    }

    Command command_;
    QString path_;
    Landform form_ = Landform::valley;
    Landscape asked_;  ///< Only the settings that were given count.
    QString heightmap_;
    glm::vec2 height_range_{0.0F};
    glm::ivec2 raw_size_{0};
    std::vector<std::string> notes_;
};

}  // namespace

void add_new_command(const Command& program) {
    define<NewCommand>(program.subcommand("new", "Make a landscape with nothing in it"),
                       "new garden.wend --preset island --seed 7");
}

}  // namespace wend
