#pragma once

#include <tickwork/gameengine.h>

#include <QTimer>

#define SDL_MAIN_HANDLED
#include <SDL.h>

/// The game knows nothing of SDL. A jump comes out of it as an effect, and the pad goes in as recorded input.
class Devices : public QObject {
public:
    /// The engine owns it.
    explicit Devices(tickwork::GameEngine& engine) : QObject(&engine)
    {
        // The window is Qt's, so SDL never has the focus, and must leave Ctrl+C alone.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        SDL_InitSubSystem(SDL_INIT_AUDIO);
        SDL_AudioSpec format{};
        format.freq = 22050;
        format.format = AUDIO_S8;
        format.channels = 1;
        format.samples = 256;
        speaker = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
        if (speaker == 0)
            qWarning("No sound: %s", SDL_GetError());
        SDL_PauseAudioDevice(speaker, 0);

        connect(&engine, &tickwork::GameEngine::effect, this, [this](const QString& name) {
            if (name == "jump")
                chirp();
        });
        m_timer.callOnTimeout([this, &engine] { readPad(engine); });
        m_timer.start(4);
    }
    ~Devices() override { SDL_Quit(); }

    SDL_AudioDeviceID speaker = 0;

private:
    /// A square wave that rises and fades.
    void chirp() const
    {
        std::array<std::int8_t, 3000> samples{};
        for (int i = 0; i < std::ssize(samples); ++i) {
            const int halfWaves = i / 40 + i * i / 90'000;
            samples.at(static_cast<std::size_t>(i)) =
                static_cast<std::int8_t>((halfWaves % 2 * 2 - 1) * (3000 - i) / 150);
        }
        SDL_ClearQueuedAudio(speaker);
        SDL_QueueAudio(speaker, samples.data(), static_cast<Uint32>(samples.size()));
    }

    void readPad(tickwork::GameEngine& engine)
    {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_CONTROLLERDEVICEADDED)
                m_pad = SDL_GameControllerOpen(event.cdevice.which);
        }
        if (!m_pad)
            return;
        const float stick = static_cast<float>(SDL_GameControllerGetAxis(m_pad, SDL_CONTROLLER_AXIS_LEFTX)) / 32767;
        engine.setAxis(tickwork::Axis::LeftX, std::abs(stick) < 0.2F ? 0 : stick);
        engine.setKey(tickwork::Key::PadA, SDL_GameControllerGetButton(m_pad, SDL_CONTROLLER_BUTTON_A) != 0);
        engine.setKey(tickwork::Key::PadStart, SDL_GameControllerGetButton(m_pad, SDL_CONTROLLER_BUTTON_START) != 0);
    }

    SDL_GameController* m_pad = nullptr;
    QTimer m_timer;
};
