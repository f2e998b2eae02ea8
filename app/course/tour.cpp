#include "app/course/tour.h"

#include "app/lab/lab.h"
#include "widgets/controls/controls.h"
#include "widgets/course/spotlight.h"

#include <QSettings>
#include <QToolButton>

namespace gclab {
namespace {

constexpr const char* answeredKey = "course/offerAnswered";

struct TourStop {
    const char* widget;
    QString text;
};

std::vector<TourStop> tourStops() {
    return {{"heap", Tour::tr("This is a real heap. Each box is an object, and faint boxes are garbage. Pause with "
                              "Space, and click one to see why it is alive.")},
            {"narration", Tour::tr("Each step is explained here: what happened, and why.")},
            {"transport", Tour::tr("Time is yours. Space plays and pauses, the arrow keys go a step back or on, and N "
                                   "jumps to the next collection.")},
            {"ribbon", Tour::tr("During a collection, this ribbon shows its phases. Click one to go there.")},
            {"examples", Tour::tr("Pick another example here, or open a Java file of your own. Beside it, pick "
                                  "another collector for the same program.")},
            {"learn", Tour::tr("The lessons and the glossary are here. Each lesson takes about five minutes.")}};
}

} // namespace

Tour::Tour(Lab& lab)
    : lab_(lab), lesson_(makeButton(tr("Start lesson 1"), "primary")), next_(makeButton({}, "outlined")) {
    QToolButton* close = makeIconButton(Glyph::Close, tr("Close this bar"));
    for (QToolButton* button : {next_, lesson_, close}) addButton(button);
    connect(close, &QToolButton::clicked, this, &Tour::end);
    connect(lesson_, &QToolButton::clicked, this, &Tour::lessonRequested);
    connect(next_, &QToolButton::clicked, this, [this] { showStop(stop_ + 1); });
    connect(&lab, &Lab::languageChanged, this, [this] {
        if (!isHidden()) showStop(stop_);
    });
    lab.addNotice(this);
}

void Tour::offer() {
    if (!QSettings().value(answeredKey).toBool()) showStop(offering);
}

void Tour::end() {
    if (!isHidden()) QSettings().setValue(answeredKey, true);
    clear();
    delete spotlight_;
}

void Tour::showStop(int stop) {
    const std::vector<TourStop> stops = tourStops();
    const bool isLast = stop + 1 == int(stops.size());
    stop_ = stop;
    next_->setText(stop == offering ? tr("Take a tour") : tr("Next"));
    next_->setVisible(!isLast);
    lesson_->setVisible(stop == offering || isLast);
    delete spotlight_;
    if (stop == offering) return say(tr("New here? Learn how it works, five minutes at a time."));
    const TourStop& here = stops[size_t(stop)];
    say(tr("%1 of %2 · %3").arg(stop + 1).arg(stops.size()).arg(here.text));
    spotlight_ = new Spotlight(lab_.window(),
                               [widget = lab_.widget(here.widget)] { return std::vector<Spotlight::Mark>{{widget}}; });
}

} // namespace gclab
