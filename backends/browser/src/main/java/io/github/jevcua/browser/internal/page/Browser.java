package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.ChromeInstallation;
import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.core.internal.backend.SignIns;
import java.net.IDN;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** One running browser: the tabs that are driven, and where they may go. */
public final class Browser {
    /** Opening one more closes the window that was used longest ago. */
    private static final int MOST_WINDOWS = 32;

    /** A new tab is held until it has been checked, and has our scripts. */
    private static final Map<String, ?> HOLD_NEW_TABS = Map.of(
            "autoAttach",
            true,
            "waitForDebuggerOnStart",
            true,
            "flatten",
            true,
            "filter",
            List.of(Map.of("type", "page")));

    public final DevTools devTools;
    public final Downloads downloads;
    public final Uploads uploads;
    public final ClipboardReader clipboard;
    private final boolean attached;
    private final Predicate<String> allowed;
    private final Map<String, PageWindow> windows = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<String, Tab> tabs = new HashMap<>();
    /** The browser goes on listing these for a moment. */
    private final Set<String> closing = new HashSet<>();

    /** The session that holds a new tab, while that tab is being checked. */
    private final Map<String, String> held = new HashMap<>();

    private final Map<String, JsonNode> targets = new LinkedHashMap<>();

    Browser(
            ChromeInstallation installation,
            Predicate<String> allowed,
            SignIns signIns,
            BooleanSupplier stopping,
            Runnable news) {
        this.allowed = allowed;
        uploads = new Uploads(installation.options().uploads());
        attached = installation.options().endpoint().isPresent();
        devTools = new DevTools(installation, stopping, news);
        try {
            downloads = new Downloads(devTools, installation.options());
            clipboard = new ClipboardReader(devTools);
            BasicSignIn signIn = new BasicSignIn(devTools, signIns);
            devTools.on(
                    "Fetch.authRequired",
                    event -> signIn.answer(
                            event, tabWith(event.path("frameId").asText()).orElse(null)));
            devTools.on("Browser.downloadWillBegin", this::downloading);
            devTools.on("Target.targetCreated", event -> remember(event.path("targetInfo")));
            devTools.on("Target.targetInfoChanged", event -> remember(event.path("targetInfo")));
            devTools.on("Target.targetDestroyed", event -> {
                lost(event.path("targetId").asText());
                closing.remove(event.path("targetId").asText());
            });
            devTools.on(
                    "Target.targetCrashed",
                    event -> crashed(event.path("targetId").asText()));
            devTools.on("Target.attachedToTarget", this::release);
            devTools.on("Fetch.requestPaused", this::judge);
            devTools.tell("Target.setDiscoverTargets", Map.of("discover", true));
            devTools.call("Target.setAutoAttach", HOLD_NEW_TABS);
            // Set on the browser, this holds every hop of every navigation, a new tab's first included.
            devTools.call(
                    "Fetch.enable",
                    Map.of("patterns", List.of(Map.of("resourceType", "Document")), "handleAuthRequests", true));
            devTools.handleEvents();
        } catch (RuntimeException e) {
            devTools.close();
            throw e;
        }
    }

    public boolean allows(String url) {
        return Origins.of(url).filter(allowed).isPresent();
    }

    public Optional<PageWindow> window(WindowRef ref) {
        String targetId = ref.id().substring(PageBackend.WINDOW_PREFIX.length());
        if (!windows.containsKey(targetId) && !tabs.containsKey(targetId) && allows(urlOf(targetId))) {
            adopt(targetId);
        }
        return Optional.ofNullable(windows.get(targetId)).filter(window -> !window.isClosed());
    }

    /** Our own windows, and the user's tabs at allowed origins. The one used last is in front. */
    public List<WindowRef> list() {
        refresh();
        return known();
    }

    /** As {@link #list}, from the events so far. */
    public List<WindowRef> known() {
        List<String> used = List.copyOf(windows.keySet());
        List<WindowRef> listed = new ArrayList<>();
        for (PageWindow window : List.copyOf(windows.values())) {
            if (!window.isClosed() && allows(window.origin())) {
                listed.add(refTo(
                        window.id, window.origin(), window.top().id, window.id.equals(used.get(used.size() - 1))));
            }
        }
        for (String id : usersTabs()) {
            listed.add(refTo(id, Origins.of(urlOf(id)).orElseThrow(), id, false));
        }
        return listed;
    }

