package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** What a tab is still waiting for: a document, or the requests that the last action started. */
public final class PendingLoads {
    /** A navigation that is asked for and has not begun by now never will, as with a mailto link. */
    private static final Duration TO_BEGIN = Duration.ofMillis(500);
    /** Pictures and frames get this long once the document is there. */
    private static final Duration TO_FINISH = Duration.ofSeconds(1);
    /** A request that follows the action, or one of its requests, this closely is taken to come from it. */
    private static final Duration FOLLOWS = Duration.ofMillis(400);
    /** A request that takes longer is a stream or a long poll. */
    private static final Duration LONGEST_REQUEST = Duration.ofSeconds(10);

    public static final Duration LONGEST_NAVIGATION = Duration.ofSeconds(30);
    private static final Set<String> DATA = Set.of("XHR", "Fetch");

    /** What a page loads in order to show its next view. */
    private static final Set<String> CODE = Set.of("Script", "Stylesheet");

    private final String mainFrame;
    private final Runnable changed;
    private final BiConsumer<String, String> answered;
    private final Set<String> requests = new HashSet<>();
    /** By address, whether the page's script took a request that is about to start for the action's. */
    private final Map<String, Boolean> announced = new HashMap<>();
    /**
     * The requests whose answer only the browser can report, each with what it is known by: navigations, and those of
     * a page that took hold of {@code fetch} before its tab was attached to.
     */
    private final Map<String, String> unanswered = new HashMap<>();

    private Deadline afterAction = past();
    private Deadline navigation = past();
    private Deadline adopting = past();
    private Deadline patience = past();
    private boolean inTransit;
    private boolean sentOn;

    /** @param answered takes what a request is known by, and how it was refused; empty if it was not */
    PendingLoads(String mainFrame, Runnable changed, BiConsumer<String, String> answered) {
        this.answered = answered;
        this.mainFrame = mainFrame;
        this.changed = changed;
    }

    private static Deadline past() {
        return Deadline.after(Duration.ZERO);
    }

    public void actionBegins() {
        unanswered.clear();
        afterAction = Deadline.after(FOLLOWS);
        adoptAfresh();
    }

    void announced(String url, boolean isTheActions) {
        if (!adopting.expired() || isNavigating()) {
            announced.put(url, isTheActions);
        }
    }

    private void adoptAfresh() {
        announced.clear();
        requests.clear();
        adopting = Deadline.after(FOLLOWS);
        patience = Deadline.after(LONGEST_REQUEST);
    }

    void expectNavigation() {
        if (navigation.expired()) {
            navigation = Deadline.after(TO_BEGIN);
        }
    }

    /** The document that has come was stopped, and the tab is being sent on. */
    void expectAnotherDocument() {
        navigation = Deadline.after(LONGEST_NAVIGATION);
        inTransit = true;
        sentOn = true;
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
                    sentOn = false;
                    changed.run();
                }
            }
            case "Page.frameNavigated" -> {
                if (details.at("/frame/id").asText().equals(mainFrame)) {
                    inTransit = false;
                    sentOn = false;
                    navigation = details.path("type").asText().equals("Navigation")
                            ? Deadline.after(LONGEST_NAVIGATION)
                            : navigation;
                    unanswered.clear();
                    afterAction = past();
                    adoptAfresh();
                }
            }
            case "Page.domContentEventFired" -> {
                navigation = navigation.atMost(TO_FINISH);
                adopting = Deadline.after(FOLLOWS);
            }
            case "Page.frameStoppedLoading" -> {
                if (main && !sentOn) {
                    navigation = past();
                    inTransit = false;
                    changed.run();
                }
            }
            case "Page.frameDetached" -> {
                // A frame that moves to a process of its own reports its response there.
                if (unanswered.values().removeIf(details.path("frameId").asText()::equals)) {
                    changed.run();
                }
            }
            case "Network.requestWillBeSent" -> sent(details, main);
            case "Network.responseReceived" -> {
                int status = details.at("/response/status").asInt();
                answer(details, status >= 400 ? "status " + status : "");
                if (details.at("/response/mimeType").asText().equals("text/event-stream")) {
                    ended(details);
                }
            }
            case "Network.loadingFailed" -> {
                answer(details, details.path("canceled").asBoolean() ? "" : "network failure");
                ended(details);
            }
            case "Network.loadingFinished" -> ended(details);
            default -> {}
        }
    }

    private void sent(JsonNode details, boolean main) {
        String id = details.path("requestId").asText();
        String type = details.path("type").asText();
        if (details.has("redirectResponse")) {
            return;
        }
        if (type.equals("Document")) {
            boolean isFormInFrame = !afterAction.expired()
                    && details.at("/request/method").asText().equals("POST");
            if (main || isFormInFrame) {
                unanswered.put(id, details.path("frameId").asText());
                changed.run();
            }
        } else if (CODE.contains(type) && main && !afterAction.expired()) {
            requests.add(id);
        } else if (DATA.contains(type) && (!adopting.expired() || isNavigating())) {
            Boolean isTheActions = announced.remove(details.at("/request/url").asText());
            if (isTheActions == null || isTheActions) {
                requests.add(id);
            }
            if (isTheActions == null && main && !afterAction.expired()) {
                unanswered.put(id, id);
                changed.run();
            }
        }
    }

    private void answer(JsonNode details, String refusal) {
        String request = unanswered.remove(details.path("requestId").asText());
        if (request != null) {
            answered.accept(request, refusal);
            changed.run();
        }
    }

    private void ended(JsonNode details) {
        if (requests.remove(details.path("requestId").asText())) {
            changed.run();
        }
    }

    boolean awaitsAnswer() {
        return !unanswered.isEmpty() || isInTransit();
    }

    /** Between documents, when a page answers nothing. */
    boolean isInTransit() {
        return inTransit && isNavigating();
    }

    /** Still between documents, after all the time that a navigation gets. */
    boolean hasStalled() {
        return inTransit && !isNavigating();
    }

    public boolean isNavigating() {
        return !navigation.expired();
    }

    public boolean isFetching() {
        return !requests.isEmpty() && !patience.expired();
    }
}
