#include "app/course/format/lesson.h"

#include "app/course/format/prose.h"
#include "app/course/format/yaml_node.h"
#include "app/course/player/event_facts.h"
#include "app/scenario/source_file.h"
#include "core-gc/options/flag_parser.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace gclab::course {
namespace {

class LessonReader {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
public:
    explicit LessonReader(QString path) : path_(std::move(path)) {}

    Lesson read() {
        const YamlNode file = readYaml(path_);
        checkFormat(file);
        if (!file.find("try") && !file.find("pages")) failCutOff(file);
        file.allowOnly({"format", "title", "summary", "pages", "try"});
        if (!file.find("try")) failCutOff(file);

        Lesson lesson{.path = path_, .title = file["title"].text()};
        if (const YamlNode* summary = file.find("summary")) lesson.summary = summary->text();
        const std::vector<const YamlNode*> pages = file["pages"].items();
        if (pages.empty() || pages.size() > mostPages)
            file["pages"].place.fail(tr("A lesson has from 1 to %1 pages.").arg(mostPages));
        for (const YamlNode* each : pages) lesson.pages.push_back(page(*each));
        const YamlNode& last = file["try"];
        lesson.pages.push_back({.stage = stageOrText(last, {"solution", "stop"})});
        if (last.kind != YamlNode::Kind::Map) return lesson;
        if (const YamlNode* solution = last.find("solution")) lesson.solution = wording(*solution);
        if (const YamlNode* stop = last.find("stop")) lesson.trialsStopAt = moment(stop->text(), stop->place);
        return lesson;
    }

private:
    static constexpr int format = 1;
    static constexpr size_t mostPages = 100, mostChoices = 9;

    static QStringList stageKeys() {
        return {"run", "flags", "do", "at", "play", "let", "check", "show", "point", "select", "quote", "mark", "say"};
    }

    static void checkFormat(const YamlNode& file) {
        const YamlNode* version = file.kind == YamlNode::Kind::Map ? file.find("format") : nullptr;
        if (!version) file.place.fail(tr("This is not a gclab lesson: it has no line 'format: %1'.").arg(format));
        const double number = version->text().toDouble();
        if (number > format)
            version->place.fail(tr("This lesson is in format %1, which needs a newer gclab. This one reads format %2.")
                                    .arg(version->text(), QString::number(format)));
        if (number != format) version->place.fail(tr("The format must be %1.").arg(format));
    }

    [[noreturn]] static void failCutOff(const YamlNode& file) {
        const YamlNode* last = &file;
        while (!last->children.empty()) last = &last->children.back();
        last->place.fail(tr("The file ends before 'try', the last part of a lesson. It may have been cut off."));
    }

    static Expression expression(const YamlNode& node) { return parseExpression(node.text(), node.place); }
    static std::optional<Expression> optionalExpression(const YamlNode* node) {
        return node ? std::optional(expression(*node)) : std::nullopt;
    }
    static std::vector<const YamlNode*> itemsOf(const YamlNode* node) {
        return node ? node->items() : std::vector<const YamlNode*>();
    }

    static Wording wording(const YamlNode& node) {
        Wording text{.source = node.text(), .place = node.place};
        for (const QString& each : placeholdersIn(text.source))
            text.placeholders.emplace(each, parseExpression(each, node.place));
        return text;
    }

    static MomentName moment(const QString& text, const FilePlace& place) {
        static const QRegularExpression form(R"(^(before )?(\S+) ?(.*?) ?(?:\bwhere\b(.*))?$)");
        MomentName name{.source = text.simplified(), .place = place};
        const QRegularExpressionMatch parts = form.match(name.source);
        name.justBefore = parts.hasCaptured(1);
        name.event = parts.captured(2);
        const QStringList known = eventNames() + QStringList{"step", "line"};
        if (!known.contains(name.event))
            place.failUnknown(tr("There is no moment '%1'.").arg(name.event), name.event, known);
        if (!parts.captured(3).isEmpty()) name.subject = parseExpression(parts.captured(3), place);
        if (parts.hasCaptured(4)) name.condition = parseExpression(parts.captured(4), place);
        return name;
    }

    static Deed deed(const YamlNode& node) {
        static const QRegularExpression form(
            R"(^(?:collect (young|full|cycle)|hold (.+) in (local|static|constant|jni)|drop (\S+)|([^=]+)=([^=].*))$)");
        static const std::map<QString, hand::Collect> collections{
            {"young", hand::Collect::Young}, {"full", hand::Collect::Full}, {"cycle", hand::Collect::Cycle}};
        static const std::map<QString, RootKind> holders{{"local", RootKind::Local},
                                                         {"static", RootKind::Static},
                                                         {"constant", RootKind::Constant},
                                                         {"jni", RootKind::Jni}};
        const QRegularExpressionMatch parts = form.match(node.text().simplified());
        const auto part = [&](int index) { return parseExpression(parts.captured(index), node.place); };
        using enum Deed::Kind;
        if (parts.hasCaptured(1))
            return {.kind = Collect, .collection = collections.at(parts.captured(1)), .place = node.place};
        if (parts.hasCaptured(2))
            return {.kind = Hold, .subject = part(2), .holder = holders.at(parts.captured(3)), .place = node.place};
        if (parts.hasCaptured(4)) return {.kind = Drop, .subject = part(4), .place = node.place};
        if (!parts.hasMatch() || (part(5).kind != Expression::Kind::Member && part(5).kind != Expression::Kind::Index))
            node.place.fail(tr("A lesson can do these by hand: %1.")
                                .arg("a.field = b; hold a in local|static|constant|jni; drop variable; "
                                     "collect young|full|cycle"));
        return {.kind = Store, .subject = part(5), .value = part(6), .place = node.place};
    }

