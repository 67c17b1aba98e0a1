package io.github.jevcua.browser.internal.input;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.browser.internal.cdp.RendererChannel;
import io.github.jevcua.browser.internal.page.Browser;
import io.github.jevcua.browser.internal.page.BrowserPrompt;
import io.github.jevcua.browser.internal.page.IsolatedWorld;
import io.github.jevcua.browser.internal.page.PageReader;
import io.github.jevcua.browser.internal.page.PageReading;
import io.github.jevcua.browser.internal.page.PageRest;
import io.github.jevcua.browser.internal.page.PageWindow;
import io.github.jevcua.browser.internal.page.PendingLoads;
import io.github.jevcua.browser.internal.page.Tab;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.ComboOptions;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.core.internal.Json;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One action in one window: the guard, the input, and the wait for what the input started. */
public final class PagePerformer {
    private static final Duration NAVIGATION = Duration.ofSeconds(10);

    private static final Map<Class<? extends Command>, Operation> POINTED = Map.of(
            Command.Click.class, Operation.CLICK,
            Command.DoubleClick.class, Operation.DOUBLE_CLICK,
            Command.RightClick.class, Operation.RIGHT_CLICK,
            Command.Hover.class, Operation.HOVER);

    private final Browser browser;
    private final PageWindow window;
    private final Tab tab;
    private final SendPermit permit;
    private final PageRest rest;

    public PagePerformer(Browser browser, PageWindow window, SendPermit permit) {
        this.browser = browser;
        this.window = window;
        this.tab = window.top();
        this.permit = permit;
        rest = new PageRest(browser, window, permit);
    }

    public Outcome perform(Command command) {
        return attempt(() -> {
            PageReading reading = Optional.ofNullable(window.reading)
                    .or(() -> PageReader.read(browser, window, false, permit.deadline()))
                    .filter(seen -> seen.tab == tab)
                    .orElseThrow(StaleTarget::new);
            Element target = command.target();
            if (target != null) {
                requireUnchanged(target, reading);
            }
            if (target != null && target.is(State.DISABLED)) {
                throw new Refusal(target.label() + " is disabled. Do first what enables it.");
            }
            BrowserPrompt prompt = tab.prompt().orElse(null);
            if (prompt == null || !prompt.suspendsPage()) {
                // The answer to a dialog only lets the script that asked go on.
                window.replies.actionBegins(reachedBy(target, reading));
            }
            if (prompt == null) {
                send(command, reading);
            } else if (prompt.elements(browser.uploads).stream().findFirst().equals(reading.snapshot.modal())) {
                permit.check();
                prompt.perform(command, tab, browser.uploads);
                permit.send(Transport.NATIVE, () -> prompt);
                catchUpWithPage();
            } else {
                throw new StaleTarget();
            }
        });
    }

    /** Other frames, such as advertisements, answer nothing that is done in the page. */
    private Set<IsolatedWorld> reachedBy(@Nullable Element target, PageReading reading) {
        Set<IsolatedWorld> reached = new LinkedHashSet<>();
        tab.worlds().stream()
                .filter(world -> world.isPage() || world.origin().equals(window.origin()))
                .forEach(reached::add);
        PageReading.Place place = Optional.ofNullable(target)
                .or(reading.snapshot::focused)
                .flatMap(element -> reading.placeOf(element.id()))
                .orElse(null);
        for (; place != null; place = place.frame().owner()) {
            reached.add(place.world());
        }
        return reached;
    }

    public Outcome gesture(Gesture gesture) {
        return attempt(() -> {
            Bounds view = tab.world(tab.id).map(IsolatedWorld::view).orElseThrow(StaleTarget::new);
            if (!(gesture instanceof Gesture.Click click)
                    || tab.prompt().isPresent()
                    || !new Bounds(0, 0, view.width(), view.height()).contains(click.x(), click.y())) {
                throw new Refusal("A page takes by position only a click inside it. Act on an element by its id.");
            }
            window.replies.actionBegins(tab.worlds());
            tab.await(
                    new Pointer(tab, permit).clickAt(new Pointer.Point(click.x(), click.y()), click.kind(), 0),
                    permit.deadline());
        });
    }

