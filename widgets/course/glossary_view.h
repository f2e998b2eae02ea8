#pragma once

#include <QWidget>

class QLineEdit;
class QScrollArea;

namespace gclab {

class ProseLabel;

struct GlossaryEntry {
    QString key, name, englishName;
    QString html, plain; ///< its meaning

    /// The name, with the English one if that differs, above the meaning.
    QString card() const;
};

/// All terms in the order of the alphabet, under a field that narrows them down.
class GlossaryView : public QWidget {
    Q_OBJECT
public:
    GlossaryView();

    void setEntries(std::vector<GlossaryEntry> entries);

private:
    void showMatches();

    std::vector<GlossaryEntry> entries_;
    QLineEdit* search_;
    QScrollArea* area_ = nullptr;
    ProseLabel* list_;
};

} // namespace gclab
