#!/bin/sh
# man.sh PROGRAM: writes the man page, from what the program itself says of its commands.
set -eu
help=$("$1" --help)
version=$("$1" --version)

cat <<EOF
.TH TROUPE 1 "" "$version"
.SH NAME
troupe \\- play Troupe's games, and start your own
.SH SYNOPSIS
.B troupe
[COMMAND] [OPTION...]
.SH DESCRIPTION
Troupe is a small 3D gameplay framework in C.
With no command, this program opens a launcher for its games.
EOF

# After the usage come the commands, the options, and each game's own, with blank lines between.
# An entry's term fills 18 columns, or more if it needs them.
printf '%s\n' "$help" | awk '
    function roff(text) { gsub(/\\/, "\\e", text); gsub(/-/, "\\-", text); return "\\&" text }
    NR == 1 { next }
    /^$/ { if (++part <= 3) print ".SH " (part == 1 ? "COMMANDS" : part == 2 ? "OPTIONS" : "GAMES"); next }
    /^[^ ]/ { print ".SS " roff($0); next }
    {
        end = 20 + index(substr($0, 21), " ")
        term = substr($0, 3, end - 3)
        sub(/ +$/, "", term)
        print ".TP\n\\fB" roff(term) "\\fR\n" roff(substr($0, end + 1))
    }'

cat <<'EOF'
.SH EXIT STATUS
0 when done, 1 for bad data or a failed check, and 2 for bad usage.
.SH SEE ALSO
The manual is in
.I share/doc/troupe/docs
under the prefix that holds this page.
EOF