    /** @param anew whether the document is loaded again if the address is only a fragment of it */
    public Outcome navigate(String url, boolean anew) {
        return attempt(() -> {
            if (!browser.allows(url)) {
                throw new Refusal("That is not the address of an allowed origin.");
            }
            if (tab.isSuspended()) {
                throw new Refusal("The browser shows a dialog. Answer it first.");
            }
            window.replies.actionBegins(List.of());
            tab.arrivals.expect(url);
            JsonNode reply = arrival(permit.send(
                            Transport.NATIVE, () -> tab.channel.ask("Page.navigate", Map.of("url", url)))
                    .exceptionally(rejected -> Json.MAPPER.createObjectNode().put("errorText", rejected.getMessage())));
            if (reply.has("errorText") && !reply.path("isDownload").asBoolean()) {
                throw new Refusal(window.alert()
                        .orElse("The page did not load ("
                                + reply.path("errorText").asText() + "). Check its address."));
            }
            if (reply.has("loaderId") && !reply.has("errorText")) {
                // The reply can come before the new document's event, and even before the last one's.
                String loader = reply.path("loaderId").asText();
                rest.awaitWhile(() -> !tab.hasShown(loader), permit.deadline().atMost(NAVIGATION));
            } else if (anew && !reply.has("errorText")) {
                reload();
            }
        });
    }

    private void reload() {
        String old = tab.loader();
        tab.channel.tell("Page.reload", Map.of());
        rest.awaitWhile(() -> tab.loader().equals(old), permit.deadline().atMost(PendingLoads.LONGEST_NAVIGATION));
        if (tab.loader().equals(old)) {
            throw new Refusal("The page has not been left. Answer any dialog that it shows, or try again.");
        }
    }

    /** A server can keep the reply back for ever, and a stop must not wait for it. */
    private JsonNode arrival(CompletableFuture<JsonNode> reply) {
        rest.awaitWhile(() -> !reply.isDone(), permit.deadline().atMost(PendingLoads.LONGEST_NAVIGATION));
        if (reply.isDone()) {
            return reply.join();
        }
        if (window.isSuspended()) {
            throw new Refusal("The page has not been left, as the browser shows a dialog. Answer it.");
        }
        tab.stopLoading();
        throw new Refusal(Tab.NO_ANSWER + " Check the address, or try again.");
    }

    private Outcome attempt(Runnable action) {
        window.notices.clear();
        tab.loading.actionBegins();
        try {
            action.run();
        } catch (StaleTarget stale) {
            return Outcome.stale(String.valueOf(stale.getMessage()));
        } catch (Refusal refusal) {
            return permit.failed(String.valueOf(refusal.getMessage()));
        } catch (Tab.Suspended | DevTools.Rejected movedOn) {
            // After input, a prompt or a new document is the page's answer to it.
            if (!permit.hasSent()) {
                return Outcome.stale("The page has moved on. Observe again.");
            }
        } catch (DesktopException e) {
            if (!(permit.hasSent() && tab.loading.isNavigating())) {
                return permit.abandon(e);
            }
        }
        try {
            rest.afterAction();
        } catch (DesktopException | Refusal cutShort) {
            // The input went out, and the next look finds what has become of the page.
            return permit.confirmed();
        }
        return window.alert().map(permit::failed).orElseGet(permit::confirmed);
    }

    private void send(Command command, PageReading reading) {
        Element target = command.target();
        if (command instanceof Command.Press press) {
            press(Keystroke.of(press.chord()), target == null ? null : placeOf(target, reading));
            return;
        }
        if (command instanceof Command.Insert insert && !insert.target().can(Operation.TYPE_TEXT)) {
            // Anywhere else, letters are the page's hotkeys, which the gate has not judged.
            throw new Refusal("A page takes text only in a field. Name one, or open the cell's editor first.");
        }
        PageReading.Place place = placeOf(Objects.requireNonNull(target), reading);
        if (command instanceof Command.Type type) {
            requireOffered(target, Operation.TYPE_TEXT, reading);
            new TextEntry(place, permit, browser.uploads)
                    .enter(target, Typing.acceptedBy(target, type.text()), type.append());
        } else if (command instanceof Command.SetValue set) {
            requireOffered(target, Operation.SET_VALUE, reading);
            setValue(set, place, reading);
        } else if (command instanceof Command.Scroll scroll) {
            scroll(place, scroll.direction());
        } else if (command instanceof Command.Insert insert) {
            new TextEntry(place, permit, browser.uploads).insert(target, Typing.acceptedBy(target, insert.text()));
        } else if (command instanceof Command.SelectText select) {
            new TextEntry(place, permit, browser.uploads).select(target, select.text(), select.occurrence());
        } else if (command instanceof Command.Drag drag) {
            requireUnchanged(drag.destination(), reading);
            requireDrawnByPage(place);
            new DragAndDrop(tab, permit, place, placeOf(drag.destination(), reading)).perform();
        } else if (command instanceof Command.WithModifiers held) {
            requireDrawnByPage(place);
            point(place, held.kind(), Keystroke.flagsOf(held.modifiers()));
        } else {
            point(place, kindOf(command), 0);
        }
    }

