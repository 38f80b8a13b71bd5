"""Models the stock ion engine in Blender, and exports it. docs/blender.md has the commands.

Blender's +Y is a ship's nose, so the engine runs from its flat face at y = 0 back along -Y.
"""
import math
import sys
from collections.abc import Sequence
from typing import Any

import bpy  # type: ignore

Point = tuple[float, float]
Ring = list[tuple[float, float, float]]
Colour = tuple[float, float, float]

LENGTH = 2.2
GRID_RADIUS = 0.8
GRID_PIXELS = 128


def octagon(back: float, half: float = 1.0) -> Ring:
    """The section of the stock 2 m hulls, at so many metres behind the flat face."""
    flat = 0.6 * half
    corners = [(half, flat), (flat, half), (-flat, half), (-half, flat)]
    return [(x, -back, z) for x, z in corners + [(-x, -z) for x, z in corners]]


def circle(back: float, radius: float, sides: int = 24) -> Ring:
    angles = [2 * math.pi * (i + 0.5) / sides for i in range(sides)]
    return [(radius * math.cos(angle), -back, radius * math.sin(angle)) for angle in angles]


def add_object(name: str, mesh: Any = None, **properties: object) -> Any:
    added = bpy.data.objects.new(name, mesh)
    bpy.context.scene.collection.objects.link(added)
    for key, value in properties.items():
        added[key] = value
    return added


def loft(name: str, rings: Sequence[Ring], material: Any = None, **properties: object) -> Any:
    """A closed skin over the rings, shaded smooth where it bends gently."""
    sides = len(rings[0])
    faces = [[row * sides + i, row * sides + (i + 1) % sides,
              (row + 1) * sides + (i + 1) % sides, (row + 1) * sides + i]
             for row in range(len(rings) - 1) for i in range(sides)]
    faces.append(list(range(sides))[::-1])
    faces.append([(len(rings) - 1) * sides + i for i in range(sides)])
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata([point for ring in rings for point in ring], [], faces)
    mesh.polygons.foreach_set("use_smooth", [True] * len(faces))
    mesh.use_auto_smooth = True
    mesh.auto_smooth_angle = math.radians(20)
    if material:
        mesh.materials.append(material)
    return add_object(name, mesh, **properties)


def lathe(name: str, profile: Sequence[Point], material: Any) -> Any:
    """Turns (metres back, radius) points about the engine's axis."""
    return loft(name, [circle(back, radius) for back, radius in profile], material)


def blades(name: str, stations: Sequence[tuple[float, float, float, float]], material: Any,
           degrees: Sequence[float]) -> None:
    """Copies of one bar round the axis. A station is (back, inner radius, outer radius, width)."""
    rings = [[(width / 2, -back, outer), (-width / 2, -back, outer),
              (-width / 2, -back, inner), (width / 2, -back, inner)]
             for back, inner, outer, width in stations]
    first = loft(name, rings, material)
    for i, angle in enumerate(degrees):
        blade = add_object(name, first.data) if i else first
        blade.rotation_euler = (0, math.radians(angle), 0)


def surface(name: str, colour: Colour, metal: float, roughness: float, glow: float = 0) -> Any:
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.diffuse_color = (*colour, 1)
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (*colour, 1)
    inputs["Metallic"].default_value = metal
    inputs["Roughness"].default_value = roughness
    inputs["Emission"].default_value = (*(glow * channel for channel in colour), 1)
    return material


def grid_pixel(x: float, y: float) -> list[float]:
    """Rings of lit holes in a dark plate, which runs from -1 to 1."""
    ring = min(round(math.hypot(x, y) / 0.21), 4)
    step = 2 * math.pi / max(6 * ring, 1)
    angle = round(math.atan2(y, x) / step) * step
    gap = math.dist((x, y), (0.21 * ring * math.cos(angle), 0.21 * ring * math.sin(angle)))
    lit = round(4 * min(max((0.085 - gap) * GRID_PIXELS / 3, 0), 1)) / 4
    bright = (0.75 - 0.12 * ring, 0.95 - 0.05 * ring, 1.0)
    return [dark + lit * (light - dark) for dark, light in zip((0.05, 0.08, 0.14), bright)] + [1]


