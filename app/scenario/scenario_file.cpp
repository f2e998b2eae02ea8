#include "app/scenario/scenario_file.h"

#include "app/scenario/source_file.h"
#include "core-gc/options/flag_parser.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace gclab {
namespace {

constexpr uint64_t formatVersion = 1;
constexpr const char *heading = "gclab scenario", *programLine = "program", *lastLine = "end of scenario";
constexpr Bytes largestScenarioFile = 2_MB;
constexpr size_t mostEntries = 10'000; // of actions, and of bookmarks

constexpr std::pair<RootKind, const char*> rootKeys[] = {
    {RootKind::Local, "local"}, {RootKind::Static, "static"}, {RootKind::Constant, "constant"}, {RootKind::Jni, "jni"}};
constexpr std::pair<hand::Collect, const char*> collectKeys[] = {
    {hand::Collect::Young, "young"}, {hand::Collect::Full, "full"}, {hand::Collect::Cycle, "cycle"}};

template <typename Value>
using Keys = std::span<const std::pair<Value, const char*>>;

template <typename Value>
QString keyIn(Keys<Value> keys, Value value) {
    return std::ranges::find(keys, value, &std::pair<Value, const char*>::first)->second;
}

QString objectText(ObjectId object) {
    return object == ObjectId::None ? "null" : QString("#%1").arg(number(object));
}

QString actionText(const SavedScenario::Action& saved) {
    if (const auto* made = std::get_if<hand::Allocate>(&saved.action))
        return "new " + saved.typeName + (made->length > 0 ? QString(" %1").arg(made->length) : QString());
    if (const auto* store = std::get_if<hand::Store>(&saved.action))
        return QString("store %1 at %2 %3")
            .arg(objectText(store->holder), QString::number(store->offset), objectText(store->target));
    if (const auto* added = std::get_if<hand::AddRoot>(&saved.action))
        return "root " + keyIn<RootKind>(rootKeys, added->kind) + ' ' + objectText(added->target);
    if (const auto* dropped = std::get_if<hand::DropRoot>(&saved.action))
        return QString("drop %1 %2").arg(number(dropped->root.group)).arg(dropped->root.index);
    return "collect " + keyIn<hand::Collect>(collectKeys, std::get<hand::Collect>(saved.action));
}

/// One line of a file, taken word by word. What it cannot give, it throws a UserError about.
class FileLine {
    Q_DECLARE_TR_FUNCTIONS(ScenarioFile)
public:
    FileLine(QString path, qsizetype number, const QString& text)
        : path_(std::move(path)), number_(number), rest_(text.trimmed()) {}

    [[noreturn]] void fail(const QString& cause) const {
        throw UserError(Message(GCLAB_TEXT("%1, line %2: %3"), path_.toStdString(), number_, cause.toStdString()));
    }
    [[noreturn]] void refuse(const QString& word, const QString& expected) const {
        fail(word.isEmpty() ? tr("The line ends too early. Expected: %1").arg(expected)
                            : tr("'%1' does not belong here. Expected: %2").arg(word.left(40), expected));
    }

    bool isRemark() const { return rest_.isEmpty() || rest_.startsWith('#'); }
    bool atEnd() const { return rest_.isEmpty(); }
    QString rest() { return std::exchange(rest_, {}); }
    QString word() {
        const auto end = std::ranges::find_if(std::as_const(rest_), [](QChar letter) { return letter.isSpace(); });
        QString first = rest_.left(end - rest_.cbegin());
        rest_ = rest_.mid(first.size()).trimmed();
        return first;
    }
    bool accept(const QString& text) {
        if (!rest_.startsWith(text)) return false;
        rest_ = rest_.mid(text.size()).trimmed();
        return true;
    }
    void expect(const QString& text) {
        if (!accept(text)) refuse(word(), text);
    }
    void expectEnd() {
        if (!atEnd()) refuse(word(), tr("the end of the line"));
    }
    uint64_t wholeNumber(uint64_t least = 0, uint64_t most = UINT32_MAX) {
        const QString digits = word();
        bool isNumber = false;
        const uint64_t value = digits.toULongLong(&isNumber);
        if (!isNumber || value < least || value > most)
            refuse(digits, tr("a whole number from %1 to %2").arg(least).arg(most));
        return value;
    }
    template <typename Value>
    Value oneOf(Keys<Value> keys) {
        const QString given = word();
        QStringList known;
        for (const auto& [value, key] : keys)
            if (known.emplace_back(key) == given) return value;
        refuse(given, known.join(", "));
    }

