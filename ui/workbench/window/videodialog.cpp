#include "videodialog.h"

#include "plaintext.h"
#include "values.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace tickwork {

std::optional<VideoDialog::Choice> VideoDialog::ask(QWidget& parent, Recording& recording, VideoOptions options)
{
    QDialog dialog(&parent);
    dialog.setWindowTitle(tr("Export video"));
    auto* form = new QFormLayout(&dialog);
    const auto addField = [form](const char* name, const QString& label, const QString& text) {
        auto* field = new QLineEdit(text);
        field->setObjectName(name);
        form->addRow(label, field);
        return field;
    };
    auto* format = new QComboBox;
    format->setObjectName("video-format");
    format->addItem("MP4", ".mp4");
    format->addItem("GIF", ".gif");
    format->addItem(tr("A folder of PNGs"), "-frames");
    form->addRow(tr("F&ormat"), format);
    const QLineEdit* from = addField("video-from", tr("&From tick"), QString::number(options.from));
    const QLineEdit* to =
        addField("video-to", tr("&To tick"), QString::number(options.to.value_or(recording.safeLength())));
    const QLineEdit* size =
        addField("video-size", tr("&Size"),
                 QString("%1x%2").arg(options.size.width() / 2 * 2).arg(options.size.height() / 2 * 2));
    QLineEdit* fps = addField("video-fps", tr("F&rames a second"), "60");
    QObject::connect(format, &QComboBox::currentIndexChanged, fps, [=] {
        if (!fps->isModified())
            fps->setText(format->currentData() == ".gif" ? "50" : "60");
    });
    QLabel* problem = plainLabel();
    form->addRow(problem);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);

    const auto suggestedName = [&] {
        return QString::fromStdString(recording.game()->id) + format->currentData().toString();
    };
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            options.from = Values::integer(from->text(), 0, recording.safeLength());
            options.to = Values::integer(to->text(), 0, recording.safeLength());
            options.size = Values::size(size->text());
            options.fps = Values::rate(fps->text(), 1, 1000);
            VideoJob::check(recording.safeLength(), suggestedName(), options);
            dialog.accept();
        } catch (const UserError& error) {
            problem->setText(error.message());
        }
    });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return Choice{options, suggestedName()};
}

} // namespace tickwork
