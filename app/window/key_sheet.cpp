#include "app/window/key_sheet.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QScreen>
#include <QTextBrowser>

namespace gclab {
namespace {

using KeyRows = QList<std::pair<QString, QString>>; // the keys, and what they do

QString keysText(const QList<QKeySequence>& keys) {
    QStringList names;
    for (const QKeySequence& key : keys) names << key.toString(QKeySequence::NativeText);
    return names.join(" / ");
}

KeyRows rowsOf(const QList<QAction*>& actions) {
    KeyRows rows;
    for (const QAction* action : actions) {
        // A second key is shown only if it is a plain one, such as a clicker sends.
        QList<QKeySequence> keys = action->shortcuts();
        if (keys.size() > 1 && keys[1][0].keyboardModifiers()) keys.resize(1);
        if (!keys.isEmpty()) rows.push_back({keysText(keys), action->iconText().remove(QChar(0x2026))});
    }
    return rows;
}

QString section(const QString& title, const KeyRows& rows) {
    const Theme theme = Theme::current();
    QString html = QString("<tr><td colspan='2' style='padding:%1px 0 3px 0; font-weight:600'>%2</td></tr>")
                       .arg(QString::number(theme.px(0.7)), title.toHtmlEscaped());
    for (const auto& [keys, deed] : rows)
        html += QString("<tr><td valign='middle' style='white-space:pre; font-weight:600; color:%1; padding:1px %2px "
                        "1px 0'>%3</td><td "
                        "style='padding:1px 0'>%4</td></tr>")
                    .arg(QGuiApplication::palette().link().color().name(), QString::number(theme.px(0.8)),
                         keys.toHtmlEscaped(), deed.toHtmlEscaped());
    return html;
}

} // namespace

KeySheet::KeySheet(QWidget& window, const Groups& groups) : QDialog(&window) {
    setWindowTitle(tr("Keys"));
    setAttribute(Qt::WA_DeleteOnClose);
    const KeyRows heap{{keysText({Qt::Key_Up, Qt::Key_Down}), tr("Select an object")},
                       {keysText({Qt::Key_Return}), tr("Unfold the pile around it")},
                       {keysText({Qt::Key_Plus, Qt::Key_Minus}), tr("Zoom the map")},
                       {keysText({Qt::SHIFT | Qt::Key_Left, Qt::SHIFT | Qt::Key_Right}), tr("Move along the map")},
                       {keysText({Qt::Key_Escape}), tr("Let go, or back to the heap")}};
    const KeyRows editor{{keysText({Qt::Key_F9}), tr("Breakpoint on this line")}};
    QList<QAction*> others = window.actions();
    for (QAction* action : window.findChildren<QAction*>())
        if (!others.contains(action)) others << action;
    for (const auto& listed : {groups.moving, groups.hands, groups.looking})
        for (QAction* action : listed) others.removeAll(action);

    const QStringList columns{section(tr("Through the run"), rowsOf(groups.moving)) +
                                  section(tr("Hands on"), rowsOf(groups.hands)),
                              section(tr("In the heap"), heap) + section(tr("View"), rowsOf(groups.looking)) +
                                  section(tr("In the editor"), editor),
                              section(tr("Files and tools"), rowsOf(others))};
    const Theme theme = Theme::current();
    QString html = "<table width='100%'><tr>";
    for (const QString& column : columns)
        html += QString("<td valign='top' style='padding-right:%1px'><table cellspacing='0'>").arg(theme.px(1.2)) +
                column + "</table></td>";

    auto* sheet = new QTextBrowser;
    sheet->setAccessibleName(windowTitle());
    sheet->document()->setDocumentMargin(theme.px(1));
    sheet->setFrameShape(QFrame::NoFrame);
    sheet->setHtml(html + "</tr></table>");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QBoxLayout* layout = makeColumn(this, 8);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(sheet);
    layout->addWidget(buttons);
    resize(QSize(theme.px(86), theme.px(44)).boundedTo(window.screen()->availableSize() * 0.92));
}

} // namespace gclab
