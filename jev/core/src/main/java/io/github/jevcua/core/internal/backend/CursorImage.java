package io.github.jevcua.core.internal.backend;

import java.util.List;

/** The picture of the drawn cursor: orange with a dark edge, so that nobody takes it for the pointer. Its tip is at 0, 0. */
public final class CursorImage {
    public static final int EDGE = 0xFF202020;
    public static final int FILL = 0xFFFF8C00;

    private static final List<String> ROWS = """
            #
            ##
            #o#
            #oo#
            #ooo#
            #oooo#
            #ooooo#
            #oooooo#
            #ooooooo#
            #oooooooo#
            #ooooooooo#
            #oooooooooo#
            #ooooooooooo#
            #oooooooooooo#
            #ooooooo#######
            #oooo#oo#
            #ooo##ooo#
            #oo#  #oo#
            #o#   #ooo#
            ##     #oo#
            #      #oo#
                    ##
            """.lines().toList();

    public static final int WIDTH = ROWS.stream().mapToInt(String::length).max().orElseThrow();
    public static final int HEIGHT = ROWS.size();

    private CursorImage() {}

    /** {@link #EDGE}, {@link #FILL}, or 0 where the screen shows through. */
    public static int colourAt(int x, int y) {
        String row = ROWS.get(y);
        return x >= row.length() || row.charAt(x) == ' ' ? 0 : row.charAt(x) == '#' ? EDGE : FILL;
    }
}
