#include "widgets/hands/breakpoint_list.h"

#include "widgets/controls/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace gclab {

BreakpointList::BreakpointList() {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    viewport()->setAutoFillBackground(false);
    setNames({});
}

void BreakpointList::setNames(const QStringList& names) {
    auto* page = new QWidget;
    QBoxLayout* column = makeColumn(page, 0);
    for (qsizetype i = 0; i < names.size(); ++i) {
        QToolButton* remove = makeIconButton(Glyph::Close, tr("Remove this breakpoint"));
        connect(remove, &QToolButton::clicked, this, [this, i] { Q_EMIT removalRequested(i); });
        QBoxLayout* row = makeRow(nullptr, 4);
        row->addWidget(makeLabel(names[i]), 1);
        row->addWidget(remove);
        column->addLayout(row);
    }
    column->addSpacing(4);
    column->addWidget(makeLabel(
        names.isEmpty()
            ? tr("Click a line's number to stop there. “Stop at”, under the heap, has phases, promotions, and "
                 "the selected object's moves and death.")
            : tr("Play, Phase and Next GC stop at these. Full speed does not."),
        "muted"));
    column->addStretch();
    if (QWidget* before = takeWidget()) before->deleteLater(); // one of its buttons may be in the middle of a click
    setWidget(page);
    page->setAutoFillBackground(false);
}

} // namespace gclab
