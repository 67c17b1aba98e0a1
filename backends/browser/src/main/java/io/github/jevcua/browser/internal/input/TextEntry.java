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

    void enter(Element field, String text, boolean append) {
        IsolatedWorld world = place.world();
        Deadline deadline = permit.deadline();
        permit.check();
        JsonNode ready = StaleTarget.unless(world.call(deadline, "enter", place.row().id, text, append));
        if (ready.has("problem")) {
            throw new Refusal(field.label()
                    + switch (ready.path("problem").asText()) {
                        case "format" -> " takes its value as " + field.description() + ".";
                        case "long" -> " takes fewer characters than the text has. Check the value.";
                        case "covered" -> " lies under something else. Close that first.";
                        default -> " does not take the focus. Click it, and look again.";
                    });
        }
        if (ready.has("done")) {
            permit.send(Transport.NATIVE, () -> ready);
            if (ready.path("differs").asBoolean()) {
                throw differs(field);
            }
        } else if (ready.has("file")) {
            upload(uploads.named(text));
        } else if (ready.has("stepped")) {
            stepTo(ControlNumbers.acceptedBy(field, text), field);
        } else {
            try {
                type(text, append, ready.path("keyByKey").asBoolean(), field);
            } catch (Tab.Suspended | DevTools.Rejected movedOn) {
                throw new Refusal(
                        "The page moved on before " + field.label() + " could be read back. Look at it again.");
            }
        }
    }

    /** Suggestions often wait for a key, so the last character is one. */
    private void type(String text, boolean append, boolean keyByKey, Element field) {
        IsolatedWorld world = place.world();
        int tail = text.isEmpty() || !text.matches("(?s).*[ -~]") ? text.length() : text.length() - 1;
        int keys = keyByKey ? 0 : tail;
        if (text.isEmpty() && !append) {
            press(Keystroke.of(Chord.of(Key.DELETE)));
        } else if (keys > 0) {
            requireFocus();
            await(permit.send(
                    Transport.KEYBOARD,
                    () -> world.channel.ask("Input.insertText", Map.of("text", text.substring(0, keys)))));
        }
        text.substring(keys).codePoints().forEach(each -> press(Keystroke.typing(Character.toString(each))));
        String verdict = world.call(permit.deadline(), "typed").asText();
        if (verdict.equals("missed")) {
            throw heldBack();
        }
        if (!verdict.equals("reached")) {
            throw differs(field);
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
