package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Encodes a picture. */
public final class Png {
    private Png() {}

    public static byte[] of(BufferedImage image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", png);
        } catch (IOException e) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, "Cannot encode the picture: " + e, e);
        }
        return png.toByteArray();
    }
}