def add_grid(back: float) -> None:
    image = bpy.data.images.new("grid", GRID_PIXELS, GRID_PIXELS)
    middles = [(2 * i + 1) / GRID_PIXELS - 1 for i in range(GRID_PIXELS)]
    image.pixels = [value for y in middles for x in middles for value in grid_pixel(x, y)]
    material = surface("Grid", (0.2, 0.6, 1), 0, 0.6)
    tree = material.node_tree
    texture = tree.nodes.new("ShaderNodeTexImage")
    texture.image = image
    for name in ("Base Color", "Emission"):
        tree.links.new(texture.outputs["Color"], tree.nodes["Principled BSDF"].inputs[name])
    dome = [(back - 0.04, GRID_RADIUS), (back, GRID_RADIUS), (back + 0.07, 0.45)]
    mesh = lathe("Grid", dome, material).data
    places = mesh.uv_layers.new().data
    for loop in mesh.loops:
        at = mesh.vertices[loop.vertex_index].co
        places[loop.index].uv = (0.5 + at.x / GRID_RADIUS / 2, 0.5 + at.z / GRID_RADIUS / 2)


def add_drawn() -> None:
    paint = surface("Paint", (0.5, 0.52, 0.56), 0.2, 0.45)
    dark = surface("Works", (0.035, 0.04, 0.048), 0.6, 0.5)
    alloy = surface("Alloy", (0.3, 0.3, 0.32), 0.8, 0.35)
    copper = surface("Copper", (0.72, 0.3, 0.12), 0.7, 0.3)
    light = surface("Light", (0.15, 0.6, 1), 0, 0.5, glow=1)
    loft("Mount", [octagon(0, 0.96), octagon(0.04), octagon(0.45), octagon(0.68, 0.8)], paint)
    lathe("Chamber", [(0.68, 0.54), (1.35, 0.54), (1.7, 0.8)], dark)
    for back in (0.78, 0.98, 1.18):
        lathe("Coil", [(back, 0.5), (back, 0.64), (back + 0.04, 0.68), (back + 0.1, 0.68),
                       (back + 0.14, 0.64), (back + 0.14, 0.5)], copper)
    lathe("Seam", [(1.62, 0.85), (1.68, 0.87)], light)
    lathe("Shroud", [(1.68, 0.92), (1.98, 0.96)], paint)
    lathe("Lip", [(1.98, 0.97), (2.1, 0.97), (LENGTH, 0.9), (LENGTH, 0.85), (2.02, 0.8)], alloy)
    add_grid(2.06)
    blades("Strut", [(0.4, 0.8, 1.11, 0.16), (0.8, 0.86, 1.09, 0.12), (1.5, 0.86, 1.03, 0.12),
                     (1.9, 0.8, 1.01, 0.16)], alloy, (45, 135, 225, 315))
    blades("Feed", [(0.6, 0.72, 0.78, 0.06), (1.66, 0.72, 0.78, 0.06)], dark, (0, 90, 180, 270))


def add_workings() -> None:
    body = [octagon(0), octagon(0.45), octagon(LENGTH, 0.9)]
    solid = loft("solid", body)
    solid["material"] = "airframe"
    solid["fill"] = 0.05
    solid.display_type = "WIRE"
    add_object("thruster", newtons=240000).location = (0, -2.1, 0)
    labels = add_object("part", category="engines", description=(
        "A light main engine for the back of a 2 m hull, with a gentler push than a torch."))
    labels["name"] = "Ion engine"


def main() -> None:
    for default in list(bpy.data.objects):
        bpy.data.objects.remove(default)
    add_drawn()
    add_workings()
    bpy.ops.export_scene.gltf(filepath=sys.argv[-1], export_extras=True, export_apply=True)


main()
