extends: foe
states:
  form: {design: gunship}
  label: {text: Raider gunship}
  flight: {mode: newtonian}
  controls: {thrust: [-0.55, -0.3, -0.7]}
  shield: {strength: 6}
  turrets: {mode: hold}
