# Who runs this server, who is allowed in, and who is banned.
# A running server takes up your edits. Admins' commands rewrite this file, and keep no comments.
version: 1
admins:
  - key: "1bcc9024ccf8256247c193a6a1b4f1aafaf61017f833c07fca46e3147fd6833b"
    name: "admin.key"
  - key: "ac01b2209e86354fb853237b5de0f4fab13c7fcbf433a61c019369617fecf10b"
    name: "Ann"
allowed:
  - key: "ce8d3ad1ccb633ec7b70c17814a5c76ecd029685050d344745ba05870e587d59"
    name: "Grace"
bans:
  - key: "5dfedd3b6bd47f6fa28ee15d969d5bb0ea53774d488bdaf9df1c6e0124b3ef22"
    reason: "Ramming at the dock"
    by: "1bcc9024ccf8256247c193a6a1b4f1aafaf61017f833c07fca46e3147fd6833b"
  - address: "203.0.113.0/24"
    until: "2122-10-29T08:40:28Z"
    reason: "Spam"
    by: "1bcc9024ccf8256247c193a6a1b4f1aafaf61017f833c07fca46e3147fd6833b"
