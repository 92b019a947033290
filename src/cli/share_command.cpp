#include <QFileInfo>
#include <atomic>
#include <csignal>
#include <thread>

#include "wend/base/failure.h"
#include "wend/files/file_stamp.h"
#include "wend/files/project_file.h"
#include "wend/share/host.h"

#include "progress.h"
#include "report.h"

namespace wend {
namespace {

std::atomic<bool> is_sharing_over = false;

/// Each two rows of the code are one line of half blocks, in black on white.
void print_qr_code(const QImage& code) {
    for (int y = 0; y < code.height(); y += 2) {
        std::string line;
        for (int x = 0; x < code.width(); ++x) {
            const auto is_dark = [&](int row) {
                return row < code.height() && qGray(code.pixel(x, row)) == 0;
            };
            constexpr std::array blocks{" ", "▀", "▄", "█"};
            line += blocks.at((is_dark(y) ? 1 : 0) + (is_dark(y + 1) ? 2 : 0));
        }
        fmt::print("\x1b[30;107m{}\x1b[0m\n", line);
    }
}

class ShareCommand {
public:
    explicit ShareCommand(const Command& command) {
        command.file("PROJECT", path_,
                     "The project to share. Visitors see each change that is saved");
        command.text_option(
            "--listen", "ADDRESS",
            "This machine's address on a network; by default 127.0.0.1, which no other machine can "
            "reach",
            settings_.address);
        command.optional_setting(
            {"port", "", CountField{&settings_.port, 0, 65535}, "", "By default any free one"});
        command.option(
            "--record", "FOLDER", "Write each visitor's walk there as CSV, and tell them so",
            [this](const std::string& text) { record_folder_ = QString::fromLocal8Bit(text); });
    }

    Status run() {
        WebScene scene = bake();
        settings_.title = QFileInfo(path_).completeBaseName();
        Host host(settings_);
        host.record_in(record_folder_);
        host.publish(std::move(scene));
        for (const int signal : {SIGINT, SIGTERM}) {
            std::signal(signal, [](int) { is_sharing_over = true; });
        }
        fmt::print("{}\n", host.link().toStdString());
        if (is_terminal(stdout)) {
            print_qr_code(qr_code_of(host.link()));
        }
        fmt::print("Each visitor's browser warns once of the certificate. Ctrl-C stops sharing.\n");
        while (!is_sharing_over) {
            follow_file(host);
            for (const std::string& news : host.take_news()) {
                fmt::print("{}\n", news);
            }
            std::fflush(stdout);
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
        return Status::done;
    }

private:
    WebScene bake() {
        stamp_ = FileStamp(path_);
        world_ = build_world(open_project(path_), world_ ? &*world_ : nullptr);
        return baker_.bake(*world_);
    }

    void follow_file(Host& host) {
        try {
            if (stamp_.has_changed()) {
                host.publish(bake());
            }
        } catch (const Failure& failure) {
            print_warnings(
                {phrase("Visitors still see the project as it was. {}", failure.what())});
        }
    }

    QString path_;
    HostSettings settings_;
    std::optional<QString> record_folder_;
    FileStamp stamp_;
    std::optional<World> world_;
    WebBaker baker_;
};

}  // namespace

void add_share_command(const Command& program) {
    define<ShareCommand>(
        program.subcommand("share", "Let others walk a project together, in their browsers"),
        "share garden.wend --listen 192.168.1.20");
}

}  // namespace wend
