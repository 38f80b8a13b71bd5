# These work only while watching, so they may share their keys with the flight's.
controls:
  - {group: Replays, label: Pause or play, hint: Pause, command: pause, keys: [Space, K, Pad A]}
  - {group: Replays, label: Back 10 s, hint: "−10 s", command: skip-back, keys: [J, Pad Left]}
  - {group: Replays, label: On 10 s, hint: "+10 s", command: skip-on, keys: [L, Pad Right]}
  - {group: Replays, label: Slower, hint: Slower, command: slower, keys: ["-", Pad LT]}
  - {group: Replays, label: Faster, hint: Faster, command: faster, keys: ["=", Pad RT]}
  - {group: Replays, label: Back a frame, hint: Frame back, command: step-back,
     keys: [{key: ",", mode: repeat}, {key: Pad Back + Pad Left, mode: repeat}]}
  - {group: Replays, label: On a frame, hint: Frame on, command: step-on,
     keys: [{key: ".", mode: repeat}, {key: Pad Back + Pad Right, mode: repeat}]}

  - {group: Watching, label: Follow the ship before, hint: Previous, command: previous-ship, keys: [P, Pad B]}
  - {group: Watching, label: Follow the next ship, hint: Next ship, command: next-ship, keys: [N, Pad Y]}
  - {group: Watching, label: Free camera, hint: Free camera, command: free-camera, keys: [V, Pad X]}
