name: "Zoë"
address: "example.org:27815"
server_name: "The Den"
bind: "127.0.0.1:27816"
