# Made by driftyard-tool import. Importing the model again replaces this file.
name: "Ion engine"
thrusters:
  - {at: [0, 0, 2.1], force: [0, 0, -240000]}
description: "A light main engine for the back of a 2 m hull, with a gentler push than a torch."
category: "engines"
solids:
  - {material: "airframe", fill: 0.05, points: [[0.6, -1, 0], [-0.6, -1, 0], [1, -0.6, 0], [-1, 0.6, 0], [-1, -0.6, 0], [0.6, 1, 0.45], [1, 0.6, 0.45], [0.6, 1, 0], [1, 0.6, 0], [-0.6, 1, 0], [-1, 0.6, 0.45], [-1, -0.6, 0.45], [-0.6, 1, 0.45], [0.54, -0.9, 2.2], [-0.54, -0.9, 2.2], [0.9, -0.54, 2.2], [0.6, -1, 0.45], [-0.9, 0.54, 2.2], [0.9, 0.54, 2.2], [-0.54, 0.9, 2.2], [0.54, 0.9, 2.2], [-0.9, -0.54, 2.2], [1, -0.6, 0.45], [-0.6, -1, 0.45]], at: [0, 0, -1.001231e-06]}
mesh: {id: "ion-engine", hash: "71359b8b6905f4de"}
