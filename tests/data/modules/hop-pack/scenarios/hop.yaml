name: Hop
ship: interceptor
player: visitor
