# The table of peers.sh, from "PAIR GAME FIGURE VALUE" lines in order of value.
{ key = $1 " " $2 " " $3; values[key, ++count[key]] = $4 }

function median(pair, game, figure,    key, n) {
    key = pair " " game " " figure
    n = count[key]
    return n ? (values[key, int((n + 1) / 2)] + values[key, int(n / 2) + 1]) / 2 : -1
}

function shown(value) { return value < 0 ? "-" : sprintf("%.2f", value) }

function row(figure, label, target,    gweled, kdiamond, better, best) {
    gweled = median("gweled", "gweled", figure)
    kdiamond = median("kdiamond", "kdiamond", figure)
    better = gweled <= kdiamond ? "gweled" : "kdiamond"
    best = median(better, better, figure)
    printf format, label, shown(gweled), shown(median("gweled", "gemreel", figure)),
        shown(kdiamond), shown(median("kdiamond", "gemreel", figure)),
        shown(best > 0 ? median(better, "gemreel", figure) / best : -1), target
}

END {
    format = "%-36s %8s %8s %8s %8s %6s  %s\n"
    printf format, "", "Gweled", "Gemreel", "KDiamond", "Gemreel", "ratio", "target"
    printf format, "", small, small, large, large, "", ""
    row("launch", "launch to first full frame, ms", "0.50")
    row("memory", "resident memory in play, MiB", "0.75")
    row("rest", "CPU at rest, %", "0.50")
    row("minimised", "CPU minimised, %", "0.50")
    row("play", "CPU in play, %", "0.50")
    row("answer", "click to first changed pixel, ms", "0.50, or 16.7 ms")
}
