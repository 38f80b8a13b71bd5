name: Training
description: Start here. An instructor takes you from the first touch of the controls to docking.
order: 0
ship: interceptor
sky: 7
extends: mission
states:
  match: {objective: Earn your licence}
  mission:
    voice: Instructor
    briefing: >
      Welcome to the yard. There is no air out here and no up, and your ship moves only because its
      thrusters push it. You will learn to slide and turn it every way, to choose how much the flight
      computer helps, to shoot, and to bring it home in one piece.
    advice: >
      Each lesson waits for you, and shows its keys at the top left. Nothing here shoots back, but the
      rocks are real, and the school can spare only three ships.
    won: >
      You fly, you shoot and you dock: the licence is yours. The convoy office is short of escorts.
    lost: >
      The school is out of ships. A ship needs as long to stop as it took to get going, so brake early.

objectives:
  thrust:
    text: Go forward and back
    practise: [forward, back]
    radio: Good morning. The flight computer is in assist, so the ship stops when you let go.
    wait: &for_the_class 30
  slide:
    after: thrust
    text: Slide sideways, up and down
    practise: [left, right, up, down]
    radio: Good. A ship need not point where it is going. Sliding is how you dodge.
    wait: *for_the_class
  turn:
    after: slide
    text: Pitch, yaw and roll
    hint: At a keyboard, the mouse pitches and yaws as well.
    practise: [pitch-up, pitch-down, yaw-left, yaw-right, roll-left, roll-right]
    radio: That was three axes. The other three turn you.
    wait: *for_the_class
  steer:
    after: turn
    text: Fly through the gates
    hint: Point at the diamond, and hold <forward>. The green ring shows where you are really going.
    reach: gates
    radio: Now put them together. An arrow points to the next gate when it is out of sight.
    wait: *for_the_class
  newtonian:
    after: steer
    text: Try newtonian flight
    hint: Nothing slows you in this mode. You drift, and spin, until you push the other way.
    practise: [newtonian, left, right]
    radio: The computer has two other modes. In newtonian it does only what you ask.
    wait: *for_the_class
  dampener:
    after: newtonian
    text: Try the dampener
    hint: The dampener drags like air, so you stop quickly but cannot go fast. Freighters have none.
    practise: [dampener, forward, assist]
    radio: The third is the dampener, for tight places. Try it, and then go back to assist.
    wait: *for_the_class
  shoot:
    after: dampener
    text: Destroy the drones
    hint: Put the cross on a drone, and fire with <shoot>. <next_target> picks the next target.
    destroy: drones
    needs_guns: true
    radio: Your guns are live. Three drones, and they will hold still for you.
  lead:
    after: shoot
    text: Destroy the runner
    hint: Shots take time to arrive. Aim at the small diamond ahead of the ship, and not at the ship.
    destroy: runner
    needs_guns: true
    radio: Nothing else will hold still for you. This one is unarmed, but it runs.
  dock:
    after: lead
    text: Dock at the station
    hint: Follow the marker into the tunnel, and slow to under 20 m/s in the middle. Or press <dock>, and the autopilot takes you in.
    dock: station
    radio: That is all for the range. Come home. A hangar repairs and rearms you, and <undock> launches you again.
    wait: 90

waves:
  gates:
    entity: gate
    places: [[0, 0, -800], [260, 110, -1450], [820, 40, -1900]]
  drones:
    after: dampener
    entity: drone
    places: [[1250, 90, -2250], [1480, -60, -2050], [1150, -110, -2560]]
  runner:
    after: shoot
    entity: training-runner
    at: [1700, 0, -2500]

entities:
  - name: station
    extends: station
    states:
      form: {position: [2300, -150, -3600], orientation: [-6, -32, 0]}
  - states:
      scatter:
        entity: rock
        designs: [asteroid-3, asteroid-4, asteroid-5, asteroid-6, asteroid-7, asteroid-8]
        count: 60
        center: [900, 0, -1700]
        inner: 2900
        outer: 4500
        height: 0.35
    doing: [scatter]
