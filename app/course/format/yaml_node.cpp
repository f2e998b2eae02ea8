#include "app/course/format/yaml_node.h"

#include "app/scenario/source_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStringDecoder>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace gclab::course {
namespace {

struct YamlText {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
};

constexpr Bytes largestFile = 256_KB;
constexpr size_t deepestNesting = 8;

/// Builds the tree as the parser reads, so that a file past a limit is refused before it has cost anything.
class TreeBuilder final : public YAML::EventHandler {
public:
    explicit TreeBuilder(QString file) : file_(std::move(file)), open_(1) {}

    FilePlace placeOf(const YAML::Mark& mark) const {
        return {file_, std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1};
    }
    std::vector<YamlNode>& documents() { return open_.front().children; }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (!documents().empty())
            placeOf(mark).fail(YamlText::tr("A second YAML document begins here. A file holds one."));
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t) override { add({.place = placeOf(mark)}); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t) override {
        placeOf(mark).fail(YamlText::tr("A lesson cannot use YAML aliases. Put a text that starts with * in quotes."));
    }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t, const std::string& value) override {
        add({.place = placeOf(mark), .scalar = QString::fromStdString(value)});
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value) override {
        begin(YamlNode::Kind::List, mark);
    }
    void OnSequenceEnd() override { end(); }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
        begin(YamlNode::Kind::Map, mark);
    }
    void OnMapEnd() override { end(); }

private:
    void add(YamlNode node) { open_.back().children.push_back(std::move(node)); }
    void begin(YamlNode::Kind kind, const YAML::Mark& mark) {
        if (open_.size() > deepestNesting)
            placeOf(mark).fail(YamlText::tr("This is nested too deeply: the limit is %1 levels.").arg(deepestNesting));
        open_.push_back({.kind = kind, .place = placeOf(mark)});
    }
    void end() {
        YamlNode node = std::move(open_.back());
        open_.pop_back();
        add(std::move(node));
    }

    QString file_;
    std::vector<YamlNode> open_;
};

auto readText(const QString& path) {
    if (Bytes(QFileInfo(path).size()) > largestFile)
        FilePlace{path}.fail(
            YamlText::tr("The file is too large: the limit for a lesson is %1 KB.").arg(largestFile / 1_KB));
    const QByteArray bytes = readSourceFile(path);
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace('\r', '\n').replace(QChar::Nbsp, ' '); // as a web page has them
    if (decoder.hasError() || text.contains(QChar::Null)) {
        const QString before = text.left(text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null));
        FilePlace{path, int(before.count('\n')) + 1, int(before.size() - before.lastIndexOf('\n'))}.fail(
            YamlText::tr("This is not UTF-8 text. Save the file as UTF-8."));
    }
    return text.toStdString();
}

} // namespace

QString YamlNode::text() const {
    if (kind != Kind::Text)
        place.fail(
            YamlText::tr("A text belongs here. Put it in quotes if it starts with { or [, or has a colon in it."));
    if (scalar.trimmed().isEmpty()) place.fail(YamlText::tr("A value is missing just before this place."));
    return scalar.trimmed();
}

bool YamlNode::flag() const {
    const QString word = text().toLower();
    if (word == "true" || word == "yes") return true;
    if (word != "false" && word != "no") place.fail(YamlText::tr("Write true or false here."));
    return false;
}

std::vector<const YamlNode*> YamlNode::items() const {
    if (kind != Kind::List) return {this};
    std::vector<const YamlNode*> all;
    all.reserve(children.size());
    for (const YamlNode& child : children) all.push_back(&child);
    return all;
}

const YamlNode* YamlNode::find(const char* key) const {
    if (kind != Kind::Map) place.fail(YamlText::tr("Lines of the form 'key: value' belong here."));
    for (size_t i = 0; i < children.size(); i += 2)
        if (children[i].scalar == QLatin1String(key)) return &children[i + 1];
    return nullptr;
}

const YamlNode& YamlNode::operator[](const char* key) const {
    const YamlNode* value = find(key);
    if (!value) place.fail(YamlText::tr("The key '%1' is missing here.").arg(key));
    return *value;
}

void YamlNode::allowOnly(const QStringList& keys) const {
    find(""); // it must be a map
    QStringList seen;
    for (size_t i = 0; i < children.size(); i += 2) {
        const QString key = children[i].text();
        const FilePlace& where = children[i].place;
        if (!keys.contains(key)) where.failUnknown(YamlText::tr("There is no key '%1' here.").arg(key), key, keys);
        if (seen.contains(key))
            where.fail(YamlText::tr("The key '%1' comes twice. A new page or item starts with a dash.").arg(key));
        seen << key;
    }
}

YamlNode readYaml(const QString& path) {
    const std::string text = readText(path);
    std::istringstream stream(text);
    TreeBuilder builder(path);
    try {
        for (YAML::Parser parser(stream); parser.HandleNextDocument(builder);) {
        }
    } catch (const YAML::Exception& error) {
        const bool atEnd = error.mark.pos >= int(text.size());
        builder.placeOf(error.mark)
            .fail(atEnd ? YamlText::tr("The file ends in the middle of something. It may have been cut off.")
                        : YamlText::tr("This is not valid YAML (%1). Indent with spaces, and put a text that has a "
                                       "colon in it in quotes.")
                              .arg(QString::fromStdString(error.msg)));
    }
    if (builder.documents().empty()) FilePlace{path}.fail(YamlText::tr("The file is empty."));
    return std::move(builder.documents().front());
}

} // namespace gclab::course
