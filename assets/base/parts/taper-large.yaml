name: Large adapter
description: Joins a 2 m hull to a 3 m one.
category: hull
solids:
  - loft:
      - &narrow {z: -1, size: 2, cut: 0.4}
      - &wide {z: 1, size: 3, cut: 0.6}
    material: airframe
    fill: 0.052
model:
  - loft: [*narrow, &seam {z: 0.5, size: 2.75, cut: 0.55}]
    material: hull-plate
  - {loft: [*seam, *wide], material: airframe}
  - {box: [0.8, 0.05, 1], at: [0, 1.188, -0.25], rotate: [-14, 0, 0], around: 4, material: armour-plate}
