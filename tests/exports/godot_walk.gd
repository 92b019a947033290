extends SceneTree
## Tries an export in the engine, as plan.json asks, and prints what it finds as JSON.

const SPEED := 5.0

var _plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://plan.json"))
var _found := {"finished": [], "walks": []}


func _initialize() -> void:
	var main: Node = load(_plan.scene).instantiate()
	root.add_child(main)
	var map := root.world_3d.navigation_map
	while NavigationServer3D.map_get_iteration_id(map) < 2:
		await physics_frame

	var player: CharacterBody3D = main.get_node("Player")
	player.finished.connect(_found.finished.append)
	_found.arrival = _array_of(player.global_position)
	_found.has_own_node = main.has_node("Mine")
	_found.groups = {}
	for group: String in ["start", "goal", "entrance", "marker", "prop"]:
		_found.groups[group] = get_nodes_in_group(group).map(_described)
	_found.multimeshes = main.find_children("*", "MultiMeshInstance3D", true, false).size()
	_found.heights = _plan.points.map(_ground_under.bind(main.get_node("Landscape/Collision/Ground")))
	_found.routes = _plan.queries.map(_route_of.bind(map))

	await _play(player, _plan.walks[0])
	player.set_physics_process(false)
	for line: Array in _plan.walks.slice(1):
		player.global_position = _vector_of(line[0]) + Vector3(0, 0.05, 0)
		_found.walks.append(await _follow(player, line, _drive))
	print("FOUND ", JSON.stringify(_found))
	quit()


## Walks by the keys, as a player does.
func _play(player: CharacterBody3D, line: Array) -> void:
	Input.action_press("ui_up")
	_found.walks.append(await _follow(player, line, _turn))
	Input.action_release("ui_up")


func _turn(player: CharacterBody3D, way: Vector3) -> void:
	player.rotation.y = atan2(-way.x, -way.z)


func _drive(player: CharacterBody3D, way: Vector3) -> void:
	player.velocity = SPEED * way + Vector3(0, 0.0 if player.is_on_floor() else -5.0, 0)
	player.move_and_slide()


## Returns how many points were reached, and how far the feet ever were from their height.
func _follow(player: CharacterBody3D, line: Array, steer: Callable) -> Dictionary:
	var walk := {"reached": 0, "off": 0.0}
	for point: Array in line:
		var way := Vector3.ONE
		for frame in 200:
			way = (_vector_of(point) - player.global_position) * Vector3(1, 0, 1)
			if way.length() < 0.12:
				break
			steer.call(player, way.normalized())
			await physics_frame
		if way.length() >= 0.12:
			break
		walk.reached += 1
		walk.off = maxf(walk.off, absf(player.global_position.y - point[1]))
	return walk


func _ground_under(point: Array, ground: Node) -> Variant:
	var at := _vector_of(point)
	var ray := PhysicsRayQueryParameters3D.create(at + Vector3(0, 200, 0), at - Vector3(0, 200, 0))
	while true:
		var hit := root.world_3d.direct_space_state.intersect_ray(ray)
		if hit.is_empty() or hit.collider == ground:
			return null if hit.is_empty() else hit.position.y
		ray.exclude += [hit.rid]
	return null


func _route_of(ends: Array, map: RID) -> Dictionary:
	var path := NavigationServer3D.map_get_path(map, _vector_of(ends[0]), _vector_of(ends[1]), true)
	var route := {"length": 0.0, "short": path[-1].distance_to(_vector_of(ends[1]))}
	for i in range(1, path.size()):
		route.length += path[i].distance_to(path[i - 1])
	return route


func _described(node: Node3D) -> Dictionary:
	return {"at": _array_of(node.global_position), "type": node.get_class(), "tags": node.get_meta("tags")}


func _vector_of(point: Array) -> Vector3:
	return Vector3(point[0], point[1], point[2])


func _array_of(point: Vector3) -> Array:
	return [point.x, point.y, point.z]
