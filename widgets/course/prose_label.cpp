#include "widgets/course/prose_label.h"

#include "widgets/controls/controls.h"
#include "widgets/course/spotlight.h"
#include "widgets/theme/theme.h"

#include <QApplication>

#include <QTextDocumentFragment>

namespace gclab {

ProseLabel::ProseLabel(double scale) : scale_(scale) {
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setMinimumWidth(1);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTextInteractionFlags(Qt::TextBrowserInteraction);

    hide();
}

void ProseLabel::setHtml(const QString& html) {
    html_ = html;
    setFocusPolicy(html.contains("<a href") ? Qt::StrongFocus : Qt::ClickFocus);
    restyle();
    if (parentWidget()) setHidden(html.isEmpty());
}

QString ProseLabel::plainText() const {
    return QTextDocumentFragment::fromHtml(html_).toPlainText();
}

void ProseLabel::changeEvent(QEvent* event) {
    if (isThemeChange(event)) restyle();
    QLabel::changeEvent(event);
}

void ProseLabel::restyle() {
    constexpr const char* sheet = R"(<style>
        body { font-size: %1px }
        p, li { line-height: 116%; margin-top: 0; margin-bottom: %2px }
        ul { margin: 0 0 0 %3px; -qt-list-indent: 0 }
        table { border-collapse: collapse; margin-top: %2px; margin-bottom: %2px }
        td { border-bottom: 1px solid %4 }
        .head, .muted { color: %5 }
        .value, .term { font-weight: 600 }
        code, .quote { font-family: '%6', monospace; font-size: %7px }
        .mark { background-color: %8; font-weight: 600 }
        a { color: %9 }
        </style>)";
    const Theme theme = Theme::current();
    const auto pixels = [&](double ems) { return QString::number(theme.px(ems * scale_)); };
    const QString style = QString(sheet).arg(pixels(1), pixels(0.55), pixels(1.1), theme.border.name(),
                                             theme.muted.name(), theme.monoFont().families().first(), pixels(0.9),
                                             blend(theme.panel, Spotlight::colour(), 0.35).name(),
                                             QApplication::palette().link().color().name());
    setText(html_.isEmpty() ? QString() : style + "<body>" + html_ + "</body>");
}

} // namespace gclab
