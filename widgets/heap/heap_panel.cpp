#include "widgets/heap/heap_panel.h"

#include "widgets/heap/heap_view.h"
#include "widgets/heap/legend.h"
#include "widgets/heap/liveness.h"
#include "widgets/heap/narration_box.h"
#include "widgets/heap/phase_ribbon.h"

#include <QBoxLayout>
#include <QEvent>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace gclab {

struct HeapPanel::Parts {
    std::shared_ptr<const Moment> moment;
    ObjectId selection = ObjectId::None;
    Liveness liveness;

    QVBoxLayout* column = new QVBoxLayout;
    QHBoxLayout* topRow = new QHBoxLayout;
    QTabBar* tabs = new QTabBar;
    QStackedWidget* tools = new QStackedWidget; ///< a page for each view
    QToolButton* allReferences = nullptr;
    QToolButton* zoomOut = nullptr;
    QToolButton* zoomIn = nullptr;
    QToolButton* wholeHeap = nullptr;
    QToolButton* tidy = nullptr;
    PhaseRibbon* ribbon = new PhaseRibbon;
    HeapView* view = new HeapView;
    Legend* legend = new Legend;
    NarrationBox* narration = new NarrationBox;
    QWidget* toolRow = nullptr;
    bool showsToolRow = true;
    QWidget* corner = nullptr;

    QHBoxLayout* addToolPage() const {
        auto* page = new QWidget;
        auto* row = new QHBoxLayout(page);
        row->setContentsMargins({});
        row->setSpacing(0);
        row->addStretch();
        tools->addWidget(page);
        return row;
    }
    static QToolButton* addTool(QHBoxLayout* row, const char* name) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setProperty("role", "flat");
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return button;
    }
};

HeapPanel::HeapPanel(QWidget* parent) : QFrame(parent), parts_(std::make_unique<Parts>()) {
    Parts& p = *parts_;
    setProperty("role", "panel");
    for (int tab = 0; tab <= int(View::Graph); ++tab) p.tabs->addTab({});
    p.tabs->setFocusPolicy(Qt::TabFocus);
    p.tabs->setExpanding(false);
    p.tabs->setUsesScrollButtons(false);
    p.allReferences = Parts::addTool(p.addToolPage(), "allReferences");
    p.allReferences->setCheckable(true);
    QHBoxLayout* mapTools = p.addToolPage();
    p.zoomOut = Parts::addTool(mapTools, "zoomOut");
    p.zoomIn = Parts::addTool(mapTools, "zoomIn");
    p.wholeHeap = Parts::addTool(mapTools, "wholeHeap");
    p.tidy = Parts::addTool(p.addToolPage(), "tidy");
    p.tools->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);

    p.tabs->setObjectName("views");
    p.ribbon->setObjectName("ribbon");
    p.view->setObjectName("heap");
    p.legend->setObjectName("legend");

    setLayout(p.column);
    p.topRow->addWidget(p.tabs);
    p.topRow->addStretch();
    p.topRow->addWidget(p.tools);
    p.column->addLayout(p.topRow);
    for (QWidget* widget : std::initializer_list<QWidget*>{p.ribbon, p.view, p.legend, p.narration}) {
        makeOpaque(*widget);
        p.column->addWidget(widget);
    }
    setFocusProxy(p.view);

    connect(p.tabs, &QTabBar::currentChanged, this, [this, &p](int tab) {
        p.tools->setCurrentIndex(tab);
        p.view->setView(View(tab));
        refresh();
    });
    connect(p.allReferences, &QToolButton::toggled, this, [this] { refresh(); });
    connect(p.zoomOut, &QToolButton::clicked, this, [&p] { p.view->zoom(1.0 / 3); });
    connect(p.zoomIn, &QToolButton::clicked, this, [&p] { p.view->zoom(3); });
    connect(p.wholeHeap, &QToolButton::clicked, this, [&p] { p.view->zoom(0); });
    connect(p.tidy, &QToolButton::clicked, p.view, &HeapView::tidy);
    connect(&p.liveness, &Liveness::learned, this, [this] { refresh(); });
    connect(p.view, &HeapView::picked, this, &HeapPanel::pick);
    connect(p.ribbon, &PhaseRibbon::phaseClicked, this, &HeapPanel::phaseRequested);
    connect(p.narration, &NarrationBox::foldClicked, this, [this] {
        const Position position = parts_->moment->position;
        if (position.part == Position::whole)
            Q_EMIT openFoldRequested(position.step);
        else
            Q_EMIT closeFoldRequested(position.step);
    });
    retranslate();
    arrange();
}

HeapPanel::~HeapPanel() = default;

void HeapPanel::setMoment(std::shared_ptr<const Moment> moment, std::chrono::milliseconds glide) {
    Parts& p = *parts_;
    const bool sameObjects =
        moment && p.moment && moment->scene.catalog == p.moment->scene.catalog && moment->scene.detailed;
    p.moment = std::move(moment);
    p.liveness.follow(p.moment);
    p.ribbon->setMoment(p.moment);
    p.narration->setMoment(p.moment.get());
    refresh(glide);
    announce();
    if (!sameObjects) pick(ObjectId::None);
}

ObjectId HeapPanel::selection() const {
    return parts_->selection;
}