    /** A new title is not always announced. */
    private void refresh() {
        JsonNode all = devTools.call("Target.getTargets", Map.of()).path("targetInfos");
        all.forEach(this::remember);
        devTools.handleEvents();
    }

    public WindowRef refTo(String id, String origin, String shown, boolean front) {
        String title = withoutQuery(info(shown).path("title").asText(), origin);
        return new WindowRef(PageBackend.WINDOW_PREFIX + id, 0, Origins.identity(origin), title, front);
    }

    /** A page with no title is called by its address, whose query can hold a password or a token. */
    private static String withoutQuery(String title, String origin) {
        String start = "^(https?://)?([^/\\s]*@)?(www\\.)?";
        String host = origin.replaceFirst(start, "").replaceFirst(":\\d+$", "");
        String bare = title.replaceFirst(start, "");
        boolean isAddress =
                (bare.startsWith(host) || bare.startsWith(IDN.toUnicode(host))) && bare.matches("(?s)\\S*[/?#].*");
        return isAddress ? bare.replaceFirst("(?s)[?#].*", "") : title;
    }

    private List<String> usersTabs() {
        return targets.keySet().stream()
                .filter(id -> isPage(info(id)) && !tabs.containsKey(id) && allows(urlOf(id)))
                .toList();
    }

    /** In the user's own browser, a tab that already shows exactly this. */
    public Optional<PageWindow> alreadyAt(String url) {
        refresh();
        return targets.keySet().stream()
                .filter(id -> attached
                        && isPage(info(id))
                        && (urlOf(id).equals(url) || urlOf(id).equals(url + "/")))
                .findFirst()
                .map(id ->
                        Optional.ofNullable(tabs.get(id)).map(tab -> tab.window).orElseGet(() -> adopt(id)));
    }

    public PageWindow openBlank(Deadline deadline) {
        if (windows.size() >= MOST_WINDOWS && !attached) {
            close(windows.values().iterator().next());
        }
        PageWindow window = adopt(devTools.call("Target.createTarget", Map.of("url", Tab.BLANK))
                .path("targetId")
                .asText());
        // Until its script is there, the tab would not report the navigation to come.
        Tab tab = window.top();
        devTools.await(() -> tab.world(tab.id).isPresent() && !tab.loading.isNavigating(), deadline);
        return window;
    }

    public void close(PageWindow window) {
        window.tabs().forEach(this::close);
    }

    public void close(Tab tab) {
        closing.add(tab.id);
        lost(tab.id);
        devTools.call("Target.closeTarget", Map.of("targetId", tab.id));
    }

    private PageWindow adopt(String targetId) {
        PageWindow window = new PageWindow(targetId);
        follow(targetId, window, urlOf(targetId));
        windows.put(targetId, window);
        return window;
    }

    private Tab follow(String targetId, PageWindow window, String url) {
        Tab tab = new Tab(targetId, held.remove(targetId), window, devTools, url, this::allows);
        tabs.put(targetId, tab);
        window.push(tab);
        return tab;
    }

    private void release(JsonNode event) {
        JsonNode target = event.path("targetInfo");
        String id = target.path("targetId").asText();
        String session = event.path("sessionId").asText();
        if (!event.path("waitingForDebugger").asBoolean()) {
            return;
        }
        held.put(id, session);
        try {
            remember(target);
            Tab opener = tabs.get(target.path("openerId").asText());
            if (!closing.contains(id) && isPage(target) && !tabs.containsKey(id)) {
                if (opener == null) {
                    followIfAsked(id, asked -> !allows(asked));
                } else {
                    followPopUp(id, opener);
                }
                Optional.ofNullable(tabs.get(id)).ifPresent(this::checkPopUp);
            }
        } finally {
            if (held.remove(id) == null) {
                Optional.ofNullable(tabs.get(id))
                        .ifPresent(tab -> tab.channel.tell("Runtime.runIfWaitingForDebugger", Map.of()));
            } else {
                // Leaving a tab lets it go on.
                devTools.tell("Target.detachFromTarget", Map.of("sessionId", session));
            }
        }
    }

