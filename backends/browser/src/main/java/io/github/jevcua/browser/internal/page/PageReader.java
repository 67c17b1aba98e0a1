package io.github.jevcua.browser.internal.page;

import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.DesktopException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One observation of a window: its documents stitched together, under what the browser itself shows. */
public final class PageReader {
    private static final ElementId WINDOW = new ElementId("w");
    private static final ElementId BUSY = new ElementId("loading");
    private static final Duration FRAME_LIMIT = Duration.ofSeconds(2);
    private static final Duration TRANSIT_LIMIT = Duration.ofSeconds(3);
    private static final int MOST_FRAMES = 50;

    private final Browser browser;
    private final PageWindow window;
    private final Tab tab;
    private final boolean afresh;
    private final Deadline deadline;
    private final List<Element> page = new ArrayList<>();
    private final Map<ElementId, PageReading.Place> places = new HashMap<>();
    private boolean differs;
    private boolean cut;
    private int frames;

    private PageReader(Browser browser, PageWindow window, boolean afresh, Deadline deadline) {
        this.browser = browser;
        this.window = window;
        this.tab = window.top();
        this.afresh = afresh;
        this.deadline = deadline;
    }

    /** Empty once the window has closed. */
    public static Optional<PageReading> read(Browser browser, PageWindow window, boolean afresh, Deadline deadline) {
        while (!window.isClosed()) {
            long before = window.revision();
            try {
                PageReader reader = new PageReader(browser, window, afresh, deadline);
                PageReading reading = reader.reading();
                if (!window.isClosed() && window.top() == reading.tab) {
                    window.reading = reading;
                    return Optional.of(reading);
                }
            } catch (DevTools.Rejected | Tab.Suspended movedOn) {
                // The document went, or a prompt came, in the middle of the read.
                browser.devTools.await(() -> window.revision() > before, deadline.atMost(Duration.ofMillis(100)));
            }
            if (deadline.expired()) {
                throw new DesktopException(
                        ReasonCode.DESKTOP_ERROR,
                        "The page keeps loading new documents. Wait for it, or open another.");
            }
        }
        return Optional.empty();
    }

    private PageReading reading() {
        browser.devTools.await(
                () -> tab.isSuspended() || (tab.world(tab.id).isPresent() && !tab.loading.isInTransit()),
                deadline.atMost(TRANSIT_LIMIT));
        long revision = window.revision();
        PageReading last = window.reading;
        Optional<IsolatedWorld> world = tab.world(tab.id);
        if (tab.isSuspended() || tab.loading.isInTransit() || world.isEmpty()) {
            if (last != null && last.tab == tab) {
                last.page.forEach(element -> page.add(inert(element)));
            }
            cut = !tab.isSuspended();
        } else {
            add(new PageReading.Frame(world.get(), null), null, 0, 0);
            tab.isAt(world.get().url());
        }
        requireAllowed();
        if (differs && last != null && last.snapshot.revision() == window.revision()) {
            // Something changed that no event announced.
            window.changed();
            revision = window.revision();
        }
        Snapshot snapshot = Snapshot.of(window.origin(), revision, elements(world.map(IsolatedWorld::view)))
                .withLanguage(world.map(IsolatedWorld::language).orElse(""))
                .withReply(window.replies.reply());
        return new PageReading(tab, cut ? snapshot.asTruncated() : snapshot, page, places);
    }

    /** The user can take a tab to a page of the browser's own, which makes no request. */
    private void requireAllowed() {
        String url = tab.url().replaceFirst("^blob:", "");
        if (!browser.allows(url.startsWith(Tab.BLANK) ? window.origin() : url)) {
            if (tab.loading.isInTransit()) {
                throw new DevTools.Rejected("The tab is leaving this document");
            }
            throw new DesktopException(
                    ReasonCode.APP_NOT_ALLOWED,
                    "The tab is no longer at an allowed origin, so it is not read. Open an allowed page.");
        }
    }

