# Measures Godot 3's own loop on an empty 600x480 window and prints one JSON line.
#   UPS=60 FPS=144 TICK_COST_MS=0 FRAME_COST_MS=0 SECONDS=6 godot3 --audio-driver Dummy --path . -s pacing.gd
extends SceneTree

const WARM_UP_US: int = 1000000

var frames: Array = []
var ticks: Array = []
var frame_cost_ms: int = int(OS.get_environment("FRAME_COST_MS"))
var tick_cost_ms: int = int(OS.get_environment("TICK_COST_MS"))
var end_us: int = 1000000 * int(OS.get_environment("SECONDS"))
var start_us: int = OS.get_ticks_usec()
var done: bool = false


func _initialize() -> void:
	Engine.iterations_per_second = int(OS.get_environment("UPS"))
	Engine.target_fps = int(OS.get_environment("FPS"))


func _iteration(_delta: float) -> bool:
	stamp(ticks)
	if tick_cost_ms > 0:
		OS.delay_msec(tick_cost_ms)
	return false


func _idle(_delta: float) -> bool:
	stamp(frames)
	if frame_cost_ms > 0:
		OS.delay_msec(frame_cost_ms)
	if not done and OS.get_ticks_usec() - start_us > end_us:
		done = true
		print(to_json({
			"frames": summary(frames, Engine.target_fps),
			"ticks": summary(ticks, Engine.iterations_per_second),
		}))
		quit()
	return done


func stamp(times: Array) -> void:
	var now: int = OS.get_ticks_usec()
	if now - start_us > WARM_UP_US:
		times.append(now)


# Achieved rate, and how far the intervals are from 1/rate.
func summary(times: Array, rate: int) -> Dictionary:
	var errors: Array = []
	for i in range(1, times.size()):
		errors.append(abs(times[i] - times[i - 1] - 1e6 / rate))
	errors.sort()
	return {
		"rate": errors.size() * 1e6 / (times[-1] - times[0]),
		"p50_us": errors[errors.size() / 2],
		"p99_us": errors[int(errors.size() * 0.99)],
	}
