# Sums gcov's report by the folders of src/.
/^File / { split(substr($0, 7 + length(root)), parts, "/"); folder = parts[1] == "src" ? "src/" parts[2] : "" }
/^Lines executed/ && folder {
    split($2, share, "[:%]")
    lines[folder] += $4; run[folder] += $4 * share[2] / 100
    lines["total"] += $4; run["total"] += $4 * share[2] / 100
    folder = ""
}
END { for (name in lines) printf "%-14s %5.1f%% of %5d lines\n", name, 100 * run[name] / lines[name], lines[name] }
