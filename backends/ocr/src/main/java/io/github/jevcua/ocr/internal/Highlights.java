package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the patches of even colour that a selected item's label lies on. They fit it too tightly for a median to tell. */
final class Highlights {
    private static final int LOWEST = 14;
    private static final int TALLEST = 60;
    private static final int CONTRAST = 32;

    /** @param grey the patch's own */
    record Patch(Bounds area, int grey) {}

    private Highlights() {}

    static List<Patch> in(GreyImage picture) {
        List<Patch> found = new ArrayList<>();
        for (int y = 1; y < picture.height; y++) {
            for (int x = 0; x < picture.width; x++) {
                int end = runEnd(picture, x, y);
                int middle = (x + end) / 2;
                int grey = picture.at(x, y);
                if (end - x >= LOWEST
                        && Math.abs(picture.at(middle, y - 1) - grey) >= CONTRAST
                        && !isInside(found, middle, y)) {
                    bottomEdge(picture, x, end, y).ifPresent(found::add);
                }
                x = end - 1;
            }
        }
        return found;
    }

    private static boolean isInside(List<Patch> patches, int x, int y) {
        return patches.stream().anyMatch(patch -> patch.area.contains(x, y));
    }

    private static int runEnd(GreyImage picture, int x, int y) {
        int end = x + 1;
        while (end < picture.width && picture.at(end, y) == picture.at(x, y)) {
            end++;
        }
        return end;
    }

    /** The patch that a top edge begins, if a like edge closes it and its colour fills most of it. */
    private static Optional<Patch> bottomEdge(GreyImage picture, int left, int right, int top) {
        int grey = picture.at(left, top);
        int even = 0;
        for (int y = top; y < Math.min(picture.height - 1, top + TALLEST); y++) {
            int row = y;
            even += (int) IntStream.range(left, right)
                    .filter(x -> picture.at(x, row) == grey)
                    .count();
            boolean closes = picture.at(left, y) == grey
                    && runEnd(picture, left, y) >= right
                    && Math.abs(picture.at((left + right) / 2, y + 1) - grey) >= CONTRAST
                    && picture.at(left, y + 1) == picture.at(right - 1, y + 1)
                    && runEnd(picture, left, y + 1) >= right;
            if (closes && y - top >= LOWEST) {
                Bounds area = new Bounds(left, top, right - left, y - top + 1);
                return even * 2 > area.width() * area.height() ? Optional.of(new Patch(area, grey)) : Optional.empty();
            }
        }
        return Optional.empty();
    }
}