    private List<Element> elements(Optional<Bounds> view) {
        List<Element> all = new ArrayList<>(page.size() + 8);
        String title = page.isEmpty() || page.get(0).name().isEmpty()
                ? window.origin()
                : page.get(0).name();
        all.add(Element.builder(WINDOW, Role.WINDOW)
                .name(title)
                .bounds(view.map(size -> new Bounds(0, 0, size.width(), size.height()))
                        .orElse(null))
                .build());
        if (tab.loading.isNavigating() || tab.loading.isFetching() || page.isEmpty()) {
            all.add(Element.builder(BUSY, Role.PROGRESS_BAR)
                    .parent(WINDOW)
                    .name("Loading")
                    .build());
        }
        for (PageWindow.Notice notice : window.notices) {
            all.add(Element.builder(notice.id(), notice.role())
                    .parent(WINDOW)
                    .name(notice.text())
                    .build());
        }
        all.addAll(page);
        tab.prompt().ifPresent(prompt -> all.addAll(prompt.elements(browser.uploads)));
        return all;
    }

    /** Adds a document whose top left corner is at this point. {@code shownAs} is its iframe. */
    private void add(PageReading.Frame frame, @Nullable Element shownAs, int left, int top) {
        IsolatedWorld world = frame.world();
        differs |= world.read(afresh, shownAs == null ? deadline : deadline.atMost(FRAME_LIMIT));
        cut |= world.isCut();
        Bounds view = world.view();
        for (NodeRow row : world.rows()) {
            Element element = row.movedBy(left - view.x(), top - view.y());
            if (row.id == 0) {
                element = shownAs == null ? asPage(element, view) : asFrame(element, shownAs);
            }
            element = shownAs == null ? element : within(element, shownAs, frame);
            PageReading.Place place = new PageReading.Place(frame, row);
            if (row.id != 0 && element.role() == Role.DOCUMENT) {
                addFrame(place, element);
            } else {
                page.add(element);
                places.put(element.id(), place);
            }
        }
    }

    private void addFrame(PageReading.Place owner, Element iframe) {
        int size = page.size();
        try {
            Optional<IsolatedWorld> world = ++frames > MOST_FRAMES ? Optional.empty() : worldIn(owner);
            Bounds box = Objects.requireNonNull(iframe.bounds());
            world.ifPresent(found -> add(new PageReading.Frame(found, owner), iframe, box.x(), box.y()));
        } catch (DevTools.Rejected | DesktopException unreadable) {
            // One frame that hangs or reloads must not hide the rest of the page.
            page.subList(size, page.size()).clear();
        }
        if (page.size() == size) {
            cut = true;
            page.add(iframe);
        }
    }

    private Optional<IsolatedWorld> worldIn(PageReading.Place owner) {
        String frame = owner.world().frameOf(owner.row(), deadline);
        if (browser.isApart(frame) && tab.connectFrame(frame)) {

            browser.devTools.await(() -> tab.world(frame).isPresent(), deadline.atMost(FRAME_LIMIT));
        }
        return tab.world(frame);
    }

    /** The query is left out, as it often holds a token. */
    private Element asPage(Element document, Bounds view) {
        return document.toBuilder()
                .parent(WINDOW)
                .description(tab.url().replaceFirst("[?#].*", "").replaceFirst("//[^/]*@", "//"))
                .bounds(new Bounds(0, 0, view.width(), view.height()))
                .build();
    }

    private static Element asFrame(Element document, Element iframe) {
        return document.toBuilder()
                .parent(iframe.parent())
                .name(iframe.name().isEmpty() ? document.name() : iframe.name())
                .bounds(iframe.bounds())
                .build();
    }

    /** Each document remembers a focus of its own, and knows nothing of what lies over its frame. */
    private Element within(Element element, Element iframe, PageReading.Frame frame) {
        String origin = frame.world().origin();
        Element seen = element.toBuilder()
                .hints(element.hints()
                        .withOrigin(origin.equals(window.origin()) ? "" : origin)
                        .withRegion(iframe.hints().region() + element.hints().region()))
                .state(State.FOCUSED, element.is(State.FOCUSED) && iframe.is(State.FOCUSED))
                .state(State.MODAL, false)
                .build();
        for (PageReading.Place owner = frame.owner();
                owner != null;
                owner = owner.frame().owner()) {
            if (owner.row().covered) {
                return inert(seen);
            }
        }
        return seen;
    }

    private static Element inert(Element element) {
        return element.actions().isEmpty()
                ? element
                : element.toBuilder().actions().build();
    }
}
