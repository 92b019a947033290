#pragma once

#include "wend/base/failure.h"

#include "project_change.h"

namespace wend {

/// The project's name comes before the kind, so the `add` command holds it for all of them.
using SharedPath = std::shared_ptr<const QString>;

/// The base of the subcommands of `add`, which holds the project's path and `--json`.
class AddCommand {
protected:
    AddCommand(const Command& command, SharedPath path)
        : command_(command), path_(std::move(path)) {
        command.flag("--json", json_, json_help);
    }

    [[nodiscard]] const Command& command() const { return command_; }
    [[nodiscard]] const QString& path() const { return *path_; }
    [[nodiscard]] ProjectChange begin(int stages = 3) const { return {*path_, json_, stages}; }

    void require_place() const {
        if (!command_.given("at")) {
            throw bad_input("Say where, with --at X,Z.");
        }
    }

private:
    Command command_;
    SharedPath path_;
    bool json_ = false;
};

template <typename Adder, typename... Extras>
void offer(const Command& add, std::string_view key, const char* summary, const char* example,
           const Extras&... extras) {
    define<Adder>(add.subcommand(std::string(key), summary),
                  fmt::format("add garden.wend {} {}", key, example), extras...);
}

/// Offers the kinds that change how things look, and add no object.
void offer_looks(const Command& add, const SharedPath& path);

}  // namespace wend
