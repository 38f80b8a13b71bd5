parts: [{part: obelisk}]
