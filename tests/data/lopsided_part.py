"""Run by Blender: builds a lopsided part from cubes, and exports it to the last argument."""
import math
import sys

import bpy


def cube(name, at, size, parent=None, **properties):
    bpy.ops.mesh.primitive_cube_add(size=1)
    added = bpy.context.object
    added.name, added.location, added.scale, added.parent = name, at, size, parent
    for key, value in properties.items():
        added[key] = value
    return added


def empty(name, at):
    bpy.ops.object.empty_add(location=at)
    bpy.context.object.name = name
    return bpy.context.object


for default in list(bpy.data.objects):
    bpy.data.objects.remove(default)

bpy.data.materials.new("Steel")
body = cube("Solid_body", (0, 0, 0), (1, 3, 0.5), cockpit=True)
body.data.materials.append(bpy.data.materials.new("Steel"))  # which Blender calls Steel.001

arm = empty("arm", (1, 0.5, 0.25))
arm.rotation_euler = (0, 0, math.pi / 2)
arm.scale = (-1, 2, 1)
cube("solid.001", (0.25, -0.25, 0.5), (0.5, 1, 1.5), arm, material="aluminium", fill=0.5)

# Straight behind the centre of mass.
share = 2025 / 13800
empty("thruster", (1.5 * share, -1.5, 0.75 * share))["newtons"] = 50000

image = bpy.data.images.new("skin", 8, 8)
image.pixels = [0, 1, 0, 1] * 64
skin = bpy.data.materials.new("Skin")
skin.use_nodes = True
texture = skin.node_tree.nodes.new("ShaderNodeTexImage")
texture.image = image
skin.node_tree.links.new(texture.outputs["Color"],
                         skin.node_tree.nodes["Principled BSDF"].inputs["Base Color"])
cube("Casing", (0, 0, 0), (1.1, 3, 0.6)).data.materials.append(skin)

bpy.ops.export_scene.gltf(filepath=sys.argv[-1], export_extras=True)
