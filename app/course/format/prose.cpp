#include "app/course/format/prose.h"

#include <QRegularExpression>

#include <utility>

namespace gclab::course {
namespace {

enum Markup : uint8_t { Escaped = 1, Code, Placeholder, LinkText, LinkTerm, Bold, CellWall };

QRegularExpressionMatchIterator markupIn(const QString& prose) {
    static const QRegularExpression markup(
        R"(\\([\\`{}\[*|])|`([^`\n]+)`|\{([^{}\n]+)\}|\[([^\[\]{}\n]+)\]\(([a-z0-9-]+)\)|(\*\*)|(\|))");
    return markup.globalMatch(prose);
}

QStringList captures(const QString& prose, Markup part) {
    QStringList found;
    for (const QRegularExpressionMatch& match : markupIn(prose))
        if (match.hasCaptured(part)) found << match.captured(part);

    found.removeDuplicates();
    return found;
}

/// A figure stays with its unit, and an object with its number.
QString unbroken(QString value) {
    static const QRegularExpression gap(R"((?<=\d) (?=\D)| (?=#))");
    return value.replace(gap, QChar(QChar::Nbsp));
}

/// In a row of a table, `wall` stands for each bar between cells.
QString lineToHtml(const QString& line, const PlaceholderFiller& fill, const QString& wall = "|") {
    QString html;
    qsizetype done = 0;
    bool bold = false;
    for (const QRegularExpressionMatch& match : markupIn(line)) {
        html += line.sliced(done, match.capturedStart() - done).toHtmlEscaped();
        done = match.capturedEnd();
        if (match.hasCaptured(Code))
            html += "<code>" + match.captured(Code).toHtmlEscaped() + "</code>";
        else if (match.hasCaptured(Placeholder) && fill)
            html += "<span class=value>" + unbroken(fill(match.captured(Placeholder))).toHtmlEscaped() + "</span>";
        else if (match.hasCaptured(LinkTerm))
            html += "<a href=\"" + match.captured(LinkTerm) + "\">" + match.captured(LinkText).toHtmlEscaped() + "</a>";
        else if (match.hasCaptured(Bold))
            html += std::exchange(bold, !bold) ? "</b>" : "<b>";
        else if (match.hasCaptured(CellWall))
            html += wall;
        else
            html += match.captured(match.hasCaptured(Escaped) ? Escaped : 0).toHtmlEscaped();
    }
    return html + line.sliced(done).toHtmlEscaped() + (bold ? "</b>" : "");
}

} // namespace

QStringList placeholdersIn(const QString& prose) {
    return captures(prose, Placeholder);
}

QStringList termsIn(const QString& prose) {
    return captures(prose, LinkTerm);
}

QStringList codeIn(const QString& prose) {
    return captures(prose, Code);
}

QString proseToHtml(const QString& prose, const PlaceholderFiller& fill) {
    QString html, closing;
    for (const QString& raw : prose.split('\n')) {
        const QString line = raw.trimmed();
        if (line.isEmpty()) continue;
        const bool isRow = line.startsWith('|'), isItem = line.startsWith("- ");
        const QString needed = isRow ? "</table>" : isItem ? "</ul>" : "";
        const bool opens = needed != closing;
        if (opens) {
            html += std::exchange(closing, needed);
            html += isRow ? "<table width=100% cellspacing=0 cellpadding=3>" : isItem ? "<ul>" : "";
        }
        if (isRow) {
            const QString cell = opens ? "<td class=head>" : "<td>";
            const QString cells = line.sliced(1).chopped(line.size() > 1 && line.endsWith('|') ? 1 : 0);
            html += "<tr>" + cell + lineToHtml(cells, fill, "</td>" + cell) + "</td></tr>";
        } else {
            html +=
                isItem ? "<li>" + lineToHtml(line.sliced(2), fill) + "</li>" : "<p>" + lineToHtml(line, fill) + "</p>";
        }
    }
    return html + closing;
}

QString proseToPlain(const QString& prose, const PlaceholderFiller& fill) {
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : markupIn(prose)) {
        plain += prose.sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.hasCaptured(Placeholder))
            plain += fill ? fill(match.captured(Placeholder)) : match.captured();
        else
            for (const Markup part : {Escaped, Code, LinkText, CellWall}) plain += match.captured(part);
    }
    return plain + prose.sliced(done);
}

} // namespace gclab::course
