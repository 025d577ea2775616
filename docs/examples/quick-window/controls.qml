import QtQuick
import QtQuick.Controls
import Tickwork

Item {
    Pane {
        width: parent.width

        Row {
            spacing: 12

            Button {
                text: Game.state === Game.Running ? qsTr("Pause") : qsTr("Play")
                focusPolicy: Qt.NoFocus
                onClicked: Game.state === Game.Running ? Game.pause() : Game.resume()
            }
            CheckBox {
                text: qsTr("Interpolation")
                focusPolicy: Qt.NoFocus
                checked: Game.settings.interpolation
                onToggled: Game.setSetting("interpolation", checked)
            }
            Slider {
                from: 0.5
                to: 10
                value: Game.parameters.pace
                onMoved: Game.setParameter("pace", value)
            }
            Button {
                text: qsTr("Spread (Space)")
                focusPolicy: Qt.NoFocus
                down: Game.keys.includes("Space")
                onPressedChanged: Game.setKeyNamed("Space", pressed)
            }
        }
    }
    Text {
        anchors { left: parent.left; bottom: parent.bottom; margins: 8 }
        color: "white"
        text: qsTr("%1 UPS, %2 FPS. The first robot is %3 from the pointer.")
            .arg(Game.stats.ups.toFixed(1)).arg(Game.stats.fps.toFixed(1)).arg((Game.watched.distance ?? 0).toFixed(2))
    }
}
