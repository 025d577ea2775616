# The book's dummy game in Godot 3: in each tick, Up makes the window lighter and Down darker, by 0.3 a second.
#   UPS=30 godot3 --audio-driver Dummy --path . -s latency.gd
extends SceneTree

var grey: float = 0.0


func _initialize() -> void:
	Engine.iterations_per_second = int(OS.get_environment("UPS"))
	OS.vsync_enabled = true


func _iteration(delta: float) -> bool:
	var direction: int = int(Input.is_key_pressed(KEY_UP)) - int(Input.is_key_pressed(KEY_DOWN))
	grey = clamp(grey + direction * 0.3 * delta, 0, 1)
	VisualServer.set_default_clear_color(Color(grey, grey, grey))
	return false
