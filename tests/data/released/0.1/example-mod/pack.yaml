name: Capture the flag
version: 1.0.0
description: Two teams, two flags, and a tractor beam on every ship. The example that comes with the SDK.
modules: [capture-the-flag]
