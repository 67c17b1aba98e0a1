package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import java.awt.image.BufferedImage;
import java.util.List;

/** Finds the words in a picture. */
interface OcrEngine {
    /**
     * @param bounds in the picture's pixels, from its top left
     * @param confidence 0 to 1
     */
    record Word(String text, Bounds bounds, double confidence) {}

    String name();

    List<Word> read(BufferedImage picture, Deadline deadline);
}
