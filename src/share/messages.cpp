#include "messages.h"

#include <QRegularExpression>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "server.h"

namespace wend {
namespace {

float metres_from(const nlohmann::json& number) {
    constexpr double farthest = 1e6;
    if (!number.is_number() || std::abs(number.get<double>()) > farthest) {
        throw std::out_of_range("number");
    }
    return number.get<float>();
}

Pose pose_from(const nlohmann::json& numbers) {
    const auto at = [&](std::size_t index) { return metres_from(numbers.at(index)); };
    const glm::quat turn(at(6), at(3), at(4), at(5));
    if (numbers.size() != 7 || std::abs(glm::length(turn) - 1.0F) > 0.1F) {
        throw std::out_of_range("pose");
    }
    return {{at(0), at(1), at(2)}, glm::normalize(turn)};
}

std::string pose_json(const std::optional<Pose>& pose) {
    if (!pose) {
        return "null";
    }
    const auto& [at, turn] = *pose;
    return fmt::format("[{:.3f},{:.3f},{:.3f},{:.3f},{:.3f},{:.3f},{:.3f}]", at.x, at.y, at.z,
                       turn.x, turn.y, turn.z, turn.w);
}

/// Control characters could send commands to a terminal, and bidirectional overrides could reverse
/// the words beside a name, so both are removed.
std::string plain_name_from(const std::string& typed) {
    constexpr qsizetype most_letters = 32;
    static const QRegularExpression controls(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    const QList<uint> letters =
        QString::fromStdString(typed).replace(controls, " ").simplified().toUcs4();
    const std::u32string kept(letters.begin(),
                              letters.begin() + std::min(letters.size(), most_letters));
    return kept.empty() ? "Visitor" : QString::fromStdU32String(kept).toStdString();
}

}  // namespace

std::optional<VisitorMessage> read_message(std::string_view text) {
    if (text.size() > longest_message) {
        return std::nullopt;
    }
    try {
        const nlohmann::json message = nlohmann::json::parse(text);
        const auto type = message.at("type").get<std::string>();
        if (type == "join") {
            return JoinMessage{plain_name_from(message.at("name").get<std::string>()),
                               message.value("token", "")};
        }
        if (type != "pose" || message.at("hands").size() != 2) {
            return std::nullopt;
        }
        const auto hand = [&](std::size_t side) {
            const nlohmann::json& numbers = message.at("hands").at(side);
            return numbers.is_null() ? std::nullopt : std::optional(pose_from(numbers));
        };
        const std::map<std::string, WalkEvent> events{
            {"", WalkEvent::none}, {"teleport", WalkEvent::teleport}, {"goal", WalkEvent::goal}};
        return PoseMessage{
            {pose_from(message.at("head")), metres_from(message.at("feet")), {hand(0), hand(1)}},
            events.at(message.value("event", ""))};
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    } catch (const std::out_of_range&) {
        return std::nullopt;
    }
}

std::string figure_json(int number, const Figure& figure) {
    return fmt::format(R"({{"number":{},"head":{},"feet":{:.2f},"hands":[{},{}]}})", number,
                       pose_json(figure.head), figure.feet, pose_json(figure.hands[0]),
                       pose_json(figure.hands[1]));
}

}  // namespace wend
