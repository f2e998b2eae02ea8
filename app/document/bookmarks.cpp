#include "app/document/bookmarks.h"

#include "app/hands/hand_menus.h"
#include "app/playback/playback.h"
#include "app/workspace/panels.h"
#include "app/workspace/workspace.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/tab_panel.h"
#include "widgets/text/quantities.h"
#include "widgets/timeline/scrubber.h"

#include <QInputDialog>
#include <QMenu>
#include <QToolButton>

namespace gclab {
namespace {

constexpr qsizetype longestName = 80;

} // namespace

Bookmarks::Bookmarks(Playback& playback, Workspace& workspace)
    : playback_(playback), workspace_(workspace), menu_(new QMenu(tr("Bookmarks"), &workspace)) {
    actions_ = {workspace.addAction(tr("Bookmark this step…"), Qt::Key_M, this, &Bookmarks::nameThisStep),
                workspace.addAction(tr("Remove this bookmark"), Qt::SHIFT | Qt::Key_M, this, &Bookmarks::removeHere),
                workspace.addAction(tr("Next bookmark"), Qt::Key_Period, this, &Bookmarks::goForwards),
                workspace.addAction(tr("Previous bookmark"), Qt::Key_Comma, this, &Bookmarks::goBack)};
    connect(menu_, &QMenu::aboutToShow, this, &Bookmarks::fillMenu);
    QToolButton* button = makeIconButton(Glyph::Bookmark, tr("Bookmarks"));
    button->setMenu(menu_);
    button->setPopupMode(QToolButton::InstantPopup);
    workspace.panels().tabs(Panels::Place::Bottom).addTool(button);

    connect(&workspace.scrubber(), &Scrubber::flagClicked, this,
            [this](qsizetype index) { playback_.seek(all_.at(index).position); });
    connect(&playback, &Playback::runChanged, this, [this] {
        const StepNumber shared = playback_.moment()->position.step;
        std::erase_if(all_, [shared](const Bookmark& each) { return shared == 0 || each.position.step > shared; });
        show();
    });
}

void Bookmarks::replace(std::vector<Bookmark> bookmarks) {
    all_ = std::move(bookmarks);
    show();
}

QString Bookmarks::nameHere() const {
    if (all_.empty()) return {};
    const auto found = std::ranges::find(all_, playback_.moment()->position, &Bookmark::position);
    return found == all_.end() ? QString() : found->name;
}

void Bookmarks::nameThisStep() {
    if (!playback_.experiment()) return;
    playback_.halt();
    const Position position = playback_.moment()->position;
    const QString usual = nameHere().isEmpty() ? tr("Step %1").arg(countText(position.step)) : nameHere();
    bool accepted = false;
    const QString name = QInputDialog::getText(workspace_.window(), tr("Bookmark"), tr("A name for this step:"),
                                               QLineEdit::Normal, usual, &accepted)
                             .simplified();
    if (!accepted) return;
    std::erase_if(all_, [position](const Bookmark& each) { return each.position == position; });
    all_.push_back({position, name.isEmpty() ? usual : name.left(longestName)});
    unsaved_ = true;
    show();
}

void Bookmarks::removeHere() {
    std::erase_if(all_, [this](const Bookmark& each) { return each.position == playback_.moment()->position; });
    show();
}

void Bookmarks::goForwards() {
    if (all_.empty()) return;
    const auto next = std::ranges::upper_bound(all_, playback_.moment()->position, {}, &Bookmark::position);
    if (next != all_.end()) playback_.seek(next->position);
}

void Bookmarks::goBack() {
    if (all_.empty()) return;
    const auto here = std::ranges::lower_bound(all_, playback_.moment()->position, {}, &Bookmark::position);
    if (here != all_.begin()) playback_.seek(std::prev(here)->position);
}

void Bookmarks::fillMenu() {
    menu_->clear();
    menu_->addActions(actions_);
    menu_->addSeparator();
    for (const Bookmark& bookmark : all_)
        menu_->addAction(HandMenus::plain(bookmark.name.left(longestName)) + '\t' + countText(bookmark.position.step),
                         this, [this, position = bookmark.position] { playback_.seek(position); });
}

void Bookmarks::show() {
    std::ranges::stable_sort(all_, {}, &Bookmark::position);
    QList<Scrubber::Flag> flags;
    for (const Bookmark& bookmark : all_) flags.push_back({bookmark.position.step, bookmark.name});
    workspace_.scrubber().setFlags(flags);
    workspace_.panels().shareSpace();
}

} // namespace gclab
