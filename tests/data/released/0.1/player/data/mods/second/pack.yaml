name: The second
