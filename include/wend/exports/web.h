#pragma once

#include <QByteArray>
#include <map>

#include "wend/base/task.h"
#include "wend/world/world.h"

namespace wend {

/// Each piece of data is named by the hash of what it holds, so one that an edit leaves alone keeps
/// its name.
using Blobs = std::map<std::string, QByteArray>;

/// All that the viewer in src/viewer/ is given of a world.
struct WebScene {
    std::string manifest;  ///< This blob is the JSON that manifest.ts describes, and it names all
                           ///< the others.
    Blobs blobs;
};

/// Bakes one world after another, and does again only the work that an edit has outdated.
class WebBaker {
public:
    WebBaker();
    ~WebBaker();

    [[nodiscard]] WebScene bake(const World& world, const Task& task = {});

private:
    struct Stages;
    std::unique_ptr<Stages> stages_;
};

/// Returns a page that holds the scene, and is forbidden to make any request.
[[nodiscard]] QByteArray web_page(const WebScene& scene, const QString& title);

/// Returns the page that asks its host for the scene.
[[nodiscard]] QByteArray shared_web_page(const QString& title);

}  // namespace wend
