// The headers that most of our files need. A target gets those of the libraries that it links, so this cannot give Qt to
// a module that must do without.
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#ifdef QT_CORE_LIB
#include <QCoreApplication>
#include <QDir>
#include <QFuture>
#include <QJsonObject>
#include <QThread>
#include <QTimer>
#include <QVariant>

#include <condition_variable>
#include <filesystem>
#include <mutex>
#endif

#ifdef QT_WIDGETS_LIB
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QWidget>
#endif

#ifdef QT_TESTLIB_LIB
#include <QSignalSpy>
#include <QTest>
#endif
