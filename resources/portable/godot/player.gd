extends CharacterBody3D
## Walks a Wendscape landscape from a start to its goal, on the screen or in a headset.

## The goal of the first maze has been reached, so many seconds after the first step.
signal finished(seconds: float)

const SNAP_TURN := PI / 6.0

@export var walking_speed := 2.5
@export var running_speed := 5.0
@export var mouse_sensitivity := 0.0025

var _arrival: Node3D
var _seconds := 0.0
var _is_timing := false
var _has_finished := false
var _is_turning := false

@onready var _eye: Camera3D = $Eye
@onready var _room: XROrigin3D = $Room
@onready var _message: Label3D = $Eye/Message


func _ready() -> void:
	var openxr := XRServer.find_interface("OpenXR")
	if openxr and openxr.is_initialized():
		get_viewport().use_xr = true
		DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_DISABLED)
		_eye = $Room/Headset
		_eye.make_current()
		_message.reparent(_eye, false)

	_arrival = get_tree().get_first_node_in_group("arrival")
	var goal: Area3D = _arrival.get_node_or_null("../Goal")
	if goal:
		goal.body_entered.connect(_on_goal_entered)
	restart()


## Goes back to the start, and stops the clock.
func restart() -> void:
	global_transform = _arrival.global_transform
	global_position.y += 0.05
	velocity = Vector3.ZERO
	_seconds = 0.0
	_is_timing = false
	_has_finished = false
	if get_viewport().use_xr:
		_message.text = "Walk with the left stick, and turn with the right"
	else:
		_message.text = "Click to look round. W, A, S and D walk, and Shift runs"


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event is InputEventKey and event.pressed and event.keycode == KEY_R:
		restart()
	elif event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		var turn: Vector2 = -mouse_sensitivity * event.relative
		rotate_y(turn.x)
		_eye.rotation.x = clampf(_eye.rotation.x + turn.y, -1.5, 1.5)


func _physics_process(delta: float) -> void:
	var wish := _wished_way()
	rotate_y(2.0 * delta * Input.get_axis("ui_right", "ui_left"))
	if get_viewport().use_xr:
		_follow_headset()

	var heading := wish.rotated(-_eye.global_rotation.y)
	var speed := running_speed if Input.is_key_pressed(KEY_SHIFT) else walking_speed
	var falling := 0.0 if is_on_floor() else velocity.y + get_gravity().y * delta
	velocity = Vector3(heading.x * speed, falling, heading.y * speed)
	move_and_slide()

	if wish != Vector2.ZERO and not _is_timing and not _has_finished:
		_is_timing = true
		_message.text = ""
	if _is_timing:
		_seconds += delta
	if velocity.y < -60.0:
		restart()


## Returns it with x to the right and y backward.
func _wished_way() -> Vector2:
	var stick: Vector2 = $Room/Left.get_vector2("primary")
	var keys := Vector2(_held(KEY_D) - _held(KEY_A), _held(KEY_S) - _held(KEY_W))
	keys.y += Input.get_axis("ui_up", "ui_down")
	return (keys + Vector2(stick.x, -stick.y) * float(stick.length() > 0.2)).limit_length()


func _held(key: Key) -> float:
	return 1.0 if Input.is_physical_key_pressed(key) else 0.0


## The body follows the head as it moves about the room, so a wall stops that too.
func _follow_headset() -> void:
	var offset := _eye.global_position - global_position
	offset.y = 0.0
	move_and_collide(offset)
	_room.global_position -= offset

	var turn: float = $Room/Right.get_vector2("primary").x
	if absf(turn) > 0.7 and not _is_turning:
		rotate_y(-signf(turn) * SNAP_TURN)
	_is_turning = absf(turn) > (0.3 if _is_turning else 0.7)
	if _has_finished and $Room/Right.is_button_pressed("ax_button"):
		restart()


func _on_goal_entered(body: Node3D) -> void:
	if body == self and _is_timing:
		_is_timing = false
		_has_finished = true
		var again := "A" if get_viewport().use_xr else "R"
		_message.text = "You reached the goal in %.1f s. Press %s to try again" % [_seconds, again]
		finished.emit(_seconds)