    /** A tab with no page yet runs none of our scripts, so what would come with no request is ruled out beforehand. */
    private void checkPopUp(Tab tab) {
        if (tab.id.equals(tab.window.id)) {
            return;
        }
        if (Origins.of(tab.openedFor).isPresent() && !allows(tab.openedFor)) {
            tab.stopLoading();
            tab.window.blocked(tab.openedFor);
            close(tab);
        } else {
            tab.arrivals.bypassWorkersOnce();
        }
    }

    private void followIfAsked(String id, Predicate<String> fits) {
        tabs.values().stream()
                .filter(each -> each.hasAskedFor(fits))
                .findFirst()
                .ifPresent(opener -> followPopUp(id, opener));
    }

    private void followPopUp(String id, Tab opener) {
        Tab tab = follow(id, opener.window, Tab.BLANK);
        tab.openedFor = opener.takeAsked();
        tab.loading.expectNavigation();
        opener.loading.settle();
    }

    private void remember(JsonNode target) {
        String id = target.path("targetId").asText();
        if (!closing.contains(id)) {
            targets.put(id, target);
        }
    }

    private void lost(String targetId) {
        targets.remove(targetId);
        tabs.values().forEach(each -> each.forgetFrame(targetId));
        Tab tab = tabs.remove(targetId);
        if (tab != null) {
            tab.window.remove(tab);
            windows.values().removeIf(PageWindow::isClosed);
        }
    }

    private void crashed(String targetId) {
        Optional.ofNullable(tabs.get(targetId)).ifPresent(this::close);
    }

    /** Frames may come from anywhere, and the tabs of the user's own browser go where they like. */
    private void judge(JsonNode paused) {
        String frame = paused.path("frameId").asText();
        String url = paused.at("/request/url").asText();
        boolean isTab = isPage(info(frame));
        if (isTab && !tabs.containsKey(frame)) {
            followIfAsked(frame, url::equals);
        }
        Tab tab = tabs.get(frame);
        boolean ours = tab != null || closing.contains(frame) || (isTab && !attached);
        String request = paused.path("requestId").asText();
        if (allows(url) || !ours) {
            devTools.tell("Fetch.continueRequest", Map.of("requestId", request));
            return;
        }

        // For this reason alone the browser shows no error page, and leaves the tab as it was.
        devTools.call("Fetch.failRequest", Map.of("requestId", request, "errorReason", "Aborted"));
        if (tab != null) {
            tab.window.blocked(url);
            dropIfBlank(tab);
        } else if (!closing.contains(frame)) {
            // The event that says who opened the tab can come after its request.
            windows.values().stream().reduce((earlier, later) -> later).ifPresent(last -> last.blocked(url));
        }
    }

    /** A pop-up that never got a page would hide its opener. */
    private void dropIfBlank(Tab tab) {
        if (tab.url().equals(Tab.BLANK) && !tab.id.equals(tab.window.id) && tabs.containsKey(tab.id)) {
            close(tab);
        }
    }

    /** Whether the frame has a process, and so a channel, of its own. */
    boolean isApart(String frameId) {
        return targets.containsKey(frameId);
    }

    private void downloading(JsonNode event) {
        String frame = event.path("frameId").asText();
        Optional<Tab> from = tabWith(frame);
        downloads.began(event, from.map(tab -> tab.window).orElseGet(() -> new PageWindow(frame)));
        from.ifPresent(this::dropIfBlank);
    }

    private Optional<Tab> tabWith(String frame) {
        return tabs.values().stream().filter(tab -> tab.hasFrame(frame)).findFirst();
    }

    private static boolean isPage(JsonNode target) {
        return target.path("type").asText().equals("page") && !target.has("subtype");
    }

    private JsonNode info(String targetId) {
        return targets.getOrDefault(targetId, Json.MAPPER.missingNode());
    }

    private String urlOf(String targetId) {
        return info(targetId).path("url").asText();
    }

    void close() {
        devTools.close();
    }
}
