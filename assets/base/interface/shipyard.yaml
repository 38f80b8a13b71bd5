controls:
  - {group: Screen, label: "Shipyard (docked)", command: shipyard, keys: [F5, Pad Back + Pad Up]}
readouts:
  - {place: center, text: Shipyard, key: command/shipyard, when: ship.docking.host}
