# The table of peers.sh, from "PAIR GAME FIGURE VALUE" lines in order of value.
{ key = $1 " " $2 " " $3; values[key, ++count[key]] = $4 }

function median(pair, game, figure,    key, n) {
    key = pair " " game " " figure
    n = count[key]
    return n ? (values[key, int((n + 1) / 2)] + values[key, int(n / 2) + 1]) / 2 : -1
}

function shown(value) { return value < 0 ? "-" : sprintf("%.2f", value) }

function pair(peer, figure,    theirs, ours) {
    theirs = median(peer, peer, figure)
    ours = median(peer, "gemreel", figure)
    return sprintf(columns, shown(theirs), shown(ours), shown(theirs > 0 ? ours / theirs : -1))
}

function row(figure, label) { printf format, label, pair("gweled", figure), pair("kdiamond", figure) }

END {
    format = "%-34s %s   %s\n"
    columns = "%8s %8s %6s"
    printf format, "", sprintf(columns, "Gweled", "Gemreel", "ratio"),
        sprintf(columns, "KDiamond", "Gemreel", "ratio")
    printf format, "", sprintf(columns, small, small, ""), sprintf(columns, large, large, "")
    row("launch", "launch to first full frame, ms")
    row("memory", "resident memory in play, MiB")
    row("rest", "CPU at rest, %")
    row("minimised", "CPU minimised, %")
    row("play", "CPU in play, %")
    row("answer", "click to first changed pixel, ms")
}
