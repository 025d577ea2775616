#pragma once

#include <QTextBrowser>

namespace tickwork {

/// Shows the manual, which is built into the program.
class ManualWindow : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);
    /// One of the manual's files, by its path from the project's top folder.
    static QString textOf(const QString& path);

    QVariant loadResource(int type, const QUrl& name) override;

private:
    void follow(const QUrl& link);
};

} // namespace tickwork
