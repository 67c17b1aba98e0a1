package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Bounds;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A picture split into lettering and boxes. OCR engines are made for dark print on white paper: they miss light text,
 * and take a button's border for letters.
 */
final class Segmentation {
    private static final int RADIUS = 9;
    private static final int CONTRAST = 32;
    private static final int LONGEST_STROKE = 24;
    private static final int LOWEST_BOX = 14;
    private static final int TALLEST_CONTROL = 60;
    private static final int BORDER = 4;
    private static final int RIM = 3;

    /** Outlines that are the size of a button or a one-line field, smallest first. */
    final List<Bounds> boxes = new ArrayList<>();

    private final List<Bounds> marks = new ArrayList<>();
    private final int width;
    private final int height;
    private final int[] depth;

    private record Blob(Bounds bounds, List<Integer> pixels) {}

    Segmentation(GreyImage picture) {
        width = picture.width;
        height = picture.height;
        depth = new int[width * height];
        IntStream.range(0, height).forEach(y -> measureRow(picture, y));
        clearEvenAreas(picture);
        if (picture.isPart) {
            Highlights.in(picture).forEach(patch -> measureOn(patch, picture));
        }
        List<Blob> rest = new ArrayList<>();
        for (Blob blob : blobs()) {
            if (isLineWork(blob)) {
                erase(blob);
                if (blob.bounds.height() >= LOWEST_BOX
                        && blob.bounds.height() <= TALLEST_CONTROL
                        && blob.bounds.width() > blob.bounds.height()) {
                    boxes.add(blob.bounds);
                }
            } else {
                rest.add(blob);
            }
        }
        boxes.sort(Comparator.comparingInt(box -> box.width() * box.height()));
        for (Blob blob : rest) {
            if (isCaret(blob.bounds)) {
                erase(blob);
            } else {
                marks.add(blob.bounds);
            }
        }
    }

    Optional<Bounds> boxAround(Bounds part) {
        return boxes.stream().filter(box -> Areas.holds(box, part)).findFirst();
    }

    boolean isBlank(Bounds area) {
        return marks.stream().noneMatch(mark -> Areas.holds(area, mark));
    }

    /** The lettering alone, black on white, and enlarged, since screen text is small for an engine. */
    BufferedImage print(int zoom) {
        BufferedImage print = new BufferedImage(width * zoom, height * zoom, BufferedImage.TYPE_BYTE_GRAY);
        byte[] pixels = ((DataBufferByte) print.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < height * zoom; y++) {
            int above = Math.max(0, y - zoom / 2);
            for (int x = 0; x < width * zoom; x++) {
                int left = Math.max(0, x - zoom / 2);
                int mixed = blend(left, above / zoom, zoom) * (zoom - above % zoom)
                        + blend(left, Math.min(height - 1, above / zoom + 1), zoom) * (above % zoom);
                pixels[y * width * zoom + x] = (byte) (255 - mixed / (zoom * zoom));
            }
        }
        return print;
    }

    private int blend(int x, int row, int zoom) {
        return depth[row * width + x / zoom] * (zoom - x % zoom)
                + depth[row * width + Math.min(width - 1, x / zoom + 1)] * (x % zoom);
    }

