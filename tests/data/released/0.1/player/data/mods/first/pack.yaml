name: The first
