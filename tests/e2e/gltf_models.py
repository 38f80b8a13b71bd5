"""Writes glTF models for the importer, and works out what they should weigh."""
import base64
import io
import json
import struct

import numpy as np
from PIL import Image
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

CUBE = np.array([[x, y, z] for x in (-.5, .5) for y in (-.5, .5) for z in (-.5, .5)])


def skin(points):
    """The triangles of the points' hull, counter-clockwise from outside."""
    points = np.asarray(points, float)
    hull = ConvexHull(points)
    triangles = points[hull.simplices]
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    inward = np.einsum("ij,ij->i", normals, hull.equations[:, :3]) < 0
    triangles[inward] = triangles[inward, ::-1]
    return triangles


def png(colour, size=8):
    file = io.BytesIO()
    Image.new("RGB", (size, size), colour).save(file, "PNG")
    return file.getvalue()


def matrix_of(node):
    matrix = np.eye(4)
    turn = Rotation.from_quat(node.get("rotation", [0, 0, 0, 1])).as_matrix()
    matrix[:3, :3] = turn * node.get("scale", [1, 1, 1])
    matrix[:3, 3] = node.get("translation", [0, 0, 0])
    return matrix


def cubes_weigh(cubes):
    """The mass, centre and inertia of unit cubes, each given as (4 by 4 matrix, density)."""
    masses = np.array([density * abs(np.linalg.det(matrix)) for matrix, density in cubes])
    centre = masses @ [matrix[:3, 3] for matrix, _ in cubes] / masses.sum()
    spread = sum(mass * (matrix[:3, :3] @ matrix[:3, :3].T / 12 +
                         np.outer(matrix[:3, 3] - centre, matrix[:3, 3] - centre))
                 for mass, (matrix, _) in zip(masses, cubes))
    return masses.sum(), centre, np.trace(spread) * np.eye(3) - spread


def assert_weighs(report, mass, centre, inertia, share=1e-4):
    assert abs(report["mass"] / mass - 1) < share
    assert np.abs(np.subtract(report["center_of_mass"], centre)).max() < share
    assert np.abs(np.subtract(report["inertia"], inertia)).max() < share * np.abs(inertia).max()


class Model:
    def __init__(self):
        self.data = b""
        self.json = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": []}]}

    def add(self, key, entry):
        self.json.setdefault(key, []).append(entry)
        return len(self.json[key]) - 1

    def view(self, data):
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view)

    def accessor(self, rows):
        rows = np.asarray(rows, "<f4")
        return self.add("accessors", {
            "bufferView": self.view(rows.tobytes()), "componentType": 5126, "count": len(rows),
            "type": f"VEC{rows.shape[1]}", "min": rows.min(0).tolist(),
            "max": rows.max(0).tolist()})

    def material(self, name, image=None, **settings):
        """`image` is a PNG's bytes, or a URI."""
        if image:
            source = {"uri": image} if isinstance(image, str) else {"bufferView": self.view(image)}
            texture = self.add("textures", {"source": self.add("images", source)})
            settings["baseColorTexture"] = {"index": texture}
        return self.add("materials", {"name": name, "pbrMetallicRoughness": settings})

    def mesh(self, *patches):
        """Each patch is (triangles, a material's index or None)."""
        primitives = []
        for triangles, material in patches:
            points = np.reshape(triangles, (-1, 3))
            primitives.append({"attributes": {"POSITION": self.accessor(points),
                                              "TEXCOORD_0": self.accessor(points[:, :2] + .5)}})
            if material is not None:
                primitives[-1]["material"] = material
        return self.add("meshes", {"primitives": primitives})

    def node(self, name, triangles=None, material=None, parent=None, **keys):
        if triangles is not None:
            keys["mesh"] = self.mesh((triangles, material))
        index = self.add("nodes", {"name": name, **keys})
        if parent is None:
            self.json["scenes"][0]["nodes"].append(index)
        else:
            self.json["nodes"][parent].setdefault("children", []).append(index)
        return index

    def save(self, path, buffer=None):
        """A .gltf holds its buffer, unless that is given a URI."""
        path.parent.mkdir(parents=True, exist_ok=True)
        self.json["buffers"] = [{"byteLength": len(self.data)}]
        if path.suffix == ".gltf":
            embedded = "data:application/gltf-buffer;base64," + base64.b64encode(self.data).decode()
            self.json["buffers"][0]["uri"] = buffer or embedded
            path.write_text(json.dumps(self.json, indent=1))
            return path
        text = json.dumps(self.json).encode()
        text += b" " * (-len(text) % 4)
        path.write_bytes(struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.data),
                                     len(text), b"JSON") + text +
                         struct.pack("<I4s", len(self.data), b"BIN") + self.data)
        return path
