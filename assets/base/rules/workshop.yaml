# What players' own parts get for their size and material, and what every part costs.
fee: 50       # credits for any part
markup: 1.1   # a one-off costs more than a part from a production line
largest: 16   # metres, along any axis of a shaped part
thinnest_wall: 0.002
strength_per_kg: 0.5  # at most, or a stack of foils would outlast one plate
machinery_strength: 0.5  # of a kg of machinery, beside a kg of the stand-in
stand_in: airframe    # for a material that the workshop does not offer
fitting: 3            # kg of pipes and mounts for each nozzle, gun and so on

# per_kg: what a kg of it gives. packing: its kg in a cubic metre. price: credits for one unit.
# What one nozzle or gun gives past `up_to` takes the next row's machinery.
machinery:
  jet: {per_kg: 1350, packing: 420, price: 0.02, up_to: 120000}  # newtons
  engine: {per_kg: 280, packing: 180, price: 0.008}
  gun: {per_kg: 0.4, packing: 750, price: 100, up_to: 40}        # points a second
  big_gun: {per_kg: 0.07, packing: 300, price: 150}
  reactor: {per_kg: 18000, packing: 260, price: 0.002}           # watts
  shield: {per_kg: 0.6, packing: 450, price: 60}                 # points
  dampener: {per_kg: 42, packing: 800, price: 0.3}               # newtons for each m/s
  hold: {per_kg: 2, packing: 160, price: 0.2}                    # kg of cargo
  magazine: {per_kg: 10, packing: 250, price: 2}                 # kg of rounds
  missiles: {per_kg: 0.033, packing: 110, price: 1500}
  decoys: {per_kg: 0.3, packing: 170, price: 80}
  cockpit: {per_kg: 0.005, packing: 400, price: 4000}

# The best that a custom part's equipment can be.
limits:
  speed: 1400
  range: 1800
  beam_range: 500
  damage: 40
  interval: 0.1
  gimbal: 5
  spread: 0.15
  heating: 0.24        # a second of firing
  cooling: 0.17
  least_recoil: 8      # newton seconds for a point of damage
  most_recoil: 30
  shot_energy: 100e3   # joules a point, for a gun that fires none of the rounds below
  turret_rate: 110
  turret_weight: 4     # a turret counts as this many fixed guns
  beam_weight: 2
  shield_energy: 120e3
  spin_drag: 2.6       # that comes with each unit of drag
  launch_speed: 50
  missile_mass: 60
  decoy_mass: 3

# From the lightest up: a round's kg, and the most damage that it can do.
ammunition:
  light: {mass: 0.1, damage: 11, effect: shot}
  heavy: {mass: 0.5, damage: 40, effect: heavy-shot}

# The materials that shaped parts are trimmed with.
looks:
  trim: armour-plate
  works: machinery
  nozzle: nozzle-alloy
  flame: engine-glow
  jet: vernier-glow
  heat: radiator-glow
  lamp: lamp-amber
