ship: interceptor
sky: 13
extends: mission
states:
  start: {at: [0, 0, 300]}
objectives:
  wait: {text: Wait, survive: 100}
triggers:
  fire: {delay: 2, order: shoot, to: hunter}
  kill: {delay: 2.87, order: explode, to: escort}
  missile: {delay: 2.7, order: fire_missile, to: wing}
  flare: {delay: 3.1, order: drop_decoy, to: prey}
entities:
  - {extends: pull, states: {form: {position: [-64000, -12000, 76000]}}}
  - name: hunter
    extends: rival
    states:
      team: {number: 1}
      form: {design: gunship, position: [-6.5, -5.5, -27], orientation: [7, -40, 0]}
      turrets: {mode: target}
      targeting: {target: prey}
  - name: wing
    extends: rival
    states:
      form: {design: interceptor, position: [10, -11, -46], orientation: [14, -36, 0]}
      team: {number: 1}
      targeting: {target: prey}
  - name: prey
    extends: foe
    states:
      form: {design: freighter, position: [50, 5, -100], orientation: [12, -62, 0]}
      shield: {strength: 10}
      turrets: {mode: hold}
  - {name: escort, extends: foe, states: {form: {position: [0, 19, -105], orientation: [7, -40, 0]}}}
  - states:
      scatter: {entity: rock, designs: [asteroid-4, asteroid-5, asteroid-6, asteroid-7], count: 40,
                center: [500, -450, -1700], inner: 200, outer: 1300, height: 0.1}
    doing: [scatter]
