controls:
  - {group: Screen, label: Admin's console, command: console, keys: ["`"], gives_way: true}
