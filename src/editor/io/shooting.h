#pragma once

#include "wend/exports/film.h"

#include "io/exporting.h"

namespace wend {

/// Asks how to make a still or a film of what is not hidden, and has it written as an export is.
class Shooting : public QObject {
    Q_OBJECT

public:
    Shooting(EditorContext& context, Exporting& exporting, QWidget& window)
        : context_(context), exporting_(exporting), window_(window) {}

    void save_picture(const Camera& camera);
    void make_film();

private:
    using Shoot = std::function<void(const Staged&, const QString& path, const Task&)>;

    void ask_where_and_shoot(const QString& title, const QStringList& filters, Shoot shoot);

    EditorContext& context_;
    Exporting& exporting_;
    QWidget& window_;
    Shot still_{.size = {1920, 1080}, .supersampling = 2};
    bool is_panorama_ = false;
    Film film_;
};

}  // namespace wend
