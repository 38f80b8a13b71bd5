# These work only while watching, so they may share their keys with the flight's.
controls:
  - {group: Replays, label: Pause or play, hint: Play/pause, command: pause,
     gives_way: true, keys: [Space, K, Pad A]}
  - {group: Replays, label: Back 10 s, hint: "−10 s", command: skip-back,
     gives_way: true, keys: [J, Pad Left]}
  - {group: Replays, label: On 10 s, hint: "+10 s", command: skip-on,
     gives_way: true, keys: [L, Pad Right]}
  - {group: Replays, label: Slower, hint: Slower, command: slower,
     gives_way: true, keys: ["-", Pad LT]}
  - {group: Replays, label: Faster, hint: Faster, command: faster,
     gives_way: true, keys: ["=", Pad RT]}

  - {group: Watching, label: Follow the ship before, hint: Previous, command: previous-ship,
     gives_way: true, keys: [P, Pad B]}
  - {group: Watching, label: Follow the next ship, hint: Next ship, command: next-ship,
     gives_way: true, keys: [N, Pad Y]}
  - {group: Watching, label: Free camera, hint: Free camera, command: free-camera,
     gives_way: true, keys: [V, Pad X]}

  # The timeline's buttons are in this order, and the last give way on a narrow screen.
  - {group: Replays, label: Back a frame, hint: Frame back, command: step-back,
     gives_way: true, keys: [{key: ",", mode: repeat}, {key: Pad Back + Pad Left, mode: repeat}]}
  - {group: Replays, label: On a frame, hint: Frame on, command: step-on,
     gives_way: true, keys: [{key: ".", mode: repeat}, {key: Pad Back + Pad Right, mode: repeat}]}
