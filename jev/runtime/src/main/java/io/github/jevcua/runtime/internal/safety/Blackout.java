package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.internal.backend.Png;
import io.github.jevcua.language.internal.lexicon.SensitiveNames;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.screen.Titles;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Paints over the controls that a picture must not show. */
public final class Blackout {
    private static final int MARGIN = 2;
    private static final int TITLE_BAR = 48;
    private static final int BLACK = 0xff000000;

    private final RiskWords words;
    private final Redactor redactor;

    public Blackout(RiskWords words, Redactor redactor) {
        this.words = words;
        this.redactor = redactor;
    }

    public Capture apply(Capture picture, WindowView... looks) {
        List<Bounds> areas =
                Stream.of(looks).flatMap(this::sensitiveAreas).distinct().toList();
        if (areas.isEmpty()) {
            return picture;
        }
        try {
            BufferedImage source = ImageIO.read(new ByteArrayInputStream(picture.png()));
            BufferedImage image = new BufferedImage(source.getWidth(), source.getHeight(), BufferedImage.TYPE_INT_RGB);
            int width = source.getWidth();
            image.setRGB(
                    0,
                    0,
                    width,
                    source.getHeight(),
                    source.getRGB(0, 0, width, source.getHeight(), null, 0, width),
                    0,
                    width);
            areas.forEach(area -> paint(image, picture.bounds(), area));
            return new Capture(Png.of(image), picture.bounds(), picture.covered());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Stream<Bounds> sensitiveAreas(WindowView view) {
        Snapshot snapshot = view.judged();
        if (snapshot.truncated()) {
            throw new Halt(
                    ReasonCode.ACTION_FAILED,
                    "The window is too large to read whole, so its secrets cannot be blacked out. Observe it instead.");
        }
        return snapshot.elements().stream()
                .filter(element -> !element.is(State.OFFSCREEN) && isSensitive(element))
                .map(element -> area(element, snapshot));
    }

    private boolean isSensitive(Element element) {
        return element.is(State.PASSWORD)
                || (element.role() == Role.TEXT_FIELD
                        && (words.isCardField(element) || SensitiveNames.isSensitive(element.name())))
                || (element.parent() == null && !Titles.safe(element.name()).equals(element.name()))
                || !redactor.mask(element).equals(element);
    }

    /** A control with no bounds takes its container's. Of a window, the title bar is what shows its name. */
    private static Bounds area(Element element, Snapshot snapshot) {
        Bounds at = ControlContext.nearest(element, snapshot, up -> up.bounds() != null)
                .map(Element::bounds)
                .orElseThrow(
                        () -> new Halt(
                                ReasonCode.ACTION_FAILED,
                                "The app does not say where its sensitive controls are, so no picture was taken. Observe it instead."));
        return element.parent() == null ? new Bounds(at.x(), at.y() - TITLE_BAR, at.width(), 2 * TITLE_BAR) : at;
    }

    /** Pixel by pixel, since a Graphics would need the fonts and native libraries that a headless JDK may lack. */
    private static void paint(BufferedImage image, Bounds shown, Bounds area) {
        double scale = (double) image.getWidth() / shown.width();
        int right = (int) Math.min(image.getWidth(), Math.ceil((area.right() + MARGIN - shown.x()) * scale));
        int bottom = (int) Math.min(image.getHeight(), Math.ceil((area.bottom() + MARGIN - shown.y()) * scale));
        for (int y = (int) Math.max(0, (area.y() - MARGIN - shown.y()) * scale); y < bottom; y++) {
            for (int x = (int) Math.max(0, (area.x() - MARGIN - shown.x()) * scale); x < right; x++) {
                image.setRGB(x, y, BLACK);
            }
        }
    }
}
