#include "app/workspace/offers.h"

#include "core-gc/java/compiler.h"
#include "core-gc/options/flag_parser.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/flags/flags_panel.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace gclab {
namespace {

/// A book gives each method its own flags, in the comment above it.
FlagSet commentFlagsFor(std::string_view source, const std::string& method) {
    const std::string name = method.empty() ? "main" : method.substr(method.rfind('.') + 1);
    const std::string_view before = source.substr(0, source.find("void " + name + "("));
    FlagSet own = flagsInComments(before.substr(before.rfind('}') + 1));
    return own.words().empty() && method.empty() ? flagsInComments(source) : own;
}

} // namespace

Offers::Offers() {
    makeColumn(this, 6);
    hide();
}

void Offers::clear() {
    for (Notice* notice : findChildren<Notice*>()) {
        notice->hide();
        notice->deleteLater(); // its button may be what brought us here
    }
    hide();
}

void Offers::showFor(const Scenario& scenario, const Launch& launch) {
    clear();
    if (!launch.program) return;
    offerEncodings(scenario.source);
    const FlagSet inForce = scenario.allFlags();
    if (const auto methods = java::entryPointNames(*launch.program); !inForce.method.empty() && methods.size() > 1)
        offerMethods(
            tr("This runs %1(). The listing has other methods too.").arg(QString::fromStdString(inForce.method)),
            methods, true);

    const FlagSet mentioned = commentFlagsFor(scenario.source, inForce.method);
    if (mentioned.over(inForce).words() == inForce.words()) return;
    offer(tr("A comment mentions %1").arg(flagsText(mentioned)), {{tr("Run with these flags"), mentioned}}, true);
}

bool Offers::showFor(const QByteArray& source, const UserError& error) {
    clear();
    if (const auto* undecided = dynamic_cast<const java::EntryPointError*>(&error);
        undecided && !undecided->candidates().empty()) {
        offerMethods(tr("Which method should run?"), undecided->candidates(), false);
        return true;
    }
    offerEncodings(source);
    return false;
}

void Offers::offerEncodings(QByteArrayView source) {
    if (source.isValidUtf8()) return;
    std::vector<Choice> choices;
    for (const char* encoding : {"GBK", "Big5", "windows-1252"})
        choices.emplace_back(Choice{encoding}).flags.encoding = encoding;
    offer(tr("The file is not UTF-8. Read it as:"), choices, true);
}

void Offers::offerMethods(const QString& text, const std::vector<std::string>& names, bool mayDecline) {
    std::vector<Choice> choices;
    for (const std::string& name : names)
        choices.emplace_back(Choice{QString::fromStdString(name + "()")}).flags.method = name;
    offer(text, choices, mayDecline);
}

void Offers::offer(const QString& text, const std::vector<Choice>& choices, bool mayDecline) {
    if (mayDecline && declined_.contains(text)) return;
    auto* notice = new Notice(this);
    layout()->addWidget(notice);
    constexpr qsizetype roomForLabels = 44; // characters; longer lists become a menu
    qsizetype length = 0;
    for (const Choice& choice : choices) length += choice.label.size() + 3;
    QMenu* menu = length > roomForLabels ? new QMenu(notice) : nullptr;
    for (const Choice& choice : choices) {
        const auto accept = [this, flags = choice.flags] { Q_EMIT accepted(flags); };
        if (menu) {
            connect(menu->addAction(choice.label), &QAction::triggered, this, accept, Qt::QueuedConnection);
        } else {
            QToolButton* button = makeButton(choice.label);
            connect(button, &QToolButton::clicked, this, accept);
            notice->addButton(button);
        }
    }
    if (menu) {
        QToolButton* opener = makeButton(tr("Choose…"));
        opener->setMenu(menu);
        opener->setPopupMode(QToolButton::InstantPopup);
        notice->addButton(opener);
    }
    if (mayDecline) {
        QToolButton* decline = makeIconButton(Glyph::Close, tr("No, thanks"));
        connect(decline, &QToolButton::clicked, this, [this, notice, text] {
            declined_ << text;
            notice->hide();
            setVisible(std::ranges::any_of(findChildren<Notice*>(), &QWidget::isVisible));
        });
        notice->addButton(decline);
    }
    notice->say(text);
    show();
}

} // namespace gclab
