package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.Geometry;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A window in grey, with one pixel for each unit of the elements' coordinates. Areas count from its top left. */
final class GreyImage {
    private static final int WIDEST_CARET = 3;
    private static final int SHORTEST_CARET = 8;

    final Bounds onScreen;
    /** Whether it shows one part of a window that has a tree for the rest. */
    final boolean isPart;

    final int width;
    final int height;
    private final byte[] grey;

    private GreyImage(BufferedImage image, Bounds onScreen) {
        this.onScreen = onScreen;
        isPart = false;
        width = onScreen.width();
        height = onScreen.height();
        grey = new byte[width * height];
        int wide = image.getWidth();
        int tall = image.getHeight();
        int[] rgb = image.getRGB(0, 0, wide, tall, null, 0, wide);
        int step = Math.max(1, Math.min(wide / width, tall / height));
        for (int i = 0; i < grey.length; i++) {
            int corner = i / width * tall / height * wide + i % width * wide / width;
            int sum = 0;
            for (int part = 0; part < step * step; part++) {
                int pixel = rgb[corner + part / step * wide + part % step];
                sum += 3 * (pixel >> 16 & 0xff) + 6 * (pixel >> 8 & 0xff) + (pixel & 0xff);
            }
            grey[i] = (byte) (sum / (10 * step * step));
        }
    }

    private GreyImage(GreyImage whole, Bounds part) {
        onScreen = part;
        isPart = true;
        width = part.width();
        height = part.height();
        grey = new byte[width * height];
        for (int y = 0; y < height; y++) {
            System.arraycopy(
                    whole.grey,
                    (part.y() - whole.onScreen.y() + y) * whole.width + part.x() - whole.onScreen.x(),
                    grey,
                    y * width,
                    width);
        }
    }

    /** @param area in the elements' coordinates */
    GreyImage part(Bounds area) {
        return new GreyImage(this, Geometry.overlap(area, onScreen).orElse(onScreen));
    }

    static GreyImage of(Capture capture) {
        try {
            BufferedImage image =
                    ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(capture.png())));
            if (image != null && Geometry.isPlaced(capture.bounds())) {
                return new GreyImage(image, capture.bounds());
            }
        } catch (IOException expected) {
            // As for any other picture that cannot be read.
        }
        throw new DesktopException(
                ReasonCode.DESKTOP_ERROR, "The window's picture cannot be read. Restore the window.");
    }

    int at(int x, int y) {
        return grey[y * width + x] & 0xff;
    }

    Bounds whole() {
        return new Bounds(0, 0, width, height);
    }

    /** The smallest rectangle that holds every difference within the area. */
    Optional<Bounds> difference(GreyImage other, Bounds area) {
        if (width != other.width || height != other.height) {
            return Optional.of(area);
        }
        Bounds found = null;
        Bounds seen = Geometry.overlap(area, whole()).orElse(new Bounds(0, 0, 0, 0));
        for (int y = seen.y(); y < seen.bottom(); y++) {
            for (int x = seen.x(); x < seen.right(); x++) {
                if (at(x, y) != other.at(x, y) && (found == null || !found.contains(x, y))) {
                    Bounds pixel = new Bounds(x, y, 1, 1);
                    found = found == null ? pixel : Areas.union(found, pixel);
                }
            }
        }
        return Optional.ofNullable(found);
    }

    boolean differsBeyondACaret(GreyImage other) {
        return difference(other, whole()).filter(change -> !isCaret(change)).isPresent();
    }

    static boolean isCaret(Bounds shape) {
        return shape.width() <= WIDEST_CARET && shape.height() >= SHORTEST_CARET;
    }
}
