name: Small adapter
description: Joins a 1 m hull to a 2 m one.
category: hull
solids:
  - loft:
      - &narrow {z: -0.75, size: 1, cut: 0.2}
      - &wide {z: 0.75, size: 2, cut: 0.4}
    material: airframe
    fill: 0.052
model:
  - loft: [*narrow, &seam {z: 0.375, size: 1.75, cut: 0.35}]
    material: hull-plate
  - {loft: [*seam, *wide], material: airframe}
  - {box: [0.4, 0.05, 0.75], at: [0, 0.688, -0.188], rotate: [-18.4, 0, 0], around: 4, material: armour-plate}