    ObjectId object() {
        if (accept("null")) return ObjectId::None;
        expect("#");
        return ObjectId(wholeNumber(1));
    }

    Place place() {
        Place found;
        if (accept("gc")) {
            found.collection = uint32_t(wholeNumber(1));
            const QString phase = word();
            found.phase = phaseWithKey(phase);
            if (!found.phase && phase != "after") refuse(phase, tr("a phase such as roots or mark, or after"));
        } else if (!accept("start")) {
            refuse(word(), "start, gc");
        }
        if (accept("+")) found.offset = wholeNumber();
        if (accept("part")) found.part = uint32_t(wholeNumber(1) - 1);
        return found;
    }

    auto action() {
        SavedScenario::Action found{.after = place()};
        expect("=");
        const QString verb = word();
        if (verb == "new") {
            found.typeName = word();
            if (found.typeName.isEmpty()) refuse({}, tr("the name of a class"));
            found.action = hand::Allocate{{}, atEnd() ? 0 : uint32_t(wholeNumber())};
        } else if (verb == "store") {
            const ObjectId holder = object();
            expect("at");
            found.action = hand::Store{holder, uint32_t(wholeNumber()), object()};
        } else if (verb == "root") {
            found.action = hand::AddRoot{oneOf<RootKind>(rootKeys), object()};
        } else if (verb == "drop") {
            found.action = hand::DropRoot{{RootGroupId(wholeNumber()), uint32_t(wholeNumber())}};
        } else if (verb == "collect") {
            found.action = oneOf<hand::Collect>(collectKeys);
        } else {
            refuse(verb, "new, store, root, drop, collect");
        }
        return found;
    }

    FlagSet flags() {
        FlagSet found;
        try {
            found = parsePastedFlags(rest().toStdString());
        } catch (const UserError& error) {
            fail(translated(error.message()));
        }
        if (!found.logFile.empty()) fail(tr("An option here writes a file, which a scenario may not do."));
        if (!found.language.empty()) fail(tr("--lang is the reader's choice, so a scenario may not hold it."));
        return found;
    }

    void readHeading() {
        if (!accept(heading))
            fail(tr("This is not a scenario. One is UTF-8 text that begins with 'gclab scenario 1'."));
        if (const uint64_t version = wholeNumber(1); version > formatVersion)
            fail(
                tr("A newer gclab saved this scenario, in version %1 of the format. This gclab reads up to version %2.")
                    .arg(version)
                    .arg(formatVersion));
    }

    /// False for the line that the program follows.
    bool readInto(SavedScenario& saved) {
        Scenario& scenario = saved.scenario;
        const QString key = word();
        if (key == "file") {
            scenario.fileName = QFileInfo(rest()).fileName().toStdString();
            if (scenario.fileName.empty()) refuse({}, tr("the name of a file"));
        } else if (key == "flags") {
            scenario.flags = flags().over(scenario.flags);
        } else if (key == "seed") {
            scenario.flags.seed = wholeNumber(0, UINT64_MAX);
        } else if (key == "argument") {
            scenario.arguments.push_back(QByteArray::fromPercentEncoding(rest().toUtf8()).toStdString());
        } else if (key == "action") {
            saved.actions.push_back(action());
        } else if (key == "bookmark") {
            const Place at = place();
            expect("=");
            saved.bookmarks.push_back({at, rest()});
        } else if (key == "position") {
            saved.position = place();
        } else if (key != programLine) {
            refuse(key, "file, flags, seed, argument, action, bookmark, position, program");
        }
        expectEnd();
        if (std::max(saved.actions.size(), saved.bookmarks.size()) > mostEntries)
            fail(tr("A scenario holds at most %1 actions, and as many bookmarks.").arg(mostEntries));
        return key != programLine;
    }

