#pragma once

#include <QCoreApplication>

#include <map>

namespace gclab::course {

/// How far the learner has come, in a file of its own. A file that cannot be understood is never written over.
class Progress {
    Q_DECLARE_TR_FUNCTIONS(Progress)
public:
    struct Record {
        int page = 0; ///< to go on from
        bool finished = false;
        std::map<int, bool> answers; ///< by page: whether the first answer was right

        int rightAnswers() const;
    };

    static QString usualPath();
    explicit Progress(QString path);

    Record of(const QString& lesson) const;
    /// Keeps what another window has saved meanwhile. If saving fails, this window still remembers it.
    void save(const QString& lesson, const Record& record);

    /// Why the latest reading or saving failed; empty if it did not.
    const QString& trouble() const { return trouble_; }

private:
    /// False if the file is there, and must be left as it is.
    bool load();
    void setAside();

    QString path_;
    std::map<QString, Record> records_, unsaved_;
    QString trouble_;
};

} // namespace gclab::course
