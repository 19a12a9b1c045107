"""Panda3D, with a node for each cube of cubes.h. They share a Geom, under fixed-function lights."""
import math
import os
import sys
import time

import panda3d.core as p3

SWAY_STEPS = 64
SAMPLE_STEP = 3
WIDTH, HEIGHT = 1280, 720

p3.load_prc_file_data("", f"""
    load-display pandagl
    win-size {WIDTH} {HEIGHT}
    coordinate-system y-up-right
    background-color 0 0 0 1
    sync-video 0
    auto-flip 1
    transform-cache 0
    garbage-collect-states 0
    audio-library-name null
    model-cache-dir
    notify-level error
    notify-level-device fatal
""")

from direct.showbase.ShowBase import ShowBase  # it reads those settings


def noise(item, field):
    prime = 16777213
    n = (16 * item + field + 1) * 48271 % prime
    return n * n * n % prime / prime


def make_cube():
    data = p3.GeomVertexData("cube", p3.GeomVertexFormat.get_v3n3(), p3.Geom.UH_static)
    positions, normals = p3.GeomVertexWriter(data, "vertex"), p3.GeomVertexWriter(data, "normal")
    triangles = p3.GeomTriangles(p3.Geom.UH_static)
    axes = [p3.Vec3(1, 0, 0), p3.Vec3(0, 1, 0), p3.Vec3(0, 0, 1)]
    for face in range(6):
        normal, across = axes[face % 3] * (1 if face < 3 else -1), axes[(face + 1) % 3]
        for u, v in (-1, -1), (1, -1), (1, 1), (-1, 1):
            positions.add_data3((normal + across * u + normal.cross(across) * v) / 2)
            normals.add_data3(normal)
        triangles.add_vertices(4 * face, 4 * face + 1, 4 * face + 2)
        triangles.add_vertices(4 * face, 4 * face + 2, 4 * face + 3)
    cube = p3.Geom(data)
    cube.add_primitive(triangles)
    return cube


def set_camera_and_light(base):
    base.disable_mouse()
    base.camLens.set_min_fov(50)
    base.camLens.set_near_far(1, 1000)
    base.camera.set_pos(40, 70, 90)
    base.camera.look_at(0, -5, 0)
    sun, sky = p3.DirectionalLight("sun"), p3.AmbientLight("sky")
    sun.direction = p3.Vec3(-1, -3, -2).normalized()
    sky.color = (0.3, 0.3, 0.3, 1)
    for light in sun, sky:
        base.render.set_light(base.render.attach_new_node(light))
    orange = p3.Material()
    orange.diffuse = orange.ambient = (1, 0.5, 0.25, 1)
    base.render.set_material(orange)


def checksum(base, nodes, homes, sway):
    picture = base.win.get_screenshot()
    if "BENCH_PICTURE" in os.environ:
        picture.write(os.environ["BENCH_PICTURE"])
    reds = bytes(picture.get_ram_image_as("R"))  # from the bottom row
    covered = sum(reds[(HEIGHT - 1 - y) * WIDTH + x] > 0
                  for y in range(0, HEIGHT, SAMPLE_STEP) for x in range(0, WIDTH, SAMPLE_STEP))
    return covered * sum((1 + i % 7) * (2 + (node.get_pos() - homes[i]).dot(sway[i]))
                         for i, node in enumerate(nodes))


def main():
    count, frames_in_round = map(int, sys.argv[-2:])
    base = ShowBase()
    set_camera_and_light(base)
    cube = make_cube()
    nodes = [base.render.attach_new_node(p3.GeomNode("cube")) for _ in range(count)]
    for node in nodes:
        node.node().add_geom(cube)
    homes = [p3.Vec3(*((noise(i, axis) - 0.5) * 60 for axis in range(3))) for i in range(count)]
    angles = (math.tau * i / SWAY_STEPS for i in range(SWAY_STEPS))
    sway = [p3.Vec3(math.cos(a), math.sin(2 * a), math.sin(a)) for a in angles]
    sway *= count // SWAY_STEPS + 2
    frame = 0
    for _ in sys.stdin:
        start = time.perf_counter_ns()
        for _ in range(frames_in_round):
            for node, home, step in zip(nodes, homes, sway[frame % SWAY_STEPS:]):
                node.set_pos(home + step)
            base.graphicsEngine.render_frame()
            frame += 1
        cost = time.perf_counter_ns() - start
        print("round", cost, checksum(base, nodes, homes, sway), flush=True)


main()
