package io.github.jevcua.conformance;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.WindowRef;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** What a back end must do with the conformance form. */
final class ControlChecks {
    private static final String UNICODE = "Zoë's \"Ωμέγα\" Привет, мир 世界 <b>$x 😀";
    private static final Role[] ITEM = {Role.LIST_ITEM, Role.CELL};

    private final FormDriver form;

    private ControlChecks(FormDriver form) {
        this.form = form;
    }

    static List<Check> on(FormDriver form) {
        ControlChecks all = new ControlChecks(form);
        return List.of(
                new Check("lists the window", all::listsWindow),
                new Check("keeps ids across a fresh read", all::keepsIds),
                new Check("never reads a password", all::hidesPassword, Capability.PASSWORDS),
                new Check("presses a button once for each click", all::clicks),
                new Check("announces a change", all::announces),
                new Check("types any Unicode", all::types, Capability.TYPING),
                new Check("appends lines", all::appends, Capability.TYPING),
                new Check("types a password", all::typesPassword, Capability.TYPING, Capability.PASSWORDS),
                new Check("presses keys in the focused field", all::pressesKeys, Capability.TYPING, Capability.KEYS),
                new Check("ticks and clears a check box", all::ticks, Capability.TICKS),
                new Check("chooses a radio button", all::choosesRadio, Capability.TICKS),
                new Check("chooses an option", all::choosesOption, Capability.OPTIONS),
                new Check("sets a slider within its range", all::slides, Capability.NUMBERS),
                new Check("sets a spin button", all::spins, Capability.NUMBERS),
                new Check("shows only the current tab's page", all::switchesTab, Capability.TABS),
                new Check("selects an item of a list", all::selects, Capability.LISTS),
                new Check("scrolls a list and skips no item", all::scrolls, Capability.LISTS, Capability.SCROLLING),
                new Check("refuses a relabelled button as stale", all::refusesStale),
                new Check("does not press a disabled button", all::refusesDisabled),
                new Check("drives a dialog that blocks its opener", all::drivesDialog, Capability.DIALOGS),
                new Check("picks from a menu", all::picksFromMenu, Capability.MENUS),
                new Check("picks from a context menu", all::picksFromContextMenu, Capability.CONTEXT_MENUS),
                new Check("takes a picture of the window", all::captures, Capability.PICTURES),
                new Check("works after a halt", all::survivesHalt));
    }

    private void listsWindow() {
        WindowRef launched = form.window();
        FormDriver.expect(
                form.backend().windows(FormDriver.soon()).stream()
                        .anyMatch(listed -> listed.id().equals(launched.id())
                                && listed.app().id().equals(launched.app().id())),
                "It is not listed as the app that was launched");
        FormDriver.expect(
                form.observe().window().contains("Conformance form"),
                "Its title is " + form.observe().window());
    }

    private void keepsIds() {
        Element before = form.find("Count", Role.BUTTON);
        Optional<Element> after =
                form.backend().observeAfresh(form.window(), FormDriver.soon()).find(before.id());
        FormDriver.expect(after.filter(before::meansTheSameAs).isPresent(), "The button's id changed");
    }

    private void hidesPassword() {
        FormDriver.expect(form.find("Password", Role.TEXT_FIELD).is(State.PASSWORD), "It is not marked as a password");
        FormDriver.expect(
                !form.observe().elements().toString().contains("correct-horse"), "The snapshot holds the password");
    }

    private void clicks() {
        for (int click = 0; click < 3; click++) {
            form.click("Count", Role.BUTTON);
        }
        form.awaitReport("count", "3");
        form.find("Total 3", Role.TEXT);
    }

    private void announces() {
        long before = form.observe().revision();
        form.click("Count", Role.BUTTON);
        FormDriver.expect(
                form.backend().awaitChange(form.window(), before, FormDriver.soon()) > before, "The revision stayed");
        form.awaitReport("count", "4");
    }

