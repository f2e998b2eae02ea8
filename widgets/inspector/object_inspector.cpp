#include "widgets/inspector/object_inspector.h"

#include "widgets/heap/liveness.h"
#include "widgets/inspector/object_facts.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QScrollBar>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace gclab {

struct ObjectInspector::Parts {
    std::shared_ptr<const Moment> moment;
    ObjectId selection = ObjectId::None;
    ObjectId followed = ObjectId::None; ///< the latest object that a step was about
    QString sourceName;
    QString page;
    Liveness liveness;
    QTextBrowser* browser = new QTextBrowser;
};

ObjectInspector::ObjectInspector(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>()) {
    QTextBrowser* browser = parts_->browser;
    browser->setFrameShape(QFrame::NoFrame);
    browser->setAccessibleName(tr("Details of the object"));
    browser->setOpenLinks(false);
    browser->setFocusPolicy(Qt::TabFocus); // a click on a link must not take the transport's keys
    browser->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    browser->document()->setDocumentMargin(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(browser);

    connect(&parts_->liveness, &Liveness::learned, this, &ObjectInspector::refresh);
    connect(browser, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const uint32_t target = link.path().toUInt();
        if (link.scheme() == "line") return Q_EMIT lineRequested(target);
        setSelection(ObjectId(target));
        Q_EMIT selectionChanged(ObjectId(target));
    });
}

ObjectInspector::~ObjectInspector() = default;

void ObjectInspector::setMoment(std::shared_ptr<const Moment> moment) {
    if (!moment || !parts_->moment || moment->scene.catalog != parts_->moment->scene.catalog)
        parts_->followed = ObjectId::None;
    parts_->moment = std::move(moment);
    refresh();
}

void ObjectInspector::setSelection(ObjectId object) {
    parts_->selection = object;
    refresh();
}

void ObjectInspector::setSourceName(const QString& fileName) {
    parts_->sourceName = fileName;
    refresh();
}

bool ObjectInspector::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::PaletteChange) parts_->page.clear(); // links take their colour as the page is set
    if (type == QEvent::Show || type == QEvent::PaletteChange || type == QEvent::FontChange ||
        type == QEvent::LanguageChange)
        refresh();
    return QWidget::event(event);
}

void ObjectInspector::refresh() {
    if (!isVisible()) return;
    const QString html = page();
    if (html == parts_->page) return;
    parts_->page = html;
    QScrollBar* bar = parts_->browser->verticalScrollBar();
    const int scrolled = bar->value();
    // Or it would be laid out empty, and then with and without its scroll bar.
    parts_->browser->document()->setLayoutEnabled(false);
    parts_->browser->setHtml(html);
    parts_->browser->document()->setLayoutEnabled(true);
    bar->setValue(scrolled);
}

QString ObjectInspector::page() {
    Parts& p = *parts_;
    const Theme theme = Theme::current();
    const auto muted = [&](const QString& text) {
        return "<span style='color:" + theme.muted.name() + "'>" + text.toHtmlEscaped() + "</span>";
    };
    QString hint = muted(tr("Click an object in the heap to see its fields, why it is alive, and its life so far."));
    // In a large heap the search for a path is too much to repeat for every step's object.
    const bool isSelected = p.selection != ObjectId::None;
    p.liveness.follow(p.moment && (isSelected || p.moment->scene.objects.size() <= fewObjects) ? p.moment : nullptr);
    if (!p.moment) return hint;
    const Scene& scene = p.moment->scene;
    if (!scene.detailed) return muted(tr("Objects are not tracked at full speed. Pause to see them again."));

    Showing showing(p.moment, p.liveness.isCurrent() ? p.liveness.known() : nullptr);
    if (showing.focus.object != ObjectId::None) p.followed = showing.focus.object;
    showing.selection = p.selection;
    const SceneObject* object = scene.object(isSelected ? p.selection : p.followed);
    if (!object && !isSelected) return hint;
    if (!object)
        return muted(tr("Object #%1 does not exist at this step: it has been collected, or is not made yet.")
                         .arg(number(p.selection)));

    QString html = "<b>" + gclab::objectName(scene, object->id).toHtmlEscaped() + "</b>&nbsp; " +
                   muted(tr("%1 in %2").arg(sizeText(object->size()), spaceNameAt(scene, object->at))) +
                   "<table cellspacing='0' style='margin-top:" + QString::number(theme.px(0.3)) + "px'>";
    const QString cell = QStringLiteral("<td style='padding:%1px %2px %1px 0'>").arg(theme.px(0.14)).arg(theme.px(0.6));
    for (const Fact& fact : factsOf(showing, *object, p.sourceName))
        html += "<tr>" + cell + "<nobr>" + muted(fact.label) + "</nobr></td>" + cell + fact.value + "</td></tr>";
    html += "</table>";
    return isSelected ? html
                      : html + "<p>" + muted(tr("This follows the steps. Click an object to stay with it.")) + "</p>";
}

} // namespace gclab