    /** A pixel's depth is its distance from the background, which is the median of the pixels around it. */
    private void measureRow(GreyImage picture, int y) {
        int top = Math.max(0, y - RADIUS);
        int bottom = Math.min(height, y + RADIUS + 1);
        int[] counts = new int[256];
        int total = 0;
        int median = 0;
        int darker = 0;
        for (int x = -RADIUS; x < width; x++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                int column = sign > 0 ? x + RADIUS : x - RADIUS - 1;
                for (int row = top; column >= 0 && column < width && row < bottom; row++) {
                    int grey = picture.at(column, row);
                    counts[grey] += sign;
                    total += sign;
                    darker += grey < median ? sign : 0;
                }
            }
            while (darker > total / 2) {
                darker -= counts[--median];
            }
            while (darker + counts[median] <= total / 2) {
                darker += counts[median++];
            }
            if (x >= 0) {
                int distance = Math.abs(picture.at(x, y) - median);
                depth[y * width + x] = distance < CONTRAST ? 0 : distance;
            }
        }
    }

    /** The patch's rim, which may be rounded or bear a dotted line, is no lettering. */
    private void measureOn(Highlights.Patch patch, GreyImage picture) {
        Bounds area = patch.area();
        for (int y = Math.max(0, area.y() - RADIUS / 2); y < Math.min(height, area.bottom() + RADIUS / 2); y++) {
            for (int x = Math.max(0, area.x() - RADIUS); x < Math.min(width, area.right() + RADIUS); x++) {
                boolean isInside = x >= area.x() && x < area.right() && y >= area.y() + RIM && y < area.bottom() - RIM;
                int distance = isInside ? Math.abs(picture.at(x, y) - patch.grey()) : 0;
                depth[y * width + x] = distance < CONTRAST ? 0 : Math.min(255, distance * 2);
            }
        }
    }

    /** An even area is background too, although at its corners the median is its surroundings'. */
    private void clearEvenAreas(GreyImage picture) {
        int[] rows = new int[width];
        for (int y = 0; y < height; y++) {
            int run = 0;
            for (int x = 0; x < width; x++) {
                rows[x] = y > 0 && picture.at(x, y) == picture.at(x, y - 1) ? rows[x] + 1 : 1;
                boolean continues = x > 0 && picture.at(x, y) == picture.at(x - 1, y);
                run = rows[x] < RADIUS ? 0 : (continues ? run : 0) + 1;
                for (int row = y - RADIUS + 1; run >= LONGEST_STROKE && row <= y; row++) {
                    int end = row * width + x + 1;
                    Arrays.fill(depth, end - (run == LONGEST_STROKE ? run : 1), end, 0);
                }
            }
        }
    }

    private List<Blob> blobs() {
        List<Blob> blobs = new ArrayList<>();
        boolean[] seen = new boolean[depth.length];
        for (int start = 0; start < depth.length; start++) {
            if (depth[start] > 0 && !seen[start]) {
                blobs.add(spread(start, seen));
            }
        }
        return blobs;
    }

    private Blob spread(int start, boolean[] seen) {
        List<Integer> pixels = new ArrayList<>(List.of(start));
        seen[start] = true;
        Bounds bounds = new Bounds(start % width, start / width, 1, 1);
        for (int next = 0; next < pixels.size(); next++) {
            int x = pixels.get(next) % width;
            int y = pixels.get(next) / width;
            bounds = Areas.union(bounds, new Bounds(x, y, 1, 1));
            for (int row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
                for (int column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
                    int at = row * width + column;
                    if (depth[at] > 0 && !seen[at]) {
                        seen[at] = true;
                        pixels.add(at);
                    }
                }
            }
        }
        return new Blob(bounds, pixels);
    }

    /** A rule, a grid, or an outline with next to nothing of itself inside. */
    private boolean isLineWork(Blob blob) {
        Bounds bounds = blob.bounds;
        if (Math.max(bounds.width(), bounds.height()) < LONGEST_STROKE) {
            return false;
        }
        Bounds inside = Areas.inset(bounds, BORDER);
        long within = blob.pixels.stream()
                .filter(at -> inside.contains(at % width, at / width))
                .count();
        return Math.min(bounds.width(), bounds.height()) <= BORDER
                || blob.pixels.size() < 0.1 * bounds.width() * bounds.height()
                || (bounds.height() >= LOWEST_BOX
                        && bounds.width() > 1.2 * bounds.height()
                        && within < 0.05 * blob.pixels.size());
    }

    /** Taller than the letter l would be in the same box. */
    private boolean isCaret(Bounds shape) {
        return GreyImage.isCaret(shape)
                && boxAround(shape)
                        .filter(box -> shape.height() > 0.68 * box.height())
                        .isPresent();
    }

    private void erase(Blob blob) {
        blob.pixels.forEach(at -> depth[at] = 0);
    }
}
