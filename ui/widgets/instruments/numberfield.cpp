#include "numberfield.h"

#include "language.h"
#include "parametervalues.h"
#include "sizes.h"
#include "values.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSlider>

namespace tickwork {

NumberField::NumberField(Parameter parameter)
    : m_parameter(std::move(parameter)), m_field(new QLineEdit), m_slider(new QSlider(Qt::Horizontal))
{
    const double range = m_parameter.maximum - m_parameter.minimum;
    const bool hasRange = std::isfinite(range) && range > 0;
    if (hasRange)
        m_step = std::pow(10, std::floor(std::log10(range / 30)));
    if (m_parameter.kind == Parameter::Kind::Integer)
        m_step = std::max(m_step, 1.0);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_field);
    row->addWidget(m_slider, 1);
    setFocusProxy(m_field);
    m_slider->setObjectName("slider-" + QString::fromStdString(m_parameter.name));
    for (QWidget* control : QWidgetList{m_field, m_slider})
        control->setAccessibleName(Language::ofGameText(m_parameter.name));
    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::editingFinished, this, &NumberField::readField);
    if (!hasRange) {
        m_slider->hide();
        return;
    }
    m_field->setFixedWidth(digitsWide(*this, 9));
    const double first = std::floor(m_parameter.minimum / m_step);
    m_slider->setMaximum(qRound(std::ceil(m_parameter.maximum / m_step) - first));
    connect(m_slider, &QSlider::valueChanged, this,
            [this, first](int place) { Q_EMIT chosen(atSteps(first + place, m_step)); });
}

double NumberField::atSteps(double steps, double step) const
{
    // Three times 0.1 is not the number that is written 0.3, but three tenths is.
    return nearestAllowed(m_parameter, step < 1 ? steps / std::round(1 / step) : steps * step);
}

void NumberField::showValue(double value)
{
    m_value = value;
    m_field->setText(Values::text(value));
    const QSignalBlocker notTheUser(m_slider);
    if (!m_slider->isSliderDown() && !m_slider->isHidden())
        m_slider->setValue(qRound(value / m_step - std::floor(m_parameter.minimum / m_step)));
}

void NumberField::setTracking(bool tracks)
{
    m_slider->setTracking(tracks);
}

void NumberField::readField()
{
    if (!m_field->isModified())
        return;
    try {
        Q_EMIT chosen(Values::from(QString::fromStdString(m_parameter.name),
                                   [&] { return Values::parameter(m_field->text(), m_parameter); }));
    } catch (const UsageError& error) {
        Q_EMIT refused(error.message());
    }
    showValue(m_value);
}

bool NumberField::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    readField();
    const double step = m_parameter.kind == Parameter::Kind::Integer ? 1 : m_step;
    // From between two steps, it goes to the next one.
    constexpr double slack = 1e-6;
    const double steps = m_value / step;
    Q_EMIT chosen(atSteps(key == Qt::Key_Up ? std::floor(steps + slack) + 1 : std::ceil(steps - slack) - 1, step));
    return true;
}

} // namespace tickwork
