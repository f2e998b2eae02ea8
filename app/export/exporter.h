#pragma once

#include "app/export/formats.h"
#include "app/export/sheet.h"
#include "app/playback/recording.h"

#include <QCoreApplication>

#include <functional>

class QIODevice;

namespace gclab {

/// Writes steps of a run to one file, on any thread. The file is replaced whole or not at all.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    /// Told before each step how many are done. It may throw, to call the export off.
    using Progress = std::function<void(uint64_t done, uint64_t total)>;

    Look look;
    Format format = Format::Png; ///< not Csv
    QString path;
    /// How long a GIF rests on each step; if empty, as long as its narration takes to read.
    std::optional<std::chrono::milliseconds> hold;
    Progress progress = [](uint64_t, uint64_t) {};

    /// Throws UserError if the file could not even be begun, which is better known before a long run.
    void checkPath() const;
    /// As PNG or SVG. Throws UserError.
    void write(std::shared_ptr<const Moment> moment, const QString& place) const;
    /// As PDF or GIF. Throws UserError.
    void write(const History& history, StepRange steps) const;

    /// For the corner of a sheet.
    static QString placeOf(StepNumber step, StepRange steps);
    static QString placeOf(StepNumber step);

private:
    void writePages(QIODevice& device, const History& history, StepRange steps) const;
    void writeAnimation(QIODevice& device, const History& history, StepRange steps) const;
};

} // namespace gclab
