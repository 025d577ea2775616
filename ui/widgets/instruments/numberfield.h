#pragma once

#include <tickwork/parameters.h>

#include <QWidget>

class QLineEdit;
class QSlider;

namespace tickwork {

/// A number parameter's field and, if it has a range, a slider beside it. The arrow keys step either.
class NumberField : public QWidget {
    Q_OBJECT

public:
    explicit NumberField(Parameter parameter);

    void showValue(double value);
    /// Without it, a drag gives one value, at its end.
    void setTracking(bool tracks);

Q_SIGNALS:
    void chosen(double value);
    void refused(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void readField();
    /// The allowed value that is nearest to this many steps from zero.
    double atSteps(double steps, double step) const;

    Parameter m_parameter;
    /// A power of ten, of which the range has from 30 to 300.
    double m_step = 1;
    double m_value = 0;
    QLineEdit* m_field;
    QSlider* m_slider;
};

} // namespace tickwork
