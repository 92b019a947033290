#include "printing.h"

#include <QGuiApplication>

#include "wend/base/failure.h"

namespace wend {

void add_printing_options(const Command& command, Settings options, PrintSettings& print) {
    const auto choose = [&print, page = options.front()](const std::string& text) {
        const std::string name = QString::fromStdString(text).toLower().toStdString();
        for (const Paper& paper : papers) {
            if (paper.name == name) {
                print.page = paper.size;
                return;
            }
        }
        try {
            assign(page, text);
        } catch (const Failure&) {
            throw bad_input("--page must be a4, a3, letter or {}, not \"{}\".",
                            allowed_values(page), text);
        }
    };
    command.option("--page", "SIZE", "The paper: a4 (the default), a3, letter, or WxH in mm",
                   choose);
    options.erase(options.begin());
    command.settings(options);
}

void load_fonts() {
    static std::array<std::string, 3> words{"wendscape", "-platform", "offscreen"};
    static std::array arguments{words[0].data(), words[1].data(), words[2].data()};
    static int count = arguments.size();
    if (QCoreApplication::instance() == nullptr) {
        new QGuiApplication(count, arguments.data());
    }
}

void unload_fonts() {
    delete QCoreApplication::instance();
}

}  // namespace wend
