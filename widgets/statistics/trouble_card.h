#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace gclab {

struct Diagnosis;
struct Statistics;

/// One diagnosis, with a button that tries its flags.
class TroubleCard : public QFrame {
    Q_OBJECT
public:
    TroubleCard();

    void setDiagnosis(const Diagnosis& diagnosis, const Statistics& run);

Q_SIGNALS:
    void flagsChosen(const QString& flags);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel *title_, *evidence_, *flagsLabel_;
    QToolButton* try_;
    QString flags_;
};

} // namespace gclab
