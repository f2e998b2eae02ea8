#include "app/course/progress.h"

#include "app/scenario/source_file.h"
#include "core-gc/base/message.h"
#include "widgets/text/quantities.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace gclab::course {
namespace {

constexpr int progressFormat = 1;

Progress::Record recordFrom(const QJsonObject& saved) {
    Progress::Record record{std::max(0, saved["page"].toInt()), saved["finished"].toBool()};
    const QJsonObject answers = saved["answers"].toObject();
    for (const QString& page : answers.keys()) record.answers[page.toInt()] = answers[page].toBool();
    return record;
}

QJsonObject jsonOf(const Progress::Record& record) {
    QJsonObject answers;
    for (const auto& [page, right] : record.answers) answers[QString::number(page)] = right;
    return {{"page", record.page}, {"finished", record.finished}, {"answers", answers}};
}

} // namespace

int Progress::Record::rightAnswers() const {
    return int(std::ranges::count_if(answers, [](const auto& answer) { return answer.second; }));
}

QString Progress::usualPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gclab/progress.json";
}

Progress::Progress(QString path) : path_(std::move(path)) {
    load();
}

Progress::Record Progress::of(const QString& lesson) const {
    return records_.contains(lesson) ? records_.at(lesson) : Record();
}

bool Progress::load() {
    trouble_.clear();
    if (!QFile::exists(path_)) return true;

    QJsonObject file;
    try {
        file = QJsonDocument::fromJson(readSourceFile(path_)).object();
    } catch (const UserError& failure) {
        trouble_ = tr("Your progress is not being saved. %1").arg(translated(failure.message()));
        return false;
    }
    if (file["format"].toInt() > progressFormat) {
        trouble_ = tr("Your progress is not being saved, because %1 comes from a newer gclab.").arg(path_);
        return false;
    }
    if (file["format"].toInt() != progressFormat || !file["lessons"].isObject()) {
        setAside();
        return !QFile::exists(path_);
    }
    const QJsonObject lessons = file["lessons"].toObject();
    for (const QString& lesson : lessons.keys()) records_[lesson] = recordFrom(lessons[lesson].toObject());
    return true;
}

void Progress::setAside() {
    QString aside = path_ + ".damaged";
    for (int count = 2; QFile::exists(aside); ++count) aside = path_ + ".damaged" + QString::number(count);
    trouble_ = QFile::rename(path_, aside)
                   ? tr("Your saved progress was damaged, so it starts again. The old file is now %1.").arg(aside)
                   : tr("Your progress is not being saved, because %1 is damaged.").arg(path_);
}

void Progress::save(const QString& lesson, const Record& record) {
    unsaved_[lesson] = record;
    const bool mayWrite = load();
    for (const auto& [key, each] : unsaved_) records_[key] = each;
    if (!mayWrite) return;

    QJsonObject lessons;
    for (const auto& [key, each] : records_) lessons[key] = jsonOf(each);
    try {
        QFileInfo(path_).dir().mkpath(".");
        writeSourceFile(path_, QJsonDocument(QJsonObject{{"format", progressFormat}, {"lessons", lessons}}).toJson());
        unsaved_.clear();
    } catch (const UserError& failure) {
        trouble_ = tr("Your progress is not being saved. %1").arg(translated(failure.message()));
    }
}

} // namespace gclab::course