    private void types() {
        for (String text : List.of(UNICODE, "", "Ada")) {
            Element field = form.find("Name", Role.TEXT_FIELD);
            form.perform(new Command.Type(field, text, false));
            form.awaitReport("name", text);
            form.awaitShown(field, text, now -> text.equals(now.value()));
        }
    }

    private void appends() {
        form.perform(new Command.Type(form.find("Notes", Role.TEXT_FIELD), "\r\nzweite Größe", true));
        form.awaitReport("notes", "first line\nzweite Größe");
    }

    private void typesPassword() {
        form.perform(new Command.Type(form.find("Password", Role.TEXT_FIELD), "Tr0ub4dor&3", false));
        form.awaitReport("password", "Tr0ub4dor&3");
        FormDriver.expect(
                !form.observe().elements().toString().contains("Tr0ub4dor"), "The snapshot holds the password");
    }

    private void pressesKeys() {
        Element field = form.find("Name", Role.TEXT_FIELD);
        form.perform(new Command.Type(field, "keys", false));
        form.awaitShown(field, "keys", now -> "keys".equals(now.value()));
        form.perform(new Command.Press(form.find("Name", Role.TEXT_FIELD), Chord.of(Key.BACKSPACE)));
        form.awaitReport("name", "key");
        form.perform(new Command.Press(null, Chord.of(Key.A, Modifier.MOD)));
        form.perform(new Command.Press(null, Chord.of(Key.Z, Modifier.SHIFT)));
        form.awaitReport("name", "Z");
        form.expectEffect(Effect.STALE, new Command.Press(form.find("Notes", Role.TEXT_FIELD), Chord.of(Key.X)));
    }

    private void ticks() {
        for (boolean ticked : List.of(true, false)) {
            Element box = form.find("Subscribe", Role.CHECKBOX);
            form.perform(new Command.Click(box));
            form.awaitReport("subscribe", String.valueOf(ticked));
            form.awaitShown(box, "checked=" + ticked, now -> now.is(State.CHECKED) == ticked);
        }
    }

    /** Early GTK 4 calls a radio button a check box. */
    private void choosesRadio() {
        form.click("Large", Role.RADIO, Role.CHECKBOX);
        form.awaitReport("large", "true");
        form.awaitShown(form.find("Small", Role.RADIO, Role.CHECKBOX), "unchecked", now -> !now.is(State.CHECKED));
    }

    private void choosesOption() {
        Element box = form.find("Colour", Role.COMBO_BOX);
        FormDriver.expect("Red".equals(box.value()), "Its value is " + box.value());
        form.perform(new Command.SetValue(box, " blue"));
        form.awaitReport("colour", "Blue");
        form.awaitShown(box, "Blue", now -> "Blue".equals(now.value()) && !now.is(State.EXPANDED));
    }

    private void slides() {
        Element slider = form.find("Volume", Role.SLIDER);
        form.expectEffect(Effect.NOT_SENT, new Command.SetValue(slider, "101"));
        form.expectEffect(Effect.NOT_SENT, new Command.SetValue(slider, "loud"));
        form.perform(new Command.SetValue(slider, "65"));
        form.awaitReport("volume", "65");
        form.awaitShown(slider, "65", now -> "65".equals(now.value()));
    }

    private void spins() {
        Element spin = form.find("Copies", Role.SPIN_BUTTON);
        form.perform(new Command.SetValue(spin, "12"));
        form.awaitReport("copies", "12");
        form.awaitShown(spin, "12", now -> "12".equals(now.value()));
    }

    private void switchesTab() {
        FormDriver.expect(form.lookFor("Advanced page", Role.TEXT).isEmpty(), "The hidden page is in the snapshot");
        form.click("Advanced", Role.TAB);
        form.awaitReport("tab", "Advanced");
        form.find("Advanced page", Role.TEXT);
        form.awaitShown(form.find("Advanced", Role.TAB), "selected", now -> now.is(State.SELECTED));
        FormDriver.expect(
                form.lookFor("General page", Role.TEXT).isEmpty(), "The page that was left is in the snapshot");
    }

