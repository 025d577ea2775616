#pragma once

#include "guarded.h"

#include <QObject>

#include <functional>
#include <memory>

namespace tickwork {

/// Lets any thread have a function called on the thread that made this. A ring carries no data, rings that pile up
/// become one, and a ring after the doorbell is gone does nothing.
class Doorbell : public QObject {
public:
    class Button {
    public:
        void ring() const;

    private:
        friend class Doorbell;
        struct Wire {
            Doorbell* bell = nullptr;
            bool ringing = false;
        };
        std::shared_ptr<Guarded<Wire>> m_wire = std::make_shared<Guarded<Wire>>();
    };

    explicit Doorbell(std::function<void()> answer);
    ~Doorbell() override;

    const Button& button() const { return m_button; }

protected:
    void customEvent(QEvent* event) override;

private:
    std::function<void()> m_answer;
    Button m_button;
};

} // namespace tickwork
