#pragma once

#include "wend/world/world.h"

#include "progress.h"

namespace wend {

/// What a command found. Only each site's maze and survey are read.
struct Report {
    std::vector<Site> sites;
    std::vector<Problem> problems;
    std::vector<Stream> streams;
    std::vector<BuiltRoad> roads;
    bool problems_are_results = false;  ///< Otherwise they are warnings, on standard error.
    std::vector<std::string> rules;     ///< A line for each of the artist's own rules for props.
};

[[nodiscard]] Report report_of(const World& world, bool problems_are_results = false);

/// Finishes `progress`, and prints a line a maze and a line a problem, or one JSON object.
void print_report(const Report& report, Progress& progress, bool as_json);

// These go to standard error, a line each.
void print_warnings(const std::vector<std::string>& warnings);
void print_note(const std::optional<std::string>& note);

}  // namespace wend