    [[noreturn]] void failAsCutOff() const {
        fail(tr("The file ends here, without the line 'end of scenario'. It may have been cut off."));
    }
    [[noreturn]] void failForNoProgram() const { fail(tr("The line 'program' is missing before this one.")); }

private:
    QString path_;
    qsizetype number_;
    QString rest_;
};

} // namespace

bool isScenarioFile(const QString& path) {
    return path.endsWith(scenarioEnding, Qt::CaseInsensitive);
}

SavedScenario readScenarioFile(const QString& path) {
    const QByteArray bytes = readFileUpTo(path, largestScenarioFile);
    QByteArrayList lines = bytes.split(bytes.contains('\n') ? '\n' : '\r');
    while (lines.size() > 1 && lines.last().trimmed().isEmpty()) lines.removeLast();
    const auto line = [&](qsizetype index) {
        return FileLine(path, index + 1, QString::fromUtf8(lines[index]).remove(QChar::ByteOrderMark));
    };
    const qsizetype last = lines.size() - 1;
    qsizetype next = 0;
    while (next < last && line(next).isRemark()) ++next;
    line(next++).readHeading();
    if (lines.last().trimmed() != lastLine) line(last).failAsCutOff();

    SavedScenario saved{.scenario = {.fileName = "Main.java"}};
    for (bool inHeader = true; inHeader; ++next) {
        if (next == last) line(last).failForNoProgram();
        if (FileLine each = line(next); !each.isRemark()) inHeader = each.readInto(saved);
    }
    for (; next < last; ++next) saved.scenario.source += lines[next].toStdString() + '\n';
    return saved;
}

void writeScenarioFile(const QString& path, const SavedScenario& saved) {
    const Scenario& scenario = saved.scenario;
    QString text = QString("%1 %2\n").arg(heading).arg(formatVersion);
    const auto add = [&text](const QString& key, const QString& value) {
        text += (key.leftJustified(9) + value).trimmed() + '\n';
    };
    add("file", QString::fromStdString(scenario.fileName).simplified());
    FlagSet flags = scenario.flags;
    const std::optional<uint64_t> seed = std::exchange(flags.seed, std::nullopt);
    QStringList words;
    for (const std::string& word : flags.words()) words << QString::fromStdString(word);
    if (!words.isEmpty()) add("flags", words.join(' '));
    if (seed) add("seed", QString::number(*seed));
    for (const std::string& argument : scenario.arguments)
        add("argument", QByteArray::fromStdString(argument).toPercentEncoding());
    for (const SavedScenario::Action& each : saved.actions)
        add("action", toText(each.after) + " = " + actionText(each));
    for (const SavedScenario::Mark& mark : saved.bookmarks)
        add("bookmark", toText(mark.place) + " = " + mark.name.simplified());
    add("position", toText(saved.position));
    add(programLine, {});

    QByteArray bytes = text.toUtf8() + QByteArray::fromStdString(scenario.source);
    if (!bytes.endsWith('\n')) bytes += '\n';
    bytes += QByteArray(lastLine) + '\n';
    if (Bytes(bytes.size()) > largestScenarioFile ||
        std::max(saved.actions.size(), saved.bookmarks.size()) > mostEntries)
        failToWrite(path, FileLine::tr("It holds more than a scenario may."));
    writeSourceFile(path, bytes);
}

} // namespace gclab
