package io.github.jevcua.browser;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;

/** What a tab is still waiting for: a document, or the requests that the last action started. */
final class Loading {
    /** A navigation that is asked for and has not begun by now never will, as with a mailto link. */
    private static final Duration TO_BEGIN = Duration.ofMillis(500);
    /** Pictures and frames get this long once the document is there. */
    private static final Duration TO_FINISH = Duration.ofSeconds(1);
    /** A request that follows the action, or one of its requests, this closely is taken to come from it. */
    private static final Duration FOLLOWS = Duration.ofMillis(400);
    /** A request that takes longer is a stream or a long poll. */
    private static final Duration LONGEST_REQUEST = Duration.ofSeconds(10);

    static final Duration LONGEST_NAVIGATION = Duration.ofSeconds(30);
    private static final Set<String> DATA = Set.of("XHR", "Fetch");

    private final String mainFrame;
    private final Runnable changed;
    private final Set<String> requests = new HashSet<>();
    private Deadline navigation = past();
    private Deadline adopting = past();
    private Deadline patience = past();
    private boolean inTransit;

    Loading(String mainFrame, Runnable changed) {
        this.mainFrame = mainFrame;
        this.changed = changed;
    }

    private static Deadline past() {
        return Deadline.after(Duration.ZERO);
    }

    void actionBegins() {
        requests.clear();
        adopting = Deadline.after(FOLLOWS);
        patience = Deadline.after(LONGEST_REQUEST);
    }

    void expectNavigation() {
        if (navigation.expired()) {
            navigation = Deadline.after(TO_BEGIN);
        }
    }

    /** The tab that this one asked for has come. */
    void settle() {
        navigation = inTransit ? navigation : past();
    }

    void on(String event, JsonNode details) {
        boolean main = details.path("frameId").asText().equals(mainFrame);
        switch (event) {
            case "Page.frameRequestedNavigation" -> {
                if (main && details.path("disposition").asText().equals("currentTab")) {
                    expectNavigation();
                }
            }
            case "Page.windowOpen" -> expectNavigation();
            case "Page.frameStartedLoading" -> {
                if (main) {
                    navigation = Deadline.after(LONGEST_NAVIGATION);
                    inTransit = true;
                }
            }
            case "Page.frameNavigated" -> {
                if (details.at("/frame/id").asText().equals(mainFrame)) {
                    inTransit = false;
                    navigation = details.path("type").asText().equals("Navigation")
                            ? Deadline.after(LONGEST_NAVIGATION)
                            : navigation;
                    actionBegins();
                }
            }
            case "Page.domContentEventFired" -> {
                navigation = navigation.atMost(TO_FINISH);
                adopting = Deadline.after(FOLLOWS);
            }
            case "Page.frameStoppedLoading" -> {
                if (main) {
                    navigation = past();
                    inTransit = false;
                    changed.run();
                }
            }
            case "Network.requestWillBeSent" -> {
                if (DATA.contains(details.path("type").asText()) && (!adopting.expired() || isNavigating())) {
                    requests.add(details.path("requestId").asText());
                }
            }
            case "Network.loadingFinished", "Network.loadingFailed" -> {
                if (requests.remove(details.path("requestId").asText())) {
                    changed.run();
                }
            }
            default -> {}
        }
    }

    /** Between documents, when a page answers nothing. */
    boolean isInTransit() {
        return inTransit && isNavigating();
    }

    /** Still between documents, after all the time that a navigation gets. */
    boolean hasStalled() {
        return inTransit && !isNavigating();
    }

    boolean isNavigating() {
        return !navigation.expired();
    }

    boolean isFetching() {
        return !requests.isEmpty() && !patience.expired();
    }
}
