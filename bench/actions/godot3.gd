# Godot 3, with a repeating Tween for each Spatial. The work is the `step` of work.h.
extends SceneTree

const REACH = Vector3(3, 1, 2)
# A loop ends this much early, or rounding would often make it last one frame more.
const SLACK_SECONDS = 0.00004

var nodes = []
var frames_in_round
var frame = 0
var round_start

func noise(item, field):
	var prime = 16777213
	var n = (16 * item + field + 1) * 48271 % prime
	return float(n * n % prime * n % prime) / prime

func home(i):
	return Vector3(noise(i, 0) - 0.5, noise(i, 1) - 0.5, noise(i, 2) - 0.5) * 20

func add_looping_node(i):
	var seconds = (60 + floor(181 * noise(i, 4))) / 120
	var from = home(i)
	var node = Spatial.new()
	var tween = Tween.new()
	node.add_child(tween)
	root.add_child(node)
	tween.repeat = true
	tween.interpolate_property(node, "translation", from, from + REACH, seconds,
			Tween.TRANS_QUAD, Tween.EASE_IN_OUT)
	tween.interpolate_property(node, "translation", from + REACH, from, seconds - SLACK_SECONDS,
			Tween.TRANS_QUAD, Tween.EASE_IN_OUT, seconds)
	tween.start()
	nodes.append(node)

# GDScript has no CPU clock, and cannot open a pipe such as standard input.
func cpu_ns():
	var file = File.new()
	file.open("/proc/self/schedstat", File.READ)
	return float(file.get_line().split(" ")[0])

func next_round():
	var output = []
	OS.execute("head", ["-n", "1"], true, output)
	return not PoolStringArray(output).join("").empty()

func checksum():
	var sum = 0.0
	for i in nodes.size():
		sum += (1 + i % 7) * (nodes[i].translation - home(i)).dot(REACH)
	return sum

func _initialize():
	var arguments = OS.get_cmdline_args()
	frames_in_round = int(arguments[-1])
	for i in int(arguments[-2]):
		add_looping_node(i)

# Runs at the start of each frame, before the tweens.
func _idle(_delta):
	if frame % frames_in_round == 0:
		if frame > 0:
			print("round %f %f" % [cpu_ns() - round_start, checksum()])
		if not next_round():
			quit()
		round_start = cpu_ns()
	frame += 1
