#pragma once

#include <QPainter>

#include "wend/scene/relief_map.h"
#include "wend/world/land.h"

#include "document/background_job.h"

namespace wend {

/// Draws the land as a relief map with its water. The map is made off the UI thread, and the last
/// one is stretched into place meanwhile.
class LandPainter : public QObject {
    Q_OBJECT

public:
    LandPainter();

    void paint(QPainter& painter, const std::shared_ptr<const Land>& land,
               const QTransform& from_map, const QRect& viewport);

    [[nodiscard]] const std::vector<ContourLabel>& contour_labels() const { return labels_; }
    [[nodiscard]] bool is_busy() const { return job_.is_running(); }

signals:
    void mapped();

private:
    struct Subject {
        std::shared_ptr<const Land> land;
        QRectF area;  ///< In metres.
        QSize pixels;
        float metres_a_pixel = 1.0F;

        bool operator==(const Subject&) const = default;
    };

    Subject asked_;
    QRectF area_;  ///< The part of the land that `map_` shows.
    Picture map_;
    std::vector<ContourLabel> labels_;
    BackgroundJob job_;
};

}  // namespace wend
