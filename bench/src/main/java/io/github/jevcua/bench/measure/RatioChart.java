package io.github.jevcua.bench.measure;

import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.internal.Text;
import java.util.List;

/** Draws the headline rows as bars of how many times better than its peer each is, on a scale of doublings. */
public final class RatioChart {
    private static final int WIDTH = 900;
    private static final int LINE = 24;
    private static final int TOP = 54;

    /** Where a ratio of 1 is, and how far each doubling goes. */
    private static final int EVEN = 520;

    private static final int DOUBLING = 36;
    private static final double LEAST = 0.25;
    private static final double MOST = 128;

    private RatioChart() {}

    public static String svg(List<Row> all) {
        List<Row> rows = all.stream().filter(Row::headline).toList();
        int bottom = TOP + rows.size() * LINE;
        StringBuilder svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">
                <rect width="100%%" height="100%%" fill="white"/>
                <text x="12" y="22" font-weight="bold">Times better than the peer, in one run. Orange misses its target.</text>
                """.formatted(WIDTH, bottom + 12));
        for (double ratio = 0.5; ratio < MOST; ratio *= 2) {
            svg.append("<path d=\"M%d %dV%d\" stroke=\"%s\"/>\n"
                    .formatted(x(ratio), TOP - 4, bottom, ratio == 1 ? "black" : "#ddd"));
            svg.append(text(x(ratio), TOP - 10, "middle", ControlNumbers.format(ratio)));
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            int y = TOP + i * LINE;
            int end = x(row.peer().median() / row.ours().median());
            svg.append(text(x(LEAST) - 8, y + 15, "end", row.measure() + ": " + row.subject()));
            svg.append("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"16\" fill=\"%s\"/>\n"
                    .formatted(
                            Math.min(EVEN, end),
                            y + 2,
                            Math.abs(end - EVEN),
                            Boolean.FALSE.equals(row.met()) ? "#e08214" : "#2166ac"));
            svg.append(text(Math.max(EVEN, end) + 6, y + 15, "start", row.result()));
        }
        return svg.append("</svg>\n").toString();
    }

    private static int x(double ratio) {
        return EVEN + (int) Math.round(DOUBLING * Math.log(Math.max(LEAST, Math.min(MOST, ratio))) / Math.log(2));
    }

    private static String text(int x, int y, String anchor, String words) {
        return "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n"
                .formatted(
                        x,
                        y,
                        anchor,
                        Text.plain(words).replace("`", "").replace("&", "&amp;").replace("<", "&lt;"));
    }
}
