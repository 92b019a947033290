#pragma once

#include <QTimer>
#include <mutex>

#include "wend/share/host.h"

#include "document/builder.h"

namespace wend {

/// Shares what a builder builds, and keeps track of the visitors.
class Sharing : public QObject {
    Q_OBJECT

public:
    Sharing(const Document& document, const Builder& builder);

    /// Throws a Failure if it cannot listen there.
    void start(const HostSettings& settings);
    void stop();

    /// Calls every visitor to one place. It needs a host.
    void summon(const Summons& summons);

    /// It is null unless the project is being shared. Any thread may ask.
    [[nodiscard]] std::shared_ptr<Host> host() const;
    [[nodiscard]] bool is_busy() const { return job_.is_running(); }

    // These are kept after sharing stops, until it starts again or another project is opened.
    [[nodiscard]] const std::vector<Guest>& guests() const { return guests_; }
    [[nodiscard]] const HeatMap& heat() const { return heat_; }

    /// Returns the visitors' figures, for one view to draw. It may be called on that view's thread.
    [[nodiscard]] std::function<std::vector<Part>()> company() const;

    /// Gives the artist's figure, and is called at each poll.
    std::function<std::optional<Figure>()> artist;

signals:
    void changed();  ///< It has started or stopped.
    void guests_changed();
    void remarked(const QString& words);
    void failed(const wend::Failure& failure);

private:
    void publish();
    void poll();

    const Builder& builder_;
    mutable std::mutex mutex_;
    std::shared_ptr<Host> host_;
    std::shared_ptr<WebBaker> baker_;
    std::shared_ptr<const World> published_;
    std::vector<Guest> guests_;
    HeatMap heat_;
    int polls_ = 0;
    QTimer timer_;
    BackgroundJob job_;
};

}  // namespace wend
