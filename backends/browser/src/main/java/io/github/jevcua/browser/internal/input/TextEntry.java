package io.github.jevcua.browser.internal.input;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.browser.internal.page.IsolatedWorld;
import io.github.jevcua.browser.internal.page.PageReading;
import io.github.jevcua.browser.internal.page.Tab;
import io.github.jevcua.browser.internal.page.Uploads;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Enters text and numbers, and has the page compare what the field then holds. */
record TextEntry(PageReading.Place place, SendPermit permit, Uploads uploads) {
    private static final int MOST_STEPS = 500;

    /** Each key takes a message, so what comes before these goes in at once, as a paste would. */
    private static final int MOST_KEYS = 300;

    void enter(Element field, String text, boolean append) {
        IsolatedWorld world = place.world();
        Deadline deadline = permit.deadline();
        permit.check();
        JsonNode ready = requireReady(field, world.call(deadline, "enter", place.row().id, text, append));
        if (ready.has("done")) {
            permit.send(Transport.NATIVE, () -> ready);
            if (ready.path("differs").asBoolean()) {
                throw differs(field);
            }
        } else if (ready.has("file")) {
            upload(uploads.named(text));
        } else if (ready.has("segments")) {
            typeInSegments(ready, field);
        } else if (ready.has("stepped")) {
            stepTo(ControlNumbers.acceptedBy(field, text), field);
        } else {
            if (ready.path("selectsByKey").asBoolean()) {
                press(Keystroke.of(Chord.parse("MOD+A")));
                if (append) {
                    press(Keystroke.of(Chord.of(Key.ARROW_RIGHT)));
                }
            }
            if (text.isEmpty() && !append) {
                press(Keystroke.of(Chord.of(Key.DELETE)));
            }
            type(text, ready, field, "typed");
        }
    }

    private void typeInSegments(JsonNode ready, Element field) {
        JsonNode segments = ready.path("segments");
        for (int index = 0; index < segments.size(); index++) {
            requireReady(field, place.world().call(permit.deadline(), "focusSegment", index));
            segments.get(index).asText().chars().mapToObj(Character::toString).forEach(this::typeCharacter);
        }
        type("", ready, field, "typed");
    }

    /** Types at the caret, over any selection. */
    void insert(Element field, String text) {
        permit.check();
        JsonNode ready = requireReady(field, place.world().call(permit.deadline(), "placeCaret", place.row().id, text));
        type(text, ready, field, "inserted");
    }

    void select(Element field, String text, int occurrence) {
        permit.check();
        JsonNode result = requireReady(
                field, place.world().call(permit.deadline(), "selectText", place.row().id, text, occurrence));
        permit.send(Transport.NATIVE, () -> result);
        if (result.path("differs").asBoolean()) {
            throw new Refusal(field.label() + " did not keep that selection. Set its whole text instead.");
        }
    }

    private static JsonNode requireReady(Element field, JsonNode answer) {
        if (StaleTarget.unless(answer).has("problem")) {
            throw new Refusal(field.label()
                    + switch (answer.path("problem").asText()) {
                        case "format" -> " takes its value as " + field.description() + ".";
                        case "long" -> " takes fewer characters than the text has. Check the value.";
                        case "covered" -> " lies under something else. Close that first.";
                        case "caretless" -> " has no caret that can be placed. Set its whole text instead.";
                        case "absent" -> " does not hold that text. Give it exactly as it is shown.";
                        default -> " does not take the focus. Click it, and look again.";
                    });
        }
        return answer;
    }

    /** @param check the script's function that compares what the field then holds */
    private void type(String text, JsonNode ready, Element field, String check) {
        String verdict;
        try {
            int firstKey = text.offsetByCodePoints(text.length(), -keysFor(text, ready));
            insertText(text.substring(0, firstKey));
            text.substring(firstKey).codePoints().mapToObj(Character::toString).forEach(this::typeCharacter);
            verdict = place.world().call(permit.deadline(), check).asText();
        } catch (Tab.Suspended | DevTools.Rejected movedOn) {
            throw new Refusal("The page moved on before " + field.label() + " could be read back. Look at it again.");
        }
        if (verdict.equals("missed")) {
            throw heldBack();
        }
        if (!verdict.equals("reached")) {
            throw differs(field);
        }
    }

    /** How many characters at the end go as keys. The last always does, as a listener may come only with the text. */
    private int keysFor(String text, JsonNode ready) {
        int length = text.codePointCount(0, text.length());
        if (ready.path("whole").asBoolean()) {
            return 0;
        }
        boolean needsKeys = length > 1
                && (ready.path("keyByKey").asBoolean() || place.world().listensForKeys(permit.deadline()));
        return Math.min(length, needsKeys ? MOST_KEYS : 1);
    }

    /** As keys, a line break would submit and a tab would leave the field. */
    private void typeCharacter(String character) {
        if (character.equals("\n") || character.equals("\t")) {
            insertText(character);
        } else {
            press(Keystroke.typing(character));
        }
    }

    private void insertText(String text) {
        if (!text.isEmpty()) {
            requireFocus();
            await(permit.send(
                    Transport.KEYBOARD, () -> place.world().channel.ask("Input.insertText", Map.of("text", text))));
        }
    }

    private static Refusal differs(Element field) {
        return new Refusal(field.label() + " holds other text than was typed. Look at it again.");
    }

    private void upload(Path file) {
        IsolatedWorld world = place.world();
        String input = world.handleOf(place.row().id, permit.deadline());
        await(permit.send(
                Transport.NATIVE,
                () -> world.channel.ask(
                        "DOM.setFileInputFiles", Map.of("objectId", input, "files", List.of(file.toString())))));
    }

    /** A slider that the page draws itself moves only by its keys. */
    private void stepTo(double wanted, Element slider) {
        double shown = shown();
        boolean up = wanted > shown;
        for (int step = 0; step < MOST_STEPS && !ControlNumbers.same(shown, wanted) && up == (wanted > shown); step++) {
            double before = shown;
            press(Keystroke.of(Chord.of(up ? Key.ARROW_UP : Key.ARROW_DOWN)));
            shown = shown();
            if (ControlNumbers.same(shown, before)) {
                break;
            }
        }
        if (!ControlNumbers.same(shown, wanted)) {
            throw new Refusal(slider.label() + " does not stop at that number. Look at it again.");
        }
    }

    private double shown() {
        return place.world().call(permit.deadline(), "number", place.row().id).asDouble();
    }

    private void requireFocus() {
        if (place.world().hasFocusInAFrame(permit.deadline())) {
            place.world().call(permit.deadline(), "verdict");
            throw heldBack();
        }
    }

    private Refusal heldBack() {
        return new Refusal(
                "The page moved the focus away from " + place.row().element.label() + ", so the text was held back.");
    }

    private void press(Keystroke key) {
        requireFocus();
        await(permit.send(Transport.KEYBOARD, () -> key.sendTo(place.world().channel)));
    }

    private void await(CompletableFuture<JsonNode> reply) {
        place.world().tab.await(reply, permit.deadline());
    }
}
