package io.github.jevcua.sandbox;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Reads the file in which Xvfb keeps its screen: an XWD image with 32 bits a pixel. */
final class FrameBuffer {
    // Byte offsets in XWDFileHeader.
    private static final int HEADER_SIZE = 0;
    private static final int WIDTH = 16;
    private static final int HEIGHT = 20;
    private static final int BYTE_ORDER = 28;
    private static final int COLOUR_COUNT = 76;
    private static final int BYTES_PER_COLOUR = 12;

    private FrameBuffer() {}

    static void writePng(Path xwd, Path png) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(xwd));
        int width = file.getInt(WIDTH);
        int height = file.getInt(HEIGHT);
        IntBuffer pixels = file.position(file.getInt(HEADER_SIZE) + file.getInt(COLOUR_COUNT) * BYTES_PER_COLOUR)
                .order(file.getInt(BYTE_ORDER) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN)
                .asIntBuffer();
        int[] rgb = new int[width * height];
        pixels.get(rgb);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, width, height, rgb);
        try (OutputStream out = Files.newOutputStream(png)) {
            ImageIO.write(image, "png", out);
        }
    }
}