    static QStringList panels(const YamlNode& node) {
        QStringList names;
        for (const YamlNode* item : node.items()) names += item->text().replace(',', ' ').simplified().split(' ');
        for (const QString& name : names)
            if (!panelNames().contains(name))
                node.place.failUnknown(tr("There is no panel '%1'.").arg(name), name, panelNames());
        return names;
    }

    static FlagSet flags(const YamlNode& node) {
        const std::string text = node.text().toStdString();
        FlagSet given;
        try {
            given = parsePastedFlags(text);
        } catch (const UserError& error) {
            node.place.fail(translated(error.message()));
        }
        if (!given.logFile.empty()) node.place.fail(tr("A lesson cannot use a flag that writes a file."));
        return given;
    }

    Scenario program(const YamlNode& node) const {
        const QString name = node.text();
        if (name.contains('/') || name.contains('\\') || !name.endsWith(".java"))
            node.place.fail(tr("Name a .java file in the lesson's own folder."));
        try {
            return {name.toStdString(), readSourceFile(QFileInfo(path_).dir().filePath(name)).toStdString()};
        } catch (const UserError& error) {
            node.place.fail(translated(error.message()));
        }
    }

    /// Flags beside `run` are the program's own. Without `run`, they are added to those for one more run.
    std::optional<Scenario> run(const YamlNode& node) {
        const YamlNode *file = node.find("run"), *given = node.find("flags");
        if (file) {
            base_ = program(*file);
            if (given) base_->flags = flags(*given);
            return base_;
        }
        if (!base_) node.place.fail(tr("The first page must name a program with 'run'."));
        if (!given) return {};
        Scenario variant = *base_;
        variant.flags = flags(*given).over(variant.flags);
        return variant;
    }

    Stage stage(const YamlNode& node) {
        Stage read{.run = run(node), .text = wording(node["say"]), .place = node.place};
        for (const YamlNode* each : itemsOf(node.find("do"))) {
            if (each->text().startsWith("at "))
                read.route.emplace_back(moment(each->text().sliced(3), each->place));
            else
                read.route.emplace_back(deed(*each));
        }
        for (const YamlNode* each : itemsOf(node.find("at")))
            read.route.emplace_back(moment(each->text(), each->place));
        for (const YamlNode* each : itemsOf(node.find("check")))
            read.claims.push_back({each->text(), expression(*each)});
        if (const YamlNode* names = node.find("let")) {
            names->find(""); // it must be a map
            for (size_t i = 0; i < names->children.size(); i += 2)
                read.names.emplace_back(names->children[i].text(), expression(names->children[i + 1]));
        }
        if (const YamlNode* shown = node.find("show")) read.panels = panels(*shown);
        if (const YamlNode* plays = node.find("play")) read.plays = plays->flag();
        if (const YamlNode* mark = node.find("mark")) read.mark = wording(*mark);
        read.pointsAt = optionalExpression(node.find("point"));
        read.selects = optionalExpression(node.find("select"));
        read.quote = optionalExpression(node.find("quote"));
        return read;
    }

    Stage stageOrText(const YamlNode& node, const QStringList& otherKeys = {}) {
        if (node.kind != YamlNode::Kind::Map) return {.text = wording(node), .place = node.place};
        node.allowOnly(stageKeys() + otherKeys);
        return stage(node);
    }

    static Question question(const YamlNode& node) {
        Question asked{.text = wording(node["ask"]), .picksAll = node.find("pick-all") != nullptr};
        if (const YamlNode* candidates = node.find(asked.picksAll ? "pick-all" : "pick")) {
            asked.candidates = expression(*candidates);
            asked.answer = expression(node["answer"]);
            for (const YamlNode* each : node["wrong"].items()) {
                each->allowOnly({"if", "why"});
                asked.alternatives.push_back({{}, optionalExpression(each->find("if")), wording((*each)["why"])});
            }
            return asked;
        }
        for (const YamlNode* each : node["choices"].items()) {
            each->allowOnly({"text", "if", "why"});
            const YamlNode* why = each->find("why");
            asked.alternatives.push_back({wording((*each)["text"]), expression((*each)["if"]),
                                          why ? wording(*why) : Wording{.place = each->place}});
        }
        if (asked.alternatives.size() < 2 || asked.alternatives.size() > mostChoices)
            node["choices"].place.fail(tr("A question has from 2 to %1 choices.").arg(mostChoices));
        return asked;
    }

    Page page(const YamlNode& node) {
        const QStringList picks{"pick", "pick-all", "answer", "wrong"}, tasks{"task", "until"};
        node.allowOnly(stageKeys() + picks + tasks + QStringList{"ask", "choices", "then"});
        Page read{.stage = stage(node)};
        const auto hasAny = [&](const QStringList& keys) {
            return std::ranges::any_of(keys, [&](const QString& key) { return node.find(qPrintable(key)) != nullptr; });
        };
        if (int(hasAny(picks)) + int(hasAny(tasks)) + int(hasAny({"choices"})) > 1 ||
            (hasAny(tasks) && hasAny({"ask"})))
            node.place.fail(tr("A page has only one of 'choices', 'pick' and 'task'."));
        if (hasAny(tasks))
            read.task = {wording(node["task"]), expression(node["until"])};
        else if (hasAny(picks + QStringList{"ask", "choices", "then"}))
            read.question = question(node);
        if (read.task || read.question) read.then = stageOrText(node["then"]);
        return read;
    }

    QString path_;
    std::optional<Scenario> base_; // of the latest `run`
};

} // namespace

Lesson readLesson(const QString& path) {
    return LessonReader(path).read();
}

} // namespace gclab::course
