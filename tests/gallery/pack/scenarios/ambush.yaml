ship: interceptor
sky: 13
extends: mission
states:
  start: {at: [0, 0, 300]}
objectives:
  wait: {text: Wait, survive: 100}
triggers:
  kill: {delay: 2.9, order: explode, to: escort}
  missile: {delay: 2.4, order: fire_missile, to: wing}
  flare: {delay: 1.5, order: drop_decoy, to: prey}
entities:
  - {extends: pull, states: {form: {position: [-64000, -12000, 76000]}}}
  - extends: gunner
    states:
      form: {design: gunship, position: [-7, -5.5, -27], orientation: [7, -40, 0]}
      turrets: {mode: target}
      targeting: {target: prey}
  - name: wing
    extends: rival
    states:
      form: {design: interceptor, position: [4, -13, -52], orientation: [14, -36, 0]}
      team: {number: 1}
      targeting: {target: prey}
  - name: prey
    extends: foe
    states:
      form: {design: freighter, position: [50, 5, -100], orientation: [12, -62, 0]}
      shield: {strength: 10}
      turrets: {mode: hold}
  - {name: escort, extends: foe, states: {form: {position: [8, 22, -105], orientation: [7, -40, 0]}}}
  - states:
      scatter: {entity: rock, designs: [asteroid-4, asteroid-5, asteroid-6, asteroid-7], count: 60,
                center: [0, -300, -1300], inner: 200, outer: 1200, height: 0.12}
    doing: [scatter]
