package io.github.jevcua.atspi.internal.x11;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.internal.backend.Png;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.List;

/** Takes a picture of one window, with whatever another program shows on top of it blacked out. */
public final class WindowCapture {
    private static final int GET_IMAGE = 73;
    private static final int WHOLE_PIXELS = 2;

    private WindowCapture() {}

    public static Capture capture(Display display, int window) {
        int frame = display.outermost(window);
        List<Integer> stack = display.onScreen();
        Bounds area = display.bounds(window)
                .filter(ignored -> stack.contains(frame))
                .flatMap(bounds -> Geometry.overlap(bounds, display.screen()))
                .orElseThrow(() -> failure("The window is not on screen. Restore it first."));
        BufferedImage image = pixels(display.xcb(), area);
        long pid = display.pid(window);
        List<Integer> own = display.clients().stream()
                .filter(client -> display.owner(client) == window)
                .map(display::outermost)
                .toList();
        List<Bounds> covered = stack.subList(stack.indexOf(frame) + 1, stack.size()).stream()
                .filter(above -> !own.contains(above) && !(display.isPopUp(above) && display.pid(above) == pid))
                .flatMap(above -> display.bounds(above).flatMap(bounds -> Geometry.overlap(bounds, area)).stream())
                .toList();
        covered.forEach(part -> blackOut(image, Geometry.moved(part, -area.x(), -area.y())));
        return new Capture(Png.of(image), area, !covered.isEmpty());
    }

    private static BufferedImage pixels(Xcb xcb, Bounds area) {
        int[] rgb = new int[area.width() * area.height()];
        ByteBuffer reply = xcb.ask(Xcb.request(GET_IMAGE, WHOLE_PIXELS, 4)
                        .putInt(xcb.root())
                        .putShort((short) area.x())
                        .putShort((short) area.y())
                        .putShort((short) area.width())
                        .putShort((short) area.height())
                        .putInt(-1))
                .filter(image -> image.get(1) == 24 && image.getInt(4) == rgb.length)
                .orElseThrow(() -> failure("The screen cannot be read. Use a colour depth of 24 bits."));
        reply.position(32).asIntBuffer().get(rgb);
        BufferedImage image = new BufferedImage(area.width(), area.height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, area.width(), area.height(), rgb);
        return image;
    }

    private static void blackOut(BufferedImage image, Bounds part) {
        image.setRGB(part.x(), part.y(), part.width(), part.height(), new int[part.width()], 0, 0);
    }

    private static DesktopException failure(String message) {
        return new DesktopException(ReasonCode.DESKTOP_ERROR, message);
    }
}
