# Godot 3, with a MeshInstance for each cube of cubes.h. They share a mesh and a material.
extends SceneTree

const SWAY_STEPS = 64
const SAMPLE_STEP = 3

var nodes = []
var homes = []
var sway = []
var frames_in_round
var frame = 0
var round_start

func noise(item, field):
	var prime = 16777213
	var n = (16 * item + field + 1) * 48271 % prime
	return float(n * n % prime * n % prime) / prime

func add_camera_and_light():
	var camera = Camera.new()
	camera.set_perspective(50, 1, 1000)
	camera.transform = Transform(Basis(), Vector3(40, 70, 90)).looking_at(Vector3(0, -5, 0), Vector3.UP)
	camera.environment = Environment.new()
	camera.environment.ambient_light_color = Color(0.3, 0.3, 0.3)
	root.add_child(camera)
	var sun = DirectionalLight.new()
	sun.transform = Transform().looking_at(-Vector3(1, 3, 2), Vector3.UP)
	root.add_child(sun)

func _initialize():
	var arguments = OS.get_cmdline_args()
	frames_in_round = int(arguments[-1])
	add_camera_and_light()
	var cube = CubeMesh.new()
	cube.size = Vector3.ONE
	cube.material = SpatialMaterial.new()
	cube.material.albedo_color = Color("ff8040")
	cube.material.params_diffuse_mode = SpatialMaterial.DIFFUSE_LAMBERT
	cube.material.params_specular_mode = SpatialMaterial.SPECULAR_DISABLED
	for i in int(arguments[-2]):
		var node = MeshInstance.new()
		node.mesh = cube
		node.cast_shadow = GeometryInstance.SHADOW_CASTING_SETTING_OFF
		root.add_child(node)
		nodes.append(node)
		homes.append(Vector3(noise(i, 0) - 0.5, noise(i, 1) - 0.5, noise(i, 2) - 0.5) * 60)
	for i in SWAY_STEPS:
		var angle = TAU * i / SWAY_STEPS
		sway.append(Vector3(cos(angle), sin(2 * angle), sin(angle)))

func checksum():
	var image = root.get_texture().get_data()
	image.flip_y()
	if OS.has_environment("BENCH_PICTURE"):
		image.save_png(OS.get_environment("BENCH_PICTURE"))
	image.lock()
	var covered = 0
	for y in range(0, image.get_height(), SAMPLE_STEP):
		for x in range(0, image.get_width(), SAMPLE_STEP):
			covered += int(image.get_pixel(x, y).r > 0)
	var sum = 0.0
	for i in nodes.size():
		sum += (1 + i % 7) * (2 + (nodes[i].translation - homes[i]).dot(sway[i % SWAY_STEPS]))
	return covered * sum

# GDScript cannot open a pipe such as standard input.
func next_round():
	var output = []
	OS.execute("head", ["-n", "1"], true, output)
	return not PoolStringArray(output).join("").empty()

# Runs at the start of each frame, once the last has been swapped.
func _idle(_delta):
	if frame % frames_in_round == 0:
		if frame > 0:
			print("round %f %f" % [1000.0 * (OS.get_ticks_usec() - round_start), checksum()])
		if not next_round():
			quit()
		round_start = OS.get_ticks_usec()
	for i in nodes.size():
		nodes[i].translation = homes[i] + sway[(i + frame) % SWAY_STEPS]
	frame += 1
