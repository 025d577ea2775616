#include "parameterpanel.h"

#include "askforfile.h"
#include "language.h"
#include "numberfield.h"
#include "parametervalues.h"
#include "plaintext.h"
#include "values.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPointer>
#include <QPushButton>

namespace tickwork {

namespace {

QString nameOf(const Parameter& parameter)
{
    return QString::fromStdString(parameter.name);
}

} // namespace

ParameterPanel::ParameterPanel(EngineControl& control, SavedSettings& saved)
    : QGroupBox(tr("Game")), m_control(control), m_saved(saved), m_form(new QFormLayout(this))
{
    connect(&control, &EngineControl::gameChanged, this, &ParameterPanel::rebuild);
    connect(&control.parameters(), &ParameterStore::changed, this, &ParameterPanel::outdated);
    rebuild();
}

void ParameterPanel::rebuild()
{
    // A field that loses the focus as it goes must not send its text to the next game.
    for (QWidget* widget : findChildren<QWidget*>())
        widget->disconnect(this);
    while (m_form->rowCount() > 0)
        m_form->removeRow(0);
    const std::vector<Parameter>& parameters = m_engine.game().parameters;
    if (parameters.empty())
        m_form->addRow(plainLabel(tr("This game has no parameters.")));
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Parameter& parameter = parameters[index];
        QString help = Language::ofGameText(parameter.help);
        QWidget* widget = nullptr;
        if (parameter.kind == Parameter::Kind::Toggle) {
            widget = makeToggle(parameter);
        } else if (parameter.kind == Parameter::Kind::Action) {
            widget = makeActionButton(parameter);
        } else if (parameter.kind == Parameter::Kind::File) {
            widget = makeFileButton(parameter, index);
        } else {
            widget = makeField(parameter);
            help += '\n' + tr("From %1 to %2.").arg(Values::text(parameter.minimum), Values::text(parameter.maximum));
        }
        (widget->focusProxy() ? widget->focusProxy() : widget)->setObjectName("parameter-" + nameOf(parameter));
        widget->setAccessibleName(Language::ofGameText(parameter.name));
        widget->setToolTip(plainToolTip(help.trimmed()));
        if (parameter.kind == Parameter::Kind::Action)
            m_form->addRow(widget);
        else
            m_form->addRow(plainLabel(widget->accessibleName()), widget);
    }
    Q_EMIT outdated();
    Q_EMIT rebuilt();
}

void ParameterPanel::showReplaying(bool isReplaying)
{
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setEnabled(!isReplaying);
    // Each new value runs the whole recording again.
    for (NumberField* field : findChildren<NumberField*>())
        field->setTracking(!isReplaying);
}

void ParameterPanel::change(const Parameter& parameter, double value)
{
    if (const auto index = findParameter(m_engine.game().parameters, parameter.name); index && m_engine.isReplaying()) {
        Q_EMIT rerunWanted({*index, {value}});
        return;
    }
    m_control.parameters().setNumber(nameOf(parameter), value);
    m_saved.saveParameter(m_engine.game(), parameter, value);
}

QWidget* ParameterPanel::makeToggle(const Parameter& parameter)
{
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, [this, parameter](bool on) { change(parameter, on ? 1 : 0); });
    connect(this, &ParameterPanel::outdated, box,
            [this, box, parameter] { box->setChecked(m_engine.parameter(nameOf(parameter)) == 1); });
    return box;
}

QWidget* ParameterPanel::makeActionButton(const Parameter& parameter)
{
    auto* button = new QPushButton(plainMenuText(nameOf(parameter)));
    connect(button, &QPushButton::clicked, this, [this, name = parameter.name] { m_control.send({name, {}}); });
    return button;
}

QWidget* ParameterPanel::makeField(const Parameter& parameter)
{
    auto* field = new NumberField(parameter);
    connect(field, &NumberField::chosen, this, [this, parameter](double value) { change(parameter, value); });
    connect(field, &NumberField::refused, this, &ParameterPanel::refused);
    connect(this, &ParameterPanel::outdated, field, [this, field, parameter] {
        field->showValue(m_engine.parameter(nameOf(parameter)).value_or(parameter.initial));
    });
    return field;
}

QWidget* ParameterPanel::makeFileButton(const Parameter& parameter, std::size_t index)
{
    auto* button = new QPushButton;
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, [this, parameter] {
        QStringList patterns;
        for (const std::string& extension : parameter.extensions)
            patterns << "*." + QString::fromStdString(extension);
        const QString name = nameOf(parameter);
        // The engine may be deleted while the dialog is open.
        const QPointer<ParameterPanel> alive = this;
        const QString path =
            askToOpen(*this, tr("Open a file"), tr("Supported files (%1);;All files (*)").arg(patterns.join(' ')));
        if (alive && !path.isEmpty())
            m_control.parameters().loadFile(name, path);
    });
    connect(this, &ParameterPanel::outdated, button, [this, button, index] {
        const auto& file = m_control.parameters().values().at(index).file;
        button->setText(m_control.parameters().isLoading() ? tr("Loading…")
                        : file ? plainMenuText(QFileInfo(QString::fromStdString(file->path)).fileName())
                               : tr("Open…"));
    });
    return button;
}

} // namespace tickwork
