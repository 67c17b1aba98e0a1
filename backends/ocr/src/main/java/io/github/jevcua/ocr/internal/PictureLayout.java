package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What a picture shows: its phrases, the buttons among them, and its empty fields. */
final class PictureLayout {
    private static final int MAX_ITEMS = 400;
    private static final long MAX_PIXELS = 12_000_000;
    private static final double LEAST_CONFIDENCE = 0.45;
    private static final int FARTHEST_LABEL = 160;

    /** A field's text is its label. */
    record Item(Role role, String text, Bounds area) {}

    final List<Item> items = new ArrayList<>();
    final Segmentation segments;

    PictureLayout(GreyImage picture, OcrEngine engine, Deadline deadline) {
        segments = new Segmentation(picture);
        int zoom = (int) Math.max(1, Math.min(3, Math.sqrt((double) MAX_PIXELS / picture.width / picture.height)));
        List<OcrEngine.Word> words =
                segments.isBlank(picture.whole()) ? List.of() : engine.read(segments.print(zoom), deadline);
        // A doubtful word takes its whole phrase with it: "Save" must not stand for "Don't Save".
        phrases(words.stream()
                        .map(word -> shrunk(word, zoom))
                        // An engine may read a wide gap as a dash.
                        .filter(word -> word.text().codePoints().anyMatch(Character::isLetterOrDigit)
                                || !segments.isBlank(word.bounds()))
                        .toList())
                .stream()
                .filter(phrase -> phrase.confidence() >= LEAST_CONFIDENCE
                        && phrase.text().codePoints().anyMatch(Character::isLetterOrDigit))
                .limit(MAX_ITEMS)
                .forEach(phrase -> items.add(new Item(
                        isCaption(phrase.bounds()) ? Role.BUTTON : Role.TEXT, phrase.text(), phrase.bounds())));
        for (Bounds box : segments.boxes) {
            // The cells of a grid are no form.
            if (!picture.isPart
                    && box.width() >= 3 * box.height()
                    && segments.isBlank(box)
                    && items.stream().noneMatch(other -> Areas.holds(box, other.area))) {
                labelOf(box)
                        .ifPresent(label -> items.add(new Item(Role.TEXT_FIELD, label.replaceFirst(":$", ""), box)));
            }
        }
        items.sort(Comparator.<Item>comparingInt(item -> item.area.centerY() / 12)
                .thenComparingInt(item -> item.area.x()));
    }

    private List<OcrEngine.Word> phrases(List<OcrEngine.Word> words) {
        List<OcrEngine.Word> phrases = new ArrayList<>();
        for (OcrEngine.Word word : words.stream()
                .sorted(Comparator.comparingInt(each -> each.bounds().x()))
                .toList()) {
            Optional<OcrEngine.Word> start = phrases.stream()
                    .filter(phrase -> runsOn(phrase.bounds(), word.bounds()))
                    .findFirst();
            start.ifPresent(phrases::remove);
            phrases.add(start.map(phrase -> new OcrEngine.Word(
                            phrase.text() + " " + word.text(),
                            Areas.union(phrase.bounds(), word.bounds()),
                            Math.min(phrase.confidence(), word.confidence())))
                    .orElse(word));
        }
        return phrases;
    }

    private boolean runsOn(Bounds phrase, Bounds word) {
        return Areas.sameLine(phrase, word)
                && word.x() - phrase.right() <= 1.2 * Math.max(phrase.height(), word.height())
                && segments.boxAround(phrase).equals(segments.boxAround(word));
    }

    /** In the middle of a box, where a field's text would begin at the side. */
    private boolean isCaption(Bounds phrase) {
        return segments.boxAround(phrase)
                .filter(box -> Math.abs(box.centerX() - phrase.centerX()) <= Math.max(3, box.width() / 10))
                .isPresent();
    }

    /** The nearest text on its left, or else just above it. */
    private Optional<String> labelOf(Bounds box) {
        List<Item> texts = items.stream()
                .filter(item ->
                        item.role == Role.TEXT && segments.boxAround(item.area).isEmpty())
                .toList();
        return texts.stream()
                .filter(text -> Areas.sameLine(text.area, box)
                        && text.area.right() <= box.x()
                        && box.x() - text.area.right() <= FARTHEST_LABEL
                        && segments.boxes.stream()
                                .noneMatch(other -> Areas.sameLine(other, box)
                                        && other.x() >= text.area.right()
                                        && other.right() <= box.x()))
                .max(Comparator.comparingInt(text -> text.area.right()))
                .or(() -> texts.stream()
                        .filter(text -> text.area.bottom() <= box.y()
                                && box.y() - text.area.bottom() < box.height()
                                && Math.abs(text.area.x() - box.x()) < box.height())
                        .max(Comparator.comparingInt(text -> text.area.bottom())))
                .map(Item::text);
    }

    private static OcrEngine.Word shrunk(OcrEngine.Word word, int zoom) {
        Bounds large = word.bounds();
        return new OcrEngine.Word(
                word.text(),
                new Bounds(
                        large.x() / zoom,
                        large.y() / zoom,
                        Math.max(1, large.width() / zoom),
                        Math.max(1, large.height() / zoom)),
                word.confidence());
    }
}
