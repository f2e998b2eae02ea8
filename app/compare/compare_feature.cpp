#include "app/compare/compare_feature.h"

#include "app/compare/compare_page.h"
#include "app/lab/lab.h"
#include "app/playback/playback.h"
#include "core-gc/options/flag_parser.h"
#include "core-gc/statistics/statistics.h"
#include "widgets/controls/controls.h"
#include "widgets/statistics/statistics_panel.h"

#include <QAction>

namespace gclab {

CompareFeature::CompareFeature(Lab& lab) : QObject(&lab), lab_(lab) {
    auto* compare = new QAction(iconOf(Glyph::Columns), tr("Compare"), this);
    compare->setShortcut(Qt::CTRL | Qt::Key_K);
    compare->setToolTip(tr("This program under every collector, or under two side by side (Ctrl+K)"));
    connect(compare, &QAction::triggered, this, &CompareFeature::openPage);
    lab.addToToolBar("compare", compare);
    lab.addToMenu(Lab::Menu::Tools, compare);
    lab.addTab("statistics", tr("Statistics"), [this] { return makeStatisticsTab(); });

    const auto allow = [this, compare] { compare->setEnabled(lab_.playback().experiment() != nullptr); };
    connect(&lab.playback(), &Playback::runChanged, this, allow);
    allow();
}

QWidget* CompareFeature::makeStatisticsTab() {
    auto* panel = new StatisticsPanel;
    const auto refresh = [this, panel] {
        const Playback& playback = lab_.playback();
        const Experiment* run = playback.experiment();
        if (run && panel->isVisible())
            panel->setStatistics(run->statistics(*playback.moment()), run->options(), playback.followsFullSpeed());
    };
    connect(&lab_.playback(), &Playback::momentChanged, this, refresh);
    connect(panel, &StatisticsPanel::statisticsWanted, this, refresh);
    connect(panel, &StatisticsPanel::flagsChosen, this, [this](const QString& flags) {
        if (lab_.runWith(parsePastedFlags(flags.toStdString()))) lab_.playback().play();
    });
    return panel;
}

void CompareFeature::openPage() {
    if (page_ == nullptr) {
        page_ = new ComparePage;
        page_->setSpeed(lab_.playback().speed());
    }
    lab_.showPage(page_, tr("Compare"));
    page_->open(lab_.scenario());
}

} // namespace gclab