    private static Operation kindOf(Command command) {
        Operation kind = POINTED.get(command.getClass());
        if (kind == null) {
            throw new Refusal("A page does not take that action. Use its buttons or keys.");
        }
        return kind;
    }

    /** The options of a native select are chosen with no pointer. */
    private void requireDrawnByPage(PageReading.Place place) {
        if (place.world()
                .call(permit.deadline(), "isNativeOption", place.row().id)
                .asBoolean()) {
            throw new Refusal(place.row().element.label() + " belongs to a select. Use choose, check or uncheck.");
        }
    }

    private static void requireUnchanged(Element element, PageReading reading) {
        if (reading.snapshot.find(element.id()).filter(element::meansTheSameAs).isEmpty()) {
            throw new StaleTarget();
        }
    }

    private static PageReading.Place placeOf(Element element, PageReading reading) {
        return reading.placeOf(element.id()).orElseThrow(StaleTarget::new);
    }

    private static void requireOffered(Element target, Operation operation, PageReading reading) {
        if (reading.snapshot
                .find(target.id())
                .filter(live -> live.can(operation))
                .isEmpty()) {
            throw new Refusal(target.label() + " does not take " + operation + " now. Observe again.");
        }
    }

    private void point(PageReading.Place place, Operation kind, int modifiers) {
        if (kind == Operation.HOVER) {
            new Pointer(tab, permit).hover(place, modifiers, Transport.POINTER);
        } else if (!new Pointer(tab, permit).click(place, kind, modifiers)) {
            throw new Refusal("The click went out, but the control did not report it. Look at the page again.");
        }
    }

    private void setValue(Command.SetValue set, PageReading.Place place, PageReading reading) {
        Element target = set.target();
        if (target.role() == Role.COMBO_BOX) {
            Element option = ComboOptions.match(target, reading.snapshot.children(target), each -> each, set.value());
            if (!new Pointer(tab, permit).choose(placeOf(option, reading))) {
                throw new Refusal(target.label() + " did not keep that option. Look at it again.");
            }
        } else {
            new TextEntry(place, permit, browser.uploads)
                    .enter(target, ControlNumbers.format(ControlNumbers.acceptedBy(target, set.value())), false);
        }
    }

    private void scroll(PageReading.Place place, Direction direction) {
        int across = direction == Direction.RIGHT ? 1 : direction == Direction.LEFT ? -1 : 0;
        int down = direction == Direction.DOWN ? 1 : direction == Direction.UP ? -1 : 0;
        IsolatedWorld world = place.world();
        JsonNode result = StaleTarget.unless(world.valueOf(
                permit.send(Transport.NATIVE, () -> world.begin("scroll", place.row().id, across, down)),
                permit.deadline()));
        if (result.path("undrawn").asBoolean()) {
            throw new Refusal("It has scrolled, but the page has not drawn the new rows yet. Look again.");
        }
    }

    private void press(Keystroke key, PageReading.@Nullable Place focus) {
        Deadline deadline = permit.deadline();
        if (focus != null) {
            StaleTarget.unless(focus.world().call(deadline, "focusOn", focus.row().id));
        }
        RendererChannel channel = focus == null ? tab.channel : focus.world().channel;
        tab.await(permit.send(Transport.KEYBOARD, () -> key.sendTo(channel)), deadline);
        if (focus == null) {
            catchUpWithPage();
        } else if (focus.world().call(deadline, "verdict").asText().equals("missed")) {
            throw new StaleTarget();
        }
    }

    /** Once the page has answered, it has also reported what the input started. */
    private void catchUpWithPage() {
        tab.world(tab.id).ifPresent(world -> world.call(permit.deadline(), "verdict"));
    }
}
