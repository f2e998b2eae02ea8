#include "app/workspace/panels.h"

#include "widgets/controls/rail.h"
#include "widgets/controls/tab_panel.h"
#include "widgets/heap/heap_panel.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

namespace gclab {
namespace {

constexpr int panelGap = 6;
/// In a window narrower than this many ems, the panel on that side starts folded.
constexpr double roomForLeft = 66, roomForBoth = 88, roomForAll = 1000;
/// And in one lower than this, the bottom.
constexpr double roomForBottom = 43;
constexpr const char *layoutGroup = "layout", *openKey = "layout/open", *widthKey = "layout/widthInEms",
                     *sizesKey = "layout/sizes";

/// In the order of HeapPanel::View.
QStringList viewNames() {
    return {"objects", "map", "graph"};
}

QSplitter* makeSplitter(Qt::Orientation orientation) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(panelGap);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

} // namespace

Panels::Panels(HeapPanel& heap, QWidget& scrubber, const QWidget& lanes)
    : heap_(heap), scrubber_(scrubber), lanes_(lanes), tabs_{new TabPanel, new TabPanel, new TabPanel, new TabPanel},
      left_(makeSplitter(Qt::Vertical)), across_(makeSplitter(Qt::Horizontal)), down_(makeSplitter(Qt::Vertical)),
      widthInEms_(roomForAll) {
    makeFoldAction(Left, tr("Program and details"), Qt::CTRL | Qt::Key_1);
    makeFoldAction(Right, tr("Visual GC"), Qt::CTRL | Qt::Key_2);
    makeFoldAction(Bottom, tr("Threads and GC log"), Qt::CTRL | Qt::Key_3);
    otherActions_ << addAction(tr("Fold or unfold all panels"), Qt::Key_H, this, [this] {
        const bool any = std::ranges::any_of(shown_, &QAction::isChecked);
        for (QAction* shown : shown_) shown->setChecked(!any);
    });
    otherActions_ << addAction(tr("Next view of the heap"), Qt::Key_V, this, [this] {
        heap_.setView(HeapPanel::View((int(heap_.view()) + 1) % viewNames().size()));
    });
    otherActions_ << addAction(tr("Go to the next panel"), Qt::Key_F6, this, &Panels::focusNextPanel);
    addFoldButtons(scrubber);

    left_->addWidget(&tabs(Place::Source));
    left_->addWidget(&tabs(Place::Details));
    auto* centre = new QWidget;
    centre_ = makeColumn(centre, panelGap);
    centre_->addWidget(&heap, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{left_, centre, &tabs(Place::Right)}) across_->addWidget(part);
    across_->setStretchFactor(1, 1);

    auto* upper = new QWidget;
    QBoxLayout* row = makeRow(upper, panelGap);
    row->addWidget(makeRail(Left, tr("Program")));
    row->addWidget(across_, 1);
    row->addWidget(makeRail(Right, tr("Visual GC")));
    down_->addWidget(upper);
    down_->addWidget(&tabs(Place::Bottom));
    down_->setStretchFactor(0, 1);
    makeColumn(this, 0)->addWidget(down_);
    for (QSplitter* splitter : {left_, across_, down_})
        connect(splitter, &QSplitter::splitterMoved, this, [this] { sizedByUser_ = true; });
    connect(&tabs(Place::Bottom), &TabPanel::pageShown, this, &Panels::shareSpace);
}

QAction* Panels::makeFoldAction(Side side, const QString& name, const QKeySequence& key) {
    QAction* action = shown_.at(side) = addAction(name, key);
    action->setCheckable(true);
    action->setChecked(true);
    connect(action, &QAction::toggled, this, &Panels::showSides);
    connect(action, &QAction::toggled, this, &Panels::shareSpace, Qt::QueuedConnection);
    return action;
}

QList<QAction*> Panels::foldActions() const {
    return QList<QAction*>(shown_.begin(), shown_.end()) + otherActions_;
}

/// To its tabs, from where Left and Right choose a page and Tab goes into it.
void Panels::focusNextPanel() {
    QList<QWidget*> stops;
    for (QWidget* panel : std::initializer_list<QWidget*>{&heap_, &tabs(Place::Right), &tabs(Place::Bottom),
                                                          &tabs(Place::Source), &tabs(Place::Details)})
        if (panel->findChild<QTabBar*>()->isVisible()) stops << panel;
    if (stops.isEmpty()) return;
    const auto here = std::ranges::find_if(
        stops, [this](const QWidget* panel) { return panel->isAncestorOf(window()->focusWidget()); });
    QWidget* next = stops.value(here - stops.begin() + 1, stops.first());
    (next == &heap_ ? next : next->findChild<QTabBar*>())->setFocus(Qt::TabFocusReason);
}

/// The rail stands in for the panel while that is folded away.
QWidget* Panels::makeRail(Side side, const QString& title) {
    auto* rail = new Rail(title, side == Left ? Glyph::Right : Glyph::Left);
    rail->hide();
    connect(rail, &Rail::clicked, shown_.at(side), &QAction::trigger);
    return rails_.at(side) = rail;
}

void Panels::addFoldButtons(QWidget& scrubber) {
    const auto button = [this](Glyph arrow, const QString& name, Side side) {
        QToolButton* made = makeIconButton(arrow, name);
        connect(made, &QToolButton::clicked, shown_.at(side), &QAction::trigger);
        return made;
    };
    tabs(Place::Source).addTool(button(Glyph::Left, tr("Fold the program away"), Left));
    tabs(Place::Right).addTool(button(Glyph::Right, tr("Fold Visual GC away"), Right));
    tabs(Place::Bottom).addTool(button(Glyph::Down, tr("Fold the threads away"), Bottom));
    QToolButton* unfold = button(Glyph::Up, tr("Show the threads and the GC log"), Bottom);
    unfold->hide();
    connect(shown_[Bottom], &QAction::toggled, unfold, &QWidget::setHidden);
    auto* footer = new QWidget;
    QBoxLayout* row = makeRow(footer, 0);
    row->addWidget(&scrubber, 1);
    row->addWidget(unfold);
    tabs(Place::Bottom).addFooter(footer);
}

void Panels::add(Place place, const QString& name, const QString& title, QWidget* page) {
    page->setObjectName(name);
    pages_.insert(name, {place, page});
    tabs(place).addPage(page, title);
}

void Panels::addNotice(QWidget* notice) {
    centre_->insertWidget(0, notice);
}

QWidget* Panels::find(const QString& name) const {
    return findChild<QWidget*>(viewNames().contains(name) ? "heap" : name);
}

void Panels::reveal(const QString& name) {
    if (const qsizetype view = viewNames().indexOf(name); view >= 0) return heap_.setView(HeapPanel::View(view));
    if (name == "tools") return heap_.setToolRowShown(true);
    if (!pages_.contains(name)) return;
    const auto [place, page] = pages_.value(name);
    shown_.at(place == Place::Right ? Right : place == Place::Bottom ? Bottom : Left)->setChecked(true);
    tabs(place).showPage(page);
    if (place == Place::Source || place == Place::Details) tabs(place).show();
}

void Panels::open(const QStringList& names) {
    const auto wants = [&](Place place) {
        return std::ranges::any_of(
            names, [&](const QString& name) { return pages_.contains(name) && pages_.value(name).first == place; });
    };
    const bool left = wants(Place::Source) || wants(Place::Details);
    shown_[Left]->setChecked(left);
    shown_[Right]->setChecked(wants(Place::Right));
    shown_[Bottom]->setChecked(wants(Place::Bottom));
    for (const QString& name : names) reveal(name);
    for (const Place place : {Place::Source, Place::Details}) tabs(place).setHidden(left && !wants(place));
}

Panels::Arrangement Panels::arrangement() const {
    QStringList names{viewNames().at(int(heap_.view()))};
    for (const auto& [place, side] :
         {std::pair{Place::Source, Left}, {Place::Details, Left}, {Place::Right, Right}, {Place::Bottom, Bottom}})
        if (shown_.at(side)->isChecked() && (side != Left || !tabs(place).isHidden()))
            names << tabs(place).currentPage()->objectName();
    return {names, widthInEms_};
}

void Panels::showOnly(const QStringList& names) {
    if (!usersOwn_) usersOwn_ = arrangement();
    heap_.setToolRowShown(names.contains("tools"));
    open(names);
}

void Panels::restore() {
    const std::optional<Arrangement> own = std::exchange(usersOwn_, std::nullopt);
    if (!own) return;
    heap_.setToolRowShown(true);
    open(own->open);
    widthInEms_ = own->widthInEms;
    QMetaObject::invokeMethod(this, &Panels::fit, Qt::QueuedConnection); // once a side panel has given its room back
}

void Panels::setBare(bool bare) {
    bare_ = bare;
    for (QAction* action : shown_) action->setEnabled(!bare);
    otherActions_.first()->setEnabled(!bare);
    showSides();
}

void Panels::showSides() {
    left_->setVisible(!bare_ && shown_[Left]->isChecked());
    tabs(Place::Right).setVisible(!bare_ && shown_[Right]->isChecked());
    for (const Side side : {Left, Right}) rails_.at(side)->setVisible(!bare_ && !shown_.at(side)->isChecked());
    tabs(Place::Bottom).setPagesVisible(shown_[Bottom]->isChecked());
    tabs(Place::Bottom).setVisible(!bare_);
}

void Panels::remember() const {
    const Arrangement own = usersOwn_.value_or(arrangement());
    QSettings settings;
    settings.setValue(openKey, own.open);
    settings.setValue(widthKey, own.widthInEms);
    if (bare_ || usersOwn_) return;
    QStringList sizes;
    if (sizedByUser_)
        for (const QSplitter* splitter : {left_, across_, down_}) sizes << splitter->saveState().toBase64();
    settings.setValue(sizesKey, sizes);
}

void Panels::recall() {
    const QSettings settings;
    const QStringList names = settings.value(openKey).toStringList();
    const double ems = settings.value(widthKey).toDouble();
    if (ems > 0 && !names.isEmpty() && viewNames().contains(names.first())) {
        open(names);
        widthInEms_ = ems;
    }
    const QStringList sizes = settings.value(sizesKey).toStringList();
    const std::array splitters{left_, across_, down_};
    sizedByUser_ = sizes.size() == std::ssize(splitters);
    for (qsizetype i = 0; sizedByUser_ && i < sizes.size(); ++i)
        sizedByUser_ = splitters.at(i)->restoreState(QByteArray::fromBase64(sizes[i].toLatin1()));
}

void Panels::reset() {
    QSettings().remove(layoutGroup);
    usersOwn_.reset();
    heap_.setToolRowShown(true);
    sizedByUser_ = false;
    open({"objects", "program", "object", "visual-gc", "threads"});
    widthInEms_ = roomForAll;
    fit();
}

bool Panels::event(QEvent* event) {
    if (isVisible() && (event->type() == QEvent::Resize || event->type() == QEvent::Show)) fit();
    if (event->type() == QEvent::FontChange) QMetaObject::invokeMethod(this, &Panels::fit, Qt::QueuedConnection);
    return QWidget::event(event);
}

void Panels::fit() {
    if (bare_ || !isVisible()) return;
    const double ems = width() / Theme::current().em;
    for (const auto& [side, room] : {std::pair{Left, roomForLeft}, {Right, roomForBoth}})
        if (!usersOwn_ && (ems >= room) != (widthInEms_ >= room)) shown_.at(side)->setChecked(ems >= room);
    widthInEms_ = ems;
    const bool isLow = height() < Theme::current().px(roomForBottom);
    if (std::exchange(isLow_, isLow) != isLow && !usersOwn_) shown_[Bottom]->setChecked(!isLow);
    shareSpace();
}

void Panels::shareSpace() {
    if (bare_) return;
    const Theme theme = Theme::current();
    const int lanes = std::clamp(lanes_.minimumHeight(), theme.px(height() < theme.px(60) ? 3.7 : 6),
                                 std::max(theme.px(6.3), height() / 5));
    const int page = lanes_.isVisibleTo(this) ? lanes : std::max(lanes, theme.px(8));
    constexpr int marginPixels = 24; // they do not shrink with the zoom
    const int aroundPage = std::max(theme.px(1.6), marginPixels) +
                           tabs(Place::Bottom).findChild<QTabBar*>()->sizeHint().height() +
                           scrubber_.sizeHint().height();
    const int bottom = shown_[Bottom]->isChecked() ? aroundPage + page : 0;
    if (!sizedByUser_ || bottom == 0 || down_->sizes().last() < theme.px(6))
        down_->setSizes({height() - panelGap - bottom, std::max(1, bottom)});
    if (sizedByUser_) return;
    const int left = std::clamp(width() / 5, theme.px(24.5), theme.px(30)),
              right = std::clamp(width() / 6, theme.px(18.5), theme.px(27));
    const auto room = [&](Side side, int size) {
        return panelGap + (shown_.at(side)->isChecked() ? size : theme.px(2));
    };
    across_->setSizes({left, width() - room(Left, left) - room(Right, right), right});
    left_->setSizes({6800, 3200});
}

} // namespace gclab
