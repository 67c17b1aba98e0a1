package io.github.jevcua.browser.internal.page;

import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.backend.Origins;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tab, and the tabs that its pages have opened. The newest is shown, unless another has a prompt. */
public final class PageWindow {
    /** What the browser, not the page, has to say about the last action. */
    record Notice(ElementId id, Role role, String text) {}

    private static final int MOST_NOTICES = 5;

    public final String id;
    public final List<Notice> notices = new ArrayList<>();
    public final ReplyLog replies = new ReplyLog(this);
    private final Deque<Tab> tabs = new ArrayDeque<>();
    private long revision;
    private int lastId;
    private int documents;

    /** As last observed. */
    public @Nullable PageReading reading;

    PageWindow(String id) {
        this.id = id;
    }

    public Tab top() {
        if (tabs.isEmpty()) {
            throw new DesktopException(ReasonCode.WINDOW_CLOSED, "The page has closed. Open it again.");
        }
        return tabs.stream().filter(Tab::isSuspended).findFirst().orElseGet(tabs::getLast);
    }

    /** Tabs can share a process, and then one's prompt holds them all. */
    public boolean isSuspended() {
        return tabs.stream().anyMatch(Tab::isSuspended);
    }

    List<Tab> tabs() {
        return List.copyOf(tabs);
    }

    public boolean isClosed() {
        return tabs.isEmpty();
    }

    void push(Tab tab) {
        tabs.addLast(tab);
        changed();
    }

    void remove(Tab tab) {
        tabs.remove(tab);
        tab.close();
        changed();
    }

    /** A blank pop-up, or one that shows a blob, belongs to the origin that made it. */
    public String origin() {
        return tabs.stream()
                .flatMap(tab -> Origins.of(tab.url().replaceFirst("^blob:", "")).stream())
                .reduce((opener, opened) -> opened)
                .orElse(Tab.BLANK);
    }

    public long revision() {
        return revision;
    }

    void changed() {
        revision++;
    }

    /** For what the browser shows itself. */
    ElementId newId() {
        return new ElementId(String.valueOf(++lastId));
    }

    /** Letters that start the ids of one document's elements: a, b, and on to aa. */
    String newPrefix() {
        StringBuilder letters = new StringBuilder();
        for (int left = ++documents; left > 0; left = (left - 1) / 26) {
            letters.append((char) ('a' + (left - 1) % 26));
        }
        return letters.toString();
    }

    void blocked(String url) {
        notice(
                Role.ALERT,
                "The browser did not go to " + Origins.of(url).orElse("that address")
                        + ", which is not an allowed origin.");
    }

    void notice(Role role, String text) {
        if (notices.size() < MOST_NOTICES && notices.stream().noneMatch(notice -> notice.text.equals(text))) {
            notices.add(new Notice(newId(), role, text));
            changed();
        }
    }

    public Optional<String> alert() {
        return notices.stream()
                .filter(notice -> notice.role == Role.ALERT)
                .map(Notice::text)
                .findFirst();
    }
}
