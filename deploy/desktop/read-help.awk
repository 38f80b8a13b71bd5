# Turns a program's --help into records of four fields: kind, word, argument, text.

function flush() {
    if (kind != "") {
        print kind, word, argument, text
    }
    kind = word = argument = text = ""
}

function begin(new_kind, new_word, new_argument, new_text) {
    flush()
    kind = new_kind
    word = new_word
    argument = new_argument
    text = new_text
}

function after(line, prefix) {
    line = substr(line, index(line, prefix) + length(prefix))
    sub(/^ +/, "", line)
    return line
}

# A row's columns are two spaces apart, unless its call fills the first.
function begin_row(new_kind,    row, call) {
    row = substr($0, 3)
    call = index(row, "  ") ? substr(row, 1, index(row, "  ") - 1) : $2 ~ /^[A-Z]/ ? $1 " " $2 : $1
    begin(new_kind, $1, after(call, $1), after(row, call))
}

NR == 1 {
    sub(/^Usage:/, "")
    part = "usage"
}

part == "usage" && NF == 0 {
    begin(part = "description")
    next
}

part == "usage" && $1 ~ /^driftyard/ {
    begin("usage", $1, "", after($0, $1))
    next
}

NF == 0 {
    flush()
    part = "gap"
    next
}

/^    / && kind != "" {
    text = text " " after($0, "  ")
    next
}

/^  --/ {
    begin_row("option")
    next
}

/^  [a-z]/ {
    begin_row("command")
    next
}

part == "gap" && /^[^.]*:$/ {
    sub(/[,:].*/, "")
    begin("heading", "", "", $0)
    part = "rows"
    next
}

part == "gap" {
    begin(part = "paragraph")
}

kind == "text" {
    text = text " " $0
    next
}

{
    begin("text", "", "", $0)
}

END {
    flush()
}
