#include "widgets/course/glossary_view.h"

#include "widgets/controls/controls.h"
#include "widgets/course/course_parts.h"
#include "widgets/course/prose_label.h"

#include <QBoxLayout>
#include <QCollator>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace gclab {

QString GlossaryEntry::card() const {
    const QString english = name == englishName ? "" : " <span class=muted>" + englishName.toHtmlEscaped() + "</span>";
    return "<div><span class=term>" + name.toHtmlEscaped() + "</span>" + english + "</div>" + html;
}

GlossaryView::GlossaryView() : search_(new QLineEdit), list_(new ProseLabel(1)) {
    search_->setPlaceholderText(tr("Search the glossary"));
    search_->setAccessibleName(tr("Search the glossary"));
    search_->setClearButtonEnabled(true);
    list_->setAccessibleName(tr("Terms"));
    setFocusProxy(search_);

    QBoxLayout* content = nullptr;
    area_ = makeScrollingColumn(content, 0);
    area_->setFocusPolicy(Qt::TabFocus);
    area_->setAccessibleName(tr("Glossary"));
    content->addWidget(list_, 1);
    QBoxLayout* column = makeColumn(this, 8);
    column->addWidget(search_);
    column->addWidget(area_, 1);

    connect(search_, &QLineEdit::textChanged, this, &GlossaryView::showMatches);
    connect(
        list_, &QLabel::linkActivated, this,
        [this](const QString& key) {
            const auto found = std::ranges::find(entries_, key, &GlossaryEntry::key);
            if (found != entries_.end()) search_->setText(found->name);
        },
        Qt::QueuedConnection);
}

void GlossaryView::setEntries(std::vector<GlossaryEntry> entries) {
    entries_ = std::move(entries);
    const QCollator collator;
    std::ranges::sort(entries_, [&](const GlossaryEntry& a, const GlossaryEntry& b) {
        return collator.compare(a.name.toLower(), b.name.toLower()) < 0;
    });
    showMatches();
}

void GlossaryView::showMatches() {
    const QString sought = search_->text().simplified();
    QString exact, byName, byMeaning;
    for (const GlossaryEntry& entry : entries_) {
        if (entry.name.compare(sought, Qt::CaseInsensitive) == 0)
            exact += entry.card();
        else if (entry.name.contains(sought, Qt::CaseInsensitive) ||
                 entry.englishName.contains(sought, Qt::CaseInsensitive))
            byName += entry.card();
        else if (entry.plain.contains(sought, Qt::CaseInsensitive))
            byMeaning += entry.card();
    }
    const QString found = exact + byName + byMeaning;
    list_->setHtml(found.isEmpty() ? tr("No term has “%1” in it.").arg(sought).toHtmlEscaped() : found);
    area_->verticalScrollBar()->setValue(0);
}

} // namespace gclab