    private void selects() {
        form.click("Banana", ITEM);
        form.awaitReport("fruit", "Banana");
        form.awaitShown(form.find("Banana", ITEM), "selected", now -> now.is(State.SELECTED));
    }

    private void scrolls() {
        Set<String> seen = new HashSet<>(visibleFruit());
        while (!seen.contains("Fruit 20")) {
            Set<String> before = visibleFruit();
            Snapshot snapshot = form.observe();
            Element item = form.find(before.iterator().next(), ITEM);
            Element list = snapshot.ancestors(item).stream()
                    .filter(holder -> holder.can(Operation.SCROLL))
                    .findFirst()
                    .orElseThrow(() -> new FormDriver.Ended(Report.Verdict.FAILED, "Nothing around the items scrolls"));
            form.perform(new Command.Scroll(list, Direction.DOWN));
            seen.addAll(
                    form.await("other items", () -> Optional.of(visibleFruit()).filter(now -> !seen.containsAll(now))));
        }
        FormDriver.expect(
                IntStream.rangeClosed(4, 20).allMatch(n -> seen.contains("Fruit " + n)), "It showed only " + seen);
        FormDriver.expect(seen.size() < 100, "It gave items that are far out of view");
    }

    private Set<String> visibleFruit() {
        return form.observe().elements().stream()
                .filter(item -> List.of(ITEM).contains(item.role())
                        && !item.is(State.OFFSCREEN)
                        && !item.name().isEmpty())
                .map(Element::name)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private void refusesStale() {
        Element keep = form.find("Keep", Role.BUTTON);
        form.click("Relabel", Role.BUTTON);
        form.find("Discard", Role.BUTTON);
        form.expectEffect(Effect.STALE, new Command.Click(keep));
        form.click("Discard", Role.BUTTON);
        form.awaitReport("keep", "1");
    }

    private void refusesDisabled() {
        Element locked = form.find("Locked", Role.BUTTON);
        FormDriver.expect(locked.is(State.DISABLED) && !locked.can(Operation.CLICK), "It is offered as enabled");
        form.expectEffect(Effect.NOT_SENT, new Command.Click(locked));
        FormDriver.expect(form.report("locked").isEmpty(), "It was pressed");
    }

    private void drivesDialog() {
        form.click("Ask", Role.BUTTON);
        Element agree = form.find("Agree", Role.BUTTON);
        form.await("a modal dialog around the button", () -> {
            Snapshot snapshot = form.observe();
            return snapshot.modal().filter(snapshot.ancestors(agree)::contains);
        });
        form.perform(new Command.Click(agree));
        form.awaitReport("agreed", "1");
        awaitNoModal();
    }

    private void picksFromMenu() {
        form.click("Tools", Role.MENU, Role.BUTTON);
        pick("Mark", "mark");
    }

    private void picksFromContextMenu() {
        form.perform(new Command.RightClick(form.find("Count", Role.BUTTON)));
        pick("Flag", "flag");
    }

    private void pick(String item, String report) {
        form.awaitShown(form.find(item, Role.MENU_ITEM), "on screen", now -> !now.is(State.OFFSCREEN));
        form.click(item, Role.MENU_ITEM);
        form.awaitReport(report, "1");
        awaitNoModal();
    }

    private void awaitNoModal() {
        form.await(
                "the dialog or menu to go",
                () -> Optional.of(form.observe()).filter(now -> now.modal().isEmpty()));
    }

    private void captures() {
        Capture capture = form.capture();
        Bounds button = requireNonNull(form.find("Count", Role.BUTTON).bounds());
        FormDriver.expect(
                capture.bounds().contains(button.centerX(), button.centerY()), "The button is outside the picture");
        try {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(capture.png()));
            FormDriver.expect(image.getWidth() >= capture.bounds().width(), "The picture is smaller than its bounds");
            int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
            FormDriver.expect(Arrays.stream(pixels).anyMatch(pixel -> pixel != pixels[0]), "The picture is blank");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void survivesHalt() {
        form.backend().halt();
        form.click("Discard", Role.BUTTON);
        form.awaitReport("keep", "2");
    }
}