void HeapPanel::setSelection(ObjectId object) {
    parts_->selection = object;
    refresh();
    if (const SceneObject* selected = parts_->moment ? parts_->moment->scene.object(object) : nullptr) {
        const Block* block = firstBlockIn(parts_->moment->scene, {selected->at, selected->at + wordSize});
        if (block) parts_->view->setAccessibleDescription(parts_->view->showing().describe(*block));
    }
}

void HeapPanel::pick(ObjectId object) {
    if (object == selection()) return;
    setSelection(object);
    Q_EMIT selectionChanged(object);
}

HeapPanel::View HeapPanel::view() const {
    return View(parts_->tabs->currentIndex());
}

void HeapPanel::setView(View view) {
    parts_->tabs->setCurrentIndex(int(view));
}

void HeapPanel::setAllArrows(bool shown) {
    parts_->allReferences->setChecked(shown);
}

HeapView& HeapPanel::canvas() const {
    return *parts_->view;
}

void HeapPanel::addToolRow(QWidget* row) {
    parts_->column->insertWidget(parts_->column->indexOf(parts_->narration), row);
    parts_->toolRow = row;
}

void HeapPanel::setToolRowShown(bool shown) {
    Parts& p = *parts_;
    p.showsToolRow = shown;
    if (p.toolRow) p.toolRow->setVisible(shown && !p.corner);
}

void HeapPanel::setBare(QWidget* corner) {
    Parts& p = *parts_;
    p.tabs->setHidden(corner != nullptr);
    p.tools->setHidden(corner != nullptr);
    if (QWidget* before = std::exchange(p.corner, corner)) before->hide();
    if (corner) {
        p.topRow->addWidget(corner);
        corner->show();
    }
    setToolRowShown(p.showsToolRow);
    arrange();
}

void HeapPanel::refresh(std::chrono::milliseconds glide) {
    Parts& p = *parts_;
    Showing showing(p.moment, p.liveness.known());
    showing.selection = p.selection;
    showing.allReferences = p.allReferences->isChecked();
    p.legend->setShowing(showing, view() == View::Graph);
    p.view->setShowing(std::move(showing), Theme::current().reducesMotion ? std::chrono::milliseconds() : glide);
}

/// A screen reader speaks when the description of the widget with the focus changes, and the heap usually has it.
void HeapPanel::announce() {
    const NarrationBox& narration = *parts_->narration;
    parts_->view->setAccessibleDescription(narration.accessibleName() + ' ' + narration.accessibleDescription());
}

bool HeapPanel::event(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) retranslate();
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) arrange();
    return QFrame::event(event);
}

void HeapPanel::retranslate() {
    Parts& p = *parts_;
    p.tabs->setTabText(int(View::Objects), tr("Objects"));
    p.tabs->setTabToolTip(int(View::Objects), tr("Each object as a box, in address order"));
    p.tabs->setTabText(int(View::Map), tr("Map"));
    p.tabs->setTabToolTip(int(View::Map), tr("The heap to scale. Zoom with the wheel, and drag to move."));
    p.tabs->setTabText(int(View::Graph), tr("Graph"));
    p.tabs->setTabToolTip(int(View::Graph), tr("What the roots reach, and through which references"));
    const auto name = [](QToolButton* button, const QString& text, const QString& tip) {
        button->setText(text);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
    };
    name(p.allReferences, tr("All arrows"), tr("Show the references of every live object"));
    name(p.zoomOut, QStringLiteral("−"), tr("Zoom out"));
    name(p.zoomIn, QStringLiteral("+"), tr("Zoom in"));
    name(p.wholeHeap, tr("Fit"), tr("Show the whole heap"));
    name(p.tidy, tr("Tidy"), tr("Lay the graph out afresh"));
    p.view->setAccessibleName(tr("The heap"));
    p.tabs->setAccessibleName(tr("Views of the heap"));
    p.ribbon->setAccessibleName(tr("Phases of the collection"));
    p.narration->setMoment(p.moment.get());
}

/// The words grow with the panel, for the back of the room. In a low panel the ribbon moves up beside the tabs.
void HeapPanel::arrange() {
    Parts& p = *parts_;
    const Theme theme = Theme::current();
    const double scale = std::clamp(std::min(width() / (66 * theme.em), height() / (46 * theme.em)), 1.0, 1.5);
    p.column->setContentsMargins(theme.px(0.7), theme.px(0.45), theme.px(0.7), theme.px(0.6));
    p.column->setSpacing(theme.px(0.4 * scale));
    p.ribbon->setFixedHeight(theme.px(2 * scale));
    p.legend->setFixedHeight(theme.px(1.25 * scale));
    p.narration->setFixedHeight(theme.px(5.4 * scale));

    const bool beside = (p.corner || height() < theme.px(50)) && width() > theme.px(51);
    if (beside == (p.topRow->indexOf(p.ribbon) >= 0)) return;
    (beside ? static_cast<QBoxLayout*>(p.column) : p.topRow)->removeWidget(p.ribbon);
    (beside ? static_cast<QBoxLayout*>(p.topRow) : p.column)->insertWidget(1, p.ribbon, beside ? 1 : 0);
}

} // namespace gclab
