#include "panels/film_form.h"

#include <QDialogButtonBox>
#include <QSlider>
#include <QTimer>

namespace wend {
namespace {

class FilmForm : public SettingsForm {
public:
    FilmForm(EditorContext& context, Film& film, std::optional<ObjectId> maze)
        : context_(context), film_(film), maze_(maze), seconds_(film.seconds.value_or(10.0F)) {
        Settings settings = settings_of(film);
        Setting& length = *std::ranges::find(settings, "seconds", &Setting::key);
        length.field = NumberField{&seconds_, 0.1, Film::most_seconds};
        length.help = phrase("Until you type one, it is what a comfortable pace takes");
        std::ranges::move(settings_of(film.shot), std::back_inserter(settings));
        add(settings, [this](const Setting& setting, Gesture) {
            if (setting.key == "seconds") {
                film_.seconds = seconds_;
            } else if (setting.key == "tour" || setting.key == "size") {
                plan_tour();
            }
        });

        play_->setCheckable(true);
        play_->setAutoDefault(false);
        moment_->setObjectName("moment");
        moment_->setAccessibleName(tr("Moment of the film"));
        moment_->setRange(0, 10'000);
        moment_->setSingleStep(50);
        moment_->setPageStep(500);
        add_row(row_of({play_, moment_}));
        add_row(trouble_);

        connect(moment_, &QSlider::valueChanged, this, &FilmForm::show_moment);
        connect(moment_, &QSlider::actionTriggered, this, [this] { play_->setChecked(false); });
        connect(&timer_, &QTimer::timeout, this, [this] {
            const double seconds = static_cast<double>(since_play_.elapsed()) / 1000.0;
            moment_->setValue(qRound(moment_->maximum() * std::fmod(seconds / seconds_, 1.0)));
        });
        connect(play_, &QPushButton::toggled, this, [this](bool is_playing) {
            since_play_.start();
            is_playing ? timer_.start(33) : timer_.stop();
        });
        connect(&job_, &BackgroundJob::failed, this,
                [this](const Failure& failure) { take(nullptr, failure.what()); });
        connect(&job_, &BackgroundJob::ended, this, [this] {
            if (std::exchange(is_stale_, false)) {
                plan_tour();
            }
        });
        plan_tour();
    }
    FilmForm(const FilmForm&) = delete;
    FilmForm& operator=(const FilmForm&) = delete;
    ~FilmForm() override { context_.set(&ViewState::camera, nullptr); }

protected:
    /// It keeps to the side, clear of the view that plays the preview.
    void showEvent(QShowEvent* event) override {
        SettingsForm::showEvent(event);
        const QRect editor = window()->parentWidget()->geometry();
        window()->move(editor.right() - window()->width() - 4, editor.top() + 110);
    }

private:
    void plan_tour() {
        is_stale_ = job_.is_running();
        if (is_stale_) {
            job_.cancel();
            return;
        }
        job_.start([this, world = context_.builder.staged().world,
                    film = film_](const std::stop_token& stop) {
            return [this, tour = std::make_shared<const Tour>(
                              *world, film.tour, maze_, film.shot.size, stop)] { take(tour, {}); };
        });
    }

    void take(std::shared_ptr<const Tour> tour, const QString& trouble) {
        tour_ = std::move(tour);
        trouble_->setText(trouble);
        window()
            ->findChild<QDialogButtonBox*>()
            ->button(QDialogButtonBox::Ok)
            ->setEnabled(tour_ != nullptr);
        if (tour_ && !film_.seconds) {
            seconds_ = film_.seconds_of(*tour_);
            refresh();
        }
        show_moment();
    }

    void show_moment() {
        const float share =
            static_cast<float>(moment_->value()) / static_cast<float>(moment_->maximum());
        context_.set(&ViewState::camera,
                     [camera = tour_ ? std::optional(tour_->camera_at(share))
                                     : std::nullopt](const World&) { return camera; });
    }

    EditorContext& context_;
    Film& film_;
    std::optional<ObjectId> maze_;
    float seconds_;
    std::shared_ptr<const Tour> tour_;
    bool is_stale_ = false;
    QPushButton* play_ = new_button("preview", tr("Preview"), tr("Play it in the 3D view"), [] {});
    QSlider* moment_ = new QSlider(Qt::Horizontal);
    QLabel* trouble_ = new_paragraph("trouble");
    QTimer timer_;
    QElapsedTimer since_play_;
    BackgroundJob job_;
};

}  // namespace

SettingsForm* new_film_form(EditorContext& context, Film& film, std::optional<ObjectId> maze) {
    return new FilmForm(context, film, maze);
}

}  // namespace wend
